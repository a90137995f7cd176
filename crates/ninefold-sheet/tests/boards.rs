//! What SudokuPad's and f-puzzles' notations put on a sheet.

use ninefold_base::{Cell, Digit};
use ninefold_sheet::f_puzzles::{self, Form, Key};
use ninefold_sheet::{Color, Content, Drawing, Layer, Point, Sheet, SheetError, sudoku_pad};
use ninefold_syntax::json::Object;
use serde_json::{Value, json};

const SOLUTION: &str = "1234341221434321";

fn blank(side: usize) -> Value {
    json!(vec![vec![json!({}); side]; side])
}

/// The boxes of a 4x4 inside a margin of this width.
fn boxes(margin: usize) -> Value {
    let cells = |[top, left]: [usize; 2]| {
        [[0, 0], [0, 1], [1, 0], [1, 1]]
            .map(|[row, column]| [margin + top + row, margin + left + column])
    };
    json!([[0, 0], [0, 2], [2, 0], [2, 2]].map(cells))
}

fn merged(base: Value, fields: Value) -> Object {
    [base, fields].iter().flat_map(|object| object.as_object().unwrap().clone()).collect()
}

fn try_native(fields: Value) -> Result<Sheet, SheetError> {
    sudoku_pad::read(&merged(json!({"cells": blank(4), "regions": boxes(0)}), fields))
}

fn native(fields: Value) -> Sheet {
    try_native(fields).unwrap()
}

fn keyed(fields: Value) -> Sheet {
    let key_named = |name: &str| {
        let key = Key { id: "renban", form: Form::Lines, takes_value: false, is_built_in: false };
        (name == "renban").then_some(key)
    };
    f_puzzles::read(&merged(json!({"size": 4, "grid": blank(4)}), fields), key_named).unwrap()
}

fn stated(sheet: &Sheet) -> String {
    let mut words = Vec::new();
    for rule in &sheet.stated {
        words.push(rule.id.to_owned());
        words.extend(rule.values.iter().map(i32::to_string));
        words.extend(rule.groups.iter().flatten().map(Cell::to_string));
    }
    words.join(" ")
}

fn stroke(color: &str, thickness: u32, points: Value) -> Value {
    json!({"color": color, "thickness": thickness, "wayPoints": points})
}

#[test]
fn a_colour_may_be_abbreviated() {
    for (text, color) in [
        ("#F", Some(Color::WHITE)),
        ("#0", Some(Color::BLACK)),
        ("34BBE6", Some(Color::opaque(0x34bbe6))),
        ("#f008", Some(Color { rgb: 0xff0000, alpha: 0x88 })),
        ("teal", Some(Color::opaque(0x008080))),
        ("oklch(1 0 0)", Some(Color::WHITE)),
        ("#fff0", None),
        ("none", None),
    ] {
        assert_eq!(Color::parse(text), color, "{text}");
    }
}

#[test]
fn abbreviated_json_gives_its_drawings_from_back_to_front() {
    let text = r"{ce:[[,{v:2},,],[,,,],[,,,],[,,,]],ca:[{v:'title: Untitled'},{v:'rules: It\'s\\none.'},
        {v:'Rules: Two.'}],o:[{ct:[1,0.5],te:5,fs:28}],l:[{c:12e345,th:16,wp:[[0.5,0.5],[0.5,2.5]]}],
        u:[{ct:[0.5,0.5],w:0.8,h:0.8,r:t,c2:34BBE6}]}";
    let sheet =
        sudoku_pad::read(&sudoku_pad::parse(&text.replace("\n        ", "")).unwrap()).unwrap();
    assert_eq!(sheet.contents[1], Content::Given(Digit::new(2).unwrap()));
    assert_eq!((sheet.title, sheet.prose.as_deref()), (None, Some("It's\none.\nTwo.")));
    let [Drawing::Shape(bulb), Drawing::Line(line), Drawing::Text(label)] = &sheet.drawings[..]
    else {
        panic!("{:?}", sheet.drawings)
    };
    assert_eq!((bulb.fill, bulb.is_rounded), (Some(Color { rgb: 0x34bbe6, alpha: 0x80 }), true));
    assert_eq!((line.color, line.width), (Some(Color::opaque(0x12e345)), 0.25));
    assert_eq!(line.points[1], Point { x: 2.5, y: 0.5 });
    assert_eq!((label.text.as_str(), label.size, label.layer), ("5", 0.5, Layer::Over));
}

