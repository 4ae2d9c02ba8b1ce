//! Every export keeps the C contract under bad arguments. `LASTMOVE_VALGRIND=1` adds valgrind.

use std::process::Command;

use lastmove_tests::header::Header;
use lastmove_tests::{Program, archive, compiler, hardening, output, repository};

#[test]
fn every_export_keeps_the_contract() {
    let dir = tempfile::tempdir().unwrap();
    let mut cc = compiler();
    cc.args(["-std=c11", "-O0", "-g"]).args(hardening::write_sources(dir.path()));
    let program = Program::link(cc.arg(repository("tests/hardening/main.c")).arg(archive()));
    let log = if std::env::var_os("LASTMOVE_VALGRIND").is_some() {
        output(Command::new("valgrind").args(["--quiet", "--error-exitcode=1"]).arg(program.path()))
    } else {
        program.run("")
    };

    let header = Header::read();
    let missing: Vec<_> = hardening::fallible(&header)
        .map(|function| &function.name)
        .filter(|name| !log.contains(&format!("hardened {name}\n")))
        .collect();
    assert!(missing.is_empty(), "the self-test has no successful call of {missing:?}");
    assert_eq!(hardening::fallible(&header).count() + 2, header.functions.len());
}
