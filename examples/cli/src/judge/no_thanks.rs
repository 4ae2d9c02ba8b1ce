//! A count, then that many cards in any order. The answer is the hand's score.

use std::io::Write;

use lastmove::tabletop::no_thanks::{Hand, MAX_CARD, MAX_CARDS, MIN_CARD};

use crate::failure::Result;
use crate::input::Tokens;

pub fn judge(input: &mut Tokens, out: &mut dyn Write) -> Result {
    let mut cards = Vec::new();
    for _ in 0..input.number("the number of cards", 1..=MAX_CARDS)? {
        cards.push(input.number("a card", MIN_CARD..=MAX_CARD)?);
        // Checked card by card, so that a repeat is refused at its own token.
        Hand::new(&cards).map_err(|error| input.refused(error))?;
    }
    input.end()?;
    Ok(writeln!(out, "{}", Hand::new(&cards)?.score().points)?)
}
