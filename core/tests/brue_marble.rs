//! Brue Marble against a token that is moved turn by turn.

mod support;

use fastrand::Rng;
use lastmove::tabletop::brue_marble::{
    Arrow, Board, Cell, Event, Game, MAX_PAYOUT, MAX_TURNS, workspace_len,
};
use lastmove::{Error, Saved};

const STEPS: [(Arrow, i32, i32); 8] = [
    (Arrow::Up, -1, 0),
    (Arrow::UpRight, -1, 1),
    (Arrow::Right, 0, 1),
    (Arrow::DownRight, 1, 1),
    (Arrow::Down, 1, 0),
    (Arrow::DownLeft, 1, -1),
    (Arrow::Left, 0, -1),
    (Arrow::UpLeft, -1, -1),
];
const CORNER: Cell = Cell { row: 0, column: 0 };

struct Grid {
    rows: u32,
    columns: u32,
    cells: Vec<Cell>,
    /// Each cell's arrow, and the index of the cell that it points to.
    arrows: Vec<(Arrow, usize)>,
}

impl Grid {
    /// It avoids most two-cell cycles, which would crowd out long ones.
    fn random(rng: &mut Rng) -> Self {
        let (rows, columns) = (rng.u32(1..7), rng.u32(2..7));
        let cells: Vec<_> =
            (0..rows * columns).map(|i| Cell { row: i / columns, column: i % columns }).collect();
        let mut arrows: Vec<(Arrow, usize)> = Vec::new();
        while let Some(cell) = cells.get(arrows.len()) {
            let (arrow, down, right) = STEPS[rng.usize(..8)];
            let to = Cell {
                row: cell.row.wrapping_add_signed(down),
                column: cell.column.wrapping_add_signed(right),
            };
            if let Some(target) = cells.iter().position(|&cell| cell == to)
                && (arrows.get(target).is_none_or(|back| back.1 != arrows.len())
                    || rng.u8(..20) == 0)
            {
                arrows.push((arrow, target));
            }
        }
        Self { rows, columns, cells, arrows }
    }

    fn start(&self, turns: u32, workspace: &mut [u32]) -> Result<Game, Error> {
        let arrows = self.arrows.iter().map(|&(arrow, _)| arrow);
        Game::new(Board::new(self.rows, self.columns, arrows)?, turns, workspace)
    }
}

fn pair() -> (Game, [u32; 26]) {
    let mut workspace = [7; 26];
    let board = Board::new(1, 2, [Arrow::Right, Arrow::Left]).unwrap();
    (Game::new(board, 10, &mut workspace).unwrap(), workspace)
}

#[test]
fn every_start_scores_as_a_walk_does_after_every_event() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..600 {
        let grid = Grid::random(&mut rng);
        let (cells, turns) = (grid.cells.len(), rng.u32(1..60));
        let events: Vec<_> = (0..40)
            .map(|_| (rng.u32(1..=turns), rng.usize(..cells), rng.u32(..=MAX_PAYOUT)))
            .collect();
        let (mut totals, mut expected) = (vec![0; cells], Vec::new());
        for &(turn, cell, payout) in &events {
            for (start, total) in totals.iter_mut().enumerate() {
                if (0..turn).fold(start, |at, _| grid.arrows[at].1) == cell {
                    *total += u64::from(payout);
                }
            }
            expected.extend_from_slice(&totals);
        }
        let len = workspace_len(grid.rows, grid.columns).unwrap();
        let scores = support::in_workspace(len, rng.u32(..), |workspace| {
            let (mut game, mut scores) = (grid.start(turns, workspace)?, Vec::new());
            for &(turn, cell, payout) in &events {
                game.add(workspace, Event::new(turn, grid.cells[cell], payout)?)?;
                for &start in &grid.cells {
                    scores.push(game.score(workspace, start)?);
                }
            }
            Ok(scores)
        });
        assert_eq!(scores, expected);
    }
}

