//! Builds the JavaScript package and the web page, into `target/web`.

mod bind;
mod layout;
mod split;
mod symbols;

use std::process::Command;

use anyhow::Result;

use crate::shell::{project_root, run};
use crate::toolchain;

const TARGET: &str = "wasm32-unknown-unknown";

pub fn build() -> Result<()> {
    let root = project_root();
    let tools = toolchain::with_targets(&[TARGET.to_owned()])?;
    // The messages of panics name source files, and the page should not name the builder's home.
    let home = std::env::home_dir().unwrap_or_else(|| root.clone());
    let flags = format!("-Ctarget-feature=+simd128\x1f--remap-path-prefix={}=~", home.display());
    run(Command::new(tools.join("cargo"))
        .args(["rustc", "--locked", "--profile", "web", "--package", "ninefold-wasm"])
        .args(["--target", TARGET, "--target-dir", "target/cross"])
        .args(["--", "-Clink-arg=--emit-relocs"])
        .env("RUSTC", tools.join("rustc"))
        .env("CARGO_TARGET_X86_64_UNKNOWN_LINUX_GNU_LINKER", "cc")
        .env("CARGO_ENCODED_RUSTFLAGS", flags))?;
    bind::bind(&root.join(format!("target/cross/{TARGET}/web/ninefold_wasm.wasm")), &root)?;
    if !root.join("node_modules/esbuild").exists() {
        run(Command::new("npm").args(["ci", "--silent"]))?;
    }
    run(Command::new("node").args(["web/build.mjs", env!("CARGO_PKG_VERSION")]))
}
