//! Subtraction games.

pub mod search;
pub mod tabulation;

use lastmove::Error;

use crate::pointer::out;
use crate::status::{lastmove_status, status};

/// Writes a length from core, where the largest one stands for "more than that".
unsafe fn write_len(bytes: usize, len: *mut usize) -> lastmove_status {
    status(|| {
        // SAFETY: vouched for by the caller.
        let len = unsafe { out(len)? };
        len.write(Some(bytes).filter(|&bytes| bytes < usize::MAX).ok_or(Error::OutOfRange)?);
        Ok(())
    })
}
