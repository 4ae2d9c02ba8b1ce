//! A count, then that many different numbers. The answer is their scores, on one line.

use std::io::Write;

use lastmove::Error;
use lastmove::tabletop::divisor_duel::{
    MAX_NUMBER, MAX_PLAYERS, MIN_PLAYERS, Players, workspace_len,
};

use crate::failure::Result;
use crate::input::Tokens;

pub fn judge(input: &mut Tokens, out: &mut dyn Write) -> Result {
    let numbers = read_numbers(input)?;
    input.end()?;
    let players = Players::new(&numbers)?;
    let mut workspace = vec![0; workspace_len(players.largest())?];
    for (player, score) in players.scores(&mut workspace)?.enumerate() {
        write!(out, "{}{score}", if player == 0 { "" } else { " " })?;
    }
    Ok(writeln!(out)?)
}

/// The solver refuses a repeat too, but cannot say on which line it is.
fn read_numbers(input: &mut Tokens) -> Result<Vec<u32>> {
    let count = input.number("the number of players", MIN_PLAYERS..=MAX_PLAYERS)?;
    let mut held = vec![false; MAX_NUMBER as usize + 1];
    let mut numbers = Vec::with_capacity(count);
    for _ in 0..count {
        let number = input.number("a player's number", 1..=MAX_NUMBER)?;
        if std::mem::replace(&mut held[number as usize], true) {
            return Err(input.refused(Error::Duplicate));
        }
        numbers.push(number);
    }
    Ok(numbers)
}
