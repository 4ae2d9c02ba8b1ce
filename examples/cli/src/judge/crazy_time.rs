//! A count, then that many cards, each a kind and an hour. Each is answered as it comes, with the
//! hour called and `YES` to slap, or `NO`.

use std::io::Write;

use lastmove::tabletop::crazy_time::{Card, Game, Kind, MAX_HOUR};

use crate::failure::Result;
use crate::input::Tokens;

/// A limit of the format alone: a `Game` takes any number of cards.
const MAX_CARDS: usize = 1000;
const KINDS: [(&str, Kind); 3] =
    [("CLOCK", Kind::Clock), ("WATCH", Kind::Watch), ("HOURGLASS", Kind::Hourglass)];

pub fn judge(input: &mut Tokens, out: &mut dyn Write) -> Result {
    let mut game = Game::new();
    for _ in 0..input.number("the number of cards", 1..=MAX_CARDS)? {
        let kind = input.keyword("a kind of card", &KINDS)?;
        let call = game.play(Card::new(kind, input.number("an hour", 1..=MAX_HOUR)?)?);
        writeln!(out, "{} {}", call.hour, if call.slap { "YES" } else { "NO" })?;
        // A card is two tokens, so the wait may come in the middle of the next one.
        out.flush()?;
    }
    input.end()
}
