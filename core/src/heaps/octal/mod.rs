//! Octal games.

mod code;

pub use code::Code;
