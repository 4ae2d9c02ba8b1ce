//! The self-test passes on the host and leaves no export out. `tests/firmware` runs it on chips.

use std::collections::BTreeSet;

use lastmove_tests::header::Header;
use lastmove_tests::{Program, selftests};

#[test]
fn the_self_test_calls_every_export() {
    let mut called = BTreeSet::new();
    for source in selftests() {
        let transcript = Program::build(&[&source, "tests/selftest/harness/main.c"]).run("");
        called
            .extend(transcript.lines().filter_map(|line| Some(line.split_once(' ')?.0.to_owned())));
    }
    let exports = Header::read().functions.into_iter().map(|function| function.name);
    let missing: Vec<_> = exports.filter(|name| !called.contains(name)).collect();
    assert!(missing.is_empty(), "not in tests/selftest: {missing:?}");
}
