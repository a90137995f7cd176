//! The descriptors of the rules: that each is complete, and that the docs' tables are made from them.

use ninefold::RuleKind;
use ninefold_core::rules::{Generated, Shape};

/// With this set, the test of the tables rewrites them.
const REWRITE: &str = "UPDATE_GENERATED";

/// The page that lists a kind of rule, and the heading of its table there.
fn table_of(kind: RuleKind) -> (&'static str, &'static str) {
    if !kind.is_clue() {
        return ("rules.md", "Rule");
    }
    let heading = match kind.arguments().shape {
        Shape::Region | Shape::Edge | Shape::Cells => "Clue",
        Shape::Line => "Line",
        Shape::RowOrColumn | Shape::Diagonal => "Outside",
        Shape::WholeGrid => "Whole grid",
    };
    ("clues.md", heading)
}

#[test]
fn the_docs_define_every_rule_as_its_descriptor_does() {
    let mut tables = Vec::from_iter(RuleKind::all().map(table_of));
    tables.sort_unstable();
    tables.dedup();
    for (page, heading) in tables {
        let header = format!("| {heading} | Meaning |\n");
        let mut table = format!("{header}|---|---|");
        for kind in RuleKind::all().filter(|&kind| table_of(kind) == (page, heading)) {
            table += &format!("\n| `{}` | {} |", kind.usage(), kind.definition());
        }
        let path = format!("{}/../../docs/{page}", env!("CARGO_MANIFEST_DIR"));
        let text = std::fs::read_to_string(&path).unwrap().replace("\r\n", "\n");
        let start =
            text.find(&header).unwrap_or_else(|| panic!("docs/{page} lacks this:\n{table}"));
        let written = text[start..].split("\n\n").next().unwrap();
        if std::env::var_os(REWRITE).is_some() {
            std::fs::write(&path, text.replace(written, &table)).unwrap();
        } else {
            assert!(
                written == table,
                "docs/{page} needs this table, which {REWRITE}=1 writes:\n{table}"
            );
        }
    }
}

#[test]
fn every_descriptor_is_complete() {
    for kind in RuleKind::all() {
        assert!(kind.sentence().ends_with('.'), "`{kind}` needs a sentence");
        assert!(!kind.definition().is_empty(), "`{kind}` needs a definition");
        assert!(kind.label().is_some() || kind.shapes_blocks(), "`{kind}` needs a label");
        assert!(kind.has_noun() || !kind.is_clue(), "`{kind}` needs a noun");
        let takes_something = kind.takes_cells() || kind.arguments().numbers.is_some();
        assert_eq!(kind.usage() != kind.id(), takes_something, "the usage of `{kind}`");
        let is_drawn = matches!(kind.generation(), Generated::Drawn { .. });
        assert_eq!(kind.placement().is_some(), is_drawn, "the placement of `{kind}`");
        assert_eq!(kind.id().parse(), Ok(kind), "another rule has the name `{kind}`");
    }
}

#[test]
fn the_registry_goes_by_category() {
    assert!(RuleKind::all().map(RuleKind::category).is_sorted());
}

#[test]
fn the_category_of_a_rule_says_whether_it_has_constraints() {
    for kind in RuleKind::all() {
        assert_eq!(kind.example().rules().has_clues(), kind.is_clue(), "{kind}");
    }
}

#[test]
fn an_error_says_where_and_why() {
    use ninefold::RuleErrorKind::*;
    use ninefold::{Rule, RuleError, Rules};

    let refusal = |line: &str| -> RuleError {
        line.parse::<Rule>().and_then(|rule| Rules::new(4)?.with([rule])).unwrap_err()
    };
    for (line, kind, rule, cell) in [
        ("castle r1c1", UnknownRule, None, None),
        ("cage 3 r1", Syntax, Some("cage"), None),
        ("thermo r2c1", WrongArguments, Some("thermo"), Some("r2c1")),
        ("odd r5c1", OutsideGrid, Some("odd"), Some("r5c1")),
        ("cage 20000 r1c2", TooLarge, Some("cage"), Some("r1c2")),
        ("cage 8 r1c2 r1c3", Invalid, Some("cage"), Some("r1c2")),
    ] {
        let error = refusal(line);
        assert_eq!(error.kind(), kind, "{line}");
        assert_eq!(error.rule().map(RuleKind::id), rule, "{line}");
        assert_eq!(error.cell().map(|cell| cell.to_string()).as_deref(), cell, "{line}");
    }
    assert_eq!(Rules::new(3).unwrap_err().kind(), UnsupportedSize);
}
