//! Where a player's darts land.

use super::target::{Ring, Target};
use crate::Error;

/// How often a dart lands where, for each kind of target. Each is from 0 to 100.
///
/// An `adjacent` percentage is that of *each* of the two neighbouring sectors, in the same ring.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Percentages {
    /// A dart aimed at a triple hits it.
    pub triple_hit: u8,
    /// It hits a neighbouring triple. The rest land in the single of the sector aimed at.
    pub triple_adjacent: u8,
    /// A dart aimed at a double hits it.
    pub double_hit: u8,
    /// It hits a neighbouring double.
    pub double_adjacent: u8,
    /// It lands in the single of the sector aimed at. The rest miss the board.
    pub double_to_single: u8,
    /// A dart aimed at a single hits it.
    pub single_hit: u8,
    /// It hits a neighbouring single. The rest land in the double of the sector aimed at.
    pub single_adjacent: u8,
    /// A dart aimed at the single bull hits it. The rest land in the double bull.
    pub single_bull_hit: u8,
    /// A dart aimed at the double bull hits it. The rest land in the single bull.
    pub double_bull_hit: u8,
}

/// A player's [`Percentages`], checked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Accuracy {
    triple: Spread,
    double: Spread,
    single: Spread,
    single_bull: Spread,
    double_bull: Spread,
}

/// The percentages of one kind of throw. They add up to 100, with `adjacent` counted twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Spread {
    hit: u8,
    adjacent: u8,
    other_ring: u8,
    off_board: u8,
}

impl Spread {
    /// A throw that always stays on the board.
    fn new(hit: u8, adjacent: u8) -> Result<Self, Error> {
        Ok(Self { hit, adjacent, other_ring: rest(hit, adjacent, 0)?, off_board: 0 })
    }
}

/// What is left of 100.
fn rest(hit: u8, adjacent: u8, other_ring: u8) -> Result<u8, Error> {
    if hit.max(adjacent).max(other_ring) > 100 {
        return Err(Error::OutOfRange);
    }
    let used = (hit + other_ring).saturating_add(2 * adjacent);
    100u8.checked_sub(used).ok_or(Error::ChancesTooHigh)
}

/// One outcome of a throw.
pub(super) struct Landing {
    pub percent: u8,
    pub points: u8,
    pub is_double: bool,
}

impl Accuracy {
    /// Checks the percentages.
    ///
    /// # Errors
    ///
    /// [`Error::OutOfRange`] for one above 100, and [`Error::ChancesTooHigh`] if those of one throw
    /// add up to more.
    pub fn new(percent: Percentages) -> Result<Self, Error> {
        let (hit, adjacent, other_ring) =
            (percent.double_hit, percent.double_adjacent, percent.double_to_single);
        Ok(Self {
            triple: Spread::new(percent.triple_hit, percent.triple_adjacent)?,
            double: Spread {
                hit,
                adjacent,
                other_ring,
                off_board: rest(hit, adjacent, other_ring)?,
            },
            single: Spread::new(percent.single_hit, percent.single_adjacent)?,
            single_bull: Spread::new(percent.single_bull_hit, 0)?,
            double_bull: Spread::new(percent.double_bull_hit, 0)?,
        })
    }

    pub(super) fn landings(&self, target: Target) -> [Landing; 5] {
        let Target { ring, number } = target;
        let (spread, [left, right]) = match (target.neighbours(), ring) {
            (Some(neighbours), Ring::Single) => (&self.single, neighbours),
            (Some(neighbours), Ring::Double) => (&self.double, neighbours),
            (Some(neighbours), Ring::Triple) => (&self.triple, neighbours),
            (None, Ring::Single) => (&self.single_bull, [0; 2]),
            (None, _) => (&self.double_bull, [0; 2]),
        };
        let other_ring = if ring == Ring::Single { Ring::Double } else { Ring::Single };
        let landing = |percent, ring: Ring, number: u8| Landing {
            percent,
            points: ring as u8 * number,
            is_double: ring == Ring::Double,
        };
        [
            landing(spread.hit, ring, number),
            landing(spread.adjacent, ring, left),
            landing(spread.adjacent, ring, right),
            landing(spread.other_ring, other_ring, number),
            landing(spread.off_board, Ring::Single, 0),
        ]
    }
}
