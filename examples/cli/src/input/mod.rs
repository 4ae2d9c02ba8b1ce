//! Reading text as people save and type it.

mod code;
mod decode;
mod number;
mod set;
mod tokens;

pub use code::code;
pub use number::{NumberError, number};
pub use set::{Set, set};
pub use tokens::Tokens;
