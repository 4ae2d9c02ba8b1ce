//! The multiplication game at the terminal.

use lastmove::Player;
use lastmove::classics::multiply::Position;

use super::table::Notation;
use crate::failure::Result;

impl Notation for Position {
    fn describe(&self) -> String {
        format!("The product is {}, and the target is {}.", self.product(), self.target())
    }

    fn prompt(&self) -> String {
        format!("Your multiplier (2 to {})?", self.most())
    }

    fn parse(&self, numbers: &[u64]) -> Option<u64> {
        numbers.try_into().ok().map(|[multiplier]: [u64; 1]| multiplier)
    }

    fn rule(&self) -> String {
        format!("multiply by one number from 2 to {}", self.most())
    }

    fn phrase(&self, multiplier: u64) -> String {
        let product = u128::from(self.product()) * u128::from(multiplier);
        format!("multiply by {multiplier}, which makes {product}")
    }

    fn after(&self, multiplier: u64) -> Result<Self> {
        Ok(self.play(multiplier)?)
    }

    fn winner(&self) -> Player {
        self.analyze().winner
    }
}
