//! A count, that many stamps and the most terms, answered with the winner's name and the gap.

use std::io::Write;

use lastmove::Player;
use lastmove::stamps::{MAX_STAMP, MAX_STAMPS};

use crate::commands::stamps::Solver;
use crate::failure::Result;
use crate::input::Tokens;

pub fn judge(input: &mut Tokens, budget: Option<u64>, out: &mut dyn Write) -> Result {
    let count = input.number("the number of stamps", 1..=MAX_STAMPS as u32)?;
    let stamps = (0..count).map(|_| input.number("a stamp", 1..=MAX_STAMP));
    let mut stamps = stamps.collect::<Result<Vec<_>>>()?;
    let most = input.number("the most terms", 0..=u32::MAX)?;
    input.end()?;
    stamps.sort_unstable();
    stamps.dedup();
    let gap = Solver::new(&stamps, budget)?.gap(most)?;
    let name = if gap.winner == Player::First { "holsoon" } else { "jjaksoon" };
    Ok(writeln!(out, "{name} win at {}", gap.total)?)
}
