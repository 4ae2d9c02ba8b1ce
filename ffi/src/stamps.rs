//! The number game.

use lastmove::stamps::{self, GapSearch, Stamps, TermsSearch};

use crate::pointer::{self, array, in_out, input, out, out_array};
use crate::state::Tag;
use crate::status::{LASTMOVE_OUTPUT_TOO_SMALL, Refusal, lastmove_status, status};

/// The largest stamp.
pub const LASTMOVE_STAMPS_MAX_STAMP: u32 = 1_000_000;
/// The most stamps in a set.
pub const LASTMOVE_STAMPS_MAX_STAMPS: usize = 10_000;

const _: () = assert!(LASTMOVE_STAMPS_MAX_STAMP == stamps::MAX_STAMP);
const _: () = assert!(LASTMOVE_STAMPS_MAX_STAMPS == stamps::MAX_STAMPS);

const GAP: Tag = Tag::new(b"stampgap");
const TERMS: Tag = Tag::new(b"stampsum");

/// A search for the first total that cannot be made. Set it with `lastmove_stamps_gap_init`.
#[repr(C)]
pub struct lastmove_stamps_gap_search {
    /// Private to the library.
    pub opaque: [u64; 10],
}

/// A search for the fewest terms of a total. Set it with `lastmove_stamps_terms_init`.
#[repr(C)]
pub struct lastmove_stamps_terms_search {
    /// Private to the library.
    pub opaque: [u64; 10],
}

/// The elements of workspace for `lastmove_stamps_gap`, as LASTMOVE_STAMPS_GAP_WORKSPACE_LEN gives.
///
/// Errors: LASTMOVE_ZERO_STAMP, LASTMOVE_OUT_OF_RANGE above 1,000,000. Cost: O(1). Thread-safe.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lastmove_stamps_gap_workspace_len(
    largest: u32,
    len: *mut usize,
) -> lastmove_status {
    status(|| {
        // SAFETY: the C contract.
        unsafe { out(len)? }.write(stamps::gap_workspace_len(largest)?);
        Ok(())
    })
}

/// Starts a search for the first total that is no sum of at most `most` of the `stamps`, which may
/// come in any order and repeat.
///
/// Errors: LASTMOVE_EMPTY_SET, LASTMOVE_ZERO_STAMP, LASTMOVE_OUT_OF_RANGE for more than 10,000
/// stamps or one above 1,000,000. Cost: O(count). Thread-safe.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lastmove_stamps_gap_init(
    stamps: *const u32,
    count: usize,
    most: u32,
    state: *mut lastmove_stamps_gap_search,
) -> lastmove_status {
    status(|| {
        // SAFETY: the C contract.
        let (stamps, state) = unsafe { (array(stamps, count)?, out(state)?) };
        let opaque = GAP.store(&GapSearch::new(Stamps::new(stamps)?, most));
        state.write(lastmove_stamps_gap_search { opaque });
        Ok(())
    })
}

/// Goes on until the `gap` is found, trying at most `budget` more totals. The first player has the
/// odd totals, and so is the `winner` of an even gap. Pass the stamps that the search began with.
///
/// Errors: LASTMOVE_UNFINISHED, which keeps the progress; LASTMOVE_WORKSPACE_TOO_SMALL,
/// LASTMOVE_BAD_STATE, and those of `lastmove_stamps_gap_init`. Cost: O(count) for each total, and
/// O(largest stamp) at the first and last. Thread-safe for distinct states and workspaces.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lastmove_stamps_gap(
    state: *mut lastmove_stamps_gap_search,
    stamps: *const u32,
    count: usize,
    workspace: *mut u32,
    workspace_len: usize,
    budget: u64,
    gap: *mut u64,
    winner: *mut u8,
) -> lastmove_status {
    status(|| {
        // SAFETY: the C contract.
        let (state, stamps, gap, winner) =
            unsafe { (in_out(state)?, array(stamps, count)?, out(gap)?, out(winner)?) };
        // SAFETY: the C contract.
        let ring = unsafe { pointer::workspace(workspace, workspace_len)? };
        let stamps = Stamps::new(stamps)?;
        let found = GAP
            .update(&mut state.opaque, |search: &mut GapSearch| search.run(stamps, ring, budget))?;
        gap.write(found.total);
        winner.write(found.winner as u8);
        Ok(())
    })
}

