//! The number game, also known as the postage-stamp problem.
//!
//! Two players take turns writing the totals 1, 2, 3, ... as a sum of at most `most` stamps, repeats
//! allowed. The first player has the odd totals. The first total that cannot be written, the *gap*,
//! loses for its owner.
//!
//! The fewest terms for a total are `f(n) = 1 + min f(n - stamp)`, infinite if no sum makes it.
//! With `m` the largest stamp, that reads only the last `m` values. So once `f(n) = f(n - m) + 1`
//! holds `m` times in a row it holds for ever, and arithmetic answers for every later total.
//!
//! ```
//! use lastmove::Player;
//! use lastmove::stamps::{GapSearch, Stamps, TermsSearch};
//!
//! let stamps = Stamps::new(&[1, 3])?;
//! let mut workspace = [0; 11];
//! let gap = GapSearch::new(stamps, 5).run(stamps, &mut workspace, 100)?;
//! assert_eq!((gap.total, gap.winner), (14, Player::First));
//!
//! let terms = TermsSearch::new(stamps, 14).run(stamps, &mut workspace, 100)?;
//! assert!(terms.is_some_and(|terms| terms.counts().eq([2, 4])));
//! # Ok::<(), lastmove::Error>(())
//! ```

mod gap;
mod scan;
mod terms;

pub use gap::{Gap, GapSearch, gap_workspace_len};
pub use terms::{Terms, TermsSearch, terms_workspace_len};

use crate::Error;

/// The largest stamp allowed.
pub const MAX_STAMP: u32 = 1_000_000;
/// The most stamps in a set.
pub const MAX_STAMPS: usize = 10_000;

/// The values that the stamps come in, in any order and with repeats allowed.
#[derive(Clone, Copy, Debug)]
pub struct Stamps<'a> {
    values: &'a [u32],
    largest: u32,
    /// Lets a search notice that it was resumed with another set.
    fingerprint: u64,
}

impl<'a> Stamps<'a> {
    /// Checks a set, in time linear in its length.
    ///
    /// # Errors
    /// [`Error::EmptySet`], [`Error::ZeroStamp`], or [`Error::OutOfRange`] past [`MAX_STAMP`] or
    /// [`MAX_STAMPS`].
    pub fn new(values: &'a [u32]) -> Result<Self, Error> {
        let (mut largest, mut fingerprint) = (0, 1u64);
        for &stamp in values {
            if stamp == 0 {
                return Err(Error::ZeroStamp);
            }
            largest = largest.max(stamp);
            fingerprint = (fingerprint ^ u64::from(stamp)).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        }
        check_sizes(values.len(), largest)?;
        Ok(Self { values, largest, fingerprint })
    }

    /// The largest stamp, which sizes the workspaces.
    pub const fn largest(self) -> u32 {
        self.largest
    }
}

const fn check_sizes(count: usize, largest: u32) -> Result<(), Error> {
    match (count, largest) {
        (0, _) => Err(Error::EmptySet),
        (_, 0) => Err(Error::ZeroStamp),
        (..=MAX_STAMPS, ..=MAX_STAMP) => Ok(()),
        _ => Err(Error::OutOfRange),
    }
}
