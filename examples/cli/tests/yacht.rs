//! `lastmove judge yacht`.

mod support;

use support::{judges, refused};

#[test]
fn the_highest_score_is_printed() {
    judges("yacht", "NNYNNNNYNNNN\n3 5 3\n", "21\n", true);
    judges("yacht", "NNNNNNNNYYYN\n6 2 6\n", "0\n", true);
}

#[test]
fn bad_input_is_refused_at_its_token() {
    refused("judge yacht", "YYY 1 2 3", &["'YYY'", "12 characters"]);
    refused("judge yacht", "YYYYYYYYYYYX 1 2 3", &["'YYYYYYYYYYYX'", "Y or N"]);
    refused("judge yacht", "NNNNNNNNNNNN\n1 2 3", &["line 1", "at least one open"]);
    refused("judge yacht", "YYYYYYYYYYYY\n1 7 3", &["line 2", "'7'", "1 to 6"]);
}
