//! No Thanks!: the score of a hand.
//!
//! The deck has one card of each value from 3 to 35. A hand falls into runs of consecutive values,
//! and scores the lowest card of each run. Chips are not counted.
//!
//! # Method
//!
//! A card is the lowest of its run exactly if the card below it is not held. The hand is kept as a
//! set of bits, so the order of the cards does not matter and nothing is sorted.
//!
//! ```
//! use lastmove::tabletop::no_thanks::Hand;
//!
//! let hand = Hand::new(&[30, 9, 8, 17, 31, 29])?;
//! assert_eq!(hand.score().points, 8 + 17 + 29);
//! # Ok::<(), lastmove::Error>(())
//! ```

use crate::Error;

/// The lowest card of the deck.
pub const MIN_CARD: u8 = 3;
/// The highest card of the deck.
pub const MAX_CARD: u8 = 35;
/// The most cards in a hand: the whole deck.
pub const MAX_CARDS: usize = (MAX_CARD - MIN_CARD + 1) as usize;

/// The cards that one player has taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Hand {
    /// One bit for each value.
    held: u64,
}

/// What a hand counts against its player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Score {
    /// The sum of the lowest card of each run: at most 323, for all the odd cards.
    pub points: u32,
}

impl Hand {
    /// The hand of these `cards`, in any order. It may be empty.
    ///
    /// # Errors
    ///
    /// [`Error::OutOfRange`] for more than [`MAX_CARDS`] cards or one that is not in the deck;
    /// [`Error::Duplicate`].
    pub fn new(cards: &[u8]) -> Result<Self, Error> {
        if cards.len() > MAX_CARDS {
            return Err(Error::OutOfRange);
        }
        let mut held = 0;
        for &card in cards {
            if !(MIN_CARD..=MAX_CARD).contains(&card) {
                return Err(Error::OutOfRange);
            }
            if held & (1 << card) != 0 {
                return Err(Error::Duplicate);
            }
            held |= 1 << card;
        }
        Ok(Self { held })
    }

    /// The score, in O(1).
    pub fn score(self) -> Score {
        let lowest = self.held & !(self.held << 1);
        let counted = (MIN_CARD..MAX_CARD + 1).filter(|card| lowest & (1 << card) != 0);
        Score { points: counted.map(u32::from).sum() }
    }
}
