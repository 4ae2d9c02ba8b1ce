//! What a library without `std` must supply.

// The shared library takes `memset` and its kin from libc.
#[cfg(unix)]
#[link(name = "c")]
unsafe extern "C" {}

/// Required by the language, and removed by the optimiser: `ffi/prove-no-panic` shows that no
/// export reaches it.
#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    #[cfg(feature = "prove-no-panic")]
    {
        unsafe extern "C" {
            safe fn a_panic_is_reachable();
        }
        a_panic_is_reachable();
    }
    loop {
        core::hint::spin_loop();
    }
}
