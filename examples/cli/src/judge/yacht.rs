//! A `Y` or `N` for each category, then the three held dice. The answer is the highest score.

use std::io::Write;

use lastmove::tabletop::yacht::{Category, MAX_FACE, Turn};

use crate::failure::Result;
use crate::input::Tokens;

const MASK: &str = "a Y or N for each category";

pub fn judge(input: &mut Tokens, out: &mut dyn Write) -> Result {
    let mask = input.word(MASK, Category::ALL.len())?.to_ascii_uppercase();
    if !mask.chars().all(|letter| matches!(letter, 'Y' | 'N')) {
        return Err(input.unexpected(MASK));
    }
    if !mask.contains('Y') {
        return Err(input.unexpected("at least one open category (Y)"));
    }
    let mut die = || input.number("a die", 1..=MAX_FACE);
    let held = [die()?, die()?, die()?];
    input.end()?;
    let open = mask.chars().zip(Category::ALL).filter(|&(letter, _)| letter == 'Y');
    let turn = Turn::new(held, open.map(|(_, category)| category))?;
    Ok(writeln!(out, "{}", turn.best().score)?)
}
