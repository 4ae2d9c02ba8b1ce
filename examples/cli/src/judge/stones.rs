//! One pile, answered with `SK` if the first player wins and `CY` if the second does.

use std::io::Write;

use lastmove::{Player, stones};

use crate::failure::Result;
use crate::input::Tokens;

pub fn judge(input: &mut Tokens, out: &mut dyn Write) -> Result {
    let pile = input.number("a pile", 0..=u64::MAX)?;
    input.end()?;
    Ok(writeln!(out, "{}", if stones::winner(pile) == Player::First { "SK" } else { "CY" })?)
}
