//! `lastmove judge darts`.

mod support;

use support::{judges, refused};

const PERFECT: &str = "100 0 100 0 0 100 0 100 100";

#[test]
fn each_query_gets_a_target() {
    let input = format!("6\n{PERFECT}\n50 1\n3 2\n170 3\n169 3\n40 2\n40 2\n");
    judges(
        "darts",
        &input,
        "Double Bull\nSingle 1\nTriple 20\nImpossible\nDouble 1\nDouble 1\n",
        false,
    );
    judges("darts", "1\n0 0 0 0 0 0 0 30 60\n50 1\n", "Single Bull\n", false);
}

#[test]
fn bad_input_is_refused_at_its_token() {
    refused("judge darts", "541", &["'541'", "1 to 540"]);
    refused("judge darts", "1 101", &["'101'", "0 to 100"]);
    refused("judge darts", "1\n0 0 50 20 11 0 0 0 0\n2 1", &["line 2", "'11'", "more than 100"]);
    refused("judge darts", format!("1 {PERFECT} 181 1"), &["'181'", "1 to 180"]);
    let before = refused("judge darts", format!("2 {PERFECT} 2 1 2 4"), &["'4'", "1 to 3"]);
    assert_eq!(before, "Double 1\n");
}
