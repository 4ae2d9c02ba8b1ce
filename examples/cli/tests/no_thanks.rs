//! `lastmove judge no-thanks`.

mod support;

use support::{judges, refused};

#[test]
fn cards_come_in_any_order() {
    judges("no-thanks", "5\n35 4 18 3 34\n", "55\n", false);
}

#[test]
fn bad_hands_are_refused_at_their_token() {
    for (hand, phrases) in [
        ("34\n", ["line 1", "1 to 33"]),
        ("2\n5 36\n", ["'36'", "3 to 35"]),
        ("3\n8\n8\n9\n", ["line 3: at '8'", "must differ"]),
    ] {
        assert_eq!(refused("judge no-thanks", hand, &phrases), "");
    }
}
