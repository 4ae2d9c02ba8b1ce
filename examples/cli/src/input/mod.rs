//! Reading text as people save and type it.

mod decode;
mod number;
mod tokens;

pub use number::{NumberError, number};
pub use tokens::Tokens;
