//! Grundy values straight from the rules. It needs no memory, and serves for the first heaps, for
//! games that never split, and when the workspace has no room for the sieve.

use super::Code;
use super::code::takes;
use super::kernel::read;

/// The value of the heap that follows those in `known`.
#[inline(always)]
pub(super) fn next_value<const W: usize>(code: Code, known: &[[u8; W]]) -> usize {
    let [none, one, two] = code.masks();
    let heap = known.len();
    // Each pass looks at 64 values. One past the largest that a cell holds finds none of them.
    let mut base = 0;
    loop {
        let bit = |value: usize| u64::from(value & !63 == base) << (value & 63);
        let mut seen = if heap < 64 && none >> heap & 1 == 1 { bit(0) } else { 0 };
        for take in takes(one) {
            if let Some([_, .., rest]) = known.get(..(heap + 1).wrapping_sub(take)) {
                seen |= bit(read(rest));
            }
        }
        for take in takes(two) {
            if let Some(parts) = known.get(1..heap.saturating_sub(take)) {
                let splits = parts.iter().zip(parts.iter().rev()).take(parts.len().div_ceil(2));
                seen = splits.fold(seen, |seen, (a, b)| seen | bit(read(a) ^ read(b)));
            }
        }
        if seen != u64::MAX {
            return base + seen.trailing_ones() as usize;
        }
        base += 64;
    }
}
