//! Names the host for the `cc` crate, and makes the Rust samples of the manual into doctests.

use std::error::Error;
use std::path::Path;
use std::{env, fs};

#[path = "src/manual.rs"]
#[allow(dead_code)]
mod manual;

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rustc-env=LASTMOVE_HOST={}", env::var("TARGET")?);
    println!("cargo::rerun-if-changed=../README.md");
    println!("cargo::rerun-if-changed=../docs");
    let root = Path::new(&env::var("CARGO_MANIFEST_DIR")?).join("..");
    let modules = manual::pages(&root).into_iter().map(|page| {
        let name = page
            .strip_prefix(&root)
            .unwrap_or(&page)
            .to_string_lossy()
            .replace(|c: char| !c.is_alphanumeric(), "_");
        format!("#[doc = include_str!({page:?})]\nmod {} {{}}\n", name.to_lowercase())
    });
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("manual.rs"), modules.collect::<String>())?)
}
