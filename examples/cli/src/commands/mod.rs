//! The commands that answer one question about one game.

pub mod doubling;
pub mod stones;

use clap::Subcommand;

use crate::failure::Result;
use crate::report::Printer;
use crate::{judge, play};

#[derive(Subcommand)]
pub enum Command {
    /// Double x or double it and add 1; whoever must pass the limit loses
    Doubling(doubling::Args),
    /// Take 1 or 3 stones; whoever takes the last one wins
    Stones(stones::Args),
    /// Answer a problem in its own text format
    Judge(judge::Args),
    /// Play against the solver
    Play(play::Args),
}

impl Command {
    pub fn run(self, printer: &mut Printer) -> Result {
        match self {
            Self::Doubling(args) => printer.print(args.report()?),
            Self::Stones(args) => printer.print(args.report()),
            Self::Judge(args) => args.run(printer.out),
            Self::Play(args) => args.run(printer.out),
        }
    }
}
