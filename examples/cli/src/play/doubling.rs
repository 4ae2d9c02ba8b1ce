//! The doubling game at the terminal.

use lastmove::Player;
use lastmove::doubling::Position;

use super::table::Notation;
use crate::failure::Result;

impl Notation for Position {
    fn describe(&self) -> String {
        format!("The number is {}, and the limit is {}.", self.x(), self.limit())
    }

    fn prompt(&self) -> String {
        "Your number (2x or 2x + 1)?".to_owned()
    }

    fn parse(&self, numbers: &[u64]) -> Option<u64> {
        if let &[next] = numbers { Some(next) } else { None }
    }

    fn rule(&self) -> String {
        format!("make {0} or {1}, without passing the limit", 2 * self.x(), 2 * self.x() + 1)
    }

    fn phrase(&self, next: u64) -> String {
        format!("make {next}")
    }

    fn after(&self, next: u64) -> Result<Self> {
        Ok(self.play(next)?)
    }

    fn winner(&self) -> Player {
        self.analyze().winner
    }
}
