//! Pictures and books show what a puzzle's setter drew and wrote.

use ninefold::{
    Book, Document, Explainer, Paper, Puzzle, Rule, ScanStatus, Scanner, SolveError, Stage,
    TextStyle,
};
use ninefold_core::Presentation;

use crate::common::*;

/// It holds in the solution of `PUZZLE`.
const RULE: &str = "renban r1c3 r1c2";
const ORANGE_LINE: &str = "line 1.5,0.5 2.5,0.5 color=#ff8000 width=0.3";

fn puzzle(change: impl FnOnce(&mut Presentation)) -> Puzzle {
    let mut presentation = Presentation::default();
    change(&mut presentation);
    let plain: Puzzle = PUZZLE.parse().unwrap();
    plain.with_rules([RULE.parse::<Rule>().unwrap()]).unwrap().with_presentation(presentation)
}

fn drawn(drawings: &[&str]) -> Puzzle {
    puzzle(|setters| setters.drawings = drawings.iter().map(|line| line.parse().unwrap()).collect())
}

fn described(description: &str) -> Puzzle {
    puzzle(|setters| {
        setters.title = Some("Monday".to_owned());
        setters.author = Some("Ada".to_owned());
        setters.description = Some(description.to_owned());
        setters.drawings = vec![ORANGE_LINE.parse().unwrap()];
    })
}

fn doubtful() -> Puzzle {
    puzzle(|setters| {
        setters.unread = vec!["a wavy line".to_owned()];
        setters.solution = Some(SOLUTION.parse::<Puzzle>().unwrap().grid().clone());
    })
}

/// Fog with no clear cell, over a label and a cage.
fn fogged() -> Puzzle {
    puzzle(|setters| {
        setters.fog = Some(Default::default());
        setters.description = Some("Mind the fog.".to_owned());
        for line in [r#"text 4.5,4.5 size=0.2 "moon""#, r#"cage r9c1 r9c2 "sun""#] {
            setters.drawings.push(line.parse().unwrap());
        }
    })
}

fn svg(puzzle: &Puzzle) -> String {
    Document::position(puzzle).to_svg()
}

/// The colour of a plain PNG at a point of the grid, which is measured in cells.
fn color_at(puzzle: &Puzzle, x: f32, y: f32) -> [u8; 3] {
    let file = Document::position(puzzle).plain().to_png(96).unwrap();
    let pixels = image::load_from_memory(&file).unwrap().into_rgb8();
    pixels.get_pixel((3.0 + 60.0 * x) as u32, (3.0 + 60.0 * y) as u32).0
}

/// The text of each page of a book of these puzzles, without white space.
fn pages(mut book: Book, puzzles: &[Puzzle]) -> Vec<String> {
    for puzzle in puzzles {
        book.push(puzzle).unwrap();
    }
    let pdf = lopdf::Document::load_mem(&book.to_pdf().unwrap()).unwrap();
    let text = |page| pdf.extract_text(&[page]).unwrap().replace(char::is_whitespace, "");
    pdf.get_pages().into_keys().map(text).collect()
}

#[test]
fn drawings_take_the_place_of_the_sketch_on_every_page() {
    let sketched = "#e6a8f0";
    assert!(svg(&drawn(&[])).contains(sketched));
    let puzzle = drawn(&[ORANGE_LINE]);
    let mut document = Document::explanation(&Explainer::new().explain(&puzzle).unwrap());
    document.append(Document::hint(&Explainer::new().hint(&puzzle), Stage::Move));
    for page in document.pages() {
        let board = page.board_svg();
        assert!(board.contains("#ff8000") && !board.contains(sketched), "{}", page.heading());
    }
}

#[test]
fn shapes_are_turned_blended_and_layered() {
    let puzzle = drawn(&[
        "rectangle 3,3 size=0.6,0.6 fill=#0000ff over",
        "rectangle 3,3 size=0.8,0.8 fill=#00ff00",
        "rectangle 6,6 size=0.6,0.6 fill=#0000ff",
        "rectangle 2.5,0.5 size=1,1 fill=#ff000080",
        "oval 7.5,0.5 size=1.2,0.2 fill=#00ff00 angle=45",
    ]);
    assert_eq!(color_at(&puzzle, 3.0, 3.0), [0, 0, 255]);
    assert_eq!(color_at(&puzzle, 6.0, 6.0), [0, 0, 0]);
    assert_eq!(color_at(&puzzle, 2.5, 0.5), [255, 127, 127]);
    assert_eq!(color_at(&puzzle, 7.8, 0.8), [0, 255, 0]);
    assert_eq!(color_at(&puzzle, 7.8, 0.2), [255, 255, 255]);
}

