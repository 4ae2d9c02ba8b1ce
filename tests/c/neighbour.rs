//! A second Rust static library, with `std`, its allocator and its panic handler.

#[unsafe(no_mangle)]
pub extern "C" fn neighbour_digits(number: u32) -> u32 {
    number.to_string().len().try_into().unwrap()
}
