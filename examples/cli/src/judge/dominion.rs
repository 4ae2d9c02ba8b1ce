//! Two counts, the deck and the shop, answered with the highest score.

use std::io::Write;

use lastmove::Error;
use lastmove::tabletop::dominion::{
    Card, Deck, MAX_ACTIONS, MAX_CARDS, MAX_DRAWS, MAX_POINTS, workspace_len,
};

use crate::failure::Result;
use crate::input::Tokens;

pub fn judge(input: &mut Tokens, out: &mut dyn Write) -> Result {
    let owned = input.number("the number of cards in the deck", 1..=MAX_CARDS)?;
    let offered = input.number("the number of cards in the shop", 1..=MAX_CARDS)?;
    let mut workspace = vec![0; workspace_len(owned)?];
    let deck = stream(input, owned, |cards| Deck::new(cards, &mut workspace))?;
    let purchase = stream(input, offered, |shop| deck.buy(shop))?;
    input.end()?;
    Ok(writeln!(out, "{}", purchase.score)?)
}

/// Hands `count` cards to `take` as they are read, so that none is stored.
fn stream<T>(
    input: &mut Tokens,
    count: usize,
    take: impl FnOnce(&mut dyn Iterator<Item = Card>) -> std::result::Result<T, Error>,
) -> Result<T> {
    let mut read = Ok(());
    let taken = take(
        &mut (0..count).map_while(|_| card(input).map_err(|failure| read = Err(failure)).ok()),
    );
    read?;
    Ok(taken?)
}

fn card(input: &mut Tokens) -> Result<Card> {
    Ok(if input.keyword("a card", &[("Act", true), ("Point", false)])? {
        Card::Act {
            actions: input.number("the actions granted", 0..=MAX_ACTIONS)?,
            draws: input.number("the cards drawn", 0..=MAX_DRAWS)?,
        }
    } else {
        Card::Point(input.number("the points", 0..=MAX_POINTS)?)
    })
}
