//! A count, then that many cards, each a fruit and its pieces. The answer is `YES` to ring, or `NO`.

use std::io::Write;

use lastmove::tabletop::halli_galli::{Card, Fruit, MAX_CARDS, MAX_PIECES, Table};

use crate::failure::Result;
use crate::input::Tokens;

const FRUITS: [(&str, Fruit); 4] = [
    ("STRAWBERRY", Fruit::Strawberry),
    ("BANANA", Fruit::Banana),
    ("LIME", Fruit::Lime),
    ("PLUM", Fruit::Plum),
];

pub fn judge(input: &mut Tokens, out: &mut dyn Write) -> Result {
    let mut cards = Vec::new();
    for _ in 0..input.number("the number of cards", 1..=MAX_CARDS)? {
        let fruit = input.keyword("a fruit", &FRUITS)?;
        cards.push(Card::new(fruit, input.number("a number of pieces", 1..=MAX_PIECES)?)?);
    }
    input.end()?;
    Ok(writeln!(out, "{}", if Table::new(cards)?.bell().ring { "YES" } else { "NO" })?)
}
