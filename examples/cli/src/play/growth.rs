//! Growth games at the terminal.

use lastmove::Player;
use lastmove::growth::{Overshoot, Position};
use lastmove::opponent::Game;

use super::table::Notation;
use crate::commands::growth::effect;
use crate::failure::Result;

impl Notation for Position {
    fn describe(&self) -> String {
        let Some(x) = self.x() else { return "The limit is passed.".to_owned() };
        let fate = if self.overshoot() == Overshoot::Wins { "wins" } else { "loses" };
        format!(
            "The number is {x}, the base is {}, and passing {} {fate}.",
            self.base(),
            self.limit()
        )
    }

    fn prompt(&self) -> String {
        format!("Your digit ({})?", digits(self))
    }

    fn parse(&self, numbers: &[u64]) -> Option<u64> {
        numbers.try_into().ok().map(|[digit]: [u64; 1]| digit)
    }

    fn rule(&self) -> String {
        let capped = self.move_count() < self.base().into();
        let reason = if capped { ", to stay within the limit" } else { "" };
        format!("append one digit, {}{reason}", digits(self))
    }

    fn phrase(&self, digit: u64) -> String {
        format!("append {digit}, which {}", effect(self.play(digit).ok().and_then(Position::x)))
    }

    fn after(&self, digit: u64) -> Result<Self> {
        Ok(self.play(digit)?)
    }

    fn winner(&self) -> Player {
        self.analyze().winner
    }
}

fn digits(position: &Position) -> String {
    match position.move_count() {
        0 => "none".to_owned(),
        1 => "only 0".to_owned(),
        count => format!("0 to {}", count - 1),
    }
}
