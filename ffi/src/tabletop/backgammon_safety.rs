//! Backgammon safety.

use lastmove::tabletop::backgammon_safety::{self, Track};

use crate::pointer::{array, out};
use crate::status::{lastmove_status, status};

/// The highest number of a point on a backgammon track, whose first point is 0.
pub const LASTMOVE_BACKGAMMON_SAFETY_MAX_POINT: u32 = 1_000_000;
/// The most checkers on a point before the move.
pub const LASTMOVE_BACKGAMMON_SAFETY_MAX_CHECKERS: u8 = 10;

const _: () = assert!(LASTMOVE_BACKGAMMON_SAFETY_MAX_POINT == backgammon_safety::MAX_POINT);
const _: () = assert!(LASTMOVE_BACKGAMMON_SAFETY_MAX_CHECKERS == backgammon_safety::MAX_CHECKERS);

/// The move of one checker.
#[repr(C)]
#[derive(Default)]
pub struct lastmove_backgammon_safety_move {
    /// The point that it leaves.
    pub from_point: u32,
    /// The point that it lands on.
    pub to_point: u32,
}

/// The move by `die` points after which no point holds exactly one checker. Point i holds
/// `checkers[i]`. Of several such moves, `safe` is the one that starts lowest; with none, `found` is
/// 0.
///
/// Errors: LASTMOVE_OUT_OF_RANGE for a `count` outside 2 to 1,000,001, more than 10 checkers on a
/// point, or a die outside 1 to count - 1. Cost: O(count). Thread-safe.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lastmove_backgammon_safety_safe_move(
    checkers: *const u8,
    count: usize,
    die: u32,
    safe: *mut lastmove_backgammon_safety_move,
    found: *mut u8,
) -> lastmove_status {
    status(|| {
        // SAFETY: the C contract.
        let (checkers, safe, found) = unsafe { (array(checkers, count)?, out(safe)?, out(found)?) };
        let lowest = Track::new(checkers)?.safe_move(die)?;
        safe.write(lowest.map_or_else(Default::default, |lowest| {
            lastmove_backgammon_safety_move { from_point: lowest.from, to_point: lowest.to }
        }));
        found.write(lowest.is_some().into());
        Ok(())
    })
}
