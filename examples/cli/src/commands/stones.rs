//! `lastmove stones`.

use lastmove::stones::Position;

use crate::input::number;
use crate::report::{Report, counted};

#[derive(clap::Args)]
pub struct Args {
    /// The number of stones, from 0 to 2^64-1
    #[arg(value_parser = number, allow_negative_numbers = true)]
    pile: u64,
}

impl Args {
    pub fn position(&self) -> Position {
        Position::new(self.pile)
    }

    pub fn report(&self) -> Report {
        let mut report = Report::default();
        report.analysis(self.position().analyze());
        let turns = self.position().fewest_turns();
        report.say(format_args!(
            "If both players hurry, it takes {}.",
            counted(turns, "turn", "turns")
        ));
        report.set("fewest_turns", turns);
        report
    }
}
