//! The board and its 62 targets.

/// The [`Target::number`] of the bull.
pub const BULL: u8 = 25;

/// The sectors clockwise from the top, with one repeated at each end to close the circle.
static CIRCLE: [u8; 22] =
    [5, 20, 1, 18, 4, 13, 6, 10, 15, 2, 17, 3, 19, 7, 16, 8, 11, 14, 9, 12, 5, 20];

static NUMBERS: [u8; 21] =
    [1, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 2, 20, 3, 4, 5, 6, 7, 8, 9, BULL];

/// What a target's number is multiplied by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Ring {
    /// Once.
    Single = 1,
    /// Twice. Only this ring finishes.
    Double = 2,
    /// Three times. The bull has no triple.
    Triple = 3,
}

/// A place on the board that can be aimed at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Target {
    /// The multiplier.
    pub ring: Ring,
    /// A sector from 1 to 20, or [`BULL`].
    pub number: u8,
}

impl Target {
    /// All 62, in the order that breaks ties: doubles, singles, then triples, and within a ring 1,
    /// 10 to 19, 2, 20, 3 to 9, then the bull. Their English names sort the same way.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..u8::MAX).map_while(Self::at)
    }

    pub(super) fn at(place: u8) -> Option<Self> {
        let (ring, index) = match place {
            0..21 => (Ring::Double, place),
            21..42 => (Ring::Single, place - 21),
            42..62 => (Ring::Triple, place - 42),
            _ => return None,
        };
        Some(Self { ring, number: *NUMBERS.get(usize::from(index))? })
    }

    /// The sectors on either side. The bull has none.
    pub(super) fn neighbours(self) -> Option<[u8; 2]> {
        CIRCLE.windows(3).find_map(|three| match *three {
            [left, middle, right] if middle == self.number => Some([left, right]),
            _ => None,
        })
    }
}