#[test]
fn a_margin_is_cropped_on_any_sign_of_it() {
    let mut cells = blank(6);
    cells[0][2] = json!({"value": 7});
    cells[1][1] = json!({"value": 1});
    let rows = [0, 4, 8, 12].map(|start| format!(".{}.", &SOLUTION[start..start + 4]));
    let mut hidden = Vec::new();
    for line in 1..5 {
        for cells in [[1, 2, 3, 4].map(|step| [line, step]), [1, 2, 3, 4].map(|step| [step, line])]
        {
            hidden.push(json!({"cells": cells, "unique": true, "hidden": true}));
        }
    }
    let frame = stroke("#000", 4, json!([[1, 1], [1, 5], [5, 5], [5, 1], [1, 1]]));
    let eraser = stroke("#fff", 4, json!([[0, 2], [1, 2]]));
    for sign in [
        json!({"regions": boxes(1), "lines": [eraser]}),
        json!({"cages": hidden, "metadata": {"norowcol": true}}),
        json!({"metadata": {"solution": format!("......{}......", rows.concat())}}),
        json!({"lines": [frame]}),
    ] {
        let sheet =
            sudoku_pad::read(&merged(json!({"cells": cells, "foglight": [[1, 2]]}), sign)).unwrap();
        assert_eq!((sheet.size, sheet.contents[0]), (4, Content::Given(Digit::new(1).unwrap())));
        let [Drawing::Text(clue)] = &sheet.drawings[..] else { panic!("{:?}", sheet.drawings) };
        assert_eq!((clue.text.as_str(), clue.center), ("7", Point { x: 1.5, y: -0.5 }));
        assert_eq!((stated(&sheet), sheet.unread), (String::new(), Vec::new()));
        assert_eq!(sheet.fog.unwrap().clear, [Cell::at(0, 1)]);
    }
}

#[test]
fn a_board_without_regions_has_those_that_it_draws() {
    let cross =
        |color| [[[2, 0], [2, 4]], [[0, 2], [4, 2]]].map(|ends| stroke(color, 4, json!(ends)));
    let drawn = native(json!({"regions": [], "lines": cross("#000")}));
    assert_eq!((drawn.regions, drawn.drawings.len()), (None, 0));
    let red = native(json!({"regions": [], "lines": cross("#f00")}));
    assert_eq!((red.regions, red.drawings.len()), (Some(Vec::new()), 2));
    // A wall within a box may be a rule.
    assert_eq!(
        native(json!({"lines": [stroke("#000", 4, json!([[1, 0], [1, 1]]))]})).drawings.len(),
        1
    );
}

#[test]
fn a_cage_is_stated_only_as_far_as_the_checker_takes_it() {
    for (fields, rules, drawings, illustrations) in [
        (json!({"value": 3}), "", 1, 0),
        (json!({"unique": true}), "cage r1c1 r2c3", 0, 1),
        (json!({"unique": true, "value": "<12"}), "cage r1c1 r2c3", 1, 0),
        (json!({"unique": true, "sum": 3, "value": "3"}), "cage 3 r1c1 r2c3", 0, 1),
        (json!({"sum": 3, "hidden": true}), "sum 3 r1c1 r2c3", 0, 0),
        (json!({"value": 3, "hidden": true}), "", 0, 0),
    ] {
        let sheet = native(json!({"cages": [merged(json!({"cells": [[0, 0], [1, 2]]}), fields)]}));
        assert_eq!(stated(&sheet), rules);
        assert_eq!([sheet.drawings.len(), sheet.illustrations.len()], [drawings, illustrations]);
    }
    let cage = json!({"cells": [[0, 0], [1, 2]], "unique": true});
    let overruled = native(json!({"cages": [cage], "metadata": {"solution": SOLUTION}}));
    assert_eq!((stated(&overruled), overruled.drawings.len()), (String::new(), 1));
}

#[test]
fn what_may_be_a_rule_is_left_unread() {
    for (sheet, phrase) in [
        (
            native(json!({"metadata": {"bgimage": "a.png", "source": "x", "msgcorrect": "Yes"}})),
            "a background image",
        ),
        (native(json!({"global": ["antiqueen"]})), "the rule `antiqueen`"),
        (native(json!({"snakes": [1]})), "the field `snakes`"),
        (
            native(json!({"metadata": {"solution": SOLUTION.replace('4', "0")}})),
            "a solution with other digits than 1 to 4",
        ),
        (
            native(json!({"lines": [{"color": "red", "d": "M0 0A1e300 1e300 0 1 1 9 9"}]})),
            "a path that cannot be drawn",
        ),
        (keyed(json!({"prime": [{"cell": "R1C1"}]})), "the field `prime`"),
        (
            keyed(json!({"renban": [{"lines": [["R4C4", "R5C5"]]}]})),
            "a clue outside the grid (renban)",
        ),
    ] {
        assert_eq!(sheet.unread, [phrase]);
    }
}

