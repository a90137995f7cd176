//! Turns the linker's file into what `web/build.mjs` needs: the engine with its JavaScript side, and its parts.

use std::fs;
use std::path::Path;

use anyhow::Result;
use wasm_bindgen_cli_support::Bindgen;

use super::split::{Part, split};

pub fn bind(linked: &Path, root: &Path) -> Result<()> {
    let folder = root.join("target/web/wasm");
    Bindgen::new()
        .input_path(linked)
        .out_name("ninefold")
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .demangle(false)
        .generate(&folder)?;
    let engine = folder.join("ninefold_bg.wasm");
    let parts: Vec<Part> = serde_json::from_slice(&fs::read(root.join("web/parts.json"))?)?;
    let split = split(&fs::read(linked)?, &fs::read(&engine)?, &parts)?;
    fs::write(engine, split.whole)?;
    fs::write(folder.join("first.part"), split.first)?;
    for (part, patch) in parts.iter().zip(split.patches) {
        fs::write(folder.join(format!("{}.part", part.name)), patch)?;
    }
    Ok(())
}
