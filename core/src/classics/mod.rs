//! The classic number games, exact at every 64-bit size.

pub mod euclid;
pub mod fibonacci_nim;
pub mod multiply;
pub mod wythoff;

use crate::Player;

/// The two numbers of [`wythoff`] or [`euclid`], in the order given. A move is the pair it leaves.
pub type Pair = [u64; 2];

/// Who wins a classic game, and with which move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Outcome<Move> {
    /// Who wins with best play.
    pub winner: Player,
    /// The first winning move in the game's order of moves, or `None` if the mover loses.
    pub winning_move: Option<Move>,
}

impl<Move: Copy> Outcome<Move> {
    const fn with(winning_move: Option<Move>) -> Self {
        Self { winner: Player::first_if(winning_move.is_some()), winning_move }
    }
}

/// `n / φ` rounded down, where φ is the golden ratio.
///
/// With 64 bits of `1 / φ`, the estimate is right or one short. As `1 / φ` is the positive root of
/// `x² = 1 - x`, a number `c` is below `n / φ` exactly when `c² < n (n - c)`, which settles it.
#[inline(never)]
const fn over_phi(n: u64) -> u64 {
    const RECIPROCAL: u128 = 0x9E37_79B9_7F4A_7C15;
    let estimate = ((n as u128 * RECIPROCAL) >> 64) as u64;
    let above = estimate + 1;
    let fits = above as u128 * (above as u128) < n as u128 * n.saturating_sub(above) as u128;
    estimate + fits as u64
}