#[test]
fn a_board_that_is_no_sudoku_or_too_large_is_refused() {
    let oblong = json!({"cells": vec![vec![json!({}); 6]; 4], "regions": []});
    assert_eq!(try_native(oblong), Err(SheetError::OtherSize { rows: 4, columns: 6 }));
    assert!(matches!(
        try_native(json!({"metadata": {"norowcol": true}})),
        Err(SheetError::Unsupported(_))
    ));
    let trigger = json!({"effect": {"type": "foglight", "cells": "r1c1-r99c99".repeat(30)}});
    assert!(matches!(
        try_native(json!({"triggereffect": [trigger]})),
        Err(SheetError::TooLarge(_))
    ));
    let many = format!("{{ce:[{}]}}", ",".repeat(300_001));
    assert!(matches!(sudoku_pad::parse(&many), Err(SheetError::TooLarge(_))));
}

#[test]
fn a_path_becomes_a_line_for_each_of_its_parts() {
    let path =
        json!({"color": "red", "d": "M32 32h64M0 16Q32 80 64 16", "transform": "translate(64 0)"});
    let sheet = native(json!({"lines": [path]}));
    let [Drawing::Line(straight), Drawing::Line(curve)] = &sheet.drawings[..] else { panic!() };
    assert_eq!(straight.points, [Point { x: 1.5, y: 0.5 }, Point { x: 2.5, y: 0.5 }]);
    assert_eq!(curve.points[curve.points.len() / 2], Point { x: 1.5, y: 0.75 });
}

#[test]
fn fog_has_lamps_lit_cells_and_triggers() {
    assert_eq!(keyed(json!({"fogofwar": ["R1C1"]})).fog.unwrap().clear.len(), 4);
    let trigger = json!({"trigger": {"cell": "r1c1r1c2"}, "effect": {"type": "foglight", "cells": "r3c3-r4c3"}});
    let sheet = native(
        json!({"triggereffect": [trigger], "cages": [{"cells": [[1, 1]], "value": "Foglight"}]}),
    );
    let fog = sheet.fog.unwrap();
    assert_eq!((fog.clear, sheet.drawings.len()), (vec![Cell::at(1, 1)], 0));
    assert_eq!(fog.triggers[0].cells, [Cell::at(0, 0), Cell::at(0, 1)]);
    assert_eq!(fog.triggers[0].clears, [Cell::at(2, 2), Cell::at(3, 2)]);
}

#[test]
fn a_cosmetic_entry_is_an_illustration_only_where_its_rule_lies() {
    let line = |last, is_flagged| json!({"lines": [["R1C1", last]], "outlineC": "#f0f", "width": 0.4, "isNewConstraint": is_flagged});
    for (lines, drawings, needs_drawing) in [
        (json!([line("R2C2", true)]), 0, false),
        (json!([line("R2C2", false)]), 0, false),
        (json!([line("R2C2", false), line("R2C2", false)]), 1, false),
        (json!([line("R1C2", true)]), 1, true),
    ] {
        let sheet = keyed(json!({"renban": [{"lines": [["R1C1", "R2C2"]]}], "line": lines}));
        assert_eq!(
            (sheet.drawings.len(), sheet.stated[0].needs_drawing),
            (drawings, needs_drawing)
        );
    }
}

#[test]
fn a_named_clue_with_no_number_is_still_drawn() {
    let cage = |value| json!({"killercage": [{"cells": ["R1C1", "R1C2"], "value": value}]});
    for (fields, rules, drawings) in [
        (cage("?"), "cage r1c1 r1c2", 0),
        (cage("A"), "", 1),
        (json!({"littlekillersum": [{"cell": "R0C1", "direction": "DR", "value": "?"}]}), "", 2),
        (json!({"quadruple": [{"cells": ["R1C1", "R1C2", "R2C1", "R2C2"], "values": []}]}), "", 1),
    ] {
        let sheet = keyed(fields);
        assert_eq!((stated(&sheet).as_str(), sheet.drawings.len()), (rules, drawings));
    }
}

#[test]
fn a_short_code_has_fields_after_a_star() {
    let sheet = sudoku_pad::read_scf("5N*xt2**3*aAnn").unwrap();
    assert_eq!((sheet.title.as_deref(), sheet.author.as_deref()), (Some("2*3"), Some("Ann")));
    assert_eq!((stated(&sheet).as_str(), sheet.contents.len()), ("diagonal", 81));
    assert_eq!(sudoku_pad::read_classic("VWXZ").map(|sheet| sheet.size), None);
    assert_eq!(sudoku_pad::read_classic("VWXY").map(|sheet| sheet.size), Some(4));
}

#[test]
fn a_dashed_line_stays_dashed_through_its_text() {
    for (list, is_dashed) in [("4 6", true), ("5", true), ("4,0", false), ("none", false)] {
        let line = json!({"wayPoints": [[0.5, 0.5], [0.5, 2.5]], "stroke-dasharray": list});
        let drawing = &native(json!({"lines": [line]})).drawings[0];
        assert_eq!(drawing.to_string().ends_with(" dashed"), is_dashed, "{list}");
        assert_eq!(drawing.to_string().parse().as_ref(), Ok(drawing));
    }
}
