//! The README and the pages in `docs` are true.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use ninefold::Technique;

use crate::common::*;

/// The examples that show a failure, by a part of their commands, and their exit codes. Every other
/// example must end with 0.
const FAILING_EXAMPLES: &[(&str, i32)] = &[
    ("rate --time-limit 0.1 testdata/slow-to-explain.txt", 1),
    ("solve 349618572782359...", 1),
    ("solve examples/conflict.txt", 1),
    ("solve testdata/rules-ignored/title.txt", 2),
    ("solve examples/doubtful.link", 2),
    ("hint examples/game.txt", 1),
    ("hint examples/photo.jpg", 1),
    ("hint 531.7....", 1),
    ("disguise -n 3 --seed 1 | ninefold audit", 1),
];

/// A line `$ ninefold ...` of a `console` block, and the lines that follow it.
struct Example<'a> {
    pipeline: &'a str,
    /// The output, and then the messages. A line `...` stands for any text.
    shown: &'a str,
}

fn pages() -> Vec<PathBuf> {
    let mut pages = vec![root().join("README.md")];
    for entry in fs::read_dir(root().join("docs")).unwrap() {
        let path = entry.unwrap().path();
        if path.extension().is_some_and(|extension| extension == "md") {
            pages.push(path);
        }
    }
    pages
}

fn examples(page: &str) -> Vec<Example<'_>> {
    let mut examples = Vec::new();
    for rest in page.split("```console").skip(1) {
        let (block, _) = rest.split_once("```").expect("the block is closed");
        assert!(block.starts_with("\n$ "), "a console block starts with a command:{block}");
        for example in block.split("\n$ ").skip(1) {
            let (pipeline, shown) = example.split_once('\n').unwrap_or((example, ""));
            examples.push(Example { pipeline, shown });
        }
    }
    examples
}

/// Whether the output has the parts that are shown, in order, with other text only at a `...`.
fn is_as_shown(output: &str, shown: &str) -> bool {
    let shown = format!("\n{}\n", shown.trim_end());
    let parts = Vec::from_iter(shown.split("\n...\n").map(str::trim));
    let output = output.trim();
    let [first, middle @ .., last] = &parts[..] else { return output == parts[0] };

    let Some(mut rest) = output.strip_prefix(first) else { return false };
    for part in middle {
        match rest.split_once(part) {
            Some((_, after)) => rest = after,
            None => return false,
        }
    }
    rest.ends_with(last)
}

fn copy_folder(from: &Path, to: &Path) {
    fs::create_dir(to).unwrap();
    for entry in fs::read_dir(from).unwrap() {
        let entry = entry.unwrap();
        let copy = to.join(entry.file_name());
        if entry.path().is_dir() {
            copy_folder(&entry.path(), &copy);
        } else {
            fs::copy(entry.path(), copy).unwrap();
        }
    }
}

/// Runs the commands of a pipeline in turn, and returns the last run. The others must succeed.
fn run_pipeline(pipeline: &str, folder: &Path) -> Run {
    let mut last = Run { code: 0, out: String::new(), err: String::new() };
    for stage in pipeline.split(" | ") {
        assert_eq!(last.code, 0, "`{pipeline}` fails before `{stage}`: {}", last.err);
        let command = stage.strip_prefix("ninefold ").unwrap().replace('\'', "");
        last = run_in(folder, &words(&command), &last.out);
    }
    last
}

#[test]
fn the_examples_in_the_docs_run_as_shown() {
    let folder = tempfile::tempdir().unwrap();
    for name in ["examples", "testdata"] {
        copy_folder(&root().join(name), &folder.path().join(name));
    }
    let mut seen_failures = HashSet::new();
    for page in pages() {
        let text = fs::read_to_string(&page).unwrap();
        let examples = examples(&text);
        let commands = text.matches("\n$ ninefold ").count();
        assert_eq!(examples.len(), commands, "{}: a command is never run", page.display());
        for Example { pipeline, shown } in examples {
            let mut expected_code = 0;
            for &(part, code) in FAILING_EXAMPLES {
                if pipeline.contains(part) {
                    seen_failures.insert(part);
                    expected_code = code;
                }
            }
            let run = run_pipeline(pipeline, folder.path());
            assert_eq!(run.code, expected_code, "{}: `{pipeline}`: {}", page.display(), run.err);
            let output = run.out + &run.err;
            assert!(
                is_as_shown(&output, shown),
                "{}: `{pipeline}` gives\n{output}",
                page.display()
            );
        }
    }
    for (part, _) in FAILING_EXAMPLES {
        assert!(seen_failures.contains(part), "no example has `{part}`");
    }
}

#[test]
fn the_docs_list_every_technique_in_order() {
    let row = |technique: Technique| {
        format!("| `{technique}` | `{}` | {} |\n", technique.group(), technique.summary())
    };
    let table: String = Technique::all().map(row).collect();
    let page = fs::read_to_string(root().join("docs/techniques.md")).unwrap();
    assert!(page.contains(&table), "docs/techniques.md needs:\n{table}");
}
