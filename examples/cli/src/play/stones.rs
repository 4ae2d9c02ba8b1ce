//! The stone game at the terminal. The user types the stones taken; a move is the pile left.

use lastmove::Player;
use lastmove::stones::Position;

use super::table::Notation;
use crate::failure::Result;
use crate::report::counted;

impl Notation for Position {
    fn describe(&self) -> String {
        format!("The pile has {}.", counted(self.pile(), "stone", "stones"))
    }

    fn prompt(&self) -> String {
        "How many do you take (1 or 3)?".to_owned()
    }

    fn parse(&self, numbers: &[u64]) -> Option<u64> {
        if let &[taken] = numbers { self.pile().checked_sub(taken) } else { None }
    }

    fn rule(&self) -> String {
        "take 1 or 3, and no more than there are".to_owned()
    }

    fn phrase(&self, left: u64) -> String {
        format!("take {}", self.pile() - left)
    }

    fn after(&self, left: u64) -> Result<Self> {
        Ok(self.play(left)?)
    }

    fn winner(&self) -> Player {
        self.analyze().winner
    }
}
