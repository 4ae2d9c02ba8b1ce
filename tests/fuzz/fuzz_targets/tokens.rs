//! The token reader gives the same tokens however its input is cut into reads.

#![no_main]

use std::io::Read;

use lastmove_cli::input::Tokens;

fn tokens(source: impl Read) -> (Vec<(String, bool)>, bool) {
    let (mut input, mut seen) = (Tokens::new(source), Vec::new());
    loop {
        match input.token() {
            Ok(Some(token)) => {
                assert!(!token.is_empty() && !token.contains(char::is_whitespace));
                seen.push((token.to_owned(), input.more_on_line().unwrap()));
            }
            end => return (seen, end.is_ok()),
        }
    }
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Some((&cut, text)) = bytes.split_first() {
        let (start, rest) = text.split_at(text.len().min(cut.into()));
        assert_eq!(tokens(start.chain(rest)), tokens(text));
    }
});
