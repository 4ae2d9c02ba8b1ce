//! A grid of arrows, none of which leaves it.

use super::workspace_len;
use crate::Error;

/// The neighbour that a cell points to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Arrow {
    /// To the row before.
    Up,
    /// To the row before and the next column.
    UpRight,
    /// To the next column.
    Right,
    /// To the next row and the next column.
    DownRight,
    /// To the next row.
    Down,
    /// To the next row and the column before.
    DownLeft,
    /// To the column before.
    Left,
    /// To the row before and the column before.
    UpLeft,
}

/// A place on a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cell {
    /// From 0 at the top.
    pub row: u32,
    /// From 0 at the left.
    pub column: u32,
}

impl Cell {
    /// Its number in reading order, on a board whose size is within the limits.
    pub(super) fn index(self, rows: u32, columns: u32) -> Result<u32, Error> {
        let inside = self.row < rows && self.column < columns;
        inside.then(|| self.row * columns + self.column).ok_or(Error::OffGrid)
    }

    /// A step past the top or the left edge wraps to a cell that no board has.
    fn step(self, arrow: Arrow) -> Self {
        use Arrow::*;
        let down = i32::from(matches!(arrow, DownLeft | Down | DownRight))
            - i32::from(matches!(arrow, UpLeft | Up | UpRight));
        let right = i32::from(matches!(arrow, UpRight | Right | DownRight))
            - i32::from(matches!(arrow, UpLeft | Left | DownLeft));
        Self {
            row: self.row.wrapping_add_signed(down),
            column: self.column.wrapping_add_signed(right),
        }
    }
}

/// A grid of arrows, none of which leaves it.
#[derive(Clone, Debug)]
pub struct Board<I> {
    pub(super) rows: u32,
    pub(super) columns: u32,
    arrows: I,
}

impl<I: Iterator<Item = Arrow> + Clone> Board<I> {
    /// Takes the arrows row by row from the top, each row from the left.
    ///
    /// # Errors
    /// Those of [`workspace_len`]; [`Error::LengthMismatch`] unless there is one arrow a cell;
    /// [`Error::OffGrid`].
    pub fn new(
        rows: u32,
        columns: u32,
        arrows: impl IntoIterator<IntoIter = I>,
    ) -> Result<Self, Error> {
        workspace_len(rows, columns)?;
        let board = Self { rows, columns, arrows: arrows.into_iter() };
        let cells = (rows * columns) as usize;
        if board.arrows.clone().take(cells + 1).count() != cells {
            return Err(Error::LengthMismatch);
        }
        board.clone().targets().try_for_each(|target| target.map(drop))?;
        Ok(board)
    }

    /// The number of the cell that each cell points to.
    pub(super) fn targets(self) -> impl Iterator<Item = Result<u32, Error>> {
        let Self { rows, columns, arrows } = self;
        let cells =
            (0..rows).flat_map(move |row| (0..columns).map(move |column| Cell { row, column }));
        cells.zip(arrows).map(move |(cell, arrow)| cell.step(arrow).index(rows, columns))
    }
}
