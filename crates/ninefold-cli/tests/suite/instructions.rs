//! "How to play" fits the puzzles of its book.

use ninefold::{Format, RuleKind};

use crate::desk::Desk;

/// The text of "How to play" without white space, in a book that has no contents or dividers.
fn how_to_play(desk: &Desk) -> String {
    let pages = desk.pages().into_iter().map(|page| page.text);
    let from_heading = pages.skip_while(|text| !text.starts_with("Howtoplay"));
    from_heading.take_while(|text| !text.contains("Answeronpage")).collect()
}

fn book_of(section: &str) -> Desk {
    Desk::with(&format!("contents = false\n[[section]]\n{section}"))
}

fn for_generated(request: &str) -> String {
    how_to_play(&book_of(&format!("count = 1\nlevel = 'easy'\n{request}")))
}

#[test]
fn a_killer_book_starts_from_the_cages_and_shows_some() {
    let text = for_generated("rules = 'killer'");
    assert!(text.contains("Smallcages") && !text.contains("givenoften"), "{text}");
    let (_, example) = text.split_once("anditsanswer(Killer)").unwrap();
    // Both grids have their sums, and a killer has over twenty cages.
    assert!(
        example.matches(|symbol: char| symbol.is_ascii_digit()).count() > 81 + 2 * 20,
        "{example}"
    );
}

#[test]
fn the_advice_names_only_the_houses_that_the_puzzles_have() {
    for (request, houses) in [
        ("", "row,columnorbox"),
        ("size = 6\nrules = 'jigsaw'", "row,columnorregion"),
        ("size = 5", "roworcolumn"),
    ] {
        let text = for_generated(request);
        assert!(text.contains(&format!("givenoften,andlookfora{houses}that")), "{text}");
    }
}

#[test]
fn the_example_has_the_size_of_the_puzzles() {
    for (size, highest) in [(5, '5'), (8, '8'), (12, 'C'), (16, 'G')] {
        let text = for_generated(&format!("size = {size}"));
        let (_, example) = text.split_once("anditsanswer").unwrap();
        let answer = &example[..example.rfind("Sudoku").unwrap_or(example.len())];
        assert!(answer.matches(highest).count() >= size, "{size}: {example}");
        assert!(!answer.contains(char::from(highest as u8 + 1)), "{size}: {example}");
    }
}

#[test]
fn every_kind_of_rule_gets_an_example_with_that_rule() {
    let desk = book_of("puzzles = 'own.txt'");
    for kind in RuleKind::all() {
        desk.write("own.txt", &kind.example().to_text(Format::Rules));
        let name = desk.listed("note").remove(0).replace(' ', "").to_lowercase();
        let text = how_to_play(&desk).to_lowercase();
        let captions = Vec::from_iter(text.split("anditsanswer").skip(1));
        assert!(!captions.is_empty(), "{kind}");
        // Only boxes of another shape go without a name, since the grid shows them.
        assert_eq!(name.is_empty(), kind.id() == "boxes", "{kind}");
        for part in name.split_terminator(',') {
            let names_it = |caption: &&str| caption.split(')').next().unwrap().contains(part);
            assert!(captions.iter().any(names_it), "{kind}: {text}");
        }
    }
}
