//! A Rust toolchain that can build for other targets.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};

use crate::shell::run;

/// The oldest Rust that we support, for which conda-forge has every target that we need.
const CONDA_RUST: &str = "1.94.0";

/// The folder with its `cargo` and `rustc`: the usual toolchain's or, where rustup cannot add the
/// targets, that of one from conda-forge.
pub fn with_targets(targets: &[String]) -> Result<PathBuf> {
    let sysroot = Command::new("rustc").args(["--print", "sysroot"]).output()?.stdout;
    let usual = PathBuf::from(String::from_utf8(sysroot)?.trim());
    let conda = env::home_dir()
        .context("there is no home folder")?
        .join(format!(".cache/ninefold/rust-{CONDA_RUST}"));
    let has_all =
        |root: &Path| targets.iter().all(|target| root.join("lib/rustlib").join(target).exists());
    if let Some(root) = [&usual, &conda].into_iter().find(|root| has_all(root)) {
        return Ok(root.join("bin"));
    }
    if run(Command::new("rustup").args(["target", "add"]).args(targets)).is_ok() {
        return Ok(usual.join("bin"));
    }
    let libraries = targets.iter().map(|target| format!("rust-std-{target}={CONDA_RUST}"));
    run(Command::new("micromamba")
        .arg(if conda.exists() { "install" } else { "create" })
        .args(["-q", "-y", "-c", "conda-forge", &format!("rust={CONDA_RUST}")])
        .args(libraries)
        .arg("-p")
        .arg(&conda))
    .with_context(|| format!("first run `rustup target add {}`", targets.join(" ")))?;
    Ok(conda.join("bin"))
}
