//! The sieve's inner loops in AVX-512 and AVX2.
//!
//! Both look up a vector of splits' values in the wanted set at once, and flag only the hits.

#![allow(unsafe_code)]

use core::arch::x86_64::*;
use core::array;
use core::mem::transmute;

use super::kernel::{Kernel, Portable, Splits, Word, bits, flag, include, read};
use super::sieve::{Stop, Stretch};
use crate::cpu;

/// Exists only if the processor has the features.
#[derive(Clone, Copy)]
pub(super) struct Avx512(());

/// Exists only if the processor has the features.
#[derive(Clone, Copy)]
pub(super) struct Avx2(());

impl Avx512 {
    pub fn detect() -> Option<Self> {
        cpu::has_avx512_vbmi2().then_some(Self(()))
    }
}

impl Avx2 {
    pub fn detect() -> Option<Self> {
        cpu::has_avx2().then_some(Self(()))
    }
}

impl Kernel for Avx512 {
    const RARITY: usize = 16;

    fn run<const W: usize>(self, stretch: Stretch, workspace: &mut [u8]) -> Option<Stop> {
        #[target_feature(enable = "avx512f,avx512bw,avx512vbmi,avx512vbmi2,popcnt")]
        fn run<const W: usize>(stretch: Stretch, workspace: &mut [u8]) -> Option<Stop> {
            stretch.run::<W>(Avx512(()), workspace)
        }
        // SAFETY: `self` shows that the processor has the features.
        unsafe { run::<W>(stretch, workspace) }
    }

    #[inline(always)]
    fn pack(self, flags: &[u8; 64]) -> u64 {
        // SAFETY: `self` shows that the processor has the features.
        unsafe { _mm512_movepi8_mask(wide(*flags)) }
    }

    #[inline(always)]
    fn sift<const W: usize>(
        self,
        splits: Splits<W>,
        wanted: &[Word],
        flags: &mut [u8],
        found: &mut [Word],
    ) {
        // SAFETY: `self` shows that the processor has the features.
        unsafe {
            if W == 1 && splits.small.len() * wanted.len() <= 1024 {
                return gather_bytes(splits, wanted, found);
            }
            sift_wide(splits, wanted, flags);
        }
        self.collect(flags, found);
    }
}

impl Kernel for Avx2 {
    const RARITY: usize = 10;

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
        // In a short run most splits are hits, and with many pages a look-up costs more than a flag.
        if splits.small.len() <= 256 || wanted.len() > 32 {
            return Portable.sift(splits, wanted, flags, found);
        }
        // SAFETY: `self` shows that the processor has the features.
        unsafe { sift_narrow(splits, wanted, flags) };
        self.collect(flags, found);
    }
}

#[inline(always)]
fn wide(bytes: [u8; 64]) -> __m512i {
    // SAFETY: any 64 bytes are a vector.
    unsafe { transmute(bytes) }
}

/// The values of the splits, 64 bytes at a time.
#[target_feature(enable = "avx512f,avx512bw,avx512vbmi")]
#[inline]
fn wide_values<const W: usize>(splits: Splits<W>) -> impl Iterator<Item = __m512i> {
    let backwards = wide(array::from_fn(|byte| (byte ^ (64 - W)) as u8));
    let small = splits.small.as_flattened().as_chunks().0.iter();
    small.zip(splits.large.as_flattened().as_chunks().0.iter().rev()).map(move |(small, large)| {
        _mm512_xor_si512(wide(*small), _mm512_permutexvar_epi8(backwards, wide(*large)))
    })
}

/// For short runs of small values: turns each value into a bit, with no flags and no branches.
#[target_feature(enable = "avx512f,avx512bw,avx512vbmi")]
#[inline]
fn gather_bytes<const W: usize>(splits: Splits<W>, wanted: &[Word], found: &mut [Word]) {
    let (one, low_byte) = (_mm512_set1_epi64(1), _mm512_set1_epi64(0xFF));
    for (index, (wanted, found)) in wanted.iter().zip(found).enumerate() {
        if bits(wanted) == 0 {
            continue;
        }
        let mut seen = _mm512_setzero_si512();
        for values in wide_values(splits) {
            // A value of another word becomes 64 or more, which shifts the bit out.
            let mut values = _mm512_xor_si512(values, _mm512_set1_epi8((64 * index) as i8));
            for _ in 0..8 {
                let bit = _mm512_sllv_epi64(one, _mm512_and_si512(values, low_byte));
                (seen, values) = (_mm512_or_si512(seen, bit), _mm512_srli_epi64::<8>(values));
            }
        }
        include(found, _mm512_reduce_or_epi64(seen) as u64);
    }
}

