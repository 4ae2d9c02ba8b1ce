//! A fighter, and what one strike does to it.

use super::{MAX_HIT_POINTS, MAX_MODIFIER, MIN_MODIFIER};
use crate::Error;

/// The highest roll, and so the most that one strike can cost.
pub(super) const MAX_DAMAGE: usize = 6 + MAX_MODIFIER as usize;

/// Of the 36 pairs of dice, how many do each damage from 0.
pub(super) type Damages = [u8; MAX_DAMAGE + 1];

/// Hit points and three modifiers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fighter {
    pub(super) hit_points: u8,
    attack: i8,
    defense: i8,
    evasion: i8,
}

impl Fighter {
    /// Checks the fighter's figures.
    ///
    /// # Errors
    ///
    /// [`Error::OutOfRange`] unless `hit_points` is 1 to [`MAX_HIT_POINTS`] and each modifier is
    /// [`MIN_MODIFIER`] to [`MAX_MODIFIER`].
    pub fn new(hit_points: u32, attack: i32, defense: i32, evasion: i32) -> Result<Self, Error> {
        let modifier = |value| match value {
            MIN_MODIFIER..=MAX_MODIFIER => Ok(value as i8),
            _ => Err(Error::OutOfRange),
        };
        Ok(Self {
            hit_points: checked_hit_points(hit_points)?,
            attack: modifier(attack)?,
            defense: modifier(defense)?,
            evasion: modifier(evasion)?,
        })
    }

    /// What a strike does to `target` when that has `left` hit points.
    pub(super) fn strike(self, target: Self, left: u8) -> Damages {
        let mut damages = [0; MAX_DAMAGE + 1];
        for strike_die in 1..7 {
            let power = roll(strike_die, self.attack);
            let evades = target.evades(power, left.into());
            for die in 1..7 {
                let damage = match evades {
                    true if roll(die, target.evasion) > power => 0,
                    true => power,
                    false => (power - roll(die, target.defense)).max(1),
                };
                if let Some(ways) = damages.get_mut(damage as usize) {
                    *ways += 1;
                }
            }
        }
        damages
    }

    fn evades(self, power: i32, left: i32) -> bool {
        let best_block_fails = left <= (power - roll(6, self.defense)).max(1);
        let cannot_fail = power < roll(1, self.evasion);
        let worth_the_risk = power < left && power < roll(3, self.evasion);
        best_block_fails || cannot_fail || worth_the_risk
    }
}

pub(super) const fn checked_hit_points(hit_points: u32) -> Result<u8, Error> {
    match hit_points {
        1..=MAX_HIT_POINTS => Ok(hit_points as u8),
        _ => Err(Error::OutOfRange),
    }
}

fn roll(die: i32, modifier: i8) -> i32 {
    (die + i32::from(modifier)).max(1)
}
