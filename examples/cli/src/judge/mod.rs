//! `lastmove judge`: each problem in its own text format. Each is described in `docs/games`.

mod doubling;
mod number_game;
mod stones;

use std::fs::File;
use std::io::{self, Write};
use std::path::PathBuf;

use clap::ValueEnum;

use crate::commands::stamps;
use crate::failure::{Failure, Result};
use crate::input::{Tokens, number};

#[derive(Clone, Copy, Debug, ValueEnum)]
pub enum Problem {
    Doubling,
    Stones,
    NumberGame,
}

impl Problem {
    /// Reads one whole input and writes its answer. A format with a single answer checks the end
    /// of the input first; the others stream, and their answers before an error stand.
    pub fn judge(self, input: &mut Tokens, budget: Option<u64>, out: &mut dyn Write) -> Result {
        match self {
            Self::Doubling => doubling::judge(input, out),
            Self::Stones => stones::judge(input, out),
            Self::NumberGame => number_game::judge(input, budget, out),
        }
    }
}

#[derive(clap::Args)]
pub struct Args {
    #[arg(ignore_case = true)]
    problem: Problem,
    /// The input; standard input if absent or `-`
    file: Option<PathBuf>,
    #[arg(long, value_name = "N", value_parser = number, allow_negative_numbers = true, help = format!(
        "For number-game, the most totals to compute [default: {}, or fewer for many integers]", stamps::DEFAULT_BUDGET,
    ))]
    budget: Option<u64>,
}

impl Args {
    pub fn run(self, out: &mut dyn Write) -> Result {
        let mut input = match self.file.filter(|path| path.as_os_str() != "-") {
            Some(path) => Tokens::new(File::open(&path).map_err(|error| {
                Failure::bad(format_args!("cannot open {}: {error}", path.display()))
            })?),
            None => Tokens::new(io::stdin()),
        };
        self.problem.judge(&mut input, self.budget, out)
    }
}
