//! Books from a file of settings.

use std::collections::HashSet;
use std::fs;

use crate::common::*;
use crate::desk::{Desk, column};
use crate::measuring::Page;

const SECTION: &str = "[[section]]\ncount = 2\nlevel = \"easy\"\n";

fn assert_keeps_kdp(pages: &[Page], smallest_type: f32) {
    let tiers = [(150, 0.375), (300, 0.5), (500, 0.625), (700, 0.75), (828, 0.875)];
    let inside = 72.0 * tiers.iter().find(|tier| pages.len() <= tier.0).unwrap().1;
    assert!(pages.len() >= 24 && pages.iter().any(|page| page.thinnest_line < 2.0));
    for (page, number) in pages.iter().zip(1..) {
        let bound_side = if number % 2 == 1 { 0 } else { 2 };
        assert!(page.margins[bound_side] >= inside, "page {number}: {:?}", page.margins);
        assert!(
            page.margins.iter().all(|&margin| margin >= 18.0),
            "page {number}: {:?}",
            page.margins
        );
        assert!(page.thinnest_line > 0.749, "page {number}: {}", page.thinnest_line);
        assert!(page.smallest_type > smallest_type - 0.01, "page {number}: {}", page.smallest_type);
    }
}

#[test]
fn the_example_books_keep_the_printers_rules() {
    for (name, width, smallest_type) in
        [("graded.toml", 432, 7.0), ("large-print.toml", 595, 16.0), ("children.toml", 612, 7.0)]
    {
        let pages = Desk::example(name).pages();
        assert_eq!(pages[0].width as u32, width);
        assert_keeps_kdp(&pages, smallest_type);
    }
}

#[test]
fn a_thick_book_gets_a_wider_inside_margin() {
    let settings =
        "paper = '5x8in'\npreset = 'kdp'\nper_page = 1\n[[section]]\nsize = 4\ncount = 660";
    let pages = Desk::with(settings).pages();
    assert!(pages.len() > 700);
    assert_keeps_kdp(&pages, 7.0);
}

#[test]
fn a_broken_rule_of_the_printer_is_named() {
    for (settings, rule) in [
        ("[[section]]\ncount = 4", "at least 24 pages"),
        ("paper = '9x12in'\n[[section]]\ncount = 4", "8.5 by 11.69"),
        ("paper = 'a5'\ngutter = '0mm'\nper_page = 1\n[[section]]\ncount = 160", "0.5 inch"),
        ("paper = 'letter'\nper_page = 1\n[[section]]\ncount = 560", "at most 590 pages"),
        ("[[section]]\ncount = 1\nrules = 'killer'\nper_page = 12", "type of 7 pt"),
    ] {
        let run = Desk::with(&format!("preset = 'KDP'\n{settings}")).run("book book.toml -o b.pdf");
        assert!(run.code == 2 && run.err.contains(rule), "{settings}: {}", run.err);
    }
}

#[test]
fn each_puzzle_and_the_contents_name_the_right_page() {
    let desk = Desk::example("large-print.toml");
    let pages = desk.pages();
    let solutions = desk.listed("solution");
    let page_with =
        |text: &str| 1 + pages.iter().position(|page| page.text.contains(text)).unwrap();
    for (solution, number) in solutions.iter().zip(1..) {
        let own =
            &pages[page_with(&format!("Rätsel{number}{}", ["Leicht", "Mittel"][number / 21])) - 1];
        assert!(own.text.contains(&format!("LösungaufSeite{}", page_with(solution))), "{number}");
    }
    let divider = 1 + pages.iter().position(|page| page.text == "FürGeübte").unwrap();
    let contents = pages[page_with("Inhalt") - 1].text.replace('.', "");
    assert!(contents.contains(&format!("FürGeübte{divider}")), "{contents}");
    let text = String::from_iter(pages.into_iter().map(|page| page.text));
    assert!(["Puzzle", "Answer", "Easy", "page"].iter().all(|english| !text.contains(english)));
}

#[test]
fn the_starter_makes_the_same_book_on_any_number_of_threads() {
    let desk = Desk::with("");
    desk.make("book --starter -o book.toml");
    desk.make("book book.toml -j 1 -o one.pdf");
    desk.make("book book.toml -j 3 -o three.pdf");
    assert!(desk.read("one.pdf") == desk.read("three.pdf"));
    assert_eq!(desk.run("book --starter -o book.toml").code, 2);
}

