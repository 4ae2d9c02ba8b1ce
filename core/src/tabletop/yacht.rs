//! The best score within reach in Yacht Dice.
//!
//! Three of five dice are held and two are about to be rolled. The five are then scored in one
//! [`Category`] that is still open. The answer is the best case, not an expected value.
//!
//! The two dice can fall in only 21 ways, so each is scored in each open category.
//!
//! ```
//! use lastmove::tabletop::yacht::{Category, Turn};
//!
//! let best = Turn::new([4, 2, 4], [Category::Fours, Category::FullHouse])?.best();
//! assert_eq!((best.score, best.category, best.dice), (16, Category::Fours, [4, 2, 4, 4, 4]));
//! # Ok::<(), lastmove::Error>(())
//! ```

use crate::Error;

/// The highest face of a die. The lowest is 1.
pub const MAX_FACE: u8 = 6;

/// A line of the score card. One whose need is not met scores 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Category {
    /// The total of the ones.
    Ones,
    /// The total of the twos.
    Twos,
    /// The total of the threes.
    Threes,
    /// The total of the fours.
    Fours,
    /// The total of the fives.
    Fives,
    /// The total of the sixes.
    Sixes,
    /// Four or five dice of one face: the total of four of them.
    FourOfAKind,
    /// Three of one face and two of another: the total of the dice.
    FullHouse,
    /// 1 to 5 in any order: 30.
    LittleStraight,
    /// 2 to 6 in any order: 30.
    BigStraight,
    /// Five dice of one face: 50.
    Yacht,
    /// The total of the dice.
    Choice,
}

impl Category {
    /// The score card from top to bottom.
    pub const ALL: [Self; 12] = [
        Self::Ones,
        Self::Twos,
        Self::Threes,
        Self::Fours,
        Self::Fives,
        Self::Sixes,
        Self::FourOfAKind,
        Self::FullHouse,
        Self::LittleStraight,
        Self::BigStraight,
        Self::Yacht,
        Self::Choice,
    ];

    const fn bit(self) -> u16 {
        1 << self as u16
    }

    fn score(self, dice: &[u8; 5]) -> u8 {
        let count = |face| dice.iter().filter(|&&die| die == face).count() as u8;
        let face_shown = |times| dice.iter().copied().find(|&die| count(die) == times);
        let run_from = |lowest| (lowest..lowest + 5).all(|face| count(face) == 1);
        let total = dice.iter().sum();
        match self {
            Self::Ones | Self::Twos | Self::Threes | Self::Fours | Self::Fives | Self::Sixes => {
                let face = self as u8 + 1;
                face * count(face)
            }
            Self::FourOfAKind => face_shown(4).or(face_shown(5)).map_or(0, |face| 4 * face),
            Self::FullHouse if face_shown(3).and(face_shown(2)).is_some() => total,
            Self::LittleStraight if run_from(1) => 30,
            Self::BigStraight if run_from(2) => 30,
            Self::Yacht if face_shown(5).is_some() => 50,
            Self::FullHouse | Self::LittleStraight | Self::BigStraight | Self::Yacht => 0,
            Self::Choice => total,
        }
    }
}

/// The held dice and the open categories before the last roll.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn {
    held: [u8; 3],
    open: u16,
    first_open: Category,
}

/// The highest score of a turn, and a way to reach it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Best {
    /// From 0 to 50.
    pub score: u8,
    /// The open category that gives it.
    pub category: Category,
    /// The held dice as they were given, then the two to roll, the lower first.
    pub dice: [u8; 5],
}

impl Turn {
    /// The `open` categories may come in any order and repeat.
    ///
    /// # Errors
    ///
    /// [`Error::OutOfRange`] for a die outside 1 to 6, and [`Error::EmptySet`] if nothing is open.
    pub fn new(held: [u8; 3], open: impl IntoIterator<Item = Category>) -> Result<Self, Error> {
        if !held.iter().all(|die| (1..=MAX_FACE).contains(die)) {
            return Err(Error::OutOfRange);
        }
        let open = open.into_iter().fold(0, |bits, category| bits | category.bit());
        Ok(Self { held, open, first_open: listed(open).next().ok_or(Error::EmptySet)? })
    }

    /// The highest score, in O(1). Ties go to the category nearest the top of the card, then to the
    /// roll with the lowest low die, then the lowest high die.
    pub fn best(self) -> Best {
        let [a, b, c] = self.held;
        // No score is below 0, so this stands only if it is right.
        let mut best = Best { score: 0, category: self.first_open, dice: [a, b, c, 1, 1] };
        for category in listed(self.open) {
            for low in 1..=MAX_FACE {
                for high in low..=MAX_FACE {
                    let dice = [a, b, c, low, high];
                    let score = category.score(&dice);
                    if score > best.score {
                        best = Best { score, category, dice };
                    }
                }
            }
        }
        best
    }
}

fn listed(bits: u16) -> impl Iterator<Item = Category> {
    Category::ALL.iter().copied().filter(move |category| bits & category.bit() != 0)
}
