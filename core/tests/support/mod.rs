//! What the tests of several games share.

#![allow(dead_code)] // Each test binary uses its own part.

pub mod opponent;

use fastrand::Rng;
use lastmove::{Analysis, Player};

/// The winner, the number after the best move, and the plies.
pub type Verdict = (Player, Option<u64>, u64);

pub fn verdict(analysis: Analysis) -> Verdict {
    (analysis.winner, analysis.next, analysis.plies)
}

/// One node of a game tree in normal play, from its solved children, the smallest change first.
pub fn minimax(children: impl IntoIterator<Item = (u64, Verdict)>) -> Verdict {
    let options = children
        .into_iter()
        .map(|(next, (winner, _, plies))| (winner.other(), Some(next), plies + 1));
    let regret = |&(winner, _, plies): &Verdict| match winner {
        Player::First => (0, plies),
        Player::Second => (1, u64::MAX - plies),
    };
    options.min_by_key(regret).unwrap_or((Player::Second, None, 0))
}

/// A number of any width, often next to a power of two or to 2^64 - 1.
pub fn wide(rng: &mut Rng) -> u64 {
    let near = match rng.u8(..4) {
        0 => 1 << rng.u32(..64),
        1 => u64::MAX - rng.u64(..8),
        2 => rng.u64(..),
        _ => rng.u64(..) >> rng.u32(..64),
    };
    near.saturating_add_signed(rng.i64(-3..=3))
}

/// Runs `solve` in a dirty workspace of exactly `len` elements and in a longer one, whose surplus
/// must stay untouched; both must give the same answer. One element fewer must be refused.
#[track_caller]
pub fn in_workspace<T: Copy + PartialEq, A: PartialEq + std::fmt::Debug>(
    len: usize,
    dirt: T,
    mut solve: impl FnMut(&mut [T]) -> Result<A, lastmove::Error>,
) -> A {
    let mut workspace = vec![dirt; len + 16];
    let answer = solve(&mut workspace).unwrap();
    assert!(workspace[len..].iter().all(|&guard| guard == dirt), "wrote past the workspace");
    assert_eq!(solve(&mut workspace[..len]).unwrap(), answer);
    if len > 0 {
        assert_eq!(solve(&mut workspace[..len - 1]), Err(lastmove::Error::WorkspaceTooSmall));
    }
    answer
}
