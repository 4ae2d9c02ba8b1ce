//! Crazy Time.

use lastmove::Error;
use lastmove::tabletop::crazy_time::{self, Card, Game, Kind};

use crate::pointer::{in_out, out};
use crate::state::Tag;
use crate::status::{lastmove_status, status};

/// The last hour of the clock face.
pub const LASTMOVE_CRAZY_TIME_MAX_HOUR: u8 = 12;

const _: () = assert!(LASTMOVE_CRAZY_TIME_MAX_HOUR == crazy_time::MAX_HOUR);

const GAME: Tag = Tag::new(b"crazytim");

/// A card with a clock.
pub const LASTMOVE_CRAZY_TIME_CLOCK: u8 = 1;
/// A card with a watch.
pub const LASTMOVE_CRAZY_TIME_WATCH: u8 = 2;
/// A card with an hourglass, which reverses the count unless it shows the hour called.
pub const LASTMOVE_CRAZY_TIME_HOURGLASS: u8 = 3;

/// A game of Crazy Time between two cards. Set it with `lastmove_crazy_time_init`.
#[repr(C)]
pub struct lastmove_crazy_time_game {
    /// Private to the library.
    pub opaque: [u64; 6],
}

/// What the players of Crazy Time do when a card is turned over.
#[repr(C)]
pub struct lastmove_crazy_time_call {
    /// The hour called, from 1 to 12.
    pub hour: u8,
    /// 1 to slap the table, otherwise 0.
    pub slap: u8,
    /// Written as 0.
    pub reserved: [u8; 2],
}

fn card(kind: u8, hour: u8) -> Result<Card, Error> {
    match kind {
        LASTMOVE_CRAZY_TIME_CLOCK => Card::new(Kind::Clock, hour),
        LASTMOVE_CRAZY_TIME_WATCH => Card::new(Kind::Watch, hour),
        LASTMOVE_CRAZY_TIME_HOURGLASS => Card::new(Kind::Hourglass, hour),
        _ => Err(Error::OutOfRange),
    }
}

/// Starts a game of Crazy Time, at hour 1 and counting forward.
///
/// Errors: only those of pointers. Cost: O(1). Thread-safe.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lastmove_crazy_time_init(
    state: *mut lastmove_crazy_time_game,
) -> lastmove_status {
    status(|| {
        // SAFETY: the C contract.
        unsafe { out(state)? }.write(lastmove_crazy_time_game { opaque: GAME.store(&Game::new()) });
        Ok(())
    })
}

/// Turns over a card with `hour` printed on it, and gives its `call`. The `kind` is
/// LASTMOVE_CRAZY_TIME_CLOCK, _WATCH or _HOURGLASS.
///
/// Errors: LASTMOVE_OUT_OF_RANGE for an unknown kind or an hour outside 1 to 12, LASTMOVE_BAD_STATE.
/// Cost: O(1). Thread-safe for distinct states.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lastmove_crazy_time_play(
    state: *mut lastmove_crazy_time_game,
    kind: u8,
    hour: u8,
    call: *mut lastmove_crazy_time_call,
) -> lastmove_status {
    status(|| {
        // SAFETY: the C contract.
        let (state, call) = unsafe { (in_out(state)?, out(call)?) };
        let mut game: Game = GAME.load(&state.opaque)?;
        let made = game.play(card(kind, hour)?);
        state.opaque = GAME.store(&game);
        let slap = made.slap.into();
        call.write(lastmove_crazy_time_call { hour: made.hour, slap, reserved: [0; 2] });
        Ok(())
    })
}
