//! The sizes of the workspaces.

use super::{MAX_SEARCH_MOVES, game, lane};
use crate::Error;

/// The bytes of workspace for a table of so many `heaps`, given a list of so many `moves`.
///
/// # Errors
///
/// [`Error::OutOfRange`] for more bytes than this target can address.
pub const fn workspace_len(moves: usize, heaps: u64) -> Result<usize, Error> {
    addressable(table_len(moves, heaps))
}

/// The bytes of workspace for a sweep or a window, given a list of so many `moves` and the
/// `largest` of them.
///
/// # Errors
///
/// [`Error::OutOfRange`] for more bytes than this target can address.
pub const fn window_workspace_len(moves: usize, largest: u32) -> Result<usize, Error> {
    addressable(window_len(moves, largest))
}

/// The bytes of workspace for a [`Search`](super::Search) in which no move exceeds `largest`.
///
/// # Errors
///
/// [`Error::OutOfRange`] for more bytes than this target can address.
pub const fn search_workspace_len(largest: u32) -> Result<usize, Error> {
    addressable(search_len(largest))
}

/// The lengths below saturate, at one that no slice has.
const fn addressable(len: usize) -> Result<usize, Error> {
    if len < usize::MAX { Ok(len) } else { Err(Error::OutOfRange) }
}

pub(super) const fn table_len(moves: usize, heaps: u64) -> usize {
    let heaps = if heaps > usize::MAX as u64 { usize::MAX } else { heaps as usize };
    game::rule_len(moves).saturating_add(heaps.saturating_mul(game::width(moves)))
}

pub(super) const fn window_len(moves: usize, largest: u32) -> usize {
    table_len(moves, lane::capacity(largest) as u64)
}

pub(super) const fn search_len(largest: u32) -> usize {
    lane::capacity(largest).saturating_mul(2).saturating_add(game::rule_len(MAX_SEARCH_MOVES))
}
