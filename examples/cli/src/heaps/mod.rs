//! Runs the searches of the heap games, with memory, a budget and a progress bar.

pub mod octal;
pub mod position;
mod range;
pub mod subtraction;

use lastmove::heaps::{Period, Table};

use crate::failure::Result;

pub use range::Range;

/// The `--budget` flag: the most values to compute.
#[derive(Clone, Copy)]
pub struct Budget {
    pub values: u64,
    /// Whether the user chose it. The default gives way in two cases: `--values` computes as many
    /// as it is told, and a period that no heap needs gets only a brief search.
    pub chosen: bool,
}

/// How much the period matters.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Need {
    /// It is the answer.
    Required,
    /// The heaps are answered without it.
    Incidental,
    /// The same, and more positions are waiting: the search is brief even under a chosen budget.
    InPassing,
}

impl Need {
    pub fn is_brief(self, budget: Budget) -> bool {
        self == Self::InPassing || (self == Self::Incidental && !budget.chosen)
    }
}

pub struct Periods {
    pub preperiod: u64,
    /// The range 1 to 2^64 - 1 has the period 2^64.
    pub period: u128,
    /// The preperiod and period of the outcomes, where the game's search gives them.
    pub outcomes: Option<(u64, u128)>,
}

impl Periods {
    pub fn new(values: Period, outcomes: Option<Period>) -> Self {
        Self {
            preperiod: values.preperiod,
            period: values.period.into(),
            outcomes: outcomes.map(|repeat| (repeat.preperiod, repeat.period.into())),
        }
    }
}

/// One heap game, solved as far as the questions need. It keeps its work between calls.
///
/// In misère play a value is 0 for a loss and 1 for a win. Whatever cannot be done within the
/// budget is `Failure::Unfinished`, with how far the search got.
pub trait Solver {
    /// Proves the periods.
    fn periods(&mut self, need: Need) -> Result<Periods>;
    /// Makes [`Solver::table`] ready for these heaps, in place of those of the last call.
    fn prepare(&mut self, heaps: &[u64]) -> Result;
    /// A table that holds a prepared heap and all its options.
    fn table(&self, heap: u64) -> Result<Table<'_>>;
    /// A table of every heap: the preperiod and one period.
    fn whole_table(&mut self) -> Result<Table<'_>>;
    /// Passes the values of heaps 0 to `count - 1` to `each`.
    fn list(&mut self, count: u64, each: &mut dyn FnMut(u64) -> Result) -> Result;
    /// Computes exactly the first `count` values, at least one, and gives the last and their sum.
    fn last_and_sum(&mut self, count: u64) -> Result<(u64, u128)>;
}
