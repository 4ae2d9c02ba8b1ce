//! The winning and losing intervals that explain an answer.

use super::{Position, top_below};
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
    match Position::start(limit) {
        Ok(start) => {
            Ok(Intervals { high: limit, given: 0, count: start.analyze().plies as u8 + 1 })
        }
        Err(error) => Err(error),
    }
}

/// The iterator that [`intervals`] returns. Losing and winning intervals alternate.
#[derive(Clone, Debug)]
pub struct Intervals {
    high: u64,
    given: u8,
    count: u8,
}

impl Iterator for Intervals {
    type Item = Interval;

    #[inline]
    fn next(&mut self) -> Option<Interval> {
        if self.given == self.count {
            return None;
        }
        let (high, mover_wins) = (self.high, self.given % 2 == 1);
        self.high = top_below(high, mover_wins);
        self.given += 1;
        Some(Interval { low: self.high + 1, high, winner: Player::first_if(mover_wins) })
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        let left = usize::from(self.count - self.given);
        (left, Some(left))
    }
}

impl ExactSizeIterator for Intervals {}

impl core::iter::FusedIterator for Intervals {}
