//! `lastmove judge halli-galli`.

mod support;

use support::{judges, refused};

#[test]
fn only_final_totals_ring() {
    judges("halli-galli", "4\nLIME 1\nPLUM 4\nBANANA 3\nLIME 4\n", "YES\n", true);
    judges("halli-galli", "2\nSTRAWBERRY 5\nSTRAWBERRY 5\n", "NO\n", true);
}

#[test]
fn bad_cards_are_refused_at_their_token() {
    refused("judge halli-galli", "100001\n", &["line 1", "1 to 100000"]);
    refused("judge halli-galli", "1\nKIWI 5\n", &["line 2", "'KIWI'", "PLUM"]);
    refused("judge halli-galli", "1\nLIME 6\n", &["'6'", "1 to 5"]);
}
