use std::fs;
use std::path::Path;

use crate::common::*;

fn copy_folder(from: &Path, to: &Path) {
    fs::create_dir(to).unwrap();
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        match entry.path().is_dir() {
            true => copy_folder(&entry.path(), &to.join(entry.file_name())),
            false => _ = fs::copy(entry.path(), to.join(entry.file_name())).unwrap(),
        }
    }
}

/// In a `console` block, a line `$ ninefold ...` is followed by its output; `...` skips lines.
#[test]
fn the_examples_in_the_docs_run_as_shown() {
    let mut pages = vec![root().join("README.md")];
    pages.extend(
        fs::read_dir(root().join("docs"))
            .unwrap()
            .map(|entry| entry.unwrap().path())
            .filter(|path| path.extension().is_some_and(|kind| kind == "md")),
    );
    let (folder, mut examples) = (tempfile::tempdir().unwrap(), 0);
    for name in ["examples", "testdata"] {
        copy_folder(&root().join(name), &folder.path().join(name));
    }
    for page in pages {
        let text = fs::read_to_string(&page).unwrap();
        let blocks =
            text.split("```console").skip(1).map(|block| block.split("```").next().unwrap());
        for example in blocks.flat_map(|block| block.split("\n$ ").skip(1)) {
            let (command, expected) = example.split_once('\n').unwrap_or((example, ""));
            let mut shown = String::new();
            let mut piped = String::new();
            for stage in command.split(" | ") {
                let stage = stage.strip_prefix("ninefold ").unwrap().replace('\'', "");
                let run = run_in(folder.path(), &words(&stage), &piped);
                shown = run.out.clone() + &run.err;
                piped = run.out;
            }
            assert!(!expected.trim().is_empty() || shown.is_empty(), "`{command}` gives\n{shown}");
            let mut rest = shown.as_str();
            for part in format!("\n{expected}\n").split("\n...\n").map(str::trim) {
                let at = rest
                    .find(part)
                    .unwrap_or_else(|| panic!("{}: `{command}` gives\n{shown}", page.display()));
                rest = &rest[at + part.len()..];
            }
            examples += 1;
        }
    }
    assert!(examples >= 3);
}

#[test]
fn the_docs_list_every_technique_in_order() {
    let row = |technique: ninefold::Technique| {
        format!("| `{technique}` | `{}` | {} |\n", technique.group(), technique.summary())
    };
    let table: String = ninefold::Technique::all().map(row).collect();
    assert!(
        fs::read_to_string(root().join("docs/techniques.md")).unwrap().contains(&table),
        "docs/techniques.md needs:\n{table}"
    );
}
