//! The winning and losing intervals that explain an answer.

use crate::{Error, Player};

/// A run of values of `x` with the same winner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Interval {
    /// The lowest `x` of the run.
    pub low: u64,
    /// The highest `x` of the run.
    pub high: u64,
    /// Who wins from each `x` in it.
    pub winner: Player,
}

/// The intervals of a limit, from the limit down to 1.
///
/// ```
/// use lastmove::doubling;
///
/// let bounds = doubling::intervals(25)?.map(|run| (run.low, run.high));
/// assert!(bounds.eq([(13, 25), (6, 12), (3, 5), (1, 2)]));
/// # Ok::<(), lastmove::Error>(())
/// ```
///
/// # Errors
///
/// [`Error::ZeroLimit`].
#[inline]
pub const fn intervals(limit: u64) -> Result<Intervals, Error> {
    if limit == 0 {
        return Err(Error::ZeroLimit);
    }
    Ok(Intervals::of(limit))
}

/// The iterator that [`intervals`] returns. Losing and winning intervals alternate.
#[derive(Clone, Debug)]
pub struct Intervals {
    /// The top of the current interval; 0 once they have all been given.
    high: u64,
    mover_wins: bool,
}

impl Intervals {
    pub(super) const fn of(limit: u64) -> Self {
        Self { high: limit, mover_wins: false }
    }

    pub(super) const fn winner(&self) -> Player {
        Player::first_if(self.mover_wins)
    }

    /// A number stays out of a losing interval if it has a move that stays within it (`2x` will
    /// do), and out of a winning one only if `2x + 1` does too.
    pub(super) const fn top_of_next(&self) -> u64 {
        self.high.saturating_sub(self.mover_wins as u64) / 2
    }

    pub(super) const fn descend(&mut self) {
        self.high = self.top_of_next();
        self.mover_wins = !self.mover_wins;
    }
}

impl Iterator for Intervals {
    type Item = Interval;

    #[inline]
    fn next(&mut self) -> Option<Interval> {
        let (high, winner) = (self.high, self.winner());
        self.descend();
        (high > 0).then_some(Interval { low: self.high + 1, high, winner })
    }
}

impl core::iter::FusedIterator for Intervals {}
