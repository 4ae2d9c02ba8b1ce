//! The dice duel of 100% Orange Juice.

use lastmove::Error;
use lastmove::tabletop::orange_juice::{self, Duel, Fighter};

use crate::pointer::{self, input, out};
use crate::status::{lastmove_status, status};

/// The most hit points of a fighter.
pub const LASTMOVE_ORANGE_JUICE_MAX_HIT_POINTS: u32 = 100;
/// The highest attack, defense or evasion. The lowest is its negative.
pub const LASTMOVE_ORANGE_JUICE_MAX_MODIFIER: i32 = 2;

const _: () = {
    assert!(LASTMOVE_ORANGE_JUICE_MAX_HIT_POINTS == orange_juice::MAX_HIT_POINTS);
    assert!(LASTMOVE_ORANGE_JUICE_MAX_MODIFIER == orange_juice::MAX_MODIFIER);
    assert!(-LASTMOVE_ORANGE_JUICE_MAX_MODIFIER == orange_juice::MIN_MODIFIER);
};

/// One side of a duel.
#[repr(C)]
pub struct lastmove_orange_juice_fighter {
    /// From 1 to 100.
    pub hit_points: u32,
    /// Added to the die of a strike: from -2 to 2.
    pub attack: i32,
    /// Added to the die of a block: from -2 to 2.
    pub defense: i32,
    /// Added to the die of an evasion: from -2 to 2.
    pub evasion: i32,
}

/// How a duel goes. Each figure is exact but for the rounding of doubles.
#[repr(C)]
pub struct lastmove_orange_juice_odds {
    /// The chance that the first fighter wins, from 0 to 1.
    pub first_wins: f64,
    /// The mean number of strikes by both fighters, counting the dodged ones and the last.
    pub mean_strikes: f64,
    /// The standard deviation of that number.
    pub strikes_deviation: f64,
}

/// The elements of workspace for `lastmove_orange_juice_solve`, as
/// LASTMOVE_ORANGE_JUICE_WORKSPACE_LEN gives.
///
/// Errors: LASTMOVE_OUT_OF_RANGE for hit points outside 1 to 100. Cost: O(1). Thread-safe.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lastmove_orange_juice_workspace_len(
    first_hit_points: u32,
    second_hit_points: u32,
    len: *mut usize,
) -> lastmove_status {
    status(|| {
        // SAFETY: the C contract.
        let len = unsafe { out(len)? };
        len.write(orange_juice::workspace_len(first_hit_points, second_hit_points)?);
        Ok(())
    })
}

/// The odds of a duel in which `first` strikes first.
///
/// Errors: LASTMOVE_OUT_OF_RANGE for a fighter past the limits, LASTMOVE_WORKSPACE_TOO_SMALL.
/// Cost: O(the product of the hit points). Thread-safe for distinct workspaces.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lastmove_orange_juice_solve(
    first: *const lastmove_orange_juice_fighter,
    second: *const lastmove_orange_juice_fighter,
    workspace: *mut f64,
    workspace_len: usize,
    odds: *mut lastmove_orange_juice_odds,
) -> lastmove_status {
    status(|| {
        // SAFETY: the C contract.
        let (first, second, odds) = unsafe { (input(first)?, input(second)?, out(odds)?) };
        // SAFETY: the C contract.
        let histories = unsafe { pointer::workspace(workspace, workspace_len)? };
        let solved = Duel::new(fighter(first)?, fighter(second)?).solve(histories)?;
        odds.write(lastmove_orange_juice_odds {
            first_wins: solved.first_wins,
            mean_strikes: solved.mean_strikes,
            strikes_deviation: solved.strikes_deviation,
        });
        Ok(())
    })
}

fn fighter(given: &lastmove_orange_juice_fighter) -> Result<Fighter, Error> {
    Fighter::new(given.hit_points, given.attack, given.defense, given.evasion)
}
