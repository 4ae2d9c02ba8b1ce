//! TODO

use std::io::Write;

use crate::failure::Result;
use crate::input::Tokens;

pub fn judge(_input: &mut Tokens, _out: &mut dyn Write) -> Result {
    todo!()
}
