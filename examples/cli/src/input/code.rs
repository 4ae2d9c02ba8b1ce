//! A CODE: `0.`, `4.` or `.`, then digits from 0 to 7.

use lastmove::heaps::octal::Code;

pub fn code(text: &str) -> Result<Code, String> {
    let digits =
        |text: &str| text.chars().map(|c| Some(c.to_digit(10)? as u8)).collect::<Option<Vec<u8>>>();
    let parts =
        text.trim().split_once('.').and_then(|(before, after)| digits(before).zip(digits(after)));
    match parts {
        Some((before, after)) if before.len() <= 1 && before.len() + after.len() > 0 => {
            Code::new(before.first().copied().unwrap_or(0), &after)
                .map_err(|error| error.to_string())
        }
        _ => Err("expected an octal code such as 0.77, .137 or 4.3".to_owned()),
    }
}
