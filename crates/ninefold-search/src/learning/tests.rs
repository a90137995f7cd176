use rand::seq::index::sample;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64;

use super::*;

const VARIABLES: usize = 14;

#[test]
fn finds_each_solution_once_whenever_it_restarts_and_forgets() {
    let mut random = Pcg64::seed_from_u64(1);
    let mut counts = Vec::new();
    for round in 0..300 {
        let mut formula = Formula::default();
        let variables = Vec::from_iter((0..VARIABLES).map(|_| formula.new_variable()));
        let mut clauses = Vec::new();
        for _ in 0..30 + round / 2 {
            let length = [1, 2, 3, 4, 5][random.random_range(1..200usize).ilog(3) as usize];
            let chosen = sample(&mut random, VARIABLES, length).into_iter();
            clauses.push(Vec::from_iter(
                chosen.map(|variable| Literal::of(variable, random.random())),
            ));
        }
        clauses.iter().for_each(|clause| formula.at_least_one(clause));
        let holds = |bits: u32, literal: &Literal| {
            (bits >> literal.variable() & 1 == 0) == literal.is_denial()
        };
        let meets_all = |&bits: &u32| {
            clauses.iter().all(|clause| clause.iter().any(|literal| holds(bits, literal)))
        };
        let expected = Vec::from_iter((0..1 << VARIABLES).filter(meets_all));

        let (mut search, mut found) = (LearningSearch::new(formula, Tuning::LOOSE), Vec::new());
        loop {
            if random.random_bool(0.3) {
                (search.next_restart, search.next_forgetting) = (0, 0);
            }
            match search.advance(&mut 1) {
                Event::Solution => {
                    let bit = |&variable: &Literal| {
                        u32::from(search.holds(variable)) << variable.variable()
                    };
                    found.push(variables.iter().map(bit).sum::<u32>());
                }
                Event::Paused => {}
                Event::Exhausted => break,
            }
        }
        found.sort();
        assert_eq!(found, expected, "round {round}");
        counts.push(found.len());
    }
    assert!(counts.contains(&0) && counts.contains(&1) && counts.iter().any(|&count| count > 50));
}

#[test]
fn runs_follow_lubys_series() {
    assert_eq!(Vec::from_iter((1..16).map(luby)), [1, 1, 2, 1, 1, 2, 4, 1, 1, 2, 1, 1, 2, 4, 8]);
}
