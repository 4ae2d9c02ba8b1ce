//! `lastmove kpk`.

use crate::failure::Result;
use crate::report::Report;

#[derive(clap::Args)]
pub struct Args {}

impl Args {
    pub fn report(&self) -> Result<Report> {
        todo!()
    }
}