/// Up to eight words, and zeros after them.
#[target_feature(enable = "avx512f")]
#[inline]
fn load_words(words: &[Word]) -> __m512i {
    let lanes = ((1_u32 << words.len().min(8)) - 1) as u8;
    // SAFETY: only the lanes that lie in `words` are read.
    unsafe { _mm512_maskz_loadu_epi64(lanes, words.as_ptr().cast()) }
}

/// Flags the wanted values of the splits.
#[target_feature(enable = "avx512f,avx512bw,avx512vbmi,avx512vbmi2,popcnt")]
#[inline]
fn sift_wide<const W: usize>(splits: Splits<W>, wanted: &[Word], flags: &mut [u8]) {
    if W == 1 {
        // The shift brings a stray bit into each index, so both halves hold the set.
        let set = load_words(wanted);
        let set = _mm512_shuffle_i64x2::<0b0100_0100>(set, set);
        let powers = wide(array::from_fn(|byte| 1 << (byte % 8)));
        return flag_hits(splits, flags, |values| {
            let members = _mm512_permutexvar_epi8(_mm512_srli_epi16::<3>(values), set);
            _mm512_test_epi8_mask(members, _mm512_permutexvar_epi8(values, powers))
        });
    }
    let powers = wide(array::from_fn(|byte| (1_u16 << (byte / 2 % 16) >> (byte % 2 * 8)) as u8));
    // Two vectors hold a page of 1024 values.
    for (number, page) in wanted.chunks(16).enumerate() {
        let (low, high) = page.split_at(page.len().min(8));
        let (low, high) = (load_words(low), load_words(high));
        let either = _mm512_or_si512(low, high);
        if _mm512_test_epi64_mask(either, either) == 0 {
            continue;
        }
        let (start, size) = (_mm512_set1_epi16((64 * number) as i16), _mm512_set1_epi16(64));
        flag_hits(splits, flags, |values| {
            let index = _mm512_xor_si512(_mm512_srli_epi16::<4>(values), start);
            let inside = _mm512_cmplt_epu16_mask(index, size);
            let members = _mm512_maskz_permutex2var_epi16(inside, low, index, high);
            _mm512_test_epi16_mask(members, _mm512_permutexvar_epi16(values, powers)).into()
        });
    }
}

/// Flags the values that `hits` picks. They are first packed together, to spare a branch on each.
#[target_feature(enable = "avx512f,avx512bw,avx512vbmi,avx512vbmi2,popcnt")]
#[inline]
fn flag_hits<const W: usize>(splits: Splits<W>, flags: &mut [u8], hits: impl Fn(__m512i) -> u64) {
    let mut flag_all = |packed: &[u8], size| {
        for cell in packed.as_chunks::<W>().0.iter().take(size / W) {
            flag(flags, read(cell));
        }
    };
    let (mut packed, mut size) = ([0; 320], 0);
    // Hits thin out, so that late in a heap a branch around them is well predicted.
    let late = splits.small.len() > 4096;
    for values in wide_values(splits) {
        let hits = hits(values);
        if late && hits == 0 {
            continue;
        }
        let values = match W {
            1 => _mm512_maskz_compress_epi8(hits, values),
            _ => _mm512_maskz_compress_epi16(hits as u32, values),
        };
        if size > 256 {
            flag_all(&packed, size);
            size = 0;
        }
        // SAFETY: any vector is 64 bytes.
        packed[size..size + 64].copy_from_slice(&unsafe { transmute::<__m512i, [u8; 64]>(values) });
        size += W * hits.count_ones() as usize;
    }
    flag_all(&packed, size);
}

/// Flags the wanted values of the splits, 32 at a time. A page is 256 values.
#[target_feature(enable = "avx2")]
#[inline]
fn sift_narrow<const W: usize>(splits: Splits<W>, wanted: &[Word], flags: &mut [u8]) {
    let byte = |value: usize| _mm256_set1_epi8(value as i8);
    let powers = _mm256_set1_epi64x(i64::from_le_bytes([1, 2, 4, 8, 16, 32, 64, 128]));
    let backwards = _mm256_broadcastsi128_si256(_mm_set_epi64x(0x1_0203_0405_0607, 0x809_0A0B_0C0D_0E0F));
    let mut pages = [[_mm256_setzero_si256(); 2]; 8];
    for (half, words) in pages.as_flattened_mut().iter_mut().zip(wanted.chunks(2)) {
        let word = |index| words.get(index).map_or(0, bits) as i64;
        *half = _mm256_set_epi64x(word(1), word(0), word(1), word(0));
    }
    let large = splits.large.as_chunks::<32>().0.iter().rev();
    for (small, large) in splits.small.as_chunks::<32>().0.iter().zip(large) {
        let (ours, theirs) = (planes(small), planes(large));
        let [low, high] = [0, 1].map(|plane| {
            let halves = _mm256_shuffle_epi8(theirs[plane], backwards);
            _mm256_xor_si256(ours[plane], _mm256_permute4x64_epi64::<0b0100_1110>(halves))
        });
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
