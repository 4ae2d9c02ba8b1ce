//! A count, nine percentages, then a score and a number of darts for each query. Each is answered
//! with a target or `Impossible`.

use std::io::Write;

use lastmove::tabletop::darts::{self, Accuracy, Percentages, Ring, Target};

use crate::failure::Result;
use crate::input::Tokens;

const MAX_QUERIES: u32 = darts::MAX_SCORE * darts::MAX_DARTS;

pub fn judge(input: &mut Tokens, out: &mut dyn Write) -> Result {
    let queries = input.number("the number of queries", 1..=MAX_QUERIES)?;
    let mut workspace = [0; darts::workspace_len()];
    let table = accuracy(input)?.solve(&mut workspace)?;
    for _ in 0..queries {
        let score = input.number("a score", 1..=darts::MAX_SCORE)?;
        let darts = input.number("a number of darts", 1..=darts::MAX_DARTS)?;
        match table.aim(score, darts)? {
            Some(aim) => writeln!(out, "{}", name(aim.target))?,
            None => writeln!(out, "Impossible")?,
        }
        if input.may_wait() {
            out.flush()?;
        }
    }
    input.end()
}

fn accuracy(input: &mut Tokens) -> Result<Accuracy> {
    let fields: [fn(&mut Percentages) -> &mut u8; 9] = [
        |percent| &mut percent.triple_hit,
        |percent| &mut percent.triple_adjacent,
        |percent| &mut percent.double_hit,
        |percent| &mut percent.double_adjacent,
        |percent| &mut percent.double_to_single,
        |percent| &mut percent.single_hit,
        |percent| &mut percent.single_adjacent,
        |percent| &mut percent.single_bull_hit,
        |percent| &mut percent.double_bull_hit,
    ];
    let mut percent = Percentages::default();
    for field in fields {
        *field(&mut percent) = input.number("a percentage", 0..=100)?;
        // Those not yet read are 0, so this blames the one that takes a throw past 100.
        Accuracy::new(percent).map_err(|cause| input.refused(cause))?;
    }
    Ok(Accuracy::new(percent)?)
}

fn name(target: Target) -> String {
    let ring = match target.ring {
        Ring::Single => "Single",
        Ring::Double => "Double",
        Ring::Triple => "Triple",
    };
    match target.number {
        darts::BULL => format!("{ring} Bull"),
        sector => format!("{ring} {sector}"),
    }
}
