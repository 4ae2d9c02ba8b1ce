//! The range 1 to k, and so nim, whose closed form needs no search.

use lastmove::Player;
use lastmove::heaps::Table;
use lastmove::{Convention, heaps::Grundy};

use super::{Need, Periods, Solver};
use crate::failure::Result;

pub struct Range {
    table: Table<'static>,
    period: u128,
}

impl Range {
    pub fn new(most: u64, convention: Convention) -> Result<Self> {
        Ok(Self { table: Table::range(most, convention)?, period: u128::from(most) + 1 })
    }

    fn value(&self, heap: u64) -> Result<u64> {
        Ok(match self.table.convention() {
            Convention::Normal => self.table.grundy(heap).map(|Grundy(value)| value)?,
            Convention::Misere => (self.table.winner(heap)? == Player::First).into(),
        })
    }
}

impl Solver for Range {
    fn periods(&mut self, _: Need) -> Result<Periods> {
        Ok(Periods { preperiod: 0, period: self.period, outcomes: Some((0, self.period)) })
    }

    fn prepare(&mut self, _: &[u64]) -> Result {
        Ok(())
    }

    fn table(&self, _: u64) -> Result<Table<'_>> {
        Ok(self.table)
    }

    fn whole_table(&mut self) -> Result<Table<'_>> {
        Ok(self.table)
    }

    fn list(&mut self, count: u64, each: &mut dyn FnMut(u64) -> Result) -> Result {
        (0..count).try_for_each(|heap| each(self.value(heap)?))
    }

    fn last_and_sum(&mut self, count: u64) -> Result<(u64, u128)> {
        // Each period counts up from 0.
        let below = |end: u128| end * end.saturating_sub(1) / 2;
        let (rounds, rest) = (u128::from(count) / self.period, u128::from(count) % self.period);
        Ok((self.table.grundy(count - 1)?.0, rounds * below(self.period) + below(rest)))
    }
}
