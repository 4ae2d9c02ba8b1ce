//! The winners of many limits at once.

use core::mem::MaybeUninit;

use super::winner;
use crate::{Error, Player};

/// Who wins from `x = 1` under each limit. On x86-64 it picks AVX-512 or AVX2 at run time.
///
/// ```
/// use lastmove::{Player, doubling};
///
/// let mut winners = [None; 2];
/// doubling::winners(&[5, 7], &mut winners)?;
/// assert_eq!(winners, [Some(Player::First), Some(Player::Second)]);
/// # Ok::<(), lastmove::Error>(())
/// ```
///
/// # Errors
///
/// [`Error::LengthMismatch`], with nothing written. [`Error::ZeroLimit`] after every other limit
/// has been answered; a limit of 0 gets `None`.
pub fn winners(limits: &[u64], winners: &mut [Option<Player>]) -> Result<(), Error> {
    fill(limits, winners)
}

/// [`winners`] for the C interface, whose output may be uninitialised. `None` is written as 0.
#[doc(hidden)]
#[inline]
pub fn winners_uninit(limits: &[u64], winners: &mut [MaybeUninit<u8>]) -> Result<(), Error> {
    fill(limits, winners)
}

/// A byte that holds one answer: 0 for none, otherwise the number of a [`Player`].
///
/// The vector kernels store such bytes directly, so only the two types below may implement it.
pub(super) trait Slot: Sized {
    fn new(winner: Option<Player>) -> Self;
}

impl Slot for Option<Player> {
    #[inline]
    fn new(winner: Option<Player>) -> Self {
        winner
    }
}

impl Slot for MaybeUninit<u8> {
    #[inline]
    fn new(winner: Option<Player>) -> Self {
        Self::new(winner.map_or(0, |player| player as u8))
    }
}

fn fill<S: Slot>(limits: &[u64], winners: &mut [S]) -> Result<(), Error> {
    if limits.len() != winners.len() {
        return Err(Error::LengthMismatch);
    }
    let valid = cfg_select! {
        all(target_arch = "x86_64", target_feature = "sse2") => {
            super::x86::fastest(limits, winners)
        }
        _ => { portable(limits, winners) }
    };
    if valid { Ok(()) } else { Err(Error::ZeroLimit) }
}

/// Answers each limit, and says whether they were all valid.
#[inline]
pub(super) fn portable<S: Slot>(limits: &[u64], winners: &mut [S]) -> bool {
    let mut valid = true;
    for (&limit, slot) in limits.iter().zip(winners) {
        let answer = winner(limit).ok();
        valid &= answer.is_some();
        *slot = S::new(answer);
    }
    valid
}
