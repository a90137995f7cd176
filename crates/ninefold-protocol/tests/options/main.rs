//! How the packages' options are read, and how a wrong one is reported.

mod playing;

use ninefold::{Cancel, Level};
use ninefold_protocol::calls::call;
use ninefold_protocol::options::{GeneratorOptions, GivenOptions, HintOptions};
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

const PUZZLE: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

fn read<T: DeserializeOwned>(options: Value) -> T {
    GivenOptions::parse(&options.to_string()).unwrap().take_last().unwrap()
}

fn fault(function: &str, options: Value) -> Value {
    let fault = call(function, PUZZLE, &options.to_string(), &Cancel::new()).unwrap_err();
    serde_json::from_str(&fault.to_json()).unwrap()
}

#[test]
fn a_range_is_one_value_a_pair_or_a_text() {
    let cases = [
        (json!(30), 30..=30),
        (json!(30.0), 30..=30),
        (json!([28, "32"]), 28..=32),
        (json!([null, 32]), 0..=32),
        (json!([28, "Infinity"]), 28..=625),
        (json!("28..32"), 28..=32),
    ];
    for (given, range) in cases {
        let options: GeneratorOptions = read(json!({"clues": given}));
        assert_eq!(options.clues.unwrap().0, range);
    }
}

#[test]
fn a_list_may_be_a_text_with_commas() {
    for given in [json!(["easy", "hard"]), json!("easy, hard"), json!("Easy,hard,")] {
        let options: GeneratorOptions = read(json!({"level": given}));
        assert_eq!(options.levels(), [Level::Easy, Level::Hard]);
    }
}

#[test]
fn a_group_stands_beside_the_other_options_in_either_spelling() {
    for name in ["next_digit", "nextDigit"] {
        let options: HintOptions = read(json!({name: true, "using": "x-wing", "all": null}));
        assert!(options.next_digit && !options.all);
        assert_eq!(options.technique_options.named().unwrap().iter().count(), 1);
    }
}

#[test]
fn a_wrong_option_is_named_as_its_caller_spelt_it() {
    let cases = [
        ("rate", "upTo", json!(21), "invalid-value", "from 0 to 20"),
        ("count", "time_limit", json!(0), "invalid-value", "seconds above 0"),
        ("count", "limit", json!(0), "invalid-value", "at least 1"),
        ("solve", "first", json!("yes"), "invalid-value", "true or false"),
        ("hint", "using", json!(["fishes"]), "invalid-value", " fish,"),
        ("generate", "clues", json!([1, 2, 3]), "invalid-value", "the lowest and the highest"),
        ("generate", "level", json!([]), "invalid-value", "it is empty"),
        ("convert", "to", Value::Null, "missing-option", "is missing"),
        ("parse", "rulez", json!("diagonal"), "unknown-option", "no option"),
        ("svg", "stage", json!(2), "unknown-option", "no option"),
        // Only the command line has this one.
        ("solve", "all", json!(true), "unknown-option", "no option"),
        ("hint", "technique_options", json!({}), "unknown-option", "no option"),
    ];
    for (function, option, value, kind, words) in cases {
        let fault = fault(function, json!({option: value}));
        assert_eq!([&fault["status"], &fault["kind"], &fault["option"]], ["option", kind, option]);
        let message = fault["message"].as_str().unwrap();
        assert!(message.contains(&format!("`{option}`")) && message.contains(words), "{message}");
    }
}

#[test]
fn options_that_exclude_each_other_are_refused() {
    let fault = fault("hint", json!({"all": true, "nextDigit": true}));
    assert_eq!(fault["message"], "give `all` or `nextDigit`, not both");
}
