//! The shipped archive is a good neighbour.

use std::collections::BTreeSet;
use std::process::Command;

use lastmove_tests::header::Header;
use lastmove_tests::{Program, archive, compiler, output, repository};

#[test]
fn the_example_links_with_no_other_flag_and_plays_a_game() {
    let mut cc = Command::new(compiler().get_program());
    cc.env("CPATH", repository("include")).arg(repository("examples/c/doubling.c")).arg(archive());
    let game = Program::link(&mut cc).run("");
    assert!(game.starts_with("With a limit of 100 the first player wins.\n"), "{game}");
    assert!(game.ends_with("The second player has no move and loses.\n"), "{game}");
}

#[test]
#[cfg(target_os = "linux")]
fn the_global_symbols_are_the_functions_of_the_header() {
    let symbols = output(Command::new("nm").args(["-g", "--defined-only"]).arg(archive()));
    let globals: BTreeSet<_> = symbols.lines().filter_map(|line| line.split(' ').nth(2)).collect();
    let header = Header::read();
    assert_eq!(globals, header.functions.iter().map(|function| function.name.as_str()).collect());
    assert!(globals.iter().all(|name| name.starts_with("lastmove_")));
}

#[test]
fn it_links_with_fmod_and_beside_another_rust_library() {
    let dir = tempfile::tempdir().unwrap();
    let neighbour = dir.path().join("libneighbour.a");
    let mut rustc = Command::new("rustc");
    rustc
        .args(["--edition=2024", "--crate-type=staticlib", "-O"])
        .arg(repository("tests/c/neighbour.rs"));
    output(rustc.arg("-o").arg(&neighbour));

    let source = repository("tests/c/neighbours.c");
    assert_eq!(Program::link(compiler().arg(&source).arg(archive()).arg("-lm")).run(""), "1 1.5\n");
    for libraries in [[archive(), &neighbour], [&neighbour, archive()]] {
        let mut cc = compiler();
        cc.arg("-DNEIGHBOUR").arg(&source).args(libraries).args(["-lm", "-lpthread", "-ldl"]);
        assert_eq!(Program::link(&mut cc).run(""), "1 1.5\n4\n");
    }
}
