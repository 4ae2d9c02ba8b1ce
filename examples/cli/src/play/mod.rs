//! `lastmove play`: a game against the solver in the terminal.

mod doubling;
mod heaps;
mod stones;

use std::io::{self, Write};

use crate::commands;
use crate::failure::Result;
use crate::input::Tokens;

/// A line of more words is no slip of the hand, and ends the game.
const LONGEST_MOVE: usize = 1000;

/// A game as the terminal shows it.
trait Table {
    /// The position, in a sentence.
    fn describe(&self) -> String;
    /// What to type, or `None` if the player to move has no move.
    fn prompt(&self) -> Result<Option<String>>;
    fn stuck_player_wins(&self) -> bool {
        false
    }
    /// Plays the user's move, or explains why it is illegal.
    fn play(&mut self, words: &[String]) -> Result;
    /// Plays the solver's move and says what it was.
    fn reply(&mut self) -> Result<String>;
}

#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    game: Game,
}

#[derive(clap::Subcommand)]
enum Game {
    /// Type the next number: 2x or 2x + 1
    Doubling(commands::doubling::Setup),
    /// Type how many stones you take: 1 or 3
    Stones(commands::stones::Args),
    /// Type a heap's index and how many you take
    Nim(Heaps<commands::heaps::Nim>),
    /// Type a heap's index and how many you take
    Subtraction(Heaps<commands::heaps::Subtraction>),
    /// Type a heap's index, how many you take and, to split the rest, its smaller part
    Octal(Heaps<commands::heaps::Octal>),
    /// Type moves as in the other heap games
    Sum(Heaps<commands::heaps::Sum>),
}

#[derive(clap::Args)]
struct Heaps<G: clap::Args> {
    #[command(flatten)]
    game: G,
    #[command(flatten)]
    budget: commands::heaps::BudgetFlag,
}

impl<G: clap::Args + Into<commands::heaps::Setup>> Heaps<G> {
    fn position(self) -> Result<crate::heaps::position::Position> {
        self.game.into().position(&self.budget)
    }
}

impl Args {
    pub fn run(self, out: &mut dyn Write) -> Result {
        match self.game {
            Game::Doubling(setup) => run(&mut setup.position()?, out),
            Game::Stones(setup) => run(&mut setup.position(), out),
            Game::Nim(setup) => run(&mut setup.position()?, out),
            Game::Subtraction(setup) => run(&mut setup.position()?, out),
            Game::Octal(setup) => run(&mut setup.position()?, out),
            Game::Sum(setup) => run(&mut setup.position()?, out),
        }
    }
}

fn run(table: &mut dyn Table, out: &mut dyn Write) -> Result {
    let mut input = Tokens::new(io::stdin());
    let verdict = |user_wins| if user_wins { "You win!" } else { "I win." };
    loop {
        writeln!(out, "{}", table.describe())?;
        let Some(prompt) = table.prompt()? else {
            return Ok(writeln!(out, "You have no move. {}", verdict(table.stuck_player_wins()))?);
        };
        loop {
            write!(out, "{prompt} ")?;
            out.flush()?;
            let Some(words) = read_line(&mut input)? else {
                return Ok(writeln!(out, "\nThe game is left unfinished.")?);
            };
            match table.play(&words) {
                Ok(()) => break,
                Err(why) => writeln!(out, "That is not a legal move: {why}.")?,
            }
        }
        if table.prompt()?.is_none() {
            return Ok(writeln!(out, "I have no move. {}", verdict(!table.stuck_player_wins()))?);
        }
        writeln!(out, "I {}.", table.reply()?)?;
    }
}

/// The words of the next line that has any, or `None` at the end of the input.
fn read_line(input: &mut Tokens) -> Result<Option<Vec<String>>> {
    let mut words = Vec::new();
    while let Some(word) = input.token()? {
        words.push(word.to_owned());
        if !input.more_on_line()? {
            return Ok(Some(words));
        }
        if words.len() == LONGEST_MOVE {
            return Err(input.refused("the line is too long to be a move"));
        }
    }
    Ok(None)
}

/// A move that is written as one number.
fn one_number(words: &[String]) -> Result<u64> {
    let text = words.join(" ");
    crate::input::number(&text)
        .map_err(|why| crate::failure::Failure::bad(format_args!("'{text}': {why}")))
}
