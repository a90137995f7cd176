//! PDFs of explanations, and books of the inputs' puzzles.

use lopdf::Document;

use crate::common::*;

/// The run, and the text of each page if it wrote a file.
fn print(arguments: &[&str], input: &str) -> (Run, Option<Vec<String>>) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("out.pdf");
    let run = run(&[arguments, &["-o", path.to_str().unwrap()]].concat(), input);
    let pages = path.exists().then(|| {
        let pdf = Document::load(&path).unwrap();
        let text = |page| pdf.extract_text(&[page]).unwrap().replace(char::is_whitespace, "");
        pdf.get_pages().into_keys().map(text).collect()
    });
    (run, pages)
}

/// The text of each page of a run that must succeed.
fn pages_of(arguments: &[&str], input: &str) -> Vec<String> {
    let (run, pages) = print(arguments, input);
    assert_eq!(run.code, 0, "{arguments:?}: {}", run.err);
    pages.unwrap()
}

#[test]
fn a_book_has_its_title_every_puzzle_and_every_answer() {
    let puzzles = output(&words("generate --seed 1 -n 12 --level hard,easy"), "");
    let solutions = output(&["solve"], &puzzles);
    for (per_page, paper) in [(1, "a5"), (2, "6x9in"), (4, "a4"), (6, "Letter")] {
        let options = format!("book --title (Été)<b>\\ --per-page {per_page} --paper {paper}");
        let pages = pages_of(&words(&options), &puzzles);
        assert!(pages[0].contains("(Été)<b>\\"), "{}", pages[0]);
        for (index, (puzzle, solution)) in puzzles.lines().zip(solutions.lines()).enumerate() {
            let page = &pages[1 + index / per_page];
            let level = ["Hard", "Easy"][index % 2];
            assert!(page.contains(&format!("Puzzle{}{level}", index + 1)), "{page}");
            assert!(page.contains(&puzzle.replace('.', "")), "{page}");
            assert!(pages[1 + 12 / per_page..].concat().contains(solution));
        }
    }
}

#[test]
fn a_book_refuses_an_improper_puzzle_and_warns_of_a_duplicate() {
    let (refused, pages) = print(&["book"], &format!("{PUZZLE}\n{TWO_WAYS}\n"));
    assert!(
        refused.code == 1 && refused.err.contains(":2: more than one solution") && pages.is_none()
    );
    let (warned, pages) = print(&["book"], &format!("{PUZZLE}\n{}\n", disguised(PUZZLE)));
    assert!(warned.code == 0 && warned.err.contains(":2: warning: a duplicate") && pages.is_some());
}

#[test]
fn a_book_that_cannot_be_set_gets_a_message() {
    for (options, cause) in [
        ("--title 数独", "U+6570"),
        ("--paper 70x70mm --per-page 6", "under 35 mm"),
        ("--paper huge", "a4"),
    ] {
        let (run, pages) = print(&words(&format!("book {options}")), PUZZLE);
        assert!(run.code == 2 && run.err.contains(cause) && pages.is_none(), "{}", run.err);
    }
}

#[test]
fn an_explanation_has_a_page_for_each_step_or_pass() {
    let pages = pages_of(&["explain", PUZZLE], "");
    assert_eq!(pages.len(), 1 + PUZZLE.matches('.').count() + 1);
    assert!(pages[1].contains("place1inr9c7"), "{}", pages[1]);
    assert!(pages_of(&["explain", "--sweep", PUZZLE], "")[1].contains("Iteration1,rows"));
}

#[test]
fn a_book_leaves_out_the_files_solutions_and_refuses_any_other_full_grid() {
    assert_eq!(
        pages_of(&["book"], &format!("{PUZZLE}\n{SOLUTION}\n")),
        pages_of(&["book"], PUZZLE)
    );
    let (refused, pages) = print(&["book"], &format!("{PUZZLE}\n{}\n", disguised(SOLUTION)));
    assert!(refused.code == 1 && refused.err.contains(":2: this grid is full") && pages.is_none());
}

#[test]
fn a_file_is_not_written_under_the_extension_of_another_format() {
    let (refused, pages) = print(&["rate"], PUZZLE);
    assert!(refused.code == 2 && refused.err.contains("a file of pdf") && pages.is_none());
}

#[test]
fn a_book_of_every_rule_tells_a_negative_rule_from_its_dots() {
    let text = pages_of(&["book"], &output(&words("rules --to rules"), "")).concat();
    for start in ["Kropki: Digits with a white dot", "All white dots: Cells", "Counting circles: A"]
    {
        assert!(text.contains(&start.replace(' ', "")), "{start}");
    }
}
