//! Terraforming: the fewest turns in which a solo player reaches a rating.
//!
//! A turn pays the income. The player may then buy one *upgrade*, which adds 1 to the income from
//! the next turn on, and then one point of rating. The rating starts at 0, and there is no credit.
//!
//! Upgrades are best bought as early as possible and points on the last turns, so only the number
//! of upgrades is left to choose. An income that pays for a point every turn needs no more of
//! them. Up to that income, money never rises once points are being bought, so a plan that is
//! solvent at its end was solvent throughout. Each number of upgrades thus costs two divisions.
//!
//! ```
//! use lastmove::tabletop::terraforming::{Corporation, Prices};
//!
//! let corporation = Corporation::new(1, 1, Prices { upgrade: 2, point: 10 })?;
//! let plan = corporation.reach(3)?;
//! assert_eq!((plan.turns, plan.upgrades), (9, 5));
//! # Ok::<(), lastmove::Error>(())
//! ```

use core::num::NonZeroU64;

use crate::Error;

/// The most that the starting money, the starting income, a price or the rating may be.
pub const MAX_VALUE: u32 = 100_000;

/// What the two purchases cost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Prices {
    /// The price of 1 more income.
    pub upgrade: u32,
    /// The price of 1 more rating.
    pub point: u32,
}

/// A player before the first turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Corporation {
    money: NonZeroU64,
    income: NonZeroU64,
    upgrade_price: NonZeroU64,
    point_price: NonZeroU64,
}

/// A fastest way to a rating: upgrade whenever there is the money, until `upgrades` are bought, and
/// buy the points on the last turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Plan {
    /// The fewest turns.
    pub turns: u64,
    /// The fewest upgrades with which that many turns are enough.
    pub upgrades: u32,
}

fn checked(value: u32) -> Result<NonZeroU64, Error> {
    NonZeroU64::new(value.into()).filter(|_| value <= MAX_VALUE).ok_or(Error::OutOfRange)
}

/// The turns of `income` that bring `money` up to `price`.
fn turns_to_save(price: u64, money: u64, income: NonZeroU64) -> u64 {
    (price.saturating_sub(money) + income.get() - 1) / income
}

impl Corporation {
    /// Refuses a value outside 1 to [`MAX_VALUE`] with [`Error::OutOfRange`].
    pub fn new(money: u32, income: u32, prices: Prices) -> Result<Self, Error> {
        Ok(Self {
            money: checked(money)?,
            income: checked(income)?,
            upgrade_price: checked(prices.upgrade)?,
            point_price: checked(prices.point)?,
        })
    }

    /// The fastest plan for `rating`, in O(price of a point).
    ///
    /// Refuses a rating outside 1 to [`MAX_VALUE`] with [`Error::OutOfRange`].
    pub fn reach(&self, rating: u32) -> Result<Plan, Error> {
        let rating = checked(rating)?.get();
        let (upgrade_price, all_points) =
            (self.upgrade_price.get(), self.point_price.get() * rating);
        // As things stand just after the latest upgrade, with nothing spent on points.
        let (mut turn, mut money, mut income) = (0, self.money.get(), self.income);
        let mut best = Plan { turns: u64::MAX, upgrades: 0 };
        let mut upgrades = 0;
        // A plan lasts until its last upgrade, and a turn for each point.
        while rating.max(turn) < best.turns && (upgrades == 0 || income <= self.point_price) {
            let turns = rating.max(turn + turns_to_save(all_points, money, income));
            if turns < best.turns {
                best = Plan { turns, upgrades };
            }
            let wait = turns_to_save(upgrade_price, money, income).max(1);
            turn += wait;
            money = money + wait * income.get() - upgrade_price;
            income = income.saturating_add(1);
            upgrades += 1;
        }
        Ok(best)
    }
}
