//! Terraforming.

use lastmove::tabletop::terraforming::{Corporation, MAX_VALUE, Prices};

use crate::pointer::out;
use crate::status::{lastmove_status, status};

/// The most that the starting money, the starting income, a price or the rating may be.
pub const LASTMOVE_TERRAFORMING_MAX_VALUE: u32 = 100_000;

const _: () = assert!(LASTMOVE_TERRAFORMING_MAX_VALUE == MAX_VALUE);

/// A fastest way to a rating: upgrade whenever there is the money, until `upgrades` are bought, and
/// buy the points on the last turns.
#[repr(C)]
pub struct lastmove_terraforming_plan {
    /// The fewest turns.
    pub turns: u64,
    /// The fewest upgrades with which that many turns are enough.
    pub upgrades: u32,
    /// Written as 0.
    pub reserved: [u8; 4],
}

/// The fastest `plan` for reaching `rating` from 0. A turn pays the income, and then allows one
/// upgrade (1 more income) and one point of rating to be bought.
///
/// Errors: LASTMOVE_OUT_OF_RANGE for a value outside 1 to LASTMOVE_TERRAFORMING_MAX_VALUE.
/// Cost: O(point_price). Thread-safe.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lastmove_terraforming_reach(
    money: u32,
    income: u32,
    upgrade_price: u32,
    point_price: u32,
    rating: u32,
    plan: *mut lastmove_terraforming_plan,
) -> lastmove_status {
    status(|| {
        // SAFETY: the C contract.
        let plan = unsafe { out(plan)? };
        let prices = Prices { upgrade: upgrade_price, point: point_price };
        let best = Corporation::new(money, income, prices)?.reach(rating)?;
        plan.write(lastmove_terraforming_plan {
            turns: best.turns,
            upgrades: best.upgrades,
            reserved: [0; 4],
        });
        Ok(())
    })
}
