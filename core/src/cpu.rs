//! Which vector instructions this x86-64 processor has. The check is made once and cached.

cpufeatures::new!(avx2, "avx2", "popcnt");
cpufeatures::new!(avx512, "avx512f", "avx512bw");
cpufeatures::new!(vbmi2, "avx512vbmi", "avx512vbmi2", "popcnt");

#[inline]
pub fn has_avx2() -> bool {
    avx2::get()
}

/// AVX-512F and AVX-512BW. Building with `--cfg lastmove_no_avx512` turns them down.
#[inline]
pub fn has_avx512() -> bool {
    !cfg!(lastmove_no_avx512) && avx512::get()
}

/// [`has_avx512`], with the byte permutations and compressions of VBMI and VBMI2.
#[inline]
pub fn has_avx512_vbmi2() -> bool {
    has_avx512() && vbmi2::get()
}
