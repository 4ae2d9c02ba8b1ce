//! C gets the answers of core from the shipped archive.

use std::fmt::Write;

use lastmove::{Analysis, doubling, stones};
use lastmove_tests::Program;

fn fields(analysis: Analysis) -> String {
    let (has_move, next) = (u8::from(analysis.next.is_some()), analysis.next.unwrap_or(0));
    format!("{} {has_move} {next} {}", analysis.winner as u8, analysis.plies)
}

#[test]
fn c_agrees_with_core() {
    let mut rng = fastrand::Rng::with_seed(1);
    let mut pairs = vec![(1, 1), (u64::MAX, 1), (u64::MAX, u64::MAX)];
    for _ in 0..2000 {
        let number = (rng.u64(..) >> rng.u32(..64)).max(1);
        pairs.push((number, (rng.u64(..=number) >> rng.u32(..64)).max(1)));
    }
    let input: String = pairs.iter().map(|(number, x)| format!("{number} {x}\n")).collect();
    let printed = Program::build(&["tests/c/answers.c"]).run(&input);
    assert_eq!(printed.lines().count(), pairs.len());

    for ((number, x), line) in pairs.into_iter().zip(printed.lines()) {
        let (pile, position) =
            (stones::Position::new(number), doubling::Position::new(number, x).unwrap());
        let mut expected = format!(
            "{} {} {}",
            doubling::winner(number).unwrap() as u8,
            pile.winner() as u8,
            pile.fewest_turns()
        );
        write!(expected, " {} {}", fields(pile.analyze()), fields(position.analyze())).unwrap();
        expected.extend(position.line().map(|next| format!(" {next}")));
        let runs = doubling::intervals(number).unwrap();
        expected.extend(runs.map(|run| format!(" {}-{}:{}", run.low, run.high, run.winner as u8)));
        assert_eq!(line, expected);
    }
}

#[test]
fn c_is_refused_as_the_contract_says() {
    assert_eq!(
        Program::build(&["tests/c/refusals.c"]).run(""),
        "the position is past the limit; unknown status\n"
    );
}
