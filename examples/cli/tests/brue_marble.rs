//! `lastmove judge brue-marble`.

mod support;

#[test]
fn scores_follow_the_events_so_far() {
    let input = "2 3 9 6\nCZA\nEWQ\n2 1 1\n1 1 2 2 5\n2 1 1\n1 2 2 1 7\n2 1 3\n2 1 2\n";
    support::judges("brue-marble", input, "0\n5\n7\n0\n", true);
    support::judges("brue-marble", "2 2 9 2\nDX\nWA\n1 6 2 2 3\n2 1 1\n", "3\n", true);
}

#[test]
fn bad_input_is_named() {
    for (input, phrase) in [
        ("1000 1001", "1000000 cells"),
        ("1 1", "from 2 to"),
        ("1 2 1000000001", "to 1000000000"),
        ("1 2 5 1000001", "to 1000000"),
        ("1 2 5 1 DS", "column 2 is not one of"),
        ("1 2 5 1 DD", "column 2 points off the grid"),
        ("2 1 5 1 X Z", "column 1 points off the grid"),
        ("1 2 5 1 DAA", "2 characters long"),
        ("1 2 5 1 DA 3", "an operation from 1 to 2"),
        ("1 2 5 1 DA 1 6", "a turn from 1 to 5"),
        ("1 2 5 1 DA 2 1 3", "a column from 1 to 2"),
        ("1 2 5 1 DA 1 5 1 1 1000000001", "a payout from 0 to 1000000000"),
    ] {
        support::refused("judge brue-marble", input, &[phrase]);
    }
}
