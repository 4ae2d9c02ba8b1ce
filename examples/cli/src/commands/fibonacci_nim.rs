//! `lastmove fibonacci-nim`.

use lastmove::classics::fibonacci_nim::Position;

use crate::input::number;
use crate::report::Report;

#[derive(clap::Args)]
pub struct Args {
    /// The number of tokens, from 0 to 2^64-1
    #[arg(value_parser = number, allow_negative_numbers = true)]
    pile: u64,
    /// The most that the first move may take [default: all but one]
    #[arg(long, value_name = "M", value_parser = number, allow_negative_numbers = true)]
    most: Option<u64>,
}

impl Args {
    pub fn position(&self) -> Position {
        self.most.map_or(Position::start(self.pile), |most| Position::new(self.pile, most))
    }

    pub fn report(&self) -> Report {
        let outcome = self.position().analyze();
        let mut report = Report::default();
        report.winner(outcome.winner);
        if let Some(take) = outcome.winning_move {
            report.say(format_args!("A winning move takes {take}."));
        }
        report.set("move", outcome.winning_move);
        report
    }
}