/// How many `totals` have been tried. While the search is unfinished, the gap is above this.
///
/// Errors: LASTMOVE_BAD_STATE. Cost: O(1). Thread-safe.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lastmove_stamps_gap_computed(
    state: *const lastmove_stamps_gap_search,
    totals: *mut u64,
) -> lastmove_status {
    status(|| {
        // SAFETY: the C contract.
        let (state, totals) = unsafe { (input(state)?, out(totals)?) };
        totals.write(GapSearch::computed(&GAP.load(&state.opaque)?));
        Ok(())
    })
}

/// The elements of workspace for `lastmove_stamps_terms`, as LASTMOVE_STAMPS_TERMS_WORKSPACE_LEN
/// gives.
///
/// Errors: those of `lastmove_stamps_gap_init`. Cost: O(1). Thread-safe.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lastmove_stamps_terms_workspace_len(
    count: usize,
    largest: u32,
    len: *mut usize,
) -> lastmove_status {
    status(|| {
        // SAFETY: the C contract.
        unsafe { out(len)? }.write(stamps::terms_workspace_len(count, largest)?);
        Ok(())
    })
}

/// Starts a search for the fewest of the `stamps` that add up to `total`, however many it takes.
///
/// Errors: those of `lastmove_stamps_gap_init`. Cost: O(count). Thread-safe.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lastmove_stamps_terms_init(
    stamps: *const u32,
    count: usize,
    total: u64,
    state: *mut lastmove_stamps_terms_search,
) -> lastmove_status {
    status(|| {
        // SAFETY: the C contract.
        let (stamps, state) = unsafe { (array(stamps, count)?, out(state)?) };
        let opaque = TERMS.store(&TermsSearch::new(Stamps::new(stamps)?, total));
        state.write(lastmove_stamps_terms_search { opaque });
        Ok(())
    })
}

/// Goes on until the sum is found, computing at most `budget` more values. Pass the stamps that the
/// search began with. If a sum exists, `made` is 1 and `counts[i]` is how many of `stamps[i]` it
/// takes. If it is proved that none does, `made` is 0 and `counts` is untouched.
///
/// Errors: LASTMOVE_OUTPUT_TOO_SMALL if `capacity` is below `count`, and those of
/// `lastmove_stamps_gap`. Cost: O(count) for each value, and O(largest stamp) for each of at most 25
/// scans. Thread-safe for distinct states and workspaces.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lastmove_stamps_terms(
    state: *mut lastmove_stamps_terms_search,
    stamps: *const u32,
    count: usize,
    workspace: *mut u32,
    workspace_len: usize,
    budget: u64,
    counts: *mut u64,
    capacity: usize,
    made: *mut u8,
) -> lastmove_status {
    status(|| {
        // SAFETY: the C contract.
        let (state, stamps, counts, made) = unsafe {
            (in_out(state)?, array(stamps, count)?, out_array(counts, capacity)?, out(made)?)
        };
        // SAFETY: the C contract.
        let room = unsafe { pointer::workspace(workspace, workspace_len)? };
        let stamps = Stamps::new(stamps)?;
        if capacity < count {
            return Err(Refusal(LASTMOVE_OUTPUT_TOO_SMALL));
        }
        let terms = TERMS.update(&mut state.opaque, move |search: &mut TermsSearch| {
            search.run(stamps, room, budget)
        })?;
        if let Some(terms) = terms {
            pointer::fill(counts, terms.counts());
        }
        made.write(terms.is_some().into());
        Ok(())
    })
}

/// How many `values` the search for terms has computed.
///
/// Errors: LASTMOVE_BAD_STATE. Cost: O(1). Thread-safe.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lastmove_stamps_terms_computed(
    state: *const lastmove_stamps_terms_search,
    values: *mut u64,
) -> lastmove_status {
    status(|| {
        // SAFETY: the C contract.
        let (state, values) = unsafe { (input(state)?, out(values)?) };
        values.write(TermsSearch::computed(&TERMS.load(&state.opaque)?));
        Ok(())
    })
}
