//! The fast way to extend a run of values.
//!
//! While it works, the value v is the byte with only bit v set. The options of a heap are then a
//! few ORs, and the least missing value is their lowest clear bit. A misère loss is the value 0,
//! and a win has no bit.

use core::cell::Cell;

use crate::Convention;

/// Seven moves give values up to 7, the last that has a bit.
const MOST_MOVES: usize = 7;

/// Whether computing `count` values repays recoding the window. Firmware saves the flash instead.
pub(super) fn pays(moves: &[[u8; 4]], count: usize) -> bool {
    !cfg!(target_os = "none")
        && moves.len() <= MOST_MOVES
        && moves.last().is_some_and(|&largest| count > 16 + amount(largest) / 8)
}

fn amount(take: [u8; 4]) -> usize {
    u32::from_le_bytes(take) as usize
}

/// Computes all of `values` after the first `window`.
pub(super) fn extend(
    moves: &[[u8; 4]],
    convention: Convention,
    values: &mut [u8],
    window: usize,
) -> Option<()> {
    let misere = convention == Convention::Misere;
    for value in values.get_mut(..window)? {
        *value = if misere { u8::from(*value == 0) } else { 1u8.wrapping_shl((*value).into()) };
    }
    let has = |take| moves.iter().any(|&other| amount(other) == take);
    let run = Run {
        cells: Cell::from_mut(values).as_slice_of_cells(),
        window,
        barred: if misere { !1 } else { 0 },
    };
    match (has(1), has(2)) {
        (false, false) => run.fill::<false, false>(moves),
        (true, false) => run.fill::<true, false>(moves.get(1..)?),
        (false, true) => run.fill::<false, true>(moves.get(1..)?),
        (true, true) => run.fill::<true, true>(moves.get(2..)?),
    }?;
    if misere {
        values.iter_mut().for_each(|value| *value ^= 1);
    } else {
        for value in values {
            // `trailing_zeros`, in a form that every vector unit has.
            let within = |bits: u8| u8::from(*value & bits != 0);
            *value = within(0xAA) | within(0xCC) << 1 | within(0xF0) << 2;
        }
    }
    Some(())
}

struct Run<'a> {
    cells: &'a [Cell<u8>],
    window: usize,
    /// Bits that no heap may get.
    barred: u8,
}

impl Run<'_> {
    /// The moves 1 and 2 read registers, as waiting for a fresh store would set the pace. The `far`
    /// moves read memory.
    fn fill<const ONE: bool, const TWO: bool>(&self, far: &[[u8; 4]]) -> Option<()> {
        match far.len() {
            0..=2 => self.fill_unrolled::<ONE, TWO, 2>(far),
            3 => self.fill_unrolled::<ONE, TWO, 3>(far),
            4 => self.fill_unrolled::<ONE, TWO, 4>(far),
            5 => self.fill_unrolled::<ONE, TWO, 5>(far),
            _ => self.fill_unrolled::<ONE, TWO, MOST_MOVES>(far),
        }
    }

    #[inline(never)]
    fn fill_unrolled<const ONE: bool, const TWO: bool, const FAR: usize>(
        &self,
        far: &[[u8; 4]],
    ) -> Option<()> {
        let (known, fresh) = self.cells.split_at_checked(self.window)?;
        // Spare places repeat the largest move, which changes nothing.
        let mut sources = [self.cells.get(..fresh.len())?; FAR];
        for (source, &take) in sources.iter_mut().zip(far) {
            let start = self.window.checked_sub(amount(take))?;
            *source = self.cells.get(start..)?.get(..fresh.len())?;
        }
        let mut last = known.last()?.get();
        let mut before_last = if TWO { known.iter().nth_back(1)?.get() } else { 0 };
        let barred = self.barred;
        for (index, cell) in fresh.iter().enumerate() {
            let mut seen = barred;
            for source in sources {
                seen |= source.get(index)?.get();
            }
            if TWO {
                seen |= before_last;
            }
            if ONE {
                seen |= last;
            }
            (before_last, last) = (last, !seen & seen.wrapping_add(1));
            cell.set(last);
        }
        Some(())
    }
}
