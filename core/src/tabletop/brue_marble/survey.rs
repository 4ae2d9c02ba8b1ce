//! The cycles and trees of a board, laid out in the workspace.

use super::order::{self, Order, Sum};
use crate::Error;

/// A cell's `[depth, first, span]`. Cycle cells are numbered first, along the arrows, and then tree
/// cells, depth-first. The `span` numbers from `first` are the cell's cycle, or else its subtree.
type Site = [u32; 3];

/// A site, two orders and their sums.
pub const WORDS_PER_CELL: usize = 3 + 2 * order::WORDS_PER_CELL + 4;

pub struct Survey<'a> {
    sites: &'a mut [Site],
    /// By depth and then number. So a cycle cell's rank is its number.
    by_depth: Order<'a>,
    /// By the number of the phase, and then depth.
    by_phase: Order<'a>,
    /// The sums of both orders, and scratch space until the survey is built.
    sums: &'a mut [u32],
}

/// The score from `start`. It reads the layout of [`Survey::new`] without the right to write.
pub fn score(mut words: &[u32], start: u32) -> Option<u64> {
    let cells = words.len() / WORDS_PER_CELL;
    let by_depth = words.split_off(..order::WORDS_PER_CELL * cells)?;
    let by_phase = words.split_off(..order::WORDS_PER_CELL * cells)?;
    let (in_trees, on_cycles) = words.get(..4 * cells)?.as_chunks().0.split_at_checked(cells)?;
    order::collected(by_depth, in_trees, start)?
        .checked_add(order::collected(by_phase, on_cycles, start)?)
}

impl<'a> Survey<'a> {
    pub fn new(mut words: &'a mut [u32]) -> Option<Self> {
        let cells = words.len() / WORDS_PER_CELL;
        let by_depth = Order::new(words.split_off_mut(..order::WORDS_PER_CELL * cells)?, cells)?;
        let by_phase = Order::new(words.split_off_mut(..order::WORDS_PER_CELL * cells)?, cells)?;
        let sums = words.split_off_mut(..4 * cells)?;
        Some(Self { sites: words.as_chunks_mut().0, by_depth, by_phase, sums })
    }

    /// Pays every start that is on `cell` after `turn` moves. It writes nothing if it fails.
    pub fn pay(self, cell: u32, turn: u32, payout: u64) -> Option<()> {
        let sums: &mut [Sum] = self.sums.as_chunks_mut().0;
        let (in_trees, on_cycles) = sums.split_at_mut_checked(self.sites.len())?;
        let [depth, first, span] = *self.sites.get(cell as usize)?;
        let end = first.checked_add(span)?;
        if depth > 0 {
            order::pay(in_trees, self.by_depth.run(depth.checked_add(turn)?, first..end)?, payout);
        } else {
            let number = *self.by_depth.ranks.get(cell as usize)?;
            let back = turn.checked_rem(span)?;
            let wraps = back > number.checked_sub(first)?;
            let phase = number.checked_add(if wraps { span } else { 0 })? - back;
            order::pay(on_cycles, self.by_phase.run(phase, 0..turn + 1)?, payout);
        }
        Some(())
    }

    /// Surveys the board on which each cell points to its one of `targets`.
    pub fn build(self, mut targets: impl Iterator<Item = Result<u32, Error>>) -> Option<()> {
        let Self { sites, mut by_depth, mut by_phase, sums } = self;
        let mut scratch = &mut *sums;
        let mut column = || scratch.split_off_mut(..sites.len());
        let (next, queue, phases, behind) = (column()?, column()?, column()?, column()?);
        for target in next.iter_mut() {
            *target = targets.next()?.ok()?;
        }
        let peeled = peel(sites, next, queue)?;
        let numbered = number_cycles(sites, next, phases, behind)?;
        number_trees(sites, next, peeled, numbered, phases, behind)?;

        let depth_and_number = |cell: usize| match *sites.get(cell)? {
            [0, ..] => Some((0, *phases.get(cell)?)),
            [depth, first, _] => Some((depth, first)),
        };
        line_up(queue, |cell| Some(depth_and_number(cell)?.1))?;
        by_depth.sort(queue, depth_and_number)?;
        line_up(queue, |cell| by_depth.ranks.get(cell).copied())?;
        by_phase.sort(queue, |cell| Some((*phases.get(cell)?, sites.get(cell)?[0])))?;
        sums.fill(0);
        Some(())
    }
}

/// Lists the tree cells, each before the one it points to, and gives each its `span` and a `first`
/// relative to that cell's. Meanwhile `depth` counts the arrows into a cell from those not listed,
/// so it ends as 1 on the cycles and 0 elsewhere.
fn peel<'a>(sites: &mut [Site], next: &[u32], queue: &'a mut [u32]) -> Option<&'a [u32]> {
    sites.fill([0, 0, 1]);
    for &target in next {
        sites.get_mut(target as usize)?[0] += 1;
    }
    let mut listed = 0;
    for (cell, _) in (0..).zip(&*sites).filter(|(_, site)| site[0] == 0) {
        *queue.get_mut(listed)? = cell;
        listed += 1;
    }
    let mut done = 0;
    while done < listed {
        let cell = *queue.get(done)? as usize;
        let (target, subtree) = (*next.get(cell)?, sites.get(cell)?[2]);
        let [arrows_in, _, span] = sites.get_mut(target as usize)?;
        let offset = *span;
        *span += subtree;
        *arrows_in -= 1;
        if *arrows_in == 0 {
            *queue.get_mut(listed)? = target;
            listed += 1;
        }
        sites.get_mut(cell)?[1] = offset;
        done += 1;
    }
    queue.get(..listed)
}

/// Numbers the cycle cells, each its own phase, and counts them. For each number, `behind` gets
/// the one before it on its cycle.
fn number_cycles(
    sites: &mut [Site],
    next: &[u32],
    phases: &mut [u32],
    behind: &mut [u32],
) -> Option<u32> {
    let mut first = 0;
    for start in 0..sites.len() {
        let (mut cell, mut end) = (start, first);
        while let [unseen @ 1, ..] = sites.get_mut(cell)? {
            *unseen = 0;
            end += 1;
            cell = *next.get(cell)? as usize;
        }
        for number in first..end {
            *sites.get_mut(cell)? = [0, first, end - first];
            *phases.get_mut(cell)? = number;
            *behind.get_mut(number as usize)? = if number == first { end } else { number } - 1;
            cell = *next.get(cell)? as usize;
        }
        first = end;
    }
    Some(first)
}

/// Gives the tree cells their depths, phases and numbers, working outwards from the cycles.
fn number_trees(
    sites: &mut [Site],
    next: &[u32],
    peeled: &[u32],
    mut numbered: u32,
    phases: &mut [u32],
    behind: &[u32],
) -> Option<()> {
    for &cell in peeled.iter().rev() {
        let target = *next.get(cell as usize)? as usize;
        let [target_depth, target_first, _] = *sites.get(target)?;
        let [depth, first, span] = sites.get_mut(cell as usize)?;
        *depth = target_depth + 1;
        if target_depth == 0 {
            *first = numbered;
            numbered += *span;
        } else {
            *first += target_first;
        }
        *phases.get_mut(cell as usize)? = *behind.get(*phases.get(target)? as usize)?;
    }
    Some(())
}

/// Puts each cell at its own `place` in the queue.
fn line_up(queue: &mut [u32], place: impl Fn(usize) -> Option<u32>) -> Option<()> {
    for cell in 0..queue.len() {
        *queue.get_mut(place(cell)? as usize)? = cell as u32;
    }
    Some(())
}
