//! Flags the values of splits from 64-bit words, since AVX2 has no scatter. A flag then costs one
//! store, and no load or bounds check of its own.

use crate::heaps::octal::kernel::{Kernel, LANES, Rare, Splits, Word, bits};

/// The values in a word of cells of `W` bytes.
#[inline(always)]
fn cells<const W: usize>(word: u64) -> impl Iterator<Item = usize> {
    (0..8 / W).map(move |cell| (word >> (8 * W * cell)) as usize % (1 << (8 * W)))
}

/// Flags the value of every split. The number of `flags` is a power of two.
#[inline(always)]
pub(super) fn flag_splits<const W: usize>(splits: Splits<W>, flags: &mut [u8]) {
    let Some(last) = flags.len().checked_sub(1) else { return };
    let small = splits.small.as_flattened().as_chunks().0.iter();
    for (small, large) in small.zip(splits.large.as_flattened().as_chunks().0.iter().rev()) {
        const EVEN: u64 = 0x0000_FFFF_0000_FFFF;
        let large = match (W, bits(large)) {
            (1, large) => large.swap_bytes(),
            (_, large) => ((large & EVEN) << 16 | large >> 16 & EVEN).rotate_left(32),
        };
        for value in cells::<W>(bits(small) ^ large) {
            flags[value & last] = u8::MAX;
        }
    }
}

/// [`Kernel::visit_rare`] for values below `BOUND`, with that many flags for each heap.
#[inline(always)]
pub(super) fn flag_rare<const W: usize, const BOUND: usize>(
    kernel: impl Kernel,
    rare: Rare<W>,
    flags: &mut [u8],
    sets: &mut [Word],
) {
    let Some(lanes) = flags.as_chunks_mut::<BOUND>().0.first_chunk_mut::<LANES>() else { return };
    let ones = u64::MAX / ((1 << (8 * W)) - 1);
    for (value, others) in rare.splits::<LANES>() {
        let words = others.as_flattened().as_chunks().0.iter();
        for (word, lanes) in words.zip(lanes.chunks_exact_mut(8 / W)) {
            for (value, lane) in cells::<W>(bits(word) ^ (value as u64 * ones)).zip(lanes) {
                lane[value % BOUND] = u8::MAX;
            }
        }
    }
    for (lane, set) in lanes.iter_mut().zip(sets.chunks_exact_mut(BOUND / 64)) {
        kernel.collect(lane, set);
    }
}
