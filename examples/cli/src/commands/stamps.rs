//! `lastmove stamps`.

use crate::failure::Result;
use crate::report::Report;

#[derive(clap::Args)]
pub struct Args {}

impl Args {
    pub fn report(&self) -> Result<Report> {
        todo!()
    }
}

pub const DEFAULT_BUDGET: u64 = 100_000_000;
