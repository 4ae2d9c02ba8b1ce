//! `lastmove judge divisor-duel`.

mod support;

use support::{judges, refused};

const JUDGE: &str = "judge divisor-duel";

#[test]
fn scores_keep_the_order_of_the_players() {
    judges("divisor-duel", "4\n1000000 7 1 250\n", "-2 -1 3 0\n", false);
}

#[test]
fn a_repeat_is_named() {
    let phrases = ["line 3: at '15'", "must differ"];
    assert_eq!(refused(JUDGE, "4\n15 2\n15\n9\n", &phrases), "");
}

#[test]
fn values_past_a_limit_are_refused() {
    refused(JUDGE, "1\n5\n", &["'1'", "2 to 100000"]);
    refused(JUDGE, "100001\n", &["2 to 100000"]);
    refused(JUDGE, "2\n5 1000001\n", &["line 2", "1 to 1000000"]);
}
