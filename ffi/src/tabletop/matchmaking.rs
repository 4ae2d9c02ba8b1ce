//! Matchmaking.

use lastmove::tabletop::matchmaking::{self, Lobby, Player};

use crate::pointer::{self, array, in_out, input, out, out_list};
use crate::state::Tag;
use crate::status::{LASTMOVE_OUTPUT_TOO_SMALL, Refusal, lastmove_status, status};

const LOBBY: Tag = Tag::new(b"matchmak");

/// The largest capacity of a lobby.
pub const LASTMOVE_MATCHMAKING_MAX_PLAYERS: u32 = 200_000;

const _: () = assert!(LASTMOVE_MATCHMAKING_MAX_PLAYERS == matchmaking::MAX_PLAYERS);

/// A pool of waiting players. Set it with `lastmove_matchmaking_init`.
#[repr(C)]
pub struct lastmove_matchmaking_lobby {
    /// Private to the library.
    pub opaque: [u64; 6],
}

/// The elements of workspace for a lobby, as LASTMOVE_MATCHMAKING_WORKSPACE_LEN gives.
///
/// Errors: LASTMOVE_OUT_OF_RANGE unless `players` is 1 to LASTMOVE_MATCHMAKING_MAX_PLAYERS.
/// Cost: O(1). Thread-safe.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lastmove_matchmaking_workspace_len(
    players: u32,
    len: *mut usize,
) -> lastmove_status {
    status(|| {
        // SAFETY: the C contract.
        unsafe { out(len)? }.write(matchmaking::workspace_len(players)?);
        Ok(())
    })
}

/// Opens an empty lobby whose capacity is `players` arrivals in all. The workspace must be kept.
///
/// Errors: LASTMOVE_WORKSPACE_TOO_SMALL, and those of `lastmove_matchmaking_workspace_len`.
/// Cost: O(players). Thread-safe for distinct states and workspaces.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lastmove_matchmaking_init(
    players: u32,
    workspace: *mut u32,
    workspace_len: usize,
    state: *mut lastmove_matchmaking_lobby,
) -> lastmove_status {
    status(|| {
        // SAFETY: the C contract.
        let (workspace, state) =
            unsafe { (pointer::workspace(workspace, workspace_len)?, out(state)?) };
        let opaque = LOBBY.store(&Lobby::new(players, workspace)?);
        state.write(lastmove_matchmaking_lobby { opaque });
        Ok(())
    })
}

/// The `size` of the group that a player who accepts groups of `fewest` to `most` would complete by
/// arriving now, or 0.
///
/// Errors: LASTMOVE_OUT_OF_RANGE unless 1 <= fewest <= most <= the lobby's capacity;
/// LASTMOVE_CAPACITY_REACHED, LASTMOVE_WORKSPACE_TOO_SMALL, LASTMOVE_BAD_STATE.
/// Cost: O(log players). Thread-safe.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lastmove_matchmaking_group_size(
    state: *const lastmove_matchmaking_lobby,
    workspace: *const u32,
    workspace_len: usize,
    fewest: u32,
    most: u32,
    size: *mut usize,
) -> lastmove_status {
    status(|| {
        // SAFETY: the C contract.
        let (state, workspace, size) =
            unsafe { (input(state)?, array(workspace, workspace_len)?, out(size)?) };
        let lobby: Lobby = LOBBY.load(&state.opaque)?;
        size.write(lobby.group_size(workspace, Player::new(fewest, most)?)?);
        Ok(())
    })
}

/// Lets in a player who accepts groups of `fewest` to `most`. Players are numbered from 1 as they
/// arrive. Writes the `group` that leaves, rising, so the newcomer is last; `count` is 0 if the
/// newcomer waits. Room for `most` is always enough. A failure leaves a sound workspace as it was.
///
/// Errors: LASTMOVE_OUTPUT_TOO_SMALL, and those of `lastmove_matchmaking_group_size`.
/// Cost: O(log players) for the newcomer and for each player seated. Thread-safe for distinct
/// states and workspaces.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lastmove_matchmaking_arrive(
    state: *mut lastmove_matchmaking_lobby,
    workspace: *mut u32,
    workspace_len: usize,
    fewest: u32,
    most: u32,
    group: *mut u32,
    capacity: usize,
    count: *mut usize,
) -> lastmove_status {
    status(|| {
        // SAFETY: the C contract.
        let (state, group) = unsafe { (in_out(state)?, out_list(group, capacity, count)?) };
        // SAFETY: the C contract.
        let workspace = unsafe { pointer::workspace(workspace, workspace_len)? };
        let mut lobby: Lobby = LOBBY.load(&state.opaque)?;
        let player = Player::new(fewest, most)?;
        if lobby.group_size(workspace, player)? > capacity {
            return Err(Refusal(LASTMOVE_OUTPUT_TOO_SMALL));
        }
        group.write_all(lobby.arrive(workspace, player)?.group.iter().copied())?;
        state.opaque = LOBBY.store(&lobby);
        Ok(())
    })
}
