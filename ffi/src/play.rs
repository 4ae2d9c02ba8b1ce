//! The vocabulary that the two-player games share.

use lastmove::{Analysis, Convention, Error, Player};

/// The winner is the player to move.
pub const LASTMOVE_FIRST: u8 = 1;
/// The winner is the other player. 0 is never a winner.
pub const LASTMOVE_SECOND: u8 = 2;

const _: () =
    assert!(LASTMOVE_FIRST == Player::First as u8 && LASTMOVE_SECOND == Player::Second as u8);

/// The convention in which a player with no legal move loses.
pub const LASTMOVE_NORMAL: u8 = 0;
/// The convention in which a player with no legal move wins.
pub const LASTMOVE_MISERE: u8 = 1;

pub(crate) fn convention(number: u8) -> Result<Convention, Error> {
    match number {
        LASTMOVE_NORMAL => Ok(Convention::Normal),
        LASTMOVE_MISERE => Ok(Convention::Misere),
        _ => Err(Error::OutOfRange),
    }
}

/// Who wins a game played on one number, with which move and how soon.
#[repr(C)]
pub struct lastmove_analysis {
    /// The number after the best move, if `has_move`.
    pub next: u64,
    /// Legal moves still to be played when the winner hurries and the loser stalls.
    pub plies: u64,
    /// LASTMOVE_FIRST or LASTMOVE_SECOND.
    pub winner: u8,
    /// 1 if there is a legal move, otherwise 0.
    pub has_move: u8,
    /// 1 if the move wins by passing the limit; `next` is then 0.
    pub overshoots: u8,
    /// Written as 0.
    pub reserved: [u8; 5],
}

impl From<Analysis> for lastmove_analysis {
    fn from(analysis: Analysis) -> Self {
        Self {
            next: analysis.next.unwrap_or(0),
            plies: analysis.plies,
            winner: analysis.winner as u8,
            has_move: analysis.next.is_some().into(),
            overshoots: 0,
            reserved: [0; 5],
        }
    }
}