#[test]
fn a_picture_grows_for_a_margin_but_not_without_end() {
    let width = |drawing: &str| {
        let svg = svg(&drawn(&[drawing]));
        let width: f32 = svg.split('"').nth(3).unwrap().parse().unwrap();
        (width > 588.0, svg.contains("moon"))
    };
    assert_eq!(width(r#"text 4,4 size=0.3 "moon""#), (false, true));
    assert_eq!(width(r#"text 4,-3 size=0.3 "moon""#), (true, true));
    assert_eq!(width(r#"text 4,-3e9 size=0.3 "moon""#), (false, false));
}

#[test]
fn only_dots_keep_their_black_and_white_in_the_dark() {
    let dots = svg(&drawn(&[
        "oval 1,0.5 size=0.3,0.3 fill=#000000",
        "oval 2,0.5 size=0.3,0.3 fill=#ffffff color=#000000 width=0.02",
    ]));
    assert!(dots.contains(r##"fill="#000000""##) && dots.contains(r##"fill="#fffffe""##));
    let bulb = svg(&drawn(&["oval 0.5,0.5 size=0.8,0.8 fill=#ffffff color=#000000 width=0.02"]));
    assert!(!bulb.contains("#000000") && !bulb.contains("#fffffe"));
}

#[test]
fn the_setters_words_replace_ours_and_stay_text() {
    let document = Document::position(&described("One <b>rule</b>.\n\n\n\nAnother\u{1b}[2J."));
    let text = document.to_text(&TextStyle::default());
    assert!(text.starts_with("Monday\n\nby Ada\nOne <b>rule</b>.\n\nAnother [2J.\n"), "{text}");
    for file in [document.to_svg(), document.to_html()] {
        assert!(file.contains("One &lt;b&gt;rule") && !file.contains("consecutive"));
    }
}

#[test]
fn a_character_that_the_font_lacks_costs_no_picture() {
    let document = Document::position(&described("Mind the 🐍."));
    assert!(document.to_png(48).is_ok() && document.to_pdf(Paper::A4).is_ok());
    assert_eq!(document.lacking_symbol(), Some('🐍'));
    assert_eq!(Document::position(&described("𝗠𝗶𝗻𝗱 the snake.")).lacking_symbol(), None);
}

#[test]
fn a_doubtful_puzzle_says_so_and_hides_its_solution() {
    let picture = svg(&doubtful());
    assert!(picture.contains("Not all of this puzzle") && !picture.contains("consecutive"));
    assert_eq!(picture.matches(">4</text>").count(), PUZZLE.matches('4').count());
    let hint = Document::hint(&Explainer::new().hint(&doubtful()), Stage::Move);
    assert!(hint.to_text(&TextStyle::default()).contains("a wavy line"));
    assert_eq!(Book::new().push(&doubtful()), Err(SolveError::Doubtful));
}

#[test]
fn a_doubtful_puzzles_file_does_not_read_back_as_sure() {
    let status = |puzzle: &Puzzle| {
        let file = Document::position(puzzle).plain().to_png(96).unwrap();
        Scanner::new().scan_file(&file[..]).unwrap().status()
    };
    let plain: Puzzle = PUZZLE.parse().unwrap();
    assert_eq!(status(&plain), ScanStatus::Sure);
    assert_eq!(status(&plain.presented_as(&doubtful())), ScanStatus::Doubtful);
}

#[test]
fn fog_hides_givens_and_clues_from_the_file() {
    let document = Document::position(&fogged()).with_candidates();
    let picture = document.to_svg();
    for hidden in ["moon", "sun", ">5</text>"] {
        assert!(!picture.contains(hidden), "{hidden}");
    }
    let text = document.to_text(&TextStyle::default());
    assert!(text.contains("▒ fog") && !text.contains("[5]") && !text.contains("renban"), "{text}");
}

#[test]
fn a_described_puzzle_has_a_page_of_a_book_to_itself() {
    let long = "Orange lines count up.\n".repeat(40);
    let pages =
        pages(Book::new(), &[described("Orange lines count up."), described(&long), fogged()]);
    assert!(!pages[0].contains("consecutive"), "{}", pages[0]);
    assert!(pages[1].contains("MondaybyAdaOrangelinescountup.") && !pages[1].contains("Puzzle2"));
    assert_eq!(pages[2..4].concat().matches("Orangelines").count(), 40);
    assert!(pages[4].contains("moon") && pages[4].contains(&PUZZLE.replace('.', "")));
}

#[test]
fn a_book_in_black_ink_states_the_rules_itself() {
    let book = Book::new()
        .paper("300x420mm".parse().unwrap())
        .large_print(true)
        .label("by", "von {n}")
        .unwrap();
    let text = pages(book, &[described("Orange lines count up.")]).concat();
    assert!(text.contains("Monday,vonAda") && text.contains("linemarked"), "{text}");
    assert!(!text.contains("Orange"));
}
