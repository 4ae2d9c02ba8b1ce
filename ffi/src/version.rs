//! The version of the interface.

/// The version of this header, as `major << 16 | minor << 8 | patch`.
pub const LASTMOVE_VERSION: u32 = 0x00_01_00;

/// The version of the library. One at least as new as LASTMOVE_VERSION is compatible.
///
/// Errors: none. Cost: O(1). Thread-safe.
#[unsafe(no_mangle)]
pub extern "C" fn lastmove_version() -> u32 {
    LASTMOVE_VERSION
}

#[test]
fn the_version_is_the_crates() {
    let [_, major, minor, patch] = lastmove_version().to_be_bytes();
    assert_eq!(format!("{major}.{minor}.{patch}"), env!("CARGO_PKG_VERSION"));
}
