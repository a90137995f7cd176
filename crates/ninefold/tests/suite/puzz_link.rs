//! The links of puzz.link and its mirrors.

use ninefold::{Puzzle, Reader};

use crate::common::puzzle;

fn fault(query: &str) -> String {
    format!("https://puzz.link/p?{query}").parse::<Puzzle>().unwrap_err().to_string()
}

#[test]
fn every_form_of_address_gives_the_same_puzzle() {
    for address in [
        "https://puzz.link/p?sudoku/4/4/1k23i4j",
        "http://pzv.jp/p.html?sudoku_edit/4/4/1k23i4j",
        "https://pzprxs.vercel.app/p?type=player&sudoku_play/4/4/1k23i4j&from=chat",
        "https://example.org/grid?sudoku%2F4%2F4%2F1.j23i4j",
        "https://puzz.link/p?pzprv3/sudoku/4/1%20.%20.%20./.%20.%202%203/.%20.%20.%204/.%20.%20.%20-",
    ] {
        assert_eq!(puzzle(address), puzzle("1.....23...4...."), "{address}");
    }
}

#[test]
fn a_6x6_has_wide_boxes_and_a_16x16_has_two_figures() {
    assert_eq!(puzzle("https://puzz.link/p?sudoku/6/6/6zu"), puzzle(&format!("6{:.<35}", "")));
    let large = puzzle(&format!("https://puzz.link/p?sudoku/16/16/1-10{}t", "z".repeat(12)));
    assert_eq!(large, puzzle(&format!("1G{:.<254}", "")));
}

#[test]
fn the_mark_of_a_variant_makes_it_doubtful() {
    let link = "https://puzz.link/p?sudoku/v:/4/4/1k23i4j";
    let record = Reader::new(link.as_bytes()).keep_doubtful(true).only().unwrap();
    assert!(record.puzzle().unread().concat().contains("variant"));
}

#[test]
fn a_bad_link_is_refused_with_its_fault() {
    assert!(fault("nurikabe/4/4/1k23i4j").contains("`nurikabe`, and no Sudoku"));
    assert!(fault("sudoku/4/4/1k23i4").contains("cut short"));
    assert!(fault("sudoku/4/4/5k23i4j").contains("r1c1 holds 5"));
    assert!(fault("sudoku/4/6/1k23i4j").contains("6 rows and 4 columns"));
}
