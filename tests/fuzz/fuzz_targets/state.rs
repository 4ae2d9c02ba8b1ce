//! Every C export, with altered state, workspaces and arguments, under overflow checks.

#![no_main]

use lastmove_exports as _;

unsafe extern "C" {
    fn fuzz_state(bytes: *const u8, size: usize);
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // SAFETY: it reads `size` bytes, and the fuzzer has one thread.
    unsafe { fuzz_state(bytes.as_ptr(), bytes.len()) }
});
