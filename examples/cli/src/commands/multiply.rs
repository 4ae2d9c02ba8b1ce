//! `lastmove multiply`.

use lastmove::classics::multiply::Position;

use crate::failure::{Blame, Failure, Result};
use crate::input::number;
use crate::report::Report;

#[derive(clap::Args)]
pub struct Args {
    /// Whoever makes the product this or more wins; from 1 to 2^64-1
    #[arg(value_parser = number, allow_negative_numbers = true)]
    target: u64,
    /// The largest multiplier
    #[arg(long, value_name = "M", default_value = "9", value_parser = number, allow_negative_numbers = true)]
    most: u64,
    /// The current product
    #[arg(long, value_name = "PRODUCT", default_value = "1", value_parser = number, allow_negative_numbers = true)]
    at: u64,
}

impl Args {
    pub fn position(&self) -> Result<Position> {
        let Self { target, most, at } = *self;
        if target == 0 {
            return Err(Failure::bad("target 0: the target must be at least 1"));
        }
        Position::new(target, most, at)
            .blame(format_args!("target {target} at {at}, multiplying by up to {most}"))
    }

    pub fn report(&self) -> Result<Report> {
        let analysis = self.position()?.analyze();
        let mut report = Report::default();
        report.winner(analysis.winner);
        match analysis.winning_move {
            Some(multiplier) => report.say(format_args!("Multiply by {multiplier}.")),
            None if self.at == self.target => report.say("The target is already reached."),
            None => report.say("No move wins."),
        }
        report.set("move", analysis.winning_move);
        Ok(report)
    }
}
