//! The sieve's inner loops in AVX2.

#![allow(unsafe_code)]

use core::arch::x86_64::*;
use core::mem::transmute;

use super::kernel::{Kernel, Portable, Rare, Splits, Word, bits, flag, include, read};
use super::sieve::{Stop, Stretch};
use crate::cpu;

/// Exists only if the processor has the features.
#[derive(Clone, Copy)]
pub(super) struct Avx2(());

impl Avx2 {
    pub fn detect() -> Option<Self> {
        cpu::has_avx2().then_some(Self(()))
    }
}

impl Kernel for Avx2 {
    const RARITY: usize = 10;
    const AHEAD: usize = 8;

    #[inline(always)]
    fn visit_rare<const W: usize>(
        self,
        rare: Rare<W>,
        words: usize,
        flags: &mut [u8],
        sets: &mut [Word],
    ) {
        // SAFETY: `self` shows that the processor has the features.
        unsafe {
            match words {
                1 => visit_together::<W, 1>(rare, words, sets),
                2 => visit_together::<W, 2>(rare, words, sets),
                4 | 8 => visit_together::<W, 4>(rare, words, sets),
                _ => rare.visit_each::<{ Self::AHEAD }>(self, words, flags, sets),
            }
        }
    }

    fn run<const W: usize>(self, stretch: Stretch, workspace: &mut [u8]) -> Option<Stop> {
        #[target_feature(enable = "avx2")]
        fn run<const W: usize>(stretch: Stretch, workspace: &mut [u8]) -> Option<Stop> {
            stretch.run::<W>(Avx2(()), workspace)
        }
        // SAFETY: `self` shows that the processor has the features.
        unsafe { run::<W>(stretch, workspace) }
    }

    #[inline(always)]
    fn pack(self, flags: &[u8; 64]) -> u64 {
        // SAFETY: `self` shows that the processor has the features; any 64 bytes are two vectors.
        unsafe {
            let [low, high] = transmute::<[u8; 64], [__m256i; 2]>(*flags);
            u64::from(_mm256_movemask_epi8(low) as u32) | (_mm256_movemask_epi8(high) as u64) << 32
        }
    }

    #[inline(always)]
    fn sift<const W: usize>(
        self,
        splits: Splits<W>,
        wanted: &[Word],
        flags: &mut [u8],
        found: &mut [Word],
    ) {
        if W == 1 && splits.small.len() * wanted.len() <= 1024 {
            // SAFETY: `self` shows that the processor has the features.
            return unsafe { gather_bytes(splits, wanted, found) };
        }
        // In a short run most splits are hits, and with many pages a look-up costs more than a flag.
        if splits.small.len() <= 256 || wanted.len() > 32 {
            return Portable.sift(splits, wanted, flags, found);
        }
        // SAFETY: `self` shows that the processor has the features.
        unsafe { sift_narrow(splits, wanted, flags) };
        self.collect(flags, found);
    }
}

/// For short runs of small values: turns each value into a bit, with no flags and no branches.
#[target_feature(enable = "avx2")]
#[inline]
fn gather_bytes<const W: usize>(splits: Splits<W>, wanted: &[Word], found: &mut [Word]) {
    let (one, low_byte) = (_mm256_set1_epi32(1), _mm256_set1_epi32(0xFF));
    let halves = wanted.as_flattened().as_chunks::<4>().0.iter();
    let halves = halves.zip(found.as_flattened_mut().as_chunks_mut().0).enumerate();
    for (index, (_, found)) in halves.filter(|(_, (wanted, _))| **wanted != [0; 4]) {
        let (mut seen, start) = (_mm256_setzero_si256(), _mm256_set1_epi8((32 * index) as i8));
        let large = splits.large.as_chunks().0.iter().rev();
        for (small, large) in splits.small.as_chunks().0.iter().zip(large) {
            let values = _mm256_xor_si256(planes(small)[0], reversed(planes(large)[0]));
            // A value outside these 32 becomes 32 or more, which shifts the bit out.
            let mut values = _mm256_xor_si256(values, start);
            for _ in 0..4 {
                let bit = _mm256_sllv_epi32(one, _mm256_and_si256(values, low_byte));
                (seen, values) = (_mm256_or_si256(seen, bit), _mm256_srli_epi32::<8>(values));
            }
        }
        // SAFETY: any vector is eight u32.
        let lanes = unsafe { transmute::<__m256i, [u32; 8]>(seen) };
        *found =
            lanes.iter().fold(u32::from_le_bytes(*found), |all, lane| all | lane).to_le_bytes();
    }
}

#[target_feature(enable = "avx2")]
#[inline]
fn reversed(bytes: __m256i) -> __m256i {
    let backwards = _mm_set_epi64x(0x0001_0203_0405_0607, 0x0809_0A0B_0C0D_0E0F);
    let halves = _mm256_shuffle_epi8(bytes, _mm256_broadcastsi128_si256(backwards));
    _mm256_permute4x64_epi64::<0b0100_1110>(halves)
}

