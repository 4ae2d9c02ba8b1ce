//! `lastmove euclid`.

use lastmove::classics::euclid::Position;

use crate::input::number;
use crate::report::Report;

#[derive(clap::Args)]
pub struct Args {
    /// The first number, from 0 to 2^64-1
    #[arg(value_parser = number, allow_negative_numbers = true)]
    a: u64,
    /// The second number, from 0 to 2^64-1
    #[arg(value_parser = number, allow_negative_numbers = true)]
    b: u64,
}

impl Args {
    pub fn position(&self) -> Position {
        Position::new(self.a, self.b)
    }

    pub fn report(&self) -> Report {
        super::wythoff::pair_report(self.position().analyze())
    }
}
