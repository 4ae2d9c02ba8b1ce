//! Drives the search of an octal game.

use lastmove::Error;
use lastmove::heaps::Table;
use lastmove::heaps::octal::{Code, Search, workspace_len};

use super::{Budget, Need, Periods, Solver};
use crate::failure::{Failure, Result};
use crate::progress::Progress;

/// Enough for 0.56, which needs 653,570.
pub const DEFAULT_BUDGET: u64 = 1_000_000;

/// How far to look for a period that nobody asked for.
const BRIEF: u64 = 1 << 17;
/// Where that look ends if a value has outgrown a byte: such games are slow, and seldom repeat.
const BRIEFER: u64 = 1 << 13;

/// The values computed between two looks at the progress bar.
const STEP: u64 = 1 << 12;
/// The bytes of the first workspace, in which the largest values still leave room for the fast
/// method. Its pages take no memory until they are used.
const FIRST_LEN: usize = 1 << 22;

pub fn solver(code: Code, budget: Budget) -> Result<Box<dyn Solver>> {
    Ok(Box::new(Octal {
        search: Search::new(code),
        workspace: vec![0; FIRST_LEN],
        budget,
        has_looked: false,
    }))
}

struct Octal {
    search: Search,
    workspace: Vec<u8>,
    budget: Budget,
    /// Whether the brief search for a period has been made.
    has_looked: bool,
}

impl Octal {
    fn known(&self) -> Result<Table<'_>> {
        Ok(self.search.table(&self.workspace)?)
    }

    /// Calls `step` with the number of values to reach, until it is done or there are `most`.
    fn run(
        &mut self,
        most: u64,
        step: impl Fn(&mut Search, &mut [u8], u64) -> std::result::Result<bool, Error>,
    ) -> Result {
        let mut progress = Progress::new(most);
        while self.search.computed() < most {
            let next = most.min(self.search.computed() + STEP);
            self.make_room(next)?;
            match step(&mut self.search, &mut self.workspace, next) {
                Ok(true) => break,
                Ok(false) | Err(Error::Unfinished) => progress.show(self.search.computed()),
                Err(error) => return Err(self.stopped(error)),
            }
        }
        Ok(())
    }

    /// The workspace grows with the search, so a large budget costs nothing until it is used.
    fn make_room(&mut self, values: u64) -> Result {
        let len = workspace_len(values).map_err(|_| self.stopped("no workspace holds more"))?;
        if let Some(more) = len.checked_sub(self.workspace.len()) {
            self.workspace.try_reserve_exact(more).map_err(|_| self.stopped("out of memory"))?;
            self.workspace.resize(len, 0);
        }
        Ok(())
    }

    /// Searches until the period is proved, `most` values are known or the budget is spent.
    fn prove(&mut self, most: u64) -> Result {
        self.run(most.min(self.budget.values), |search, workspace, next| {
            search.prove(workspace, next - search.computed()).map(|_| true)
        })
    }

    fn value(&self, heap: u64) -> Result<u64> {
        let value = self.known()?.grundy(heap);
        Ok(value.map_err(|_| self.spent(&format!("heap {heap} is not reached")))?.0)
    }

    fn stopped(&self, cause: impl std::fmt::Display) -> Failure {
        Failure::Unfinished(format!("{cause} after {} values", self.search.computed()))
    }

    fn spent(&self, lack: &str) -> Failure {
        let computed = self.search.computed();
        Failure::Unfinished(format!("{lack} within {computed} values; try a larger --budget"))
    }
}

impl Solver for Octal {
    fn periods(&mut self, need: Need) -> Result<Periods> {
        if !need.is_brief(self.budget) {
            self.prove(u64::MAX)?;
        } else if !std::mem::replace(&mut self.has_looked, true) {
            for most in (BRIEFER.ilog2()..=BRIEF.ilog2()).map(|power| 1 << power) {
                self.prove(most)?;
                let table = self.known()?;
                if (0..most).any(|heap| table.grundy(heap).is_ok_and(|value| value.0 > 255)) {
                    break;
                }
            }
        }
        let period = self.known()?.period().ok_or_else(|| self.spent("no period is proved"))?;
        Ok(Periods::new(period, None))
    }

    fn prepare(&mut self, heaps: &[u64]) -> Result {
        let Some(&largest) = heaps.iter().max() else { return Ok(()) };
        self.prove(largest.saturating_add(1))?;
        self.value(largest).map(drop)
    }

    fn table(&self, _: u64) -> Result<Table<'_>> {
        self.known()
    }

    fn whole_table(&mut self) -> Result<Table<'_>> {
        self.periods(Need::Required)?;
        self.known()
    }

    fn list(&mut self, count: u64, each: &mut dyn FnMut(u64) -> Result) -> Result {
        (0..count).try_for_each(|heap| {
            if heap % STEP == 0 && self.known()?.period().is_none() {
                self.prove(count.min(heap + STEP))?;
            }
            each(self.value(heap)?)
        })
    }

    fn last_and_sum(&mut self, count: u64) -> Result<(u64, u128)> {
        let most = if self.budget.chosen { count.min(self.budget.values) } else { count };
        workspace_len(most).map_err(|_| {
            Failure::bad(format_args!("{count} values are more than an octal search can hold"))
        })?;
        self.run(most, |search, workspace, next| {
            search.compute(workspace, next, STEP).map(|()| false)
        })?;
        let (last, table) = (self.value(count - 1)?, self.known()?);
        let values = (0..count).map(|heap| table.grundy(heap).map(|value| u128::from(value.0)));
        Ok((last, values.sum::<std::result::Result<_, _>>()?))
    }
}
