//! Questions to a finished table.

use core::mem::MaybeUninit;

use lastmove::Error;
use lastmove::heaps::Table;

use super::lastmove_period;
use crate::pointer::{array, out};
use crate::status::{LASTMOVE_OUTPUT_TOO_SMALL, Refusal, lastmove_status, status};

/// Copies a table to the caller's `bytes`, and says its `size`.
pub(super) fn write_table(
    table: &Table,
    bytes: &mut [u8],
    size: &mut MaybeUninit<usize>,
) -> Result<(), Refusal> {
    size.write(table.write(bytes).map_err(|_| Refusal(LASTMOVE_OUTPUT_TOO_SMALL))?);
    Ok(())
}

/// The Grundy value of `heap`, from a table of `size` bytes. A table is only read, so it can sit
/// in flash.
///
/// Errors: LASTMOVE_BAD_TABLE, LASTMOVE_UNFINISHED if the table does not reach the heap,
/// LASTMOVE_MISERE_SUM for a misere table. Cost: O(1). Thread-safe.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lastmove_table_grundy(
    table: *const u8,
    size: usize,
    heap: u64,
    grundy: *mut u64,
) -> lastmove_status {
    status(|| {
        // SAFETY: the C contract.
        let (table, grundy) = unsafe { (array(table, size)?, out(grundy)?) };
        grundy.write(Table::from_bytes(table)?.grundy(heap)?.0);
        Ok(())
    })
}

/// Who wins `heap` alone, in the table's convention.
///
/// Errors: LASTMOVE_BAD_TABLE, LASTMOVE_UNFINISHED if the table does not reach the heap.
/// Cost: O(1). Thread-safe.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lastmove_table_winner(
    table: *const u8,
    size: usize,
    heap: u64,
    winner: *mut u8,
) -> lastmove_status {
    status(|| {
        // SAFETY: the C contract.
        let (table, winner) = unsafe { (array(table, size)?, out(winner)?) };
        winner.write(Table::from_bytes(table)?.winner(heap)? as u8);
        Ok(())
    })
}

/// The period of a table's Grundy values or, in misere play, of its outcomes.
///
/// Errors: LASTMOVE_BAD_TABLE, LASTMOVE_UNFINISHED if no period that fits in 64 bits is proved.
/// Cost: O(1). Thread-safe.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lastmove_table_period(
    table: *const u8,
    size: usize,
    period: *mut lastmove_period,
) -> lastmove_status {
    status(|| {
        // SAFETY: the C contract.
        let (table, period) = unsafe { (array(table, size)?, out(period)?) };
        period.write(Table::from_bytes(table)?.period().ok_or(Error::Unfinished)?.into());
        Ok(())
    })
}
