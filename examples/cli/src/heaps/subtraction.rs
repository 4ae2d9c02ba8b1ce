//! Drives the searches of a subtraction game.
//!
//! The budget limits how far up the heaps a search goes. Replaying heaps below that is free.

use std::collections::BTreeMap;

use lastmove::heaps::subtraction::{self, MAX_SEARCH_MOVE, Search, Tabulation};
use lastmove::heaps::{Period, Table};
use lastmove::{Convention, Error, Player};

use super::{Budget, Need, Periods, Solver};
use crate::failure::{Failure, Result};
use crate::progress::Progress;

pub const DEFAULT_BUDGET: u64 = 1_000_000_000;
/// A value costs a step for each move, so a large set gets a smaller default budget.
pub const DEFAULT_STEPS: u64 = 20_000_000_000;

/// The most bytes to spend on a table, or on landmarks, where windows would do.
const SMALL: u64 = 4 << 20;
/// The most bytes to spend on a table that saves going through the same heaps again.
const LARGE: usize = 256 << 20;
/// Some tens of milliseconds of work, as values times moves.
const SLICE: u64 = 50_000_000;

/// `moves` are distinct, positive and ascending.
pub fn solver(
    moves: Vec<u32>,
    convention: Convention,
    mut budget: Budget,
) -> Result<Box<dyn Solver>> {
    if !budget.chosen {
        budget.values = budget.values.min(DEFAULT_STEPS / moves.len() as u64);
    }
    let game = Game { moves, convention };
    let first = game.first(&game.moves, 0)?;
    Ok(Box::new(Subtraction {
        game,
        budget,
        search: None,
        first,
        landmarks: Vec::new(),
        windows: BTreeMap::new(),
        has_swept: false,
    }))
}

struct Game {
    moves: Vec<u32>,
    convention: Convention,
}

/// A state with its workspace.
#[derive(Clone)]
struct Work<S> {
    state: S,
    bytes: Vec<u8>,
}

struct Subtraction {
    game: Game,
    budget: Budget,
    search: Option<Work<Search>>,
    /// The first heaps or, with a period, all of them.
    first: Work<Tabulation>,
    /// Evenly spaced windows, from which to replay a period too long to keep.
    landmarks: Vec<Work<Tabulation>>,
    /// The written tables of the prepared heaps that `first` lacks.
    windows: BTreeMap<u64, Vec<u8>>,
    has_swept: bool,
}

fn grow(bytes: &mut Vec<u8>, len: usize) -> Result {
    let more = len.saturating_sub(bytes.len());
    bytes.try_reserve(more).map_err(|_| {
        Failure::Unfinished(format!("the values need {len} bytes, and there is not enough memory"))
    })?;
    bytes.resize(bytes.len() + more, 0);
    Ok(())
}

/// A table too large to address is one more table too large for memory, or to be worth keeping.
fn table_len(moves: usize, heaps: u64) -> usize {
    subtraction::workspace_len(moves, heaps).unwrap_or(usize::MAX)
}

fn window_len(ascending: &[u32]) -> Result<usize> {
    Ok(subtraction::window_workspace_len(ascending.len(), ascending[ascending.len() - 1])?)
}

fn zeros(len: usize) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    grow(&mut bytes, len).map(|()| bytes)
}

impl Game {
    fn slice(&self) -> u64 {
        SLICE.div_ceil(self.moves.len() as u64)
    }

    fn first(&self, moves: &[u32], count: u64) -> Result<Work<Tabulation>> {
        let mut bytes = zeros(table_len(moves.len(), count))?;
        Ok(Work { state: Tabulation::new(moves, self.convention, count, &mut bytes)?, bytes })
    }

    /// The least memory in which to go through the heaps up to `last`. It is aimed at heap 0.
    fn sweep(&self, last: u64) -> Result<Work<Tabulation>> {
        let playable = self.moves.partition_point(|&take| u64::from(take) <= last);
        let moves = &self.moves[..playable.max(1)];
        let len = window_len(moves)?;
        let whole = table_len(moves.len(), last.saturating_add(1));
        let mut bytes = zeros(len.min(whole))?;
        let state = if len < whole {
            Tabulation::sweep(moves, self.convention, 0, &mut bytes)?
        } else {
            Tabulation::new(moves, self.convention, 1, &mut bytes)?
        };
        Ok(Work { state, bytes })
    }

