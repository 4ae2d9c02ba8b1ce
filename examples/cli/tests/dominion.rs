//! `lastmove judge dominion`.

mod support;

#[test]
fn prints_the_highest_score() {
    support::judges("dominion", "3 2\nPoint 6\nPoint 3\nPoint 1\nPoint 8\nAct 0 2\n", "9\n", true);
}

#[test]
fn names_the_fault() {
    for (input, phrase) in [
        ("200001 1", "1 to 200000"),
        ("1 0", "1 to 200000"),
        ("1 1 Curse 1", "Act, Point"),
        ("2 1 Point 1 Point 10001", "0 to 10000"),
        ("1 1 Point 1 Act 1000001 0", "0 to 1000000"),
        ("1 2 Point 1 Point 1 Act 0 1000001", "0 to 1000000"),
    ] {
        assert_eq!(support::refused("judge dominion", input, &[phrase]), "");
    }
}
