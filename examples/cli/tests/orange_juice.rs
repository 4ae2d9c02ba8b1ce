//! `lastmove judge orange-juice`.

mod support;

use support::{answer, judges, refused};

const JUDGE: &str = "judge orange-juice";

#[test]
fn the_chance_has_twelve_places() {
    // The strikes hit with 35 and 24 pairs of dice, so the chance is 35 * 36 / (36 * 36 - 1 * 12).
    judges("orange-juice", "1 2 0 -2\n1 -2 1 -2\n", "0.981308411215\n", false);
    assert_eq!(answer(JUDGE, "1 -2 -2 -2 100 2 2 2"), "0.000000000000\n");
    assert_eq!(answer(JUDGE, "100 2 2 2 1 -2 -2 -2"), "1.000000000000\n");
}

#[test]
fn bad_input_is_refused_at_its_token() {
    refused(JUDGE, "101 0 0 0\n1 0 0 0", &["'101'", "1 to 100"]);
    refused(JUDGE, "1 0 0 0\n1 0 -3 0", &["line 2", "a defense from -2 to 2", "'-3'"]);
    assert_eq!(refused(JUDGE, "1 0 0 0\n1 0 0 0 0", &["the end of the input"]), "");
}
