//! Drives the searches of a subtraction game.

use lastmove::Convention;

use super::{Budget, Solver};
use crate::failure::Result;

pub const DEFAULT_BUDGET: u64 = 1_000_000_000;

/// `moves` are distinct, positive and ascending.
pub fn solver(
    _moves: Vec<u32>,
    _convention: Convention,
    _budget: Budget,
) -> Result<Box<dyn Solver>> {
    Err(lastmove::Error::Unfinished.into())
}
