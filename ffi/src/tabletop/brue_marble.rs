//! Brue Marble.

use lastmove::Error;
use lastmove::tabletop::brue_marble::{self, Arrow, Board, Cell, Event, Game};

use crate::pointer::{self, array, in_out, input, out};
use crate::state::Tag;
use crate::status::{lastmove_status, status};

const GAME: Tag = Tag::new(b"bruemarb");

/// The most cells of a board.
pub const LASTMOVE_BRUE_MARBLE_MAX_CELLS: u32 = 1_000_000;
/// The most turns of a game.
pub const LASTMOVE_BRUE_MARBLE_MAX_TURNS: u32 = 1_000_000_000;
/// The most that one event pays.
pub const LASTMOVE_BRUE_MARBLE_MAX_PAYOUT: u32 = 1_000_000_000;

const _: () = assert!(
    LASTMOVE_BRUE_MARBLE_MAX_CELLS == brue_marble::MAX_CELLS
        && LASTMOVE_BRUE_MARBLE_MAX_TURNS == brue_marble::MAX_TURNS
        && LASTMOVE_BRUE_MARBLE_MAX_PAYOUT == brue_marble::MAX_PAYOUT
);

/// An arrow that points up.
pub const LASTMOVE_BRUE_MARBLE_UP: u8 = 1;
/// An arrow that points up and right.
pub const LASTMOVE_BRUE_MARBLE_UP_RIGHT: u8 = 2;
/// An arrow that points right.
pub const LASTMOVE_BRUE_MARBLE_RIGHT: u8 = 3;
/// An arrow that points down and right.
pub const LASTMOVE_BRUE_MARBLE_DOWN_RIGHT: u8 = 4;
/// An arrow that points down.
pub const LASTMOVE_BRUE_MARBLE_DOWN: u8 = 5;
/// An arrow that points down and left.
pub const LASTMOVE_BRUE_MARBLE_DOWN_LEFT: u8 = 6;
/// An arrow that points left.
pub const LASTMOVE_BRUE_MARBLE_LEFT: u8 = 7;
/// An arrow that points up and left.
pub const LASTMOVE_BRUE_MARBLE_UP_LEFT: u8 = 8;

/// A board and its events so far. Set it with `lastmove_brue_marble_init`.
#[repr(C)]
pub struct lastmove_brue_marble_game {
    /// Private to the library.
    pub opaque: [u64; 8],
}

fn arrow(code: &u8) -> Option<Arrow> {
    Some(match *code {
        LASTMOVE_BRUE_MARBLE_UP => Arrow::Up,
        LASTMOVE_BRUE_MARBLE_UP_RIGHT => Arrow::UpRight,
        LASTMOVE_BRUE_MARBLE_RIGHT => Arrow::Right,
        LASTMOVE_BRUE_MARBLE_DOWN_RIGHT => Arrow::DownRight,
        LASTMOVE_BRUE_MARBLE_DOWN => Arrow::Down,
        LASTMOVE_BRUE_MARBLE_DOWN_LEFT => Arrow::DownLeft,
        LASTMOVE_BRUE_MARBLE_LEFT => Arrow::Left,
        LASTMOVE_BRUE_MARBLE_UP_LEFT => Arrow::UpLeft,
        _ => return None,
    })
}

/// The elements of workspace for a board, as LASTMOVE_BRUE_MARBLE_WORKSPACE_LEN gives.
///
/// Errors: LASTMOVE_OUT_OF_RANGE unless it has 2 to LASTMOVE_BRUE_MARBLE_MAX_CELLS cells.
/// Cost: O(1). Thread-safe.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lastmove_brue_marble_workspace_len(
    rows: u32,
    columns: u32,
    len: *mut usize,
) -> lastmove_status {
    status(|| {
        // SAFETY: the C contract.
        unsafe { out(len)? }.write(brue_marble::workspace_len(rows, columns)?);
        Ok(())
    })
}

/// Starts a game of `turns` turns with no events. The `arrows` are LASTMOVE_BRUE_MARBLE_UP and its
/// kin, row by row from the top left, and are not needed again. The workspace must be kept.
///
/// Errors: LASTMOVE_OUT_OF_RANGE for the size, an unknown arrow, or turns outside 1 to
/// LASTMOVE_BRUE_MARBLE_MAX_TURNS; LASTMOVE_LENGTH_MISMATCH unless `count` is `rows * columns`;
/// LASTMOVE_OFF_GRID, LASTMOVE_WORKSPACE_TOO_SMALL. Cost: O(count). Thread-safe for distinct states
/// and workspaces.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lastmove_brue_marble_init(
    rows: u32,
    columns: u32,
    arrows: *const u8,
    count: usize,
    turns: u32,
    workspace: *mut u32,
    workspace_len: usize,
    state: *mut lastmove_brue_marble_game,
) -> lastmove_status {
    status(|| {
        // SAFETY: the C contract.
        let (codes, workspace, state) = unsafe {
            (array(arrows, count)?, pointer::workspace(workspace, workspace_len)?, out(state)?)
        };
        codes.iter().try_for_each(|code| arrow(code).map(drop)).ok_or(Error::OutOfRange)?;
        let board = Board::new(rows, columns, codes.iter().filter_map(arrow))?;
        let opaque = GAME.store(&Game::new(board, turns, workspace)?);
        state.write(lastmove_brue_marble_game { opaque });
        Ok(())
    })
}

/// Adds an event: a token on this cell right after the move of `turn` collects `payout`. Turns
/// count from 1, and rows and columns from 0. A failure leaves the workspace as it was too.
///
/// Errors: LASTMOVE_OUT_OF_RANGE for a turn outside the game or a payout above
/// LASTMOVE_BRUE_MARBLE_MAX_PAYOUT; LASTMOVE_CAPACITY_REACHED if all payouts together would pass
/// 2^64 - 1; LASTMOVE_OFF_GRID, LASTMOVE_WORKSPACE_TOO_SMALL, LASTMOVE_BAD_STATE.
/// Cost: O(log cells). Thread-safe for distinct states and workspaces.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lastmove_brue_marble_add(
    state: *mut lastmove_brue_marble_game,
    workspace: *mut u32,
    workspace_len: usize,
    turn: u32,
    row: u32,
    column: u32,
    payout: u32,
) -> lastmove_status {
    status(|| {
        // SAFETY: the C contract.
        let (state, workspace) =
            unsafe { (in_out(state)?, pointer::workspace(workspace, workspace_len)?) };
        let mut game: Game = GAME.load(&state.opaque)?;
        game.add(workspace, Event::new(turn, Cell { row, column }, payout)?)?;
        state.opaque = GAME.store(&game);
        Ok(())
    })
}

/// The `score` from the events so far of a token that starts on this cell.
///
/// Errors: LASTMOVE_OFF_GRID, LASTMOVE_WORKSPACE_TOO_SMALL, LASTMOVE_BAD_STATE.
/// Cost: O(log cells). Thread-safe.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lastmove_brue_marble_score(
    state: *const lastmove_brue_marble_game,
    workspace: *const u32,
    workspace_len: usize,
    row: u32,
    column: u32,
    score: *mut u64,
) -> lastmove_status {
    status(|| {
        // SAFETY: the C contract.
        let (state, workspace, score) =
            unsafe { (input(state)?, array(workspace, workspace_len)?, out(score)?) };
        score.write(Game::score(&GAME.load(&state.opaque)?, workspace, Cell { row, column })?);
        Ok(())
    })
}
