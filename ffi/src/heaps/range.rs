//! One heap, from which a move takes 1 to a fixed most.

use lastmove::heaps::Table;
use lastmove::heaps::range::Position;

use super::lastmove_heap_analysis;
use super::table::write_table;
use crate::play;
use crate::pointer::{out, workspace};
use crate::status::{lastmove_status, status};

/// Who wins one `heap` when a move takes 1 to `most` tokens, and the winning move. `convention` is
/// LASTMOVE_NORMAL or LASTMOVE_MISERE.
///
/// Errors: LASTMOVE_EMPTY_SET if `most` is 0, LASTMOVE_OUT_OF_RANGE for another convention.
/// Cost: O(1). Thread-safe.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lastmove_range_analyze(
    most: u64,
    heap: u64,
    convention: u8,
    analysis: *mut lastmove_heap_analysis,
) -> lastmove_status {
    status(|| {
        // SAFETY: the C contract.
        let analysis = unsafe { out(analysis)? };
        analysis.write(Position::new(most, heap, play::convention(convention)?)?.analyze().into());
        Ok(())
    })
}

/// Writes the table of the same game, for use in sums. Its `size` is LASTMOVE_RANGE_TABLE_SIZE.
///
/// Errors: those of `lastmove_range_analyze`, LASTMOVE_OUTPUT_TOO_SMALL. Cost: O(1). Thread-safe.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lastmove_range_table(
    most: u64,
    convention: u8,
    table: *mut u8,
    capacity: usize,
    size: *mut usize,
) -> lastmove_status {
    status(|| {
        // SAFETY: the C contract.
        let (table, size) = unsafe { (workspace(table, capacity)?, out(size)?) };
        write_table(&Table::range(most, play::convention(convention)?)?, table, size)
    })
}
