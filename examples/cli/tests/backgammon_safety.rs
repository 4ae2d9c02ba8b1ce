//! `lastmove judge backgammon-safety`.

mod support;

use support::{judges, refused};

#[test]
fn the_lowest_safe_move_is_printed() {
    judges("backgammon-safety", "4\n2 3 4 10 2\n2\n", "YES\n1 3\n", false);
    judges("backgammon-safety", "2\n2 0 2\n2\n", "NO\n", false);
}

#[test]
fn values_past_a_limit_are_refused() {
    for (track, limit) in [
        ("1000001\n", "1 to 1000000"),
        ("1\n0 2\n1\n", "point 0 from 1 to 10"),
        ("1\n2 11\n1\n", "0 to 10"),
        ("2\n3 3 3\n3\n", "line 3: expected a die from 1 to 2"),
    ] {
        refused("judge backgammon-safety", track, &[limit]);
    }
}
