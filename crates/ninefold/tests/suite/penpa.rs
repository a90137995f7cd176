//! The links of Penpa+. Each test has a 4x4, whose canvas has 8 cells each way unless it has a margin.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use ninefold::{Puzzle, ReadError, ReadErrorKind, Reader};
use ninefold_sheet::{Color, Drawing, Point};
use serde_json::{Value, json};

use crate::common::puzzle;

/// The first number of the corners, the right edges and the points towards corners.
const CORNERS: usize = 64;
const RIGHT_EDGES: usize = 3 * 64;
const INNER_CORNERS: usize = 4 * 64;

struct Board {
    grid_type: &'static str,
    margin: usize,
    rotation: u16,
    title: &'static str,
    rules: &'static str,
    tags: Value,
    problem: Value,
}

/// The middle of a cell, for a board with no margin.
fn at(row: usize, column: usize) -> usize {
    (row + 1) * 8 + column + 1
}

fn packed(text: &str) -> String {
    STANDARD.encode(miniz_oxide::deflate::compress_to_vec(text.as_bytes(), 1))
}

impl Board {
    /// A square grid with thick edges round its boxes.
    fn with_boxes(margin: usize) -> Board {
        let side = 8 + 2 * margin;
        let corner = |row: usize, column: usize| {
            side * side + (row + margin + 1) * side + column + margin + 1
        };
        let mut edges = json!({});
        for step in 0..4 {
            edges[format!("{},{}", corner(2, step), corner(2, step + 1))] = 2.into();
            edges[format!("{},{}", corner(step, 2), corner(step + 1, 2))] = 2.into();
        }
        let problem = json!({"lineE": edges, "number": {}, "command_undo": {"__a": []}});
        Board {
            grid_type: "square",
            margin,
            rotation: 0,
            title: "",
            rules: "",
            tags: json!([]),
            problem,
        }
    }

    fn with(mut self, tool: &str, key: impl ToString, item: Value) -> Board {
        self.problem[tool][key.to_string()] = item;
        self
    }

    fn link(&self) -> String {
        let Board { grid_type, margin, rotation, title, rules, tags, problem } = self;
        let size = 4 + 2 * margin;
        let side = size + 4;
        let mut steps =
            Vec::from_iter((0..16).map(|cell| if cell % 4 == 0 { side - 3 } else { 1 }));
        steps[0] = (2 + margin) * (side + 1);
        let header = format!("{grid_type},{size},{size},38,{rotation},1,1,190,190,0,0,0,0,0,0");
        let words = format!("Title: {title},Author: Liz,,{rules},OFF,false");
        let text =
            format!("{header},{words}\n[]\n[]\n{problem}\n\n{steps:?}{}{tags}", "\n".repeat(12));
        let short = text.replace('z', "zZ").replace("\"lineE\"", "zE").replace("\"numberS\"", "z1");
        let short = short.replace("\"number\"", "zN").replace("\"__a\"", "z_");
        format!("https://swaroopg92.github.io/penpa-edit/#m=solve&p={}", packed(&short))
    }

    fn read(&self) -> Result<Puzzle, ReadError> {
        read(&self.link())
    }

    fn drawings(&self) -> Vec<String> {
        self.read().unwrap().presentation().drawings.iter().map(described).collect()
    }
}

fn read(link: &str) -> Result<Puzzle, ReadError> {
    Ok(Reader::new(link.as_bytes()).keep_doubtful(true).only()?.puzzle().clone())
}

/// What a drawing is, its colour, and where it lies.
fn described(drawing: &Drawing) -> String {
    let at = |point: &Point| format!("{:.1},{:.1}", point.x, point.y);
    let hex = |color: Option<Color>| format!("{:06x}", color.unwrap().rgb);
    match drawing {
        Drawing::Line(line) => {
            let kind = if line.has_head { "arrow" } else { "line" };
            format!(
                "{kind} {} {}",
                hex(line.color),
                Vec::from_iter(line.points.iter().map(at)).join(" ")
            )
        }
        Drawing::Shape(shape) => {
            let kind = if shape.is_rounded { "circle" } else { "square" };
            format!("{kind} {} {} {}", hex(shape.fill), shape.width, at(&shape.center))
        }
        Drawing::Text(text) => format!("text {} {}", text.text, at(&text.center)),
        Drawing::Cage(cage) => format!("cage {} {:?}", cage.label, cage.cells),
    }
}

fn with_givens() -> Board {
    let board = Board::with_boxes(0).with("number", at(1, 2), json!(["3", 1, "1"]));
    board.with("number", at(4, 1), json!(["2", 1, "1"]))
}

#[test]
fn a_grid_with_boxes_is_a_sudoku_on_any_host() {
    let link = Board { title: "Lazy%2C zesty", ..with_givens() }.link();
    let (_, parameters) = link.split_once('#').unwrap();
    for text in [&link, &format!("https://example.org/?{parameters}"), parameters] {
        let read = puzzle(text);
        assert_eq!(read, puzzle(".3..........2..."));
        assert_eq!(read.presentation().title.as_deref(), Some("Lazy, zesty"));
        assert_eq!(read.presentation().author.as_deref(), Some("Liz"));
    }
}

#[test]
fn a_turned_board_is_read_as_it_is_seen() {
    assert_eq!(puzzle(&Board { rotation: 90, ..with_givens() }.link()), puzzle("2......3........"));
}

#[test]
fn a_margin_is_cropped_and_its_numbers_are_drawings() {
    let board = Board::with_boxes(1).with("number", 33, json!(["4", 1, "1"]));
    let board = Board {
        rules: "One%2C two.%2DA %2F <b>B</b>",
        ..board.with("number", 24, json!(["2", 1, "1"]))
    };
    let read = board.read().unwrap();
    assert_eq!(read.givens().to_string(), "4...............");
    assert_eq!(read.presentation().description.as_deref(), Some("One, two.\nA = B"));
    assert_eq!(board.drawings(), ["text 2 1.5,-0.5"]);
}

