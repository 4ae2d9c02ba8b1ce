//! The best score within reach in Yacht Dice.

use lastmove::Error;
use lastmove::tabletop::yacht::{Category, Turn};

use crate::pointer::{input, out};
use crate::status::{lastmove_status, status};

/// The total of the ones. Each category is one bit, in the order of the score card.
pub const LASTMOVE_YACHT_ONES: u32 = 1;
/// The total of the twos.
pub const LASTMOVE_YACHT_TWOS: u32 = 2;
/// The total of the threes.
pub const LASTMOVE_YACHT_THREES: u32 = 4;
/// The total of the fours.
pub const LASTMOVE_YACHT_FOURS: u32 = 8;
/// The total of the fives.
pub const LASTMOVE_YACHT_FIVES: u32 = 16;
/// The total of the sixes.
pub const LASTMOVE_YACHT_SIXES: u32 = 32;
/// Four or five dice of one face: the total of four of them.
pub const LASTMOVE_YACHT_FOUR_OF_A_KIND: u32 = 64;
/// Three of one face and two of another: the total of the dice.
pub const LASTMOVE_YACHT_FULL_HOUSE: u32 = 128;
/// 1 to 5 in any order: 30.
pub const LASTMOVE_YACHT_LITTLE_STRAIGHT: u32 = 256;
/// 2 to 6 in any order: 30.
pub const LASTMOVE_YACHT_BIG_STRAIGHT: u32 = 512;
/// Five dice of one face: 50.
pub const LASTMOVE_YACHT_YACHT: u32 = 1024;
/// The total of the dice.
pub const LASTMOVE_YACHT_CHOICE: u32 = 2048;
/// All twelve categories.
pub const LASTMOVE_YACHT_ALL: u32 = 4095;

const _: () = {
    assert!(LASTMOVE_YACHT_ONES == bit(Category::Ones));
    assert!(LASTMOVE_YACHT_TWOS == bit(Category::Twos));
    assert!(LASTMOVE_YACHT_THREES == bit(Category::Threes));
    assert!(LASTMOVE_YACHT_FOURS == bit(Category::Fours));
    assert!(LASTMOVE_YACHT_FIVES == bit(Category::Fives));
    assert!(LASTMOVE_YACHT_SIXES == bit(Category::Sixes));
    assert!(LASTMOVE_YACHT_FOUR_OF_A_KIND == bit(Category::FourOfAKind));
    assert!(LASTMOVE_YACHT_FULL_HOUSE == bit(Category::FullHouse));
    assert!(LASTMOVE_YACHT_LITTLE_STRAIGHT == bit(Category::LittleStraight));
    assert!(LASTMOVE_YACHT_BIG_STRAIGHT == bit(Category::BigStraight));
    assert!(LASTMOVE_YACHT_YACHT == bit(Category::Yacht));
    assert!(LASTMOVE_YACHT_CHOICE == bit(Category::Choice));
    assert!(LASTMOVE_YACHT_ALL == (1 << Category::ALL.len()) - 1);
};

const fn bit(category: Category) -> u32 {
    1 << category as u32
}

/// A turn before its last roll.
#[repr(C)]
pub struct lastmove_yacht_turn {
    /// The open categories, joined with `|`.
    pub open: u32,
    /// The held dice, each from 1 to 6.
    pub held: [u8; 3],
    /// Ignored.
    pub reserved: [u8; 1],
}

/// The highest score of a turn, and a way to reach it.
#[repr(C)]
pub struct lastmove_yacht_outcome {
    /// The open category that gives the score.
    pub category: u32,
    /// From 0 to 50.
    pub score: u8,
    /// The held dice as they were given, then the two to roll, the lower first.
    pub dice: [u8; 5],
    /// Written as 0.
    pub reserved: [u8; 2],
}

/// The highest score over every roll of two more dice and every open category. Ties go to the lowest
/// category, then to the lowest roll.
///
/// Errors: LASTMOVE_OUT_OF_RANGE for a die outside 1 to 6 or a bit outside LASTMOVE_YACHT_ALL,
/// LASTMOVE_EMPTY_SET if no category is open. Cost: O(1). Thread-safe.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lastmove_yacht_best(
    turn: *const lastmove_yacht_turn,
    outcome: *mut lastmove_yacht_outcome,
) -> lastmove_status {
    status(|| {
        // SAFETY: the C contract.
        let (turn, outcome) = unsafe { (input(turn)?, out(outcome)?) };
        let best = checked(turn)?.best();
        outcome.write(lastmove_yacht_outcome {
            category: bit(best.category),
            score: best.score,
            dice: best.dice,
            reserved: [0; 2],
        });
        Ok(())
    })
}

fn checked(turn: &lastmove_yacht_turn) -> Result<Turn, Error> {
    if turn.open > LASTMOVE_YACHT_ALL {
        return Err(Error::OutOfRange);
    }
    let open = Category::ALL.iter().copied().filter(|&category| turn.open & bit(category) != 0);
    Turn::new(turn.held, open)
}