    fn reach(&self, work: &mut Work<Tabulation>, heap: u64) -> Result {
        work.state.aim(heap);
        let mut progress = None;
        loop {
            match work.state.run(&mut work.bytes, self.slice()) {
                Err(Error::Unfinished) => {}
                done => return Ok(done?),
            }
            let (done, left) = (work.state.computed(), work.state.remaining());
            progress.get_or_insert_with(|| Progress::new(done + left)).show(done);
        }
    }
}

impl Work<Tabulation> {
    fn table(&self) -> Result<Table<'_>> {
        Ok(self.state.table(&self.bytes)?)
    }

    fn value(&self, heap: u64) -> Result<u64> {
        let table = self.table()?;
        Ok(match table.convention() {
            Convention::Normal => table.grundy(heap)?.0,
            Convention::Misere => (table.winner(heap)? == Player::First).into(),
        })
    }

    fn written(&self) -> Result<Vec<u8>> {
        let table = self.table()?;
        let mut bytes = zeros(table.size())?;
        table.write(&mut bytes)?;
        Ok(bytes)
    }
}

impl Subtraction {
    /// Searches the heaps below `limit`. A set past the limits of a search is bad input.
    fn prove(&mut self, limit: u64) -> Result<(Period, &Work<Search>)> {
        let Game { moves, convention } = &self.game;
        let work = match &mut self.search {
            Some(work) => work,
            none => {
                let largest = moves[moves.len() - 1];
                let mut bytes =
                    zeros(subtraction::search_workspace_len(largest.min(MAX_SEARCH_MOVE))?)?;
                let state = Search::new(moves, *convention, &mut bytes).map_err(|error| {
                    let count = moves.len();
                    Failure::bad(format!("{count} moves, the largest {largest}: {error}"))
                })?;
                none.insert(Work { state, bytes })
            }
        };
        let Work { state: search, bytes } = work;
        let (mut progress, slice) = (Progress::new(limit), self.game.slice());
        let mut run = |search: &mut Search, bytes: &mut [u8], budget| {
            progress.show(search.computed());
            match search.prove(bytes, budget) {
                Err(Error::Unfinished) => Ok(()),
                done => done.map(drop),
            }
        };
        let fresh = search.computed() < limit;
        while search.period().is_none() && search.computed() < limit {
            run(search, bytes, slice.min(limit - search.computed()))?;
        }
        if fresh && self.budget.chosen && search.period().is_none() {
            // A chosen budget gets any proof that its heaps hold. That is found before the search
            // passes them, so a run that does pass them is taken back.
            search.look_back(bytes)?;
            let mut last = Work { state: *search, bytes: bytes.clone() };
            let step = slice.min(limit);
            while last.state.period().is_none() && last.state.computed() <= limit {
                (*search, *bytes) = (last.state, last.bytes.clone());
                run(&mut last.state, &mut last.bytes, step)?;
            }
            if last.state.computed() <= limit {
                *work = last;
            }
        }
        match work.state.period() {
            Some(period) => Ok((period, work)),
            None => Err(Failure::Unfinished(format!(
                "no period is proved by the first {limit} values; a larger --budget searches further"
            ))),
        }
    }

    /// Refuses to compute more values than the user allowed.
    fn afford(&self, count: u64) -> Result {
        let Budget { values, chosen } = self.budget;
        if chosen && count > values {
            return Err(Failure::Unfinished(format!(
                "{count} values were asked for, and the budget is {values}"
            )));
        }
        Ok(())
    }

    /// Makes `first` a table of every heap.
    fn keep_whole(&mut self) -> Result {
        if self.first.table()?.period().is_none() {
            let moves = self.game.moves.len();
            let (Period { preperiod, period }, search) = self.prove(self.budget.values)?;
            let mut bytes = zeros(table_len(moves, preperiod + period))?;
            let mut whole = Work { state: search.state.whole(&search.bytes, &mut bytes)?, bytes };
            self.game.reach(&mut whole, 0)?;
            self.first = whole;
        }
        Ok(())
    }

