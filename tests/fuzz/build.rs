//! Builds the self-test's recorder, from which the `state` target takes its valid calls.

use std::path::PathBuf;

use lastmove_tests::{hardening, repository};

fn main() -> Result<(), std::env::VarError> {
    println!("cargo::rerun-if-changed=state.c");
    for path in ["include/lastmove.h", "tests/selftest", "tests/hardening"] {
        println!("cargo::rerun-if-changed={}", repository(path).display());
    }
    let sources = hardening::write_sources(&PathBuf::from(std::env::var("OUT_DIR")?));
    cc::Build::new()
        .files(sources)
        .file("state.c")
        .include(repository("include"))
        .opt_level(0)
        .compile("state");
    Ok(())
}
