use ninefold_kernel::{Backend, Outcome};
use rand::seq::SliceRandom;
use rand::{Rng, SeedableRng};

use super::race::Tally;
use super::*;

fn go_on(_puzzle: usize, _solutions: u64) -> ControlFlow<()> {
    ControlFlow::Continue(())
}

/// With no help from the learning search.
fn count_by_dlx(puzzle: &Puzzle, limit: u64) -> Outcome {
    Engine::Dlx.count(&[start(puzzle, None)], limit, &mut go_on)[0]
}

#[test]
fn every_back_end_and_the_learning_search_agree_with_dancing_links() {
    let mut random = rand_pcg::Pcg64::seed_from_u64(1);
    let mut full = [0; 81];
    let mut next_puzzle = |_| {
        let mut cells: Vec<usize> = (0..81).collect();
        cells.shuffle(&mut random);
        // Each solution grows from a few cells of the one before.
        cells[12..].iter().for_each(|&cell| full[cell] = 0);
        full = count_by_dlx(&Grid::classic(full).into(), 1).solution;
        let mut givens = full;
        cells.shuffle(&mut random);
        cells[random.random_range(24..45)..].iter().for_each(|&cell| givens[cell] = 0);
        givens[cells[80]] = if random.random_bool(0.2) { random.random_range(1..=9) } else { 0 };
        Puzzle::new(Grid::classic(givens))
    };
    let puzzles: Vec<_> = (0..500).map(&mut next_puzzle).collect();
    let expected: Vec<_> = puzzles.iter().map(|puzzle| count_by_dlx(puzzle, 30)).collect();
    assert!(
        [0, 1, 2, 30].iter().all(|&count| expected.iter().any(|outcome| outcome.count == count))
    );

    let starts: Vec<_> = puzzles.iter().map(|puzzle| start(puzzle, None)).collect();
    for (backend, batch) in Backend::available().flat_map(|backend| [(backend, 1), (backend, 500)])
    {
        println!("testing {backend:?}");
        let probed = Vec::from_iter(starts.chunks(20).map(|starts| backend.probe(starts)));
        assert!(
            probed.into_iter().eq(starts.chunks(20).map(|starts| Backend::best().probe(starts)))
        );
        let solvable = starts.chunks(batch).flat_map(|starts| backend.solvable(starts, &mut go_on));
        assert!(solvable.eq(expected.iter().map(|outcome| outcome.count > 0)), "{backend:?}");
        for (found, expected) in starts
            .chunks(batch)
            .flat_map(|starts| backend.count(starts, 30, &mut go_on))
            .zip(&expected)
        {
            assert_eq!(found.count, expected.count, "{backend:?}");
            assert!(found.count != 1 || found.solution == expected.solution, "{backend:?}");
        }
    }

    for (&start, expected) in starts.iter().zip(&expected) {
        let mut rival = Tally::new(start);
        let found = std::iter::repeat_with(|| rival.count_on(30)).flatten().next().unwrap();
        assert_eq!(found.count, expected.count);
        assert!(found.count != 1 || found.solution == expected.solution);
    }
}