#[test]
fn a_page_holds_from_one_to_twelve_grids() {
    for count in 1..=12 {
        let pages = Desk::with(&format!("per_page = {count}\n[[section]]\ncount = 13")).pages();
        let counts = pages.iter().map(|page| page.text.matches("Answeronpage").count());
        assert_eq!(counts.max(), Some(count));
    }
}

#[test]
fn a_mistake_names_its_line() {
    for (before, after, message) in [
        ("titel = 'x'", "", "book.toml:2: a book has no setting `titel`"),
        ("title = Sudoku", "", "book.toml:2: "),
        ("paper = 'huge'", "", "book.toml:2: `paper`"),
        ("per_page = 13", "", "book.toml:2: `per_page`: a page holds from 1 to 12"),
        ("font = 'book.toml'", "", "book.toml:2: `font`"),
        ("title = '数独'", "", "book.toml:2: "),
        ("exclude = 'book.toml'", "", "would exclude itself"),
        ("labels.puzle = 'x'", "", "book.toml:2: there is no label `puzle`"),
        ("puzzles = \"C:\\Users\"", "", "in single quotes"),
        ("dates.format = 'DD.MM.YYYY'", "", "book.toml:2: `format`: write it with"),
        ("", "Level = 'hard'", "book.toml:6: `level`: it is given twice"),
        ("", "symmetry = 'round'", "book.toml:6: `symmetry`"),
        ("", "title = 'x'", "book.toml:6: a section has no setting `title`"),
        ("title = ['x']", "", "book.toml:2: `title`: give one value, and no list or table"),
        ("exclude = [['x']]", "", "book.toml:2: `exclude`: give a value, or a list of them"),
        ("labels = 'x'", "", "book.toml:2: `labels`: write it as a heading"),
        ("labels.rule.cage = []", "", "book.toml:2: `rule.cage`: give one value"),
        ("dates.months = 'May'", "", "book.toml:2: `months`: give 12 names, not 1"),
        ("", "first_day = 'soon'", "book.toml:6: `first_day`: give a date"),
        ("", "rules = [\n'killer',\n'magic']", "book.toml:6: `rules`"),
        ("", "drill = true", "book.toml:6: a section has no setting `drill`"),
        ("", "clues = 30\npuzzles = 'x'", "book.toml:6: a section with `puzzles` has no setting"),
        ("", "clues = 10", "book.toml:3: "),
        ("", "puzzles = 'none.txt'", "book.toml:3: none.txt"),
    ] {
        let desk = Desk::with(&format!("# A comment\n{before}\n{SECTION}{after}"));
        let run = desk.run("book book.toml -o book.pdf");
        assert!(run.code == 2 && run.err.contains(message), "{before}{after}: {}", run.err);
        assert!(!desk.path("book.pdf").exists());
    }
}

#[test]
fn keys_and_values_may_be_spelt_as_flags_are() {
    let plain = "per_page = 6\nseed = 7\n[[section]]\ncount = 3\nsize = 6\nclues = '20..24'\n\
        level = ['easy', 'easy']\nrules = ['diagonal']\nfirst_day = 2027-01-01";
    let loose = "Per-Page = '6'\nSEED = '7'\n[Section]\nCount = '3'\nsize = '6'\nclues = [20, 24]\n\
        LEVEL = 'Easy, EASY'\nrules = 'Diagonal,'\n'first day' = '2027-01-01'";
    let [plain, loose] = [plain, loose].map(|settings| {
        let desk = Desk::with(settings);
        desk.make("book book.toml -o book.pdf");
        desk.read("book.pdf")
    });
    assert!(plain == loose);
}

#[test]
fn text_stays_text_in_the_pdf_the_list_and_the_names_of_files() {
    const TEXT: &str = r#"=1+1)Tj(\<b>&../"x",{title}"#;
    let desk = Desk::with(&format!(
        "title = '{TEXT}'\nlabels.puzzle = '{TEXT}{{n}}'\n{SECTION}heading = '{TEXT}'"
    ));
    assert_eq!(desk.pages()[0].text, TEXT);
    desk.make("book book.toml -o out/p{n}.svg");
    let names = fs::read_dir(desk.path("out")).unwrap().map(|entry| entry.unwrap().file_name());
    let expected = ["p1.svg", "p1-answer.svg", "p2.svg", "p2-answer.svg", "plist.csv"];
    assert_eq!(HashSet::<_>::from_iter(names), expected.map(Into::into).into());
    let list = desk.read("out/plist.csv");
    assert_eq!(column(&list, "section")[0], format!("'{TEXT}"));
    assert_eq!(column(&list, "@answer_picture"), ["p1-answer.svg", "p2-answer.svg"]);
    let picture = String::from_utf8(desk.read("out/p1.svg")).unwrap();
    assert!(picture.contains("&lt;b&gt;&amp;") && !picture.contains("<b>"));
}

