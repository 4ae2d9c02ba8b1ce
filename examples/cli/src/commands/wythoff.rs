//! `lastmove wythoff`.

use lastmove::classics::wythoff::Position;
use lastmove::classics::{Outcome, Pair};

use crate::input::number;
use crate::report::Report;

#[derive(clap::Args)]
pub struct Args {
    /// The first heap, from 0 to 2^64-1
    #[arg(value_parser = number, allow_negative_numbers = true)]
    a: u64,
    /// The second heap, from 0 to 2^64-1
    #[arg(value_parser = number, allow_negative_numbers = true)]
    b: u64,
}

impl Args {
    pub fn position(&self) -> Position {
        Position::new(self.a, self.b)
    }

    pub fn report(&self) -> Report {
        pair_report(self.position().analyze())
    }
}

/// The answer of a game whose move is the pair that it leaves.
pub fn pair_report(outcome: Outcome<Pair>) -> Report {
    let mut report = Report::default();
    report.winner(outcome.winner);
    if let Some([a, b]) = outcome.winning_move {
        report.say(format_args!("A winning move leaves {a} and {b}."));
    }
    report.set("move", outcome.winning_move.map(Vec::from));
    report
}
