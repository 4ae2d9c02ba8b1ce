//! The last point, the checkers on each point from 0, and the die. The answer is `NO`, or `YES` and
//! the safe move that starts lowest.

use std::io::Write;

use lastmove::tabletop::backgammon_safety::{MAX_CHECKERS, MAX_POINT, Track};

use crate::failure::Result;
use crate::input::Tokens;

pub fn judge(input: &mut Tokens, out: &mut dyn Write) -> Result {
    let last = input.number("the last point", 1..=MAX_POINT)?;
    let mut checkers = vec![input.number("the checkers on point 0", 1..=MAX_CHECKERS)?];
    for _ in 0..last {
        checkers.push(input.number("a number of checkers", 0..=MAX_CHECKERS)?);
    }
    let die = input.number("a die", 1..=last)?;
    input.end()?;
    match Track::new(&checkers)?.safe_move(die)? {
        Some(safe) => writeln!(out, "YES\n{} {}", safe.from, safe.to)?,
        None => writeln!(out, "NO")?,
    }
    Ok(())
}
