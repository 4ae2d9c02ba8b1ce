//! The number, SET, CODE and FEN parsers.

#![no_main]

use lastmove_cli::input::{code, fen, number, set};

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(value) = number(text) {
        assert_eq!(number(&value.to_string()), Ok(value));
    }
    if let Ok(parsed) = set(text) {
        assert_eq!(set(&format!("{text},{text}")), Ok(parsed));
    }
    if code(text).is_ok() {
        assert!(text.trim().chars().all(|c| ".01234567".contains(c)));
    }
    if let Ok(position) = fen(text) {
        position.analyze().expect("an answer for a legal position");
    }
});
