//! A count, aura, life and that many attacks, answered with NO, or YES and a letter an attack.

use std::io::Write;

use lastmove::tabletop::sakura_duel::{
    Attack, Duel, MAX_ATTACKS, MAX_AURA, MAX_LIFE, Side, workspace_len,
};

use crate::failure::Result;
use crate::input::Tokens;

pub fn judge(input: &mut Tokens, out: &mut dyn Write) -> Result {
    let count = input.number("the number of attacks", 1..=MAX_ATTACKS)?;
    let aura = input.number("the aura", 0..=MAX_AURA)?;
    let life = input.number("the life", 1..=MAX_LIFE)?;
    let attacks = (0..count).map(|_| attack(input)).collect::<Result<Vec<_>>>()?;
    input.end()?;
    let mut workspace = vec![0; workspace_len(count, life)?];
    let Some(defense) = Duel::new(aura, life, attacks.iter().copied())?.survive(&mut workspace)?
    else {
        return Ok(writeln!(out, "NO")?);
    };
    let word: String =
        defense.sides().map(|side| if side == Side::Aura { 'A' } else { 'L' }).collect();
    Ok(writeln!(out, "YES\n{word}")?)
}

fn attack(input: &mut Tokens) -> Result<Attack> {
    let aura = input.number("a damage to aura", -1..=i64::from(MAX_AURA))?;
    let life = input.number("a damage to life", -1..=i64::from(MAX_LIFE))?;
    if (aura, life) == (-1, -1) {
        return Err(input.refused("an attack must damage aura or life, so both cannot be -1"));
    }
    Ok(Attack { aura: aura.try_into().ok(), life: life.try_into().ok() })
}
