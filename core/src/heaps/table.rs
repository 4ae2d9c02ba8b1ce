//! What is known of one game: its rules, a stretch of its values, and perhaps their period.

use super::octal::Code;
use super::{Grundy, Heap, Period, range};
use crate::{Convention, Error, Player};

/// The moves that a heap allows.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Rules<'a> {
    /// Take from 1 to this many. The values have a closed form, so none are stored.
    Range(u64),
    /// Take one of these little-endian amounts, which are distinct, positive and ascending.
    Set(&'a [[u8; 4]]),
    Octal(Code),
}

/// Little-endian values of one width.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Values<'a> {
    Bytes(&'a [u8]),
    Pairs(&'a [[u8; 2]]),
    Quads(&'a [[u8; 4]]),
}

impl Values<'_> {
    pub(crate) fn len(&self) -> usize {
        match self {
            Self::Bytes(values) => values.len(),
            Self::Pairs(values) => values.len(),
            Self::Quads(values) => values.len(),
        }
    }

    #[inline]
    fn get(&self, index: u64) -> Option<u64> {
        let index = usize::try_from(index).ok()?;
        Some(match self {
            Self::Bytes(values) => (*values.get(index)?).into(),
            Self::Pairs(values) => u16::from_le_bytes(*values.get(index)?).into(),
            Self::Quads(values) => u32::from_le_bytes(*values.get(index)?).into(),
        })
    }
}

/// A solved game, ready to be asked about heaps. It borrows its values and never changes them, so
/// they can sit in flash: see [`Table::from_bytes`].
///
/// A table answers the heaps that it holds and, once its period is proved, all that repeat them.
/// Any other heap is [`Error::Unfinished`].
#[derive(Clone, Copy, Debug)]
pub struct Table<'a> {
    pub(crate) rules: Rules<'a>,
    /// In misère play the values are outcomes: 0 where the mover loses, and 1 elsewhere.
    pub(crate) convention: Convention,
    pub(crate) period: Option<Period>,
    /// The heap of the first value. A subtraction game with a long period keeps only a window.
    pub(crate) first: u64,
    pub(crate) values: Values<'a>,
}

impl Table<'static> {
    /// Nim in normal play: take any amount from a heap.
    pub const NIM: Self = Self::closed(u64::MAX, Convention::Normal);

    /// The game in which a move takes from 1 to `most` tokens.
    ///
    /// # Errors
    ///
    /// [`Error::EmptySet`] if `most` is 0.
    pub const fn range(most: u64, convention: Convention) -> Result<Self, Error> {
        if most == 0 { Err(Error::EmptySet) } else { Ok(Self::closed(most, convention)) }
    }

    const fn closed(most: u64, convention: Convention) -> Self {
        let period = match most.checked_add(1) {
            Some(period) => Some(Period { preperiod: 0, period }),
            None => None,
        };
        Self { rules: Rules::Range(most), convention, period, first: 0, values: Values::Bytes(&[]) }
    }
}

impl<'a> Table<'a> {
    /// The period of the Grundy values or, in misère play, of the outcomes, if it is proved.
    /// The range 1 to 2^64 - 1 has none that fits in 64 bits.
    pub const fn period(&self) -> Option<Period> {
        self.period
    }

    /// The convention that the table was solved for.
    pub const fn convention(&self) -> Convention {
        self.convention
    }

    /// A heap of this game, to put in a [`Sum`](super::Sum).
    pub const fn heap(self, size: u64) -> Heap<'a> {
        Heap { table: self, size }
    }

    /// The Grundy value of a heap, in O(1).
    ///
    /// # Errors
    ///
    /// [`Error::Unfinished`] or [`Error::MisereSum`].
    pub fn grundy(&self, heap: u64) -> Result<Grundy, Error> {
        match self.convention {
            Convention::Normal => self.value(heap).map(Grundy).ok_or(Error::Unfinished),
            Convention::Misere => Err(Error::MisereSum),
        }
    }

    /// Who wins a lone heap, in O(1).
    ///
    /// # Errors
    ///
    /// [`Error::Unfinished`].
    pub fn winner(&self, heap: u64) -> Result<Player, Error> {
        Ok(Grundy(self.value(heap).ok_or(Error::Unfinished)?).winner())
    }

    /// The Grundy value or the misère outcome.
    pub(crate) fn value(&self, heap: u64) -> Option<u64> {
        if let Rules::Range(most) = self.rules {
            return Some(range::value(most, heap, self.convention));
        }
        if let Some(value) = heap.checked_sub(self.first).and_then(|index| self.values.get(index)) {
            return Some(value);
        }
        // Look at the first heap in the table that repeats this one.
        let Period { preperiod, period } = self.period?;
        heap.checked_sub(preperiod)?;
        let start = self.first.max(preperiod);
        let ahead = match heap.abs_diff(start).checked_rem(period)? {
            behind if heap < start && behind > 0 => period - behind,
            ahead => ahead,
        };
        self.values.get((start - self.first).checked_add(ahead)?)
    }
}
