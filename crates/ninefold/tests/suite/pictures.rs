//! What documents show, as SVG, HTML and text.

use ninefold::{Document, Explainer, Stage, Technique, TextStyle};
use quick_xml::events::Event;

use crate::common::*;
use crate::explaining::only;

/// The text of an XML document, which must be well formed.
fn text_of(svg: &str) -> String {
    let mut reader = quick_xml::Reader::from_str(svg);
    let mut text = String::new();
    loop {
        match reader.read_event().unwrap() {
            Event::Text(part) => text += &part.decode().unwrap(),
            Event::Eof => return text,
            _ => {}
        }
    }
}

#[test]
fn every_technique_has_a_picture_that_shows_its_move_only_at_the_last_stage() {
    for technique in Technique::all() {
        let hint = only(technique).hint(&technique.example());
        for (stage, shows_move) in
            [(Stage::Look, false), (Stage::Pattern, false), (Stage::Move, true)]
        {
            let document = Document::hint(&hint, stage);
            let svg = document.to_svg();
            let text = document.to_text(&TextStyle::new());
            assert!(!svg.contains("NaN"));
            // An entry of the legend is its meaning, followed by its sample digit `n`.
            let legend = text_of(&svg);
            assert_eq!(
                legend.contains("removedn") || legend.contains("placedn"),
                shows_move,
                "{technique}"
            );
            assert_eq!(
                text.contains("xn removed") || text.contains("=n placed"),
                shows_move,
                "{technique}"
            );
            assert!(!text.contains('\u{1b}'));
        }
    }
}

#[test]
fn a_title_stays_text() {
    let document =
        Document::position(&puzzle(PUZZLE)).title("</title><script>alert(\"&\")</script>\u{1b}[2J");
    assert!(text_of(&document.to_svg()).contains("alert("));
    assert!(
        !document.to_svg().contains("<script") && !document.to_html().contains("<script>alert")
    );
    assert!(!document.to_text(&TextStyle::new()).contains('\u{1b}'));
}

#[test]
fn text_folds_runs_of_singles() {
    let document = Document::explanation(&Explainer::new().explain(&puzzle(PUZZLE)).unwrap());
    let folded = document.to_text(&TextStyle::new());
    assert!(
        folded.contains("Steps 1-51: Singles\nr9c7=1  ")
            && folded.contains("Techniques used: Hidden single (51).")
    );
    assert_eq!(
        document.to_text(&TextStyle::new().fold_singles(false)).matches(": place ").count(),
        51
    );
    assert_eq!(document.to_html().matches("<section").count(), 53);
}