/// Flags the wanted values of the splits, 32 at a time. A page is 256 values.
#[target_feature(enable = "avx2")]
#[inline]
fn sift_narrow<const W: usize>(splits: Splits<W>, wanted: &[Word], flags: &mut [u8]) {
    let byte = |value: usize| _mm256_set1_epi8(value as i8);
    let powers = _mm256_set1_epi64x(i64::from_le_bytes([1, 2, 4, 8, 16, 32, 64, 128]));
    let mut pages = [[_mm256_setzero_si256(); 2]; 8];
    for (half, words) in pages.as_flattened_mut().iter_mut().zip(wanted.chunks(2)) {
        let word = |index| words.get(index).map_or(0, bits) as i64;
        *half = _mm256_set_epi64x(word(1), word(0), word(1), word(0));
    }
    let large = splits.large.as_chunks::<32>().0.iter().rev();
    for (small, large) in splits.small.as_chunks::<32>().0.iter().zip(large) {
        let (ours, theirs) = (planes(small), planes(large));
        let low = _mm256_xor_si256(ours[0], reversed(theirs[0]));
        let high = _mm256_xor_si256(ours[1], reversed(theirs[1]));
        let index = _mm256_and_si256(_mm256_srli_epi16::<3>(low), byte(15));
        let mut members = _mm256_setzero_si256();
        let used = if W == 1 { 1 } else { wanted.len() / 4 };
        for (number, &[first, second]) in pages.iter().take(used).enumerate() {
            let (first, second) =
                (_mm256_shuffle_epi8(first, index), _mm256_shuffle_epi8(second, index));
            let inside = _mm256_cmpeq_epi8(high, byte(number));
            let page = _mm256_and_si256(_mm256_blendv_epi8(first, second, low), inside);
            members = _mm256_or_si256(members, page);
        }
        let bit = _mm256_shuffle_epi8(powers, _mm256_and_si256(low, byte(7)));
        let hits = _mm256_cmpeq_epi8(_mm256_and_si256(members, bit), bit);
        let mut hits = _mm256_movemask_epi8(hits) as u32;
        while hits != 0 {
            let lane = hits.trailing_zeros() as usize % 32;
            flag(flags, read(&small[lane]) ^ read(&large[31 - lane]));
            hits &= hits - 1;
        }
    }
}

/// The low bytes and the high bytes of 32 values.
#[target_feature(enable = "avx2")]
#[inline]
fn planes<const W: usize>(cells: &[[u8; W]; 32]) -> [__m256i; 2] {
    // SAFETY: any 32 bytes are a vector.
    let load = |bytes| unsafe { transmute::<[u8; 32], __m256i>(bytes) };
    let &[first, second] = cells.as_flattened().as_chunks().0 else {
        return [load(cells.map(|cell| cell[0])), _mm256_setzero_si256()];
    };
    let (first, second, low) = (load(first), load(second), _mm256_set1_epi16(0xFF));
    let pack = |a, b| _mm256_permute4x64_epi64::<0b1101_1000>(_mm256_packus_epi16(a, b));
    [
        pack(_mm256_and_si256(first, low), _mm256_and_si256(second, low)),
        pack(_mm256_srli_epi16::<8>(first), _mm256_srli_epi16::<8>(second)),
    ]
}

/// Gives each of the next heaps a lane, and fills `N` words of their sets in a pass.
#[target_feature(enable = "avx2")]
fn visit_together<const W: usize, const N: usize>(rare: Rare<W>, words: usize, sets: &mut [Word]) {
    let splat = |value: usize| _mm256_set1_epi64x(value as i64);
    for first in (0..words / N).map(|pass| pass * N) {
        let mut seen = [[splat(0); 2]; N];
        for (value, others) in rare.splits::<8>() {
            for (half, others) in others.as_chunks::<4>().0.iter().enumerate() {
                let values = _mm256_xor_si256(widen(others), splat(value ^ (64 * first)));
                for (word, seen) in seen.iter_mut().enumerate() {
                    // A value of another word becomes 64 or more, which shifts the bit out.
                    let bit =
                        _mm256_sllv_epi64(splat(1), _mm256_xor_si256(values, splat(64 * word)));
                    seen[half] = _mm256_or_si256(seen[half], bit);
                }
            }
        }
        for (word, seen) in (first..).zip(seen) {
            // SAFETY: any two vectors are as many words.
            let seen = unsafe { transmute::<[__m256i; 2], [u64; 8]>(seen) };
            for (lane, members) in seen.into_iter().enumerate() {
                if let Some(word) = sets.get_mut(lane * words + word) {
                    include(word, members);
                }
            }
        }
    }
}

#[target_feature(enable = "avx2")]
#[inline]
fn widen<const W: usize>(cells: &[[u8; W]; 4]) -> __m256i {
    let start = cells.as_ptr();
    // SAFETY: each load reads exactly the cells, which are of one byte or two.
    unsafe {
        match W {
            1 => _mm256_cvtepu8_epi64(_mm_loadu_si32(start.cast())),
            _ => _mm256_cvtepu16_epi64(_mm_loadl_epi64(start.cast())),
        }
    }
}
