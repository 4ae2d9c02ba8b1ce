//! The classic number games, exact at every 64-bit size.

pub mod euclid;
pub mod fibonacci_nim;
pub mod multiply;
pub mod wythoff;

use lastmove::classics::{Outcome, Pair};

/// The two numbers that a move of Wythoff's game or Euclid leaves, in the order given.
#[repr(C)]
#[derive(Default)]
pub struct lastmove_pair {
    /// The first number.
    pub a: u64,
    /// The second number.
    pub b: u64,
}

impl From<Pair> for lastmove_pair {
    fn from([a, b]: Pair) -> Self {
        Self { a, b }
    }
}

/// Who wins a game played on two numbers, and with which move.
#[repr(C)]
pub struct lastmove_pair_outcome {
    /// What the winning move leaves if the winner is LASTMOVE_FIRST, and otherwise zeros.
    pub next: lastmove_pair,
    /// LASTMOVE_FIRST or LASTMOVE_SECOND.
    pub winner: u8,
    /// Written as 0.
    pub reserved: [u8; 7],
}

impl From<Outcome<Pair>> for lastmove_pair_outcome {
    fn from(outcome: Outcome<Pair>) -> Self {
        let next = outcome.winning_move.unwrap_or_default().into();
        Self { next, winner: outcome.winner as u8, reserved: [0; 7] }
    }
}
