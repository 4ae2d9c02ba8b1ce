//! Octal games.

use lastmove::Error;
use lastmove::heaps::octal::{self, Code, Search};

use super::lastmove_period;
use super::table::write_table;
use crate::pointer::{self, array, in_out, input, out};
use crate::state::Tag;
use crate::status::{lastmove_status, status};

const TAG: Tag = Tag::new(b"lm-octal");

/// A search through the Grundy values of an octal game. Set it with `lastmove_octal_init`.
#[repr(C)]
pub struct lastmove_octal_search {
    /// Private to the library.
    pub opaque: [u64; 20],
}

impl lastmove_octal_search {
    #[inline(always)]
    fn load(&self) -> Result<Search, Error> {
        TAG.load(&self.opaque)
    }
}

/// The bytes of workspace that hold this many `values`, as LASTMOVE_OCTAL_WORKSPACE_LEN gives.
///
/// Errors: LASTMOVE_OUT_OF_RANGE for 2^32 values or more, or more bytes than can be addressed.
/// Cost: O(1). Thread-safe.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lastmove_octal_workspace_len(
    values: u64,
    len: *mut usize,
) -> lastmove_status {
    status(|| {
        // SAFETY: the C contract.
        let len = unsafe { out(len)? };
        len.write(octal::workspace_len(values)?);
        Ok(())
    })
}

/// Starts a search of the game whose code has `leading` before the point and `count` digits after
/// it. They are numbers, not characters: Kayles, 0.77, is 0 and {7, 7}.
///
/// Errors: LASTMOVE_BAD_DIGIT, LASTMOVE_CODE_TOO_LONG. Cost: O(count). Thread-safe.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lastmove_octal_init(
    leading: u8,
    digits: *const u8,
    count: usize,
    state: *mut lastmove_octal_search,
) -> lastmove_status {
    status(|| {
        // SAFETY: the C contract.
        let (digits, state) = unsafe { (array(digits, count)?, out(state)?) };
        let search = Search::new(Code::new(leading, digits)?);
        state.write(lastmove_octal_search { opaque: TAG.store(&search) });
        Ok(())
    })
}

/// Goes on until the first `values` are known, computing at most `budget` more, and looks for no
/// period. Between calls the workspace may move and grow, if it keeps its bytes.
///
/// Errors: LASTMOVE_UNFINISHED, which keeps the progress; LASTMOVE_WORKSPACE_TOO_SMALL,
/// LASTMOVE_VALUE_TOO_LARGE if the next value is above 65535, LASTMOVE_BAD_STATE.
/// Cost: at worst O(heap) for each value. Thread-safe for distinct states and workspaces.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lastmove_octal_compute(
    state: *mut lastmove_octal_search,
    workspace: *mut u8,
    workspace_len: usize,
    values: u64,
    budget: u64,
) -> lastmove_status {
    status(|| {
        // SAFETY: the C contract.
        let (state, workspace) =
            unsafe { (in_out(state)?, pointer::workspace(workspace, workspace_len)?) };
        Ok(TAG.update(&mut state.opaque, |search: &mut Search| {
            search.compute(workspace, values, budget)
        })?)
    })
}

/// Goes on until the least period and preperiod are proved, computing at most `budget` more values.
/// The proof needs 2 * max(preperiod, 1) + 2 * period + t values, where t is the most that a move
/// takes.
///
/// Errors: LASTMOVE_UNFINISHED, which keeps the progress; LASTMOVE_WORKSPACE_TOO_SMALL or
/// LASTMOVE_VALUE_TOO_LARGE from a call that cannot add even one value; LASTMOVE_BAD_STATE.
/// Cost: at worst O(heap) for each value. Thread-safe for distinct states and workspaces.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lastmove_octal_prove(
    state: *mut lastmove_octal_search,
    workspace: *mut u8,
    workspace_len: usize,
    budget: u64,
    period: *mut lastmove_period,
) -> lastmove_status {
    status(|| {
        // SAFETY: the C contract.
        let (state, workspace, period) = unsafe {
            (in_out(state)?, pointer::workspace(workspace, workspace_len)?, out(period)?)
        };
        period.write(
            TAG.update(&mut state.opaque, |search: &mut Search| search.prove(workspace, budget))?
                .into(),
        );
        Ok(())
    })
}

/// How many values are known: those of the heaps below this number.
///
/// Errors: LASTMOVE_BAD_STATE. Cost: O(1). Thread-safe.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lastmove_octal_computed(
    state: *const lastmove_octal_search,
    values: *mut u64,
) -> lastmove_status {
    status(|| {
        // SAFETY: the C contract.
        let (state, values) = unsafe { (input(state)?, out(values)?) };
        values.write(state.load()?.computed());
        Ok(())
    })
}

/// The bytes that `lastmove_octal_table` would write now.
///
/// Errors: LASTMOVE_BAD_STATE, LASTMOVE_WORKSPACE_TOO_SMALL. Cost: O(1). Thread-safe.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lastmove_octal_table_size(
    state: *const lastmove_octal_search,
    workspace: *const u8,
    workspace_len: usize,
    size: *mut usize,
) -> lastmove_status {
    status(|| {
        // SAFETY: the C contract.
        let (state, workspace, size) =
            unsafe { (input(state)?, array(workspace, workspace_len)?, out(size)?) };
        size.write(state.load()?.table(workspace)?.size());
        Ok(())
    })
}

/// Writes the table of what is known: every heap once the period is proved, and until then the
/// heaps computed. LASTMOVE_OCTAL_TABLE_SIZE bounds its `size`.
///
/// Errors: LASTMOVE_BAD_STATE, LASTMOVE_WORKSPACE_TOO_SMALL, LASTMOVE_OUTPUT_TOO_SMALL.
/// Cost: O(size). Thread-safe.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lastmove_octal_table(
    state: *const lastmove_octal_search,
    workspace: *const u8,
    workspace_len: usize,
    table: *mut u8,
    capacity: usize,
    size: *mut usize,
) -> lastmove_status {
    status(|| {
        // SAFETY: the C contract.
        let (state, workspace) = unsafe { (input(state)?, array(workspace, workspace_len)?) };
        // SAFETY: the C contract.
        let (table, size) = unsafe { (pointer::workspace(table, capacity)?, out(size)?) };
        write_table(&state.load()?.table(workspace)?, table, size)
    })
}