    /// Prepares heaps from a proved period.
    fn replay(&mut self, heaps: &[u64]) -> Result {
        let moves = &self.game.moves;
        let len = window_len(moves)?;
        let (Period { preperiod, period }, search) = self.prove(self.budget.values)?;
        if preperiod + period <= SMALL {
            return self.keep_whole();
        }
        let mut bytes = zeros(len)?;
        let start = Work { state: search.state.window(&search.bytes, 0, &mut bytes)?, bytes };
        let spacing = (preperiod + period).div_ceil(SMALL / len as u64);
        for &heap in heaps {
            let mut aimed = start.state;
            aimed.aim(heap);
            let nearest = ((aimed.remaining() - 1) / spacing) as usize;
            while self.landmarks.len() <= nearest {
                let mut landmark = self.landmarks.last().unwrap_or(&start).clone();
                self.game.reach(&mut landmark, self.landmarks.len() as u64 * spacing)?;
                self.landmarks.push(landmark);
            }
            let mut window = self.landmarks[nearest].clone();
            self.game.reach(&mut window, heap)?;
            self.windows.insert(heap, window.written()?);
        }
        Ok(())
    }

    /// Prepares heaps by computing every value up to `last`, the largest of them.
    fn tabulate(&mut self, heaps: &[u64], last: u64) -> Result {
        let moves = &self.game.moves;
        let whole = table_len(moves.len(), last + 1);
        let window = window_len(moves)?;
        let is_repeated = self.has_swept && whole <= LARGE;
        if last < SMALL || is_repeated || whole <= window.saturating_mul(heaps.len()) {
            grow(&mut self.first.bytes, whole)?;
            return self.game.reach(&mut self.first, last);
        }
        let (mut sweep, mut heaps) = (self.game.sweep(last)?, heaps.to_vec());
        self.has_swept = true;
        heaps.sort_unstable();
        for heap in heaps {
            self.game.reach(&mut sweep, heap)?;
            self.windows.insert(heap, sweep.written()?);
        }
        Ok(())
    }
}

impl Solver for Subtraction {
    fn periods(&mut self, need: Need) -> Result<Periods> {
        let brief = need.is_brief(self.budget);
        let limit = self.budget.values.min(if brief { 2 * self.game.slice() } else { u64::MAX });
        let convention = self.game.convention;
        let (period, search) = self.prove(limit).map_err(|failure| match failure {
            Failure::BadInput(cause) if need != Need::Required => Failure::Unfinished(cause),
            failure => failure,
        })?;
        let outcomes = match convention {
            Convention::Normal => search.state.normal_outcome_period(&search.bytes)?,
            Convention::Misere => period,
        };
        Ok(Periods::new(period, Some(outcomes)))
    }

    fn prepare(&mut self, heaps: &[u64]) -> Result {
        self.windows.clear();
        let Some(&last) = heaps.iter().max() else { return Ok(()) };
        if last < self.first.state.computed() || self.first.table()?.period().is_some() {
            return Ok(());
        }
        let budget = self.budget.values;
        if last < budget.min(SMALL) {
            return self.tabulate(heaps, last);
        }
        // A heap within the budget needs no period, so it gets only a short search for one.
        let limit = if last < budget { last / 2 } else { budget };
        match self.prove(limit) {
            Ok(_) => self.replay(heaps),
            Err(_) if last < budget => self.tabulate(heaps, last),
            Err(Failure::BadInput(cause)) => Err(Failure::Unfinished(format!(
                "heap {last} is past the budget of {budget} values, and needs a period: {cause}"
            ))),
            Err(failure) => Err(failure),
        }
    }

    fn table(&self, heap: u64) -> Result<Table<'_>> {
        match self.windows.get(&heap) {
            Some(bytes) => Ok(Table::from_bytes(bytes)?),
            None => self.first.table(),
        }
    }

    fn whole_table(&mut self) -> Result<Table<'_>> {
        self.keep_whole()?;
        self.first.table()
    }

    fn list(&mut self, count: u64, each: &mut dyn FnMut(u64) -> Result) -> Result {
        // Past the budget, only a period can give the values.
        let direct = count.min(self.budget.values);
        let mut sweep = self.game.sweep(direct.saturating_sub(1))?;
        for heap in 0..direct {
            self.game.reach(&mut sweep, heap)?;
            each(sweep.value(heap)?)?;
        }
        for heap in direct..count {
            if heap == direct {
                self.prepare(&[heap])?;
                self.keep_whole()?;
            }
            each(self.first.value(heap)?)?;
        }
        Ok(())
    }

    fn last_and_sum(&mut self, count: u64) -> Result<(u64, u128)> {
        self.afford(count)?;
        let mut sweep = self.game.sweep(count - 1)?;
        self.game.reach(&mut sweep, count - 1)?;
        Ok((sweep.value(count - 1)?, sweep.state.sum()))
    }
}
