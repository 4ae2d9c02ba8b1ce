//! The stone game at the terminal.

use lastmove::stones::Position;

use super::{Table, one_number};
use crate::failure::{Failure, Result};
use crate::report::counted;

impl Table for Position {
    fn describe(&self) -> String {
        format!("The pile has {}.", counted(self.pile(), "stone", "stones"))
    }

    fn prompt(&self) -> Result<Option<String>> {
        Ok(self.analyze().next.map(|_| "How many do you take (1 or 3)?".to_owned()))
    }

    fn play(&mut self, words: &[String]) -> Result {
        let taken = one_number(words)?;
        let left = self.pile().checked_sub(taken).filter(|_| matches!(taken, 1 | 3));
        *self = Position::new(
            left.ok_or_else(|| Failure::bad("take 1 or 3, and no more than there are"))?,
        );
        Ok(())
    }

    fn reply(&mut self) -> Result<String> {
        let left = self.analyze().next.ok_or_else(|| Failure::bad("the game is over"))?;
        let taken = self.pile() - left;
        *self = Position::new(left);
        Ok(format!("take {taken}"))
    }
}
