//! The solver against brute force, on random formulas.

use rand::seq::index::sample;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64;

use super::*;

const VARIABLES: usize = 14;

/// The value of each variable, as a bit.
type Assignment = u32;

/// A clause of one to five literals. Longer ones are far likelier, so that many formulas have solutions.
fn random_clause(random: &mut Pcg64) -> Vec<Literal> {
    let length = 1 + random.random_range(1..200usize).ilog(3) as usize;
    let variables = sample(random, VARIABLES, length);
    variables.into_iter().map(|variable| Literal::new(variable, random.random())).collect()
}

fn solve_by_brute_force(clauses: &[Vec<Literal>]) -> Vec<Assignment> {
    let satisfies = |assignment: Assignment, clause: &[Literal]| {
        clause
            .iter()
            .any(|literal| (assignment >> literal.variable() & 1 == 0) == literal.is_negated())
    };
    let assignments = 0..1 << VARIABLES;
    assignments
        .filter(|&assignment| clauses.iter().all(|clause| satisfies(assignment, clause)))
        .collect()
}

/// The solutions in rising order. Restarts and reductions are forced at random moments.
fn solve_with_interruptions(clauses: &[Vec<Literal>], random: &mut Pcg64) -> Vec<Assignment> {
    let mut formula = Formula::default();
    let variables = Vec::from_iter((0..VARIABLES).map(|_| formula.new_variable()));
    for clause in clauses {
        formula.at_least_one(clause);
    }
    let mut solver = CdclSolver::new(formula, Tuning::SMALL_GRID);
    let mut solutions = Vec::new();
    loop {
        if random.random_bool(0.3) {
            solver.next_restart = 0;
            solver.next_reduction = 0;
        }
        match solver.advance(&mut 1) {
            SearchEvent::Solution => {
                let true_literals = variables.iter().filter(|&&literal| solver.is_true(literal));
                solutions.push(true_literals.map(|literal| 1 << literal.variable()).sum());
            }
            SearchEvent::Paused => {}
            SearchEvent::Exhausted => break,
        }
    }
    solutions.sort();
    solutions
}

#[test]
fn finds_each_solution_once_whenever_it_restarts_and_reduces() {
    let mut random = Pcg64::seed_from_u64(1);
    let mut counts = Vec::new();
    for round in 0..300 {
        let clauses = Vec::from_iter((0..30 + round / 2).map(|_| random_clause(&mut random)));
        let solutions = solve_with_interruptions(&clauses, &mut random);
        assert_eq!(solutions, solve_by_brute_force(&clauses), "round {round}");
        counts.push(solutions.len());
    }
    assert!(counts.contains(&0) && counts.contains(&1) && counts.iter().any(|&count| count > 50));
}

#[test]
fn runs_follow_lubys_sequence() {
    assert_eq!(Vec::from_iter((1..16).map(luby)), [1, 1, 2, 1, 1, 2, 4, 1, 1, 2, 1, 1, 2, 4, 8]);
}
