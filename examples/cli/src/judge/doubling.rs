//! A count, then that many limits. Each is answered with `#k Alice` or `#k Bob`.

use std::io::Write;

use lastmove::{Player, doubling};

use crate::failure::Result;
use crate::input::Tokens;

const BATCH: usize = 4096;

pub fn judge(input: &mut Tokens, out: &mut dyn Write) -> Result {
    let count = input.number("the number of limits", 0..=u64::MAX)?;
    let mut limits = Vec::with_capacity(BATCH);
    let mut winners = [None; BATCH];
    let mut answered = 0;
    while answered < count {
        let read = read_batch(input, &mut limits, (count - answered).min(BATCH as u64) as usize);
        let winners = &mut winners[..limits.len()];
        doubling::winners(&limits, winners)?;
        for &mut winner in winners {
            answered += 1;
            let name = if winner == Some(Player::First) { "Alice" } else { "Bob" };
            writeln!(out, "#{answered} {name}")?;
        }
        read?;
        if input.may_wait() {
            out.flush()?;
        }
    }
    input.end()
}

/// Reads up to `most` limits, but waits only for the first. Those before an error are kept.
fn read_batch(input: &mut Tokens, limits: &mut Vec<u64>, most: usize) -> Result {
    limits.clear();
    loop {
        limits.push(input.number("a limit", 1..=u64::MAX)?);
        if limits.len() == most || input.may_wait() {
            return Ok(());
        }
    }
}
