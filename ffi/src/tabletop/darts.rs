//! Where to aim for a double-out finish.

use lastmove::tabletop::darts::{self, Accuracy, Percentages, Ring, Table};

use crate::pointer::{self, array, input, out};
use crate::status::{lastmove_status, status};

/// The highest score that can be asked about.
pub const LASTMOVE_DARTS_MAX_SCORE: u32 = 180;
/// The most darts left in a round.
pub const LASTMOVE_DARTS_MAX_DARTS: u32 = 3;
/// The chance of a sure finish: chances are in millionths.
pub const LASTMOVE_DARTS_CERTAIN: u32 = 1000000;
/// The ring that scores a number once.
pub const LASTMOVE_DARTS_SINGLE: u8 = 1;
/// The ring that scores a number twice.
pub const LASTMOVE_DARTS_DOUBLE: u8 = 2;
/// The ring that scores a number three times.
pub const LASTMOVE_DARTS_TRIPLE: u8 = 3;
/// The number of the bull.
pub const LASTMOVE_DARTS_BULL: u8 = 25;

const _: () = {
    assert!(LASTMOVE_DARTS_MAX_SCORE == darts::MAX_SCORE);
    assert!(LASTMOVE_DARTS_MAX_DARTS == darts::MAX_DARTS);
    assert!(LASTMOVE_DARTS_CERTAIN == darts::CERTAIN);
    assert!(LASTMOVE_DARTS_SINGLE == Ring::Single as u8);
    assert!(LASTMOVE_DARTS_DOUBLE == Ring::Double as u8);
    assert!(LASTMOVE_DARTS_TRIPLE == Ring::Triple as u8);
    assert!(LASTMOVE_DARTS_BULL == darts::BULL);
};

/// Where a player's darts land, in percent. An `adjacent` figure is that of each of the two
/// neighbouring sectors, in the same ring.
#[repr(C)]
pub struct lastmove_darts_accuracy {
    /// A dart aimed at a triple hits it.
    pub triple_hit: u8,
    /// It hits a neighbour. The rest land in the single of the sector aimed at.
    pub triple_adjacent: u8,
    /// A dart aimed at a double hits it.
    pub double_hit: u8,
    /// It hits a neighbour.
    pub double_adjacent: u8,
    /// It lands in the single of the sector aimed at. The rest miss the board.
    pub double_to_single: u8,
    /// A dart aimed at a single hits it.
    pub single_hit: u8,
    /// It hits a neighbour. The rest land in the double of the sector aimed at.
    pub single_adjacent: u8,
    /// A dart aimed at the single bull hits it. The rest land in the double bull.
    pub single_bull_hit: u8,
    /// A dart aimed at the double bull hits it. The rest land in the single bull.
    pub double_bull_hit: u8,
}

/// The best throw. Every field is 0 if no aim can finish.
#[repr(C)]
#[derive(Default)]
pub struct lastmove_darts_throw {
    /// The exact chance of finishing in this round, in millionths.
    pub chance: u32,
    /// LASTMOVE_DARTS_SINGLE, LASTMOVE_DARTS_DOUBLE or LASTMOVE_DARTS_TRIPLE.
    pub ring: u8,
    /// A sector from 1 to 20, or LASTMOVE_DARTS_BULL. The target scores `ring * number`.
    pub number: u8,
    /// Written as 0.
    pub reserved: [u8; 2],
}

/// The elements of workspace for `lastmove_darts_solve`, as LASTMOVE_DARTS_WORKSPACE_LEN gives.
///
/// Errors: only those of pointers. Cost: O(1). Thread-safe.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lastmove_darts_workspace_len(len: *mut usize) -> lastmove_status {
    status(|| {
        // SAFETY: the C contract.
        unsafe { out(len)? }.write(darts::workspace_len());
        Ok(())
    })
}

/// Fills the workspace with one player's best throw in every position, for `lastmove_darts_aim`.
///
/// Errors: LASTMOVE_OUT_OF_RANGE for a percentage above 100, LASTMOVE_CHANCES_TOO_HIGH,
/// LASTMOVE_WORKSPACE_TOO_SMALL. Cost: about 170,000 steps. Thread-safe for distinct workspaces.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lastmove_darts_solve(
    accuracy: *const lastmove_darts_accuracy,
    workspace: *mut u32,
    workspace_len: usize,
) -> lastmove_status {
    status(|| {
        // SAFETY: the C contract.
        let (accuracy, cells) =
            unsafe { (input(accuracy)?, pointer::workspace(workspace, workspace_len)?) };
        Accuracy::new(percentages(accuracy))?.solve(cells)?;
        Ok(())
    })
}

/// Where to aim with `score` points and `darts` darts left. The workspace is one that
/// `lastmove_darts_solve` filled, or a copy, which may be in flash. Ties go to doubles, singles, then
/// triples, and within a ring to 1, 10 to 19, 2, 20, 3 to 9, then the bull.
///
/// Errors: LASTMOVE_OUT_OF_RANGE unless `score` is 1 to 180 and `darts` 1 to 3,
/// LASTMOVE_WORKSPACE_TOO_SMALL, LASTMOVE_BAD_STATE for an entry that no solved workspace has.
/// Cost: O(1). Thread-safe.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lastmove_darts_aim(
    workspace: *const u32,
    workspace_len: usize,
    score: u32,
    darts: u32,
    best: *mut lastmove_darts_throw,
) -> lastmove_status {
    status(|| {
        // SAFETY: the C contract.
        let (cells, best) = unsafe { (array(workspace, workspace_len)?, out(best)?) };
        let aim = Table::new(cells)?.aim(score, darts)?;
        best.write(aim.map_or_else(Default::default, |aim| lastmove_darts_throw {
            chance: aim.chance,
            ring: aim.target.ring as u8,
            number: aim.target.number,
            reserved: [0; 2],
        }));
        Ok(())
    })
}

fn percentages(accuracy: &lastmove_darts_accuracy) -> Percentages {
    Percentages {
        triple_hit: accuracy.triple_hit,
        triple_adjacent: accuracy.triple_adjacent,
        double_hit: accuracy.double_hit,
        double_adjacent: accuracy.double_adjacent,
        double_to_single: accuracy.double_to_single,
        single_hit: accuracy.single_hit,
        single_adjacent: accuracy.single_adjacent,
        single_bull_hit: accuracy.single_bull_hit,
        double_bull_hit: accuracy.double_bull_hit,
    }
}
