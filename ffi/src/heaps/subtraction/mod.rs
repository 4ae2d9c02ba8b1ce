//! Subtraction games.

pub mod search;
pub mod tabulation;
