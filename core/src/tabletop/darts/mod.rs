//! Where to aim for a double-out finish.
//!
//! Each dart's points come off the score. The player finishes by reaching exactly 0 with a dart that
//! lands in a double or the double bull, and fails by reaching or passing 0 in any other way, or by
//! running out of darts. The player sees each dart land before aiming the next.
//!
//! The chance with some darts left depends only on the chances with one fewer, so the table is filled
//! a dart at a time. Three throws at whole percentages make a whole number of millionths: nothing is
//! rounded, and ties are true ties. They go to the first target of [`Target::all`].
//!
//! ```
//! use lastmove::tabletop::darts::{self, Accuracy, Percentages, Ring};
//!
//! let accuracy = Accuracy::new(Percentages {
//!     triple_hit: 40,
//!     double_hit: 50,
//!     single_hit: 100,
//!     single_bull_hit: 100,
//!     ..Percentages::default()
//! })?;
//! let mut workspace = [0; darts::workspace_len()];
//! let table = accuracy.solve(&mut workspace)?;
//!
//! let aim = table.aim(100, 2)?.unwrap();
//! assert_eq!((aim.target.ring, aim.target.number, aim.chance), (Ring::Triple, 20, 200_000));
//! assert_eq!(table.aim(169, 3)?, None);
//! # Ok::<(), lastmove::Error>(())
//! ```

mod accuracy;
mod target;

pub use accuracy::{Accuracy, Percentages};
pub use target::{BULL, Ring, Target};

use crate::Error;
use accuracy::Landing;

/// The highest score that can be asked about.
pub const MAX_SCORE: u32 = 180;
/// The most darts left in a round.
pub const MAX_DARTS: u32 = 3;
/// The chance of a sure finish: chances are in millionths.
pub const CERTAIN: u32 = 1_000_000;

/// A row of the table has a cell for each score from 1.
const ROW: usize = MAX_SCORE as usize;
/// A cell is a chance above a byte that falls with the target's place in [`Target::all`]. So the
/// greatest cell is the best aim, and a zeroed cell names no target.
const TARGET_BITS: u32 = u8::BITS;

/// The elements of workspace for [`Accuracy::solve`].
pub const fn workspace_len() -> usize {
    ROW * MAX_DARTS as usize
}

/// The best throw of a position that can be finished.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Aim {
    /// Where to aim the next dart.
    pub target: Target,
    /// The exact chance of finishing in this round, from 1 to [`CERTAIN`].
    pub chance: u32,
}

impl Accuracy {
    /// Solves every position for this player, in about 170,000 steps.
    ///
    /// # Errors
    ///
    /// [`Error::WorkspaceTooSmall`] below [`workspace_len`] elements.
    pub fn solve<'a>(&self, workspace: &'a mut [u32]) -> Result<Table<'a>, Error> {
        let cells = workspace.first_chunk_mut().ok_or(Error::WorkspaceTooSmall)?;
        self.fill(cells);
        Ok(Table { cells })
    }

    fn fill(&self, cells: &mut [u32; workspace_len()]) {
        cells.fill(0);
        let mut one_fewer: &[u32] = &[];
        for row in cells.chunks_exact_mut(ROW) {
            for (place, target) in Target::all().enumerate() {
                let landings = self.landings(target);
                for (index, cell) in row.iter_mut().enumerate() {
                    let mut sum = 0;
                    for landing in &landings {
                        sum += u32::from(landing.percent) * chance(landing, index + 1, one_fewer);
                    }
                    *cell = (*cell).max((sum / 100) << TARGET_BITS | u32::from(!(place as u8)));
                }
            }
            one_fewer = row;
        }
    }
}

/// The chance of finishing `score` given this landing. `one_fewer` is empty at the last dart.
fn chance(landing: &Landing, score: usize, one_fewer: &[u32]) -> u32 {
    match score.checked_sub(landing.points.into()) {
        Some(0) if landing.is_double => CERTAIN,
        Some(0) | None => 0,
        Some(left) => one_fewer.get(left - 1).map_or(0, |cell| cell >> TARGET_BITS),
    }
}

/// The best aim of one player in every position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Table<'a> {
    cells: &'a [u32; workspace_len()],
}

impl<'a> Table<'a> {
    /// Reads a workspace that [`Accuracy::solve`] filled, or a copy of one, such as in flash.
    ///
    /// # Errors
    ///
    /// [`Error::WorkspaceTooSmall`] below [`workspace_len`] elements.
    pub fn new(workspace: &'a [u32]) -> Result<Self, Error> {
        Ok(Self { cells: workspace.first_chunk().ok_or(Error::WorkspaceTooSmall)? })
    }

    /// Where to aim with `score` points and `darts` darts left, in O(1). `None` if no aim can finish.
    ///
    /// # Errors
    ///
    /// [`Error::OutOfRange`] unless `score` is 1 to [`MAX_SCORE`] and `darts` 1 to [`MAX_DARTS`].
    /// [`Error::BadState`] for an entry that no solved table has, as in a zeroed workspace.
    pub fn aim(self, score: u32, darts: u32) -> Result<Option<Aim>, Error> {
        if !(1..=MAX_SCORE).contains(&score) || !(1..=MAX_DARTS).contains(&darts) {
            return Err(Error::OutOfRange);
        }
        let index = (darts - 1) as usize * ROW + (score - 1) as usize;
        let cell = *self.cells.get(index).ok_or(Error::OutOfRange)?;
        let target = Target::at(!(cell as u8)).ok_or(Error::BadState)?;
        match cell >> TARGET_BITS {
            0 => Ok(None),
            chance @ ..=CERTAIN => Ok(Some(Aim { target, chance })),
            _ => Err(Error::BadState),
        }
    }
}