#[test]
fn thick_edges_make_regions() {
    let mut board = with_givens();
    board.problem["lineE"] = json!({});
    let walls = [[2, 0, 2, 4], [0, 3, 1, 3], [1, 1, 1, 3], [1, 1, 2, 1], [2, 2, 4, 2]];
    for [top, left, bottom, right] in walls {
        let ends = format!("{},{}", CORNERS + at(top, left), CORNERS + at(bottom, right));
        board = board.with("freelineE", ends, 2.into());
    }
    assert_eq!(puzzle(&board.link()), puzzle(".3..........2...\njigsaw AAABABBBCCDDCCDD"));
}

#[test]
fn the_checked_answer_is_the_stored_solution() {
    let solution = "1324421331422431";
    let digits = solution.chars().enumerate().filter(|(index, _)| ![1, 12].contains(index));
    let digits =
        digits.map(|(index, digit)| format!("{},{digit}", at(index / 4 + 1, index % 4 + 1)));
    let answer = json!([[], [], [], [], Vec::from_iter(digits), []]);
    let read = puzzle(&format!("{}&a={}", with_givens().link(), packed(&answer.to_string())));
    assert_eq!(read.presentation().solution.as_ref().unwrap().to_string(), solution);
    assert_eq!(read, puzzle(".3..........2..."));
}

#[test]
fn the_tools_become_drawings() {
    let mut board = Board::with_boxes(0)
        .with("surface", at(4, 4), 3.into())
        .with("line", format!("{},{}", at(3, 2), at(3, 3)), 3.into())
        .with("line", format!("{},{}", at(3, 1), at(3, 2)), 3.into())
        .with("symbol", RIGHT_EDGES + at(4, 1), json!([2, "circle_SS", 2]))
        .with("symbol", RIGHT_EDGES + at(4, 3), json!([1, "inequality", 2]))
        .with("symbol", at(0, 1), json!([[0, 0, 0, 0, 0, 1, 0, 0], "arrow_eight", 2]));
    board.problem["thermo"] = json!([[at(1, 1), at(1, 2)], [at(1, 1), at(2, 1)]]);
    board.problem["arrows"] = json!([[at(1, 4), at(2, 4)]]);
    assert_eq!(
        board.drawings(),
        [
            "square cccccc 1 3.5,3.5",
            "line cccccc 0.5,0.5 1.5,0.5",
            "line cccccc 0.5,0.5 0.5,1.5",
            "circle cccccc 0.8 0.5,0.5",
            "arrow b3b3b3 3.5,0.5 3.5,1.5",
            "circle ffffff 0.8 3.5,0.5",
            "line 208020 2.5,2.5 1.5,2.5 0.5,2.5",
            "circle 000000 0.26 1.0,3.5",
            "line 000000 3.1,3.6 2.9,3.5 3.1,3.4",
            "arrow 000000 0.7,-0.3 0.9,-0.1",
        ]
    );
}

#[test]
fn an_outline_with_a_corner_number_is_a_cage() {
    let left = INNER_CORNERS + 4 * at(2, 2);
    let right = INNER_CORNERS + 4 * at(2, 3);
    let outline =
        [left, left + 1, right, right + 1, right + 3, right + 2, left + 3, left + 2, left];
    let mut board = Board::with_boxes(0).with("numberS", left, json!([" 7", 1]));
    for ends in outline.windows(2) {
        board = board.with("cage", format!("{},{}", ends[0], ends[1]), 10.into());
    }
    let by_hand = board.drawings();
    assert_eq!(by_hand, ["cage 7 [(1, 1), (1, 2)]"]);
    // The killer tool still lists a cage whose outline was erased.
    board.problem["killercages"] = json!([[at(2, 2), at(2, 3)], [at(4, 1), at(4, 2)]]);
    assert_eq!(board.drawings(), by_hand);
}

#[test]
fn what_cannot_be_drawn_is_named() {
    let unread = |board: Board| board.read().unwrap().unread().join("; ");
    assert!(
        unread(with_givens().with("symbol", at(2, 2), json!([1, "star", 2])))
            .contains("symbol `star`")
    );
    assert!(unread(with_givens().with("ribbon", at(2, 2), 1.into())).contains("tool `ribbon`"));
    assert!(
        unread(Board { tags: json!(["nonconsecutive"]), ..with_givens() })
            .contains("`nonconsecutive`")
    );
    assert!(
        unread(Board { grid_type: "sudoku", problem: json!({}), ..with_givens() })
            .contains("no boxes")
    );
}

#[test]
fn another_kind_of_puzzle_is_refused_as_such() {
    let mut no_boxes = with_givens();
    no_boxes.problem["lineE"] = json!({});
    let triangles = Board { grid_type: "tri", ..with_givens() };
    for board in [no_boxes, triangles, Board { tags: json!(["starbattle"]), ..with_givens() }] {
        let error = board.read().unwrap_err().to_string();
        assert!(error.contains("holds no Sudoku"), "{error}");
    }
}

#[test]
fn a_bad_link_is_refused_with_its_fault() {
    let link = with_givens().link();
    assert!(read(&link[..link.len() - 12]).unwrap_err().to_string().contains("cut short"));
    let large = format!("https://example.org/#m=edit&p={}", packed(&" ".repeat(2_100_000)));
    assert_eq!(read(&large).unwrap_err().kind(), ReadErrorKind::TooLarge);
}
