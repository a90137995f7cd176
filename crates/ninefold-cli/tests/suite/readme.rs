//! The README and the pages in `docs` are true.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use ninefold::Technique;

use crate::common::*;

/// The examples that show a failure, by how their commands start, and their exit codes. Every other
/// command must end with 0.
const FAILING_EXAMPLES: &[(&str, i32)] = &[
    ("rate --time-limit 0.1 testdata/slow-to-explain.txt", 1),
    ("solve 349618572782359...", 1),
    ("solve examples/conflict.txt", 1),
    ("solve testdata/rules-ignored/title.txt", 2),
    ("hint examples/game.txt", 1),
    ("hint 531.7....", 1),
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

/// Runs the commands of a pipeline in turn, checks each one's exit code, and returns the last run.
fn run_pipeline(pipeline: &str, folder: &Path, seen_failures: &mut HashSet<&str>) -> Run {
    let mut last = Run { code: 0, out: String::new(), err: String::new() };
    for stage in pipeline.split(" | ") {
        let command = stage.strip_prefix("ninefold ").unwrap().replace('\'', "");
        last = run_in(folder, &words(&command), &last.out);
        let mut expected_code = 0;
        for &(start, code) in FAILING_EXAMPLES {
            if command.starts_with(start) {
                seen_failures.insert(start);
                expected_code = code;
            }
        }
        assert_eq!(last.code, expected_code, "`{stage}` in `{pipeline}`: {}", last.err);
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
            let run = run_pipeline(pipeline, folder.path(), &mut seen_failures);
            let output = run.out + &run.err;
            assert!(
                is_as_shown(&output, shown),
                "{}: `{pipeline}` gives\n{output}",
                page.display()
            );
        }
    }
    for (start, _) in FAILING_EXAMPLES {
        assert!(seen_failures.contains(start), "no example starts with `{start}`");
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
