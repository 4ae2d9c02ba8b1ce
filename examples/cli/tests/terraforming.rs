//! `lastmove judge terraforming`.

mod support;

#[test]
fn prints_the_fewest_turns() {
    support::judges("terraforming", "1 1 2 10 3\n", "9\n", false);
}

#[test]
fn names_the_limits() {
    support::refused("judge terraforming", "1 0 1 1 1", &["the income", "1 to 100000", "'0'"]);
    support::refused("judge terraforming", "1 1 1 1 100001", &["the rating", "1 to 100000"]);
}
