//! Nim.

use lastmove::heaps::nim::Position;

use super::{lastmove_heap_analysis, lastmove_heap_move};
use crate::play;
use crate::pointer::{array, out, out_list};
use crate::status::{lastmove_status, status};

/// Who wins nim on `count` heaps, and the first winning move. `convention` is LASTMOVE_NORMAL or
/// LASTMOVE_MISERE.
///
/// Errors: LASTMOVE_OUT_OF_RANGE for another convention. Cost: O(count). Thread-safe.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lastmove_nim_analyze(
    heaps: *const u64,
    count: usize,
    convention: u8,
    analysis: *mut lastmove_heap_analysis,
) -> lastmove_status {
    status(|| {
        // SAFETY: the C contract.
        let (heaps, analysis) = unsafe { (array(heaps, count)?, out(analysis)?) };
        analysis.write(Position::new(heaps, play::convention(convention)?).analyze().into());
        Ok(())
    })
}

/// Every winning move of nim, `found` in all. A `capacity` of `count` is always enough.
///
/// Errors: LASTMOVE_OUT_OF_RANGE for an unknown convention, LASTMOVE_OUTPUT_TOO_SMALL.
/// Cost: O(count). Thread-safe.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lastmove_nim_winning_moves(
    heaps: *const u64,
    count: usize,
    convention: u8,
    moves: *mut lastmove_heap_move,
    capacity: usize,
    found: *mut usize,
) -> lastmove_status {
    status(|| {
        // SAFETY: the C contract.
        let (heaps, moves) = unsafe { (array(heaps, count)?, out_list(moves, capacity, found)?) };
        let winning = Position::new(heaps, play::convention(convention)?).winning_moves();
        moves.write_counted(winning.clone().count(), winning.map(Into::into))
    })
}
