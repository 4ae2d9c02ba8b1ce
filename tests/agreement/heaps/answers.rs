//! The heap games. The files beside this one print the same lines.

use lastmove::heaps::subtraction::{Search, Tabulation};
use lastmove::heaps::{Move, Sum, Table, nim, octal, range};
use lastmove::opponent::{Game, Seed, Strength};
use lastmove::{Convention, Error};

const HUGE: u64 = 1_000_000_000_000_000_000;
const MOVES: [u32; 3] = [2, 4, 7];

fn say(game: &str, values: &[u64]) {
    println!("{game}{}", values.iter().map(|value| format!(" {value}")).collect::<String>());
}

fn say_move(game: &str, chosen: Option<Move>) {
    let Move { heap, take, split } = chosen.unwrap();
    say(game, &[heap as u64, take, split]);
}

fn say_table(table: &Table, heap: u64) -> Result<(), Error> {
    let period = table.period().map_or(0, |found| found.period);
    say("table", &[table.size() as u64, table.grundy(heap)?.0, table.winner(heap)? as u64, period]);
    Ok(())
}

fn main() -> Result<(), Error> {
    let (mut seed, strength) = (Seed(2026), Strength::new(40)?);
    for convention in [Convention::Normal, Convention::Misere] {
        let position = nim::Position::new(&[1, 1, 6], convention);
        let counts = [position.winning_moves().count() as u64, position.moves().count() as u64];
        say("nim", &[position.analyze().winner as u64, counts[0], counts[1]]);
        say_move("nim", position.analyze().winning_move);
        say_move("nim", position.choose(strength, &mut seed));

        let position = range::Position::new(3, 31, convention)?;
        let take = position.analyze().winning_move.unwrap();
        let chosen = position.choose(strength, &mut seed).unwrap();
        say("range", &[take, position.moves().count() as u64, chosen]);
    }

    let (mut searched, mut values) = ([0; 2400], [0; 1100]);
    let mut search = Search::new(&MOVES, Convention::Normal, &mut searched)?;
    assert_eq!(search.prove(&mut searched, 20), Err(Error::Unfinished));
    search.look_back(&mut searched)?;
    let found = search.prove(&mut searched, 1000)?;
    let outcomes = search.normal_outcome_period(&searched)?;
    say("subtraction", &[found.preperiod, found.period, outcomes.preperiod, search.computed()]);

    let mut first = Tabulation::new(&MOVES, Convention::Normal, 10, &mut values)?;
    first.aim(49);
    first.run(&mut values, 1000)?;
    say("subtraction", &[first.computed(), first.remaining(), first.sum() as u64]);
    say_table(&first.table(&values)?, 49)?;
    let mut sweep = Tabulation::sweep(&MOVES, Convention::Normal, 5000, &mut values)?;
    sweep.run(&mut values, 10_000)?;
    say_table(&sweep.table(&values)?, 5000)?;
    let mut window = search.window(&searched, HUGE, &mut values)?;
    window.run(&mut values, 1000)?;
    say_table(&window.table(&values)?, HUGE)?;
    let mut whole = search.whole(&searched, &mut values)?;
    whole.run(&mut values, 1000)?;
    let set = whole.table(&values)?;
    say_table(&set, u64::MAX)?;

    let (mut search, mut workspace) = (octal::Search::new(octal::Code::new(0, &[7, 7])?), [0; 800]);
    search.compute(&mut workspace, 30, 30)?;
    say_table(&search.table(&workspace)?, 27)?;
    let found = search.prove(&mut workspace, 1000)?;
    say("octal", &[found.preperiod, found.period, search.computed()]);
    let kayles = search.table(&workspace)?;
    say_table(&kayles, HUGE)?;

    let five = Table::range(5, Convention::Normal)?;
    let sum = Sum::new([kayles.heap(20), set.heap(HUGE), five.heap(9), Table::NIM.heap(4)])?;
    let analysis = sum.analyze();
    say("sum", &[analysis.winner as u64, analysis.grundy.unwrap().0, sum.moves().count() as u64]);
    sum.winning_moves().for_each(|winning| say_move("sum", Some(winning)));
    say_move("sum", sum.choose(strength, &mut seed));
    Ok(())
}
