//! Crazy Time: the hour to call for each card, and whether to slap the table.
//!
//! The hours are called round a clock face, one for each card, from 1 forward. A card that shows the
//! hour called is slapped, and an hourglass reverses the count. A card that would do both does
//! neither.
//!
//! # Method
//!
//! Nothing restarts the count, so the next hour and the direction are all that a game remembers. It
//! takes one card at a time, for as long as there are cards.
//!
//! ```
//! use lastmove::tabletop::crazy_time::{Card, Game, Kind};
//!
//! let mut game = Game::new();
//! game.play(Card::new(Kind::Hourglass, 6)?);
//! let call = game.play(Card::new(Kind::Watch, 12)?);
//! assert_eq!((call.hour, call.slap), (12, true));
//! # Ok::<(), lastmove::Error>(())
//! ```

use crate::{Error, Saved};

/// The last hour of the clock face. The first is 1.
pub const MAX_HOUR: u8 = 12;

/// The timepiece on a card.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Kind {
    /// Keeps the direction.
    Clock,
    /// Keeps the direction, as a clock does.
    Watch,
    /// Reverses the count, unless it shows the hour called.
    Hourglass,
}

/// A timepiece that shows an hour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Card {
    kind: Kind,
    hour: u8,
}

impl Card {
    /// The card of this `kind` with `hour` printed on it.
    ///
    /// # Errors
    ///
    /// [`Error::OutOfRange`] unless the hour is from 1 to [`MAX_HOUR`].
    pub const fn new(kind: Kind, hour: u8) -> Result<Self, Error> {
        match hour {
            1..=MAX_HOUR => Ok(Self { kind, hour }),
            _ => Err(Error::OutOfRange),
        }
    }
}

/// What the players do when a card is turned over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Call {
    /// The hour called.
    pub hour: u8,
    /// Whether to slap the table.
    pub slap: bool,
}

/// A game between two cards.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Game {
    hour: u8,
    backward: bool,
}

impl Game {
    /// The game before its first card.
    pub const fn new() -> Self {
        Self { hour: 1, backward: false }
    }

    /// Turns over `card`, in O(1).
    pub const fn play(&mut self, card: Card) -> Call {
        let hour = self.hour;
        let on_time = card.hour == hour;
        let hourglass = matches!(card.kind, Kind::Hourglass);
        self.backward ^= hourglass && !on_time;
        self.hour = match (self.backward, hour) {
            (false, MAX_HOUR) => 1,
            (false, _) => hour + 1,
            (true, 1) => MAX_HOUR,
            (true, _) => hour - 1,
        };
        Call { hour, slap: on_time && !hourglass }
    }
}

impl Default for Game {
    fn default() -> Self {
        Self::new()
    }
}

impl Saved<2> for Game {
    fn save(&self) -> [u64; 2] {
        [self.hour.into(), self.backward.into()]
    }

    fn restore(&[hour, backward]: &[u64; 2]) -> Option<Self> {
        let hour = u8::try_from(hour).ok().filter(|hour| (1..=MAX_HOUR).contains(hour))?;
        (backward <= 1).then_some(Self { hour, backward: backward == 1 })
    }
}
