//! The fewest terms of each total in turn, in a ring as long as the largest stamp.

use super::Stamps;
use crate::Error;

/// The fewest terms of a total that no sum makes. Real counts stay near twice the largest stamp.
pub const NEVER: u32 = u32::MAX;

/// Total `n` is kept in slot `n % largest`.
#[derive(Clone, Copy, Debug)]
pub struct Scan {
    /// The last total whose value is known.
    pub last: u64,
    slot: u32,
    /// How many totals in a row took one term more than the total a lap before.
    streak: u32,
}

impl Scan {
    pub const START: Self = Self { last: 0, slot: 0, streak: 0 };

    pub fn settled(&self, stamps: Stamps) -> bool {
        self.streak >= stamps.largest
    }

    pub fn slot(&self) -> usize {
        self.slot as usize
    }

    /// The slot of the total that is `stamp` before the last, in a ring of `len`.
    #[inline(always)]
    pub fn behind(&self, stamp: u32, len: usize) -> usize {
        let slot = self.slot().wrapping_sub(stamp as usize);
        slot.min(slot.wrapping_add(len))
    }

    /// Moves to the next total. Gives its fewest terms, and the index of the smallest stamp in any
    /// sum that short.
    #[inline(always)]
    pub fn step<const CHOOSE: bool>(
        &mut self,
        stamps: Stamps,
        ring: &mut [u32],
    ) -> Result<(u32, usize), Error> {
        // Among any `largest` terms, some add up to a multiple of `largest`. So a shortest sum for
        // a total past its square uses it, and a sound scan has settled a lap later.
        let largest = u64::from(stamps.largest);
        if self.last > largest * (largest + 2) || self.slot >= stamps.largest {
            return Err(Error::BadState);
        }
        if self.last == 0 {
            ring.fill(NEVER);
            *ring.first_mut().ok_or(Error::BadState)? = 0;
        }
        self.last += 1;
        self.slot = if self.slot + 1 == stamps.largest { 0 } else { self.slot + 1 };

        // In the first lap, the slots not yet reached stand for negative totals, and hold NEVER.
        let (mut fewest, mut smallest, mut choice) = (NEVER, 0, 0);
        for (index, &stamp) in stamps.values.iter().enumerate() {
            let before = *ring.get(self.behind(stamp, ring.len())).ok_or(Error::BadState)?;
            if !CHOOSE {
                fewest = fewest.min(before);
            } else if (before, stamp) < (fewest, smallest) {
                (fewest, smallest, choice) = (before, stamp, index);
            }
        }
        let fewest = fewest.saturating_add(1);
        let cell = ring.get_mut(self.slot()).ok_or(Error::BadState)?;
        let repeats = self.last >= largest && fewest == cell.saturating_add(1);
        self.streak = if repeats { self.streak.saturating_add(1) } else { 0 };
        *cell = fewest;
        Ok((fewest, choice))
    }

    pub fn save(&self) -> [u64; 2] {
        [self.last, u64::from(self.slot) << 32 | u64::from(self.streak)]
    }

    pub fn restore(last: u64, place: u64) -> Self {
        Self { last, slot: (place >> 32) as u32, streak: place as u32 }
    }
}