#[test]
fn a_path_of_a_million_cells_is_walked_to_the_last_turn() {
    let columns = 1_000_000;
    let arrows = (1..columns).map(|_| Arrow::Right).chain([Arrow::Left]);
    let mut workspace = vec![0; workspace_len(1, columns).unwrap()];
    let mut game =
        Game::new(Board::new(1, columns, arrows).unwrap(), MAX_TURNS, &mut workspace).unwrap();
    let at = |column| Cell { row: 0, column };
    game.add(&mut workspace, Event::new(MAX_TURNS, at(999_999), 1).unwrap()).unwrap();
    game.add(&mut workspace, Event::new(999_990, at(999_991), 10).unwrap()).unwrap();
    assert_eq!([0, 1, 2, 3].map(|start| game.score(&workspace, at(start)).unwrap()), [0, 11, 0, 1]);
}

#[test]
fn bad_boards_and_events_are_refused() {
    for (rows, columns) in [(0, 5), (1, 1), (1000, 1001), (u32::MAX, u32::MAX)] {
        assert_eq!(Board::new(rows, columns, []).err(), Some(Error::OutOfRange));
    }
    assert_eq!(Board::new(1, 2, [Arrow::Right]).err(), Some(Error::LengthMismatch));
    assert_eq!(
        Board::new(1, 2, std::iter::repeat(Arrow::Right)).err(),
        Some(Error::LengthMismatch)
    );
    for (arrow, ..) in STEPS {
        let off = |inwards| (arrow != inwards).then_some(Error::OffGrid);
        assert_eq!(Board::new(1, 2, [arrow, Arrow::Left]).err(), off(Arrow::Right));
        assert_eq!(Board::new(2, 1, [Arrow::Down, arrow]).err(), off(Arrow::Up));
    }
    for (turn, payout) in [(0, 0), (MAX_TURNS + 1, 0), (1, MAX_PAYOUT + 1)] {
        assert_eq!(Event::new(turn, CORNER, payout), Err(Error::OutOfRange));
    }
}

#[test]
fn a_failed_call_changes_nothing() {
    let (game, mut workspace) = pair();
    let [rows, columns, turns, _] = game.save();
    let mut game = Game::restore(&[rows, columns, turns, u64::MAX - 5]).unwrap();
    let before = (game.clone(), workspace);
    for (len, turn, cell, payout, error) in [
        (26, 11, CORNER, 1, Error::OutOfRange),
        (26, 1, Cell { row: 1, column: 0 }, 1, Error::OffGrid),
        (26, 1, Cell { row: 0, column: 2 }, 1, Error::OffGrid),
        (26, 1, CORNER, 6, Error::CapacityReached),
        (25, 1, CORNER, 1, Error::WorkspaceTooSmall),
    ] {
        assert_eq!(
            game.add(&mut workspace[..len], Event::new(turn, cell, payout).unwrap()),
            Err(error)
        );
        assert_eq!((game.clone(), workspace), before);
    }
    assert_eq!(game.score(&workspace[..25], CORNER), Err(Error::WorkspaceTooSmall));
    assert_eq!(game.add(&mut workspace, Event::new(1, CORNER, 5).unwrap()), Ok(()));
}

#[test]
fn a_scribbled_workspace_is_survived() {
    let mut rng = Rng::with_seed(2);
    for _ in 0..3000 {
        let grid = Grid::random(&mut rng);
        let mut workspace = vec![0; workspace_len(grid.rows, grid.columns).unwrap()];
        let mut game = grid.start(MAX_TURNS, &mut workspace).unwrap();
        for &cell in &grid.cells {
            for _ in 0..8 {
                let at = rng.usize(..workspace.len());
                workspace[at] =
                    if rng.bool() { rng.u32(..40) } else { support::wide(&mut rng) as u32 };
            }
            let before = (game.clone(), workspace.clone());
            let turn = if rng.bool() { rng.u32(1..9) } else { MAX_TURNS };
            if let Err(error) = game.add(&mut workspace, Event::new(turn, cell, 9).unwrap()) {
                assert_eq!((error, &game, &workspace), (Error::BadState, &before.0, &before.1));
            }
            assert!(matches!(game.score(&workspace, cell), Ok(_) | Err(Error::BadState)));
        }
    }
}
