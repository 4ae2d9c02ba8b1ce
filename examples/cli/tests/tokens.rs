//! The token reader on input that no file test reaches.

use std::io::{self, Read};

use lastmove_cli::input::Tokens;

struct ByteByByte<'a>(&'a [u8]);

impl Read for ByteByByte<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(&mut buffer[..1])
    }
}

#[test]
fn tokens_and_characters_may_be_split_between_reads() {
    let text = "\u{FEFF}12\u{A0}\u{2212}3\r\n\r\nPlum x";
    let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let unmarked = &utf16[2..];
    for bytes in [text.as_bytes(), &utf16, unmarked] {
        let mut input = Tokens::new(ByteByByte(bytes));
        assert_eq!(input.number("a", 0..=99u8).unwrap(), 12);
        assert!(input.more_on_line().unwrap());
        assert_eq!(input.number("b", -5..=5i8).unwrap(), -3);
        assert!(!input.more_on_line().unwrap());
        assert_eq!(input.keyword("a fruit", &[("LIME", 1), ("PLUM", 2)]).unwrap(), 2);
        assert_eq!(
            input.end().unwrap_err().to_string(),
            "line 3: expected the end of the input, found 'x'"
        );
    }
}

#[test]
fn endless_tokens_and_gaps_are_refused() {
    for (byte, phrase) in
        [(b'7', "at most 256"), (0, "at most 256"), (b' ', "blanks"), (b'\n', "blanks")]
    {
        let error =
            Tokens::new(io::repeat(byte)).number("a pile", 0..=9u64).unwrap_err().to_string();
        assert!(error.contains(phrase) && error.len() < 300, "{error}");
    }
}
