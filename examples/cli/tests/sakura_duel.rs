//! `lastmove judge sakura-duel`.

mod support;

#[test]
fn prints_the_verdict_and_the_letters() {
    support::judges("sakura-duel", "4 4 5\n1 2\n4 9\n7 -1\n-1 2\n", "YES\nLAAL\n", false);
    support::judges("sakura-duel", "1 3 2\n4 2\n", "NO\n", false);
}

#[test]
fn names_the_fault() {
    for (input, phrase) in [
        ("5001 1 1", "1 to 5000"),
        ("1 1000000001 1", "0 to 1000000000"),
        ("1 1 0", "1 to 5000"),
        ("1 1 1 -2 1", "-1 to 1000000000"),
        ("1 1 1 1 5001", "-1 to 5000"),
        ("1 1 1 -1 -1", "both cannot be -1"),
    ] {
        assert_eq!(support::refused("judge sakura-duel", input, &[phrase]), "");
    }
}
