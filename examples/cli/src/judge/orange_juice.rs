//! Two fighters, each as hit points, attack, defense and evasion. The answer is the first one's chance.

use std::io::Write;

use lastmove::tabletop::orange_juice::{
    self, Duel, Fighter, MAX_HIT_POINTS, MAX_MODIFIER, MIN_MODIFIER,
};

use crate::failure::Result;
use crate::input::Tokens;

pub fn judge(input: &mut Tokens, out: &mut dyn Write) -> Result {
    let (first_hit_points, first) = fighter(input)?;
    let (second_hit_points, second) = fighter(input)?;
    input.end()?;
    let mut workspace =
        vec![0.0; orange_juice::workspace_len(first_hit_points, second_hit_points)?];
    let odds = Duel::new(first, second).solve(&mut workspace)?;
    Ok(writeln!(out, "{:.12}", odds.first_wins)?)
}

fn fighter(input: &mut Tokens) -> Result<(u32, Fighter)> {
    let hit_points = input.number("hit points", 1..=MAX_HIT_POINTS)?;
    let mut modifier = |what| input.number(what, MIN_MODIFIER..=MAX_MODIFIER);
    let (attack, defense, evasion) =
        (modifier("an attack")?, modifier("a defense")?, modifier("an evasion")?);
    Ok((hit_points, Fighter::new(hit_points, attack, defense, evasion)?))
}
