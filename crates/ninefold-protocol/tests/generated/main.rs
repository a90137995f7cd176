//! Generates the packages' types and the docs' tables of options from this crate's structs, and fails
//! if a committed file differs. With `UPDATE_GENERATED` set, it rewrites that file instead.

mod definitions;
mod prose;
mod python;
mod python_classes;
mod schema;
mod tables;
mod typescript;

use std::path::Path;
use std::{env, fs};

use prose::Language;

const UPDATE_COMMAND: &str = "UPDATE_GENERATED=1 cargo test --test generated";

#[test]
fn the_generated_files_are_up_to_date() {
    let options = definitions::options();
    let results = definitions::results();
    let notice =
        format!("Generated from crates/ninefold-protocol by `{UPDATE_COMMAND}`. Do not edit.");

    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let read = |path: &str| fs::read_to_string(root.join(path)).unwrap_or_default();
    let with_names = |path, language| tables::with_names(&read(path), &options, language);
    let files = [
        ("web/package/src/generated.ts", typescript::module(&notice, &options, &results)),
        ("python/ninefold/_options.py", python::options_module(&notice, &options)),
        ("python/ninefold/_results.py", python::results_module(&notice, &results)),
        ("docs/cli.md", tables::with_flags(&read("docs/cli.md"))),
        ("docs/javascript.md", with_names("docs/javascript.md", Language::TypeScript)),
        ("docs/python.md", with_names("docs/python.md", Language::Python)),
    ];

    let mut stale = Vec::new();
    for (path, text) in files {
        if read(path) == text {
            continue;
        }
        if env::var_os("UPDATE_GENERATED").is_some() {
            fs::write(root.join(path), text).unwrap();
        } else {
            stale.push(path);
        }
    }
    assert!(stale.is_empty(), "{stale:?} are stale; rewrite them with `{UPDATE_COMMAND}`");
}
