//! No Thanks!

use lastmove::tabletop::no_thanks::{self, Hand};

use crate::pointer::{array, out};
use crate::status::{lastmove_status, status};

/// The lowest card of the No Thanks! deck.
pub const LASTMOVE_NO_THANKS_MIN_CARD: u8 = 3;
/// The highest card of the No Thanks! deck.
pub const LASTMOVE_NO_THANKS_MAX_CARD: u8 = 35;
/// A capacity that holds any hand of No Thanks!
pub const LASTMOVE_NO_THANKS_MAX_CARDS: usize = 33;

const _: () = assert!(LASTMOVE_NO_THANKS_MIN_CARD == no_thanks::MIN_CARD);
const _: () = assert!(LASTMOVE_NO_THANKS_MAX_CARD == no_thanks::MAX_CARD);
const _: () = assert!(LASTMOVE_NO_THANKS_MAX_CARDS == no_thanks::MAX_CARDS);

/// The `points` of a hand of No Thanks!: the sum of the lowest card of each run of consecutive
/// values. The `cards` may come in any order, and an empty hand scores 0.
///
/// Errors: LASTMOVE_OUT_OF_RANGE for more than 33 cards or one outside 3 to 35, LASTMOVE_DUPLICATE.
/// Cost: O(count). Thread-safe.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lastmove_no_thanks_score(
    cards: *const u8,
    count: usize,
    points: *mut u32,
) -> lastmove_status {
    status(|| {
        // SAFETY: the C contract.
        let (cards, points) = unsafe { (array(cards, count)?, out(points)?) };
        points.write(Hand::new(cards)?.score().points);
        Ok(())
    })
}
