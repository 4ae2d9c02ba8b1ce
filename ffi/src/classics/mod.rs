//! The classic number games, exact at every 64-bit size.

pub mod euclid;
pub mod fibonacci_nim;
pub mod multiply;
pub mod wythoff;
