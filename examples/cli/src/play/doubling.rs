//! The doubling game at the terminal.

use lastmove::doubling::Position;

use super::{Table, one_number};
use crate::failure::{Blame, Failure, Result};

impl Table for Position {
    fn describe(&self) -> String {
        format!("The number is {}, and the limit is {}.", self.x(), self.limit())
    }

    fn prompt(&self) -> Result<Option<String>> {
        Ok(self.analyze().next.map(|_| "Your number (2x or 2x + 1)?".to_owned()))
    }

    fn play(&mut self, words: &[String]) -> Result {
        let next = one_number(words)?;
        if next / 2 != self.x() {
            return Err(Failure::bad(format_args!("{next} is neither 2x nor 2x + 1")));
        }
        *self = Position::new(self.limit(), next).blame(next)?;
        Ok(())
    }

    fn reply(&mut self) -> Result<String> {
        let next = self.analyze().next.ok_or_else(|| Failure::bad("the game is over"))?;
        *self = Position::new(self.limit(), next)?;
        Ok(format!("make {next}"))
    }
}