#[test]
fn a_bare_picture_of_each_puzzle_and_answer_is_read_back() {
    let desk = Desk::with(SECTION);
    desk.make("book book.toml -o p-{n}.png --plain --dpi 72");
    let list = desk.read("p-list.csv");
    for (pictures, grids) in [("@puzzle_picture", "puzzle"), ("@answer_picture", "solution")] {
        let read = desk.run(&format!("scan --to json {}", column(&list, pictures).join(" ")));
        let read = Vec::from_iter(read.json().into_iter().map(|scan| scan["grid"].clone()));
        assert_eq!(read, column(&list, grids));
    }
}

#[test]
fn dailies_get_harder_through_each_week() {
    let desk = Desk::with(
        "[[section]]\ncount = 17\nfirst_day = 2027-01-01\nweek = 'easy,easy,easy,medium,hard,hard,expert'",
    );
    let captions = desk.listed("caption");
    let grades = desk.listed("grade");
    assert_eq!([&captions[0], &captions[16]], ["Friday 1 January 2027", "Sunday 17 January 2027"]);
    assert_eq!(grades[..5], ["Hard", "Hard", "Expert", "Easy", "Easy"]);
    let rated = records(&words("rate --effort --to json"), &desk.listed("puzzle").join("\n"));
    assert_eq!(rated.len(), 17);
    for week in rated[3..].chunks(7) {
        assert!(week[..3].is_sorted_by_key(|day| day["effort"].as_u64().unwrap()));
    }
}

#[test]
fn a_later_volume_has_no_puzzle_of_an_earlier_one() {
    let sections = format!("{SECTION}[[section]]\ncount = 2\nsize = 6\nrules = 'killer'");
    let desk = Desk::with(&sections);
    let first = desk.listed("puzzle");
    desk.write("first.toml", &sections);
    desk.make("book first.toml -o first.csv");
    desk.write("disguised.txt", &disguised(&first[0]));
    for (earlier, shared) in [("first.toml", 0), ("first.csv", 0), ("disguised.txt", 3)] {
        desk.write("book.toml", &format!("exclude = ['{earlier}']\n{sections}"));
        let second = desk.listed("puzzle");
        assert_eq!(second.len(), 4);
        assert_eq!(
            second.iter().filter(|puzzle| first.contains(puzzle)).count(),
            shared,
            "{earlier}"
        );
    }
}

#[test]
fn sections_choose_from_a_file_by_level_size_and_rule() {
    let section = |choice| format!("[[section]]\npuzzles = 'own.txt'\n{choice}\n");
    let choices = ["rules = 'killer'", "size = 6", "level = 'hard'", "count = 1"];
    let desk = Desk::with(&choices.map(section).concat());
    let puzzles = ["--level easy", "--level hard", "--size 6", "--size 4 --rules killer"]
        .map(|options| desk.make(&format!("generate --seed 1 --to json --with none {options}")));
    desk.write("own.txt", &puzzles.concat());
    let solutions = desk.make("solve own.txt --to line");
    assert_eq!(desk.listed("solution"), Vec::from_iter(solutions.lines().rev()));
}

#[test]
fn a_long_date_leaves_room_for_its_level_and_a_killer_fits_large_print() {
    let pages =
        Desk::with(&format!("paper = 'a5'\nper_page = 6\n{SECTION}first_day = 2027-09-22")).pages();
    assert!(pages.iter().any(|page| page.text.contains("Wednesday22September2027Easy")));
    let pages = Desk::with(&format!("large_print = true\n{SECTION}rules = 'killer'")).pages();
    assert!(pages.iter().all(|page| page.smallest_type > 15.99));
}

#[test]
fn help_shows_how_to_number_files() {
    assert!(output(&["book", "--help"], "").contains("puzzle-{n}.png"));
}
