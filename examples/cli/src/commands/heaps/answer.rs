//! Words the answer for a position of heaps.

use std::io;

use lastmove::heaps::Move;
use serde_json::{Number, Value, json};

use super::Setup;
use crate::failure::{Failure, Result};
use crate::heaps::Need;
use crate::heaps::position::{Game, Position};
use crate::input::Tokens;
use crate::report::{Printer, Report, joined};

/// A huge heap that can be split has too many winning moves to print.
pub const MOST_MOVES: usize = 10_000;
/// The most heaps on a line of standard input.
const MOST_HEAPS: usize = 100_000;

pub fn report(
    setup: &Setup,
    position: &mut Position,
    all_moves: bool,
    need: Option<Need>,
) -> Result<Report> {
    let mut answer = position.answer(if all_moves { MOST_MOVES + 1 } else { 1 })?;
    let is_cut = answer.winning_moves.len() > MOST_MOVES;
    answer.winning_moves.truncate(MOST_MOVES);
    let sizes = position.sizes();
    let leaves = |chosen: Move| chosen.leaves(sizes[chosen.heap]).collect::<Vec<_>>();
    let object = |&chosen: &Move| json!({"heap": chosen.heap, "leaves": leaves(chosen)});

    let mut report = Report::default();
    report.winner(answer.winner);
    for &chosen in &answer.winning_moves {
        let left = Some(joined(leaves(chosen), " and ")).filter(|text| !text.is_empty());
        let left = left.as_deref().unwrap_or("nothing");
        report.say(format_args!("Take {} from heap {}, leaving {left}.", chosen.take, chosen.heap));
    }
    report.set("move", answer.winning_moves.first().map(object));
    if all_moves {
        report.set("moves", answer.winning_moves.iter().map(object).collect::<Vec<_>>());
        report.set("moves_truncated", is_cut);
    }
    if is_cut {
        report.say(format_args!(
            "The list stops at the limit of {MOST_MOVES} moves; there are more."
        ));
    }
    if let Some(values) = &answer.grundy {
        report.say(format_args!("Grundy values: {}.", joined(values, ", ")));
    }
    report.set("grundy", answer.grundy);
    if let Some(game) = setup.game.as_ref().filter(|&game| *game != Game::Nim)
        && let Some(need) = need
    {
        periods(game, position, need, &mut report)?;
    }
    Ok(report)
}

pub fn periods(game: &Game, position: &mut Position, need: Need, report: &mut Report) -> Result {
    let periods = match position.solver(game)?.periods(need) {
        Err(Failure::Unfinished(_)) if need != Need::Required => None,
        result => Some(result?),
    };
    let values = periods.as_ref().map(|found| (found.preperiod, found.period));
    let outcomes = periods.and_then(|found| found.outcomes);
    match values {
        Some((preperiod, period)) => {
            report.say(format_args!("The period is {period}, from heap {preperiod} on."))
        }
        None => report.say("No period is proved."),
    }
    if let Some((preperiod, period)) = outcomes.filter(|_| outcomes != values) {
        report.say(format_args!(
            "Wins and losses have the period {period}, from heap {preperiod} on."
        ));
    }
    let mut set = |prefix: &str, repeat: Option<(u64, u128)>| {
        report.set(&format!("{prefix}preperiod"), repeat.map(|(preperiod, _)| preperiod));
        report.set(&format!("{prefix}period"), repeat.map(|(_, period)| wide(period)));
    };
    set("", values);
    if matches!(game, Game::Subtraction(_)) {
        set("outcome_", outcomes);
    }
    Ok(())
}

/// A JSON integer that may pass 64 bits.
pub fn wide(number: u128) -> Value {
    Number::from_u128(number).into()
}

/// Answers each line of standard input on a line.
pub fn each_line(
    setup: &Setup,
    mut position: Position,
    all_moves: bool,
    printer: &mut Printer,
) -> Result {
    let mut input = Tokens::new(io::stdin());
    let (mut heaps, mut is_empty) = (Vec::new(), true);
    while let Some(token) = input.token()? {
        heaps.push(setup.heap(token).map_err(|why| input.refused(why))?);
        if heaps.len() > MOST_HEAPS {
            return Err(input.refused(format_args!("a line holds at most {MOST_HEAPS} heaps")));
        }
        if input.more_on_line()? {
            continue;
        }
        position.set(&heaps).map_err(|failure| match failure {
            Failure::BadInput(why) => input.refused(why),
            other => other,
        })?;
        let need = printer.json.then_some(Need::InPassing);
        printer.print_line(report(setup, &mut position, all_moves, need)?)?;
        heaps.clear();
        is_empty = false;
        if input.may_wait() {
            printer.out.flush()?;
        }
    }
    if is_empty { Err(input.ended("a position")) } else { Ok(()) }
}
