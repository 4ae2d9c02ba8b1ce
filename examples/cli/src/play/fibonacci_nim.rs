//! Fibonacci nim at the terminal.

use lastmove::Player;
use lastmove::classics::fibonacci_nim::Position;

use super::table::Notation;
use crate::failure::Result;

impl Notation for Position {
    fn describe(&self) -> String {
        format!("The pile has {}.", self.pile())
    }

    fn prompt(&self) -> String {
        format!("How many do you take (at most {})?", self.most())
    }

    fn parse(&self, numbers: &[u64]) -> Option<u64> {
        if let &[take] = numbers { Some(take) } else { None }
    }

    fn rule(&self) -> String {
        format!("take at least 1 and at most {}", self.most())
    }

    fn phrase(&self, take: u64) -> String {
        format!("take {take}")
    }

    fn after(&self, take: u64) -> Result<Self> {
        Ok(Position::play(*self, take)?)
    }

    fn winner(&self) -> Player {
        self.analyze().winner
    }
}
