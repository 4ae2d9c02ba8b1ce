//! Finds a few wanted values among many splits, by looking each value up with byte shuffles.

use core::arch::x86_64::*;
use core::array;

use super::{pair, vector};
use crate::heaps::octal::kernel::{Splits, Word, bits, include, read};

/// Adds the wanted values of the splits to `found`, if they lie in eight pages in a row. A page is
/// 128 values, whose bits fill one shuffle's table.
#[target_feature(enable = "avx2,popcnt")]
#[inline]
pub(super) fn sift_few<const W: usize>(
    splits: Splits<W>,
    wanted: &[Word],
    found: &mut [Word],
) -> bool {
    let is_wanted = |word| bits(word) != 0;
    let (Some(first), Some(last)) =
        (wanted.iter().position(is_wanted), wanted.iter().rposition(is_wanted))
    else {
        return true;
    };
    let pages = last.wrapping_sub(first) / 2 + 1;
    // Short of the bound, an empty page must follow, for the values beyond to be looked up in.
    match pages + usize::from(first + 2 * pages < wanted.len()) {
        1 => look_up::<W, 1>(splits, wanted, first, found),
        2 => look_up::<W, 2>(splits, wanted, first, found),
        3 => look_up::<W, 3>(splits, wanted, first, found),
        4 => look_up::<W, 4>(splits, wanted, first, found),
        5 | 6 => look_up::<W, 6>(splits, wanted, first, found),
        7 | 8 => look_up::<W, 8>(splits, wanted, first, found),
        _ => return false,
    }
    true
}

/// Looks up the values of 32 splits at a time in `N` pages of `wanted`, from its word `first`,
/// until all are found.
#[target_feature(enable = "avx2,popcnt")]
fn look_up<const W: usize, const N: usize>(
    splits: Splits<W>,
    wanted: &[Word],
    first: usize,
    found: &mut [Word],
) {
    // A shuffle gives 0 for a negative index and wraps a large one. So a value is looked up in its
    // own page and in all before it, and each table also holds the page before, to cancel that one.
    let word = |index: usize| wanted.get(first + index).map_or(0, bits) as i64;
    let page =
        |page| _mm256_broadcastsi128_si256(_mm_set_epi64x(word(2 * page + 1), word(2 * page)));
    let tables: [_; N] = array::from_fn(|number| match number.checked_sub(1) {
        Some(last) => _mm256_xor_si256(page(number), page(last)),
        None => page(0),
    });
    let powers = vector(array::from_fn(|byte| 1 << (byte % 8)));
    let missing = wanted.iter().zip(&*found).map(|(wanted, found)| bits(wanted) & !bits(found));
    let mut left: u64 = missing.map(|word| u64::from(word.count_ones())).sum();
    let small = splits.small.as_chunks::<32>().0.iter();
    for (small, large) in small.zip(splits.large.as_chunks::<32>().0.iter().rev()) {
        let (mut bytes, places) = locate(small, large, first);
        let mut members = _mm256_setzero_si256();
        for table in tables {
            members = _mm256_xor_si256(members, _mm256_shuffle_epi8(table, bytes));
            bytes = _mm256_subs_epi8(bytes, _mm256_set1_epi8(16));
        }
        let bit = _mm256_shuffle_epi8(powers, places);
        let hits = _mm256_cmpeq_epi8(_mm256_and_si256(members, bit), bit);
        let mut hits = _mm256_movemask_epi8(hits) as u32;
        while hits != 0 {
            let lane = hits.trailing_zeros() as usize % 32;
            // Packing swaps the second and third quarters.
            let split = if W == 1 { lane } else { lane & 7 | (lane & 8) << 1 | (lane & 16) >> 1 };
            let value = read(&small[split]) ^ read(&large[31 - split]);
            if let Some((word, wanted)) = found.get_mut(value / 64).zip(wanted.get(value / 64)) {
                left -= (bits(wanted) & !bits(word)) >> (value % 64) & 1;
                include(word, 1 << (value % 64));
            }
            if left == 0 {
                return;
            }
            hits &= hits - 1;
        }
    }
}

/// For the values of 32 splits, the byte of a set that holds each, counted from the word `first` and
/// saturated, and a shuffle's index that is its place in that byte, modulo 8.
#[target_feature(enable = "avx2")]
#[inline]
fn locate<const W: usize>(
    small: &[[u8; W]; 32],
    large: &[[u8; W]; 32],
    first: usize,
) -> (__m256i, __m256i) {
    let (small, large) = (small.as_flattened().as_chunks().0, large.as_flattened().as_chunks().0);
    match (small, large) {
        ([small], [large]) => {
            let values = pair::<W>(small, large);
            let bytes = _mm256_and_si256(_mm256_srli_epi16::<3>(values), _mm256_set1_epi8(31));
            let bytes = _mm256_sub_epi8(bytes, _mm256_set1_epi8((8 * first) as i8));
            (bytes, _mm256_and_si256(values, _mm256_set1_epi8(7)))
        }
        ([a, b], [c, d]) => {
            let values = [pair::<W>(a, d), pair::<W>(b, c)];
            let start = _mm256_set1_epi16((8 * first) as i16);
            let [a, b] = values.map(|half| _mm256_sub_epi16(_mm256_srli_epi16::<3>(half), start));
            let [c, d] = values.map(|half| _mm256_and_si256(half, _mm256_set1_epi16(7)));
            (_mm256_packs_epi16(a, b), _mm256_packs_epi16(c, d))
        }
        _ => (_mm256_set1_epi8(-1), _mm256_setzero_si256()),
    }
}
