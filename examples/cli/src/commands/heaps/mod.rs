//! `lastmove nim`, `subtraction`, `octal` and `sum`.

mod answer;
mod values;

use lastmove::Convention;
use lastmove::heaps::octal::Code;

use crate::failure::{Failure, Result};
use crate::heaps::position::{self, Game, Position};
use crate::heaps::{Need, octal, subtraction};
use crate::input::{Set, code, number};
use crate::report::{Printer, Report};

#[derive(clap::Args)]
pub struct Nim {
    /// The heaps, or `-` to read one position a line from standard input
    #[arg(value_name = "HEAP", allow_negative_numbers = true)]
    heaps: Vec<String>,
    /// A player with no legal move wins
    #[arg(long)]
    misere: bool,
}

#[derive(clap::Args)]
pub struct Subtraction {
    /// The amounts that a move may take, such as 1,3-5
    #[arg(value_parser = position::moves, allow_negative_numbers = true)]
    set: Set,
    #[command(flatten)]
    heaps: Nim,
}

#[derive(clap::Args)]
pub struct Octal {
    /// The game's code, such as 0.77
    #[arg(value_parser = code)]
    code: Code,
    /// The heaps, or `-` to read one position a line from standard input
    #[arg(value_name = "HEAP", allow_negative_numbers = true)]
    heaps: Vec<String>,
}

#[derive(clap::Args)]
pub struct Sum {
    /// nim:HEAP, subtraction:SET:HEAP or octal:CODE:HEAP; or `-` to read one sum a line
    #[arg(value_name = "TERM", required = true)]
    heaps: Vec<String>,
}

/// What the arguments of any of the four commands come to.
pub struct Setup {
    /// The game of every heap; in a sum, each heap names its own.
    game: Option<Game>,
    heaps: Vec<String>,
    convention: Convention,
}

impl From<Nim> for Setup {
    fn from(Nim { heaps, misere }: Nim) -> Self {
        let convention = if misere { Convention::Misere } else { Convention::Normal };
        Self { game: Some(Game::Nim), heaps, convention }
    }
}

impl From<Subtraction> for Setup {
    fn from(Subtraction { set, heaps }: Subtraction) -> Self {
        Self { game: Some(Game::Subtraction(set)), ..heaps.into() }
    }
}

impl From<Octal> for Setup {
    fn from(Octal { code, heaps }: Octal) -> Self {
        Self { game: Some(Game::Octal(code)), heaps, convention: Convention::Normal }
    }
}

impl From<Sum> for Setup {
    fn from(Sum { heaps }: Sum) -> Self {
        Self { game: None, heaps, convention: Convention::Normal }
    }
}

impl Setup {
    fn heap(&self, text: &str) -> std::result::Result<(Game, u64), String> {
        match &self.game {
            Some(game) => Ok((game.clone(), number(text).map_err(|why| why.to_string())?)),
            None => position::term(text),
        }
    }

    /// The heaps of the command line, solved.
    pub fn position(&self, budget: &BudgetFlag) -> Result<Position> {
        if self.heaps.is_empty() {
            return Err(Failure::bad("expected at least one heap"));
        }
        let parse = |text: &String| {
            self.heap(text).map_err(|why| Failure::bad(format_args!("the heap '{text}': {why}")))
        };
        let mut position = Position::new(self.convention, budget.budget);
        position.set(&self.heaps.iter().map(parse).collect::<Result<Vec<_>>>()?)?;
        Ok(position)
    }
}

#[derive(clap::Args)]
pub struct BudgetFlag {
    #[arg(long, value_name = "N", value_parser = number, allow_negative_numbers = true, help = format!(
        "The most values to compute [default: {} for an octal game, {} for a subtraction game, \
         or {} divided by its number of moves if that is less]",
        octal::DEFAULT_BUDGET, subtraction::DEFAULT_BUDGET, subtraction::DEFAULT_STEPS,
    ))]
    budget: Option<u64>,
}

/// The flags of a command on the game `G`.
#[derive(clap::Args)]
pub struct Args<G: clap::Args> {
    #[command(flatten)]
    game: G,
    #[arg(long, help = format!("List every winning move, up to {}", answer::MOST_MOVES))]
    all_moves: bool,
    #[command(flatten)]
    budget: BudgetFlag,
    #[command(flatten)]
    values: values::Flags,
}

impl<G: clap::Args + Into<Setup>> Args<G> {
    pub fn run(self, printer: &mut Printer) -> Result {
        let setup: Setup = self.game.into();
        let mut position = Position::new(setup.convention, self.budget.budget);
        match (&setup.game, &setup.heaps[..]) {
            (Some(game), []) if self.values.is_given() => {
                self.values.run(position.solver(game)?, setup.convention, printer)
            }
            (_, [dash]) if dash == "-" => {
                answer::each_line(&setup, position, self.all_moves, printer)
            }
            (Some(game), []) if *game != Game::Nim => {
                let mut report = Report::default();
                answer::periods(game, &mut position, Need::Required, &mut report)?;
                printer.print(report)
            }
            _ => printer.print(answer::report(
                &setup,
                &mut setup.position(&self.budget)?,
                self.all_moves,
                Some(Need::Incidental),
            )?),
        }
    }
}

/// A sum always has heaps, so the flags that exclude them are of no use to it.
pub fn hide_value_flags(arg: clap::Arg) -> clap::Arg {
    let is_useless = ["list", "values", "c_table"].contains(&arg.get_id().as_str());
    arg.hide(is_useless)
}
