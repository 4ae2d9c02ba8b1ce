//! Drives the search of an octal game.

use lastmove::heaps::octal::Code;

use super::{Budget, Solver};
use crate::failure::Result;

pub const DEFAULT_BUDGET: u64 = 1_000_000;

pub fn solver(_code: Code, _budget: Budget) -> Result<Box<dyn Solver>> {
    Err(lastmove::Error::Unfinished.into())
}
