//! A board of arrows, then events and questions. Each question is answered with a score.

use std::io::Write;

use lastmove::tabletop::brue_marble::{
    self, Arrow, Board, Cell, Event, Game, MAX_CELLS, MAX_PAYOUT, MAX_TURNS, MIN_CELLS,
};

use crate::failure::Result;
use crate::input::Tokens;

const MAX_OPERATIONS: u32 = 1_000_000;

pub fn judge(input: &mut Tokens, out: &mut dyn Write) -> Result {
    let rows = input.number("the number of rows", 1..=MAX_CELLS)?;
    let what = format!("the number of columns (for {MIN_CELLS} to {MAX_CELLS} cells)");
    let columns = input.number(&what, MIN_CELLS.div_ceil(rows)..=MAX_CELLS / rows)?;
    let turns = input.number("the number of turns", 1..=MAX_TURNS)?;
    let operations = input.number("the number of operations", 1..=MAX_OPERATIONS)?;
    let arrows = read_arrows(input, rows, columns)?;
    let board = Board::new(rows, columns, arrows.iter().copied())?;
    let mut workspace = vec![0; brue_marble::workspace_len(rows, columns)?];
    let mut game = Game::new(board, turns, &mut workspace)?;
    for _ in 0..operations {
        if input.number("an operation", 1..=2)? == 1 {
            let turn = input.number("a turn", 1..=turns)?;
            let cell = read_cell(input, rows, columns)?;
            let payout = input.number("a payout", 0..=MAX_PAYOUT)?;
            game.add(&mut workspace, Event::new(turn, cell, payout)?)?;
        } else {
            writeln!(out, "{}", game.score(&workspace, read_cell(input, rows, columns)?)?)?;
        }
        if input.may_wait() {
            out.flush()?;
        }
    }
    input.end()
}

fn read_cell(input: &mut Tokens, rows: u32, columns: u32) -> Result<Cell> {
    let row = input.number("a row", 1..=rows)? - 1;
    Ok(Cell { row, column: input.number("a column", 1..=columns)? - 1 })
}

fn read_arrows(input: &mut Tokens, rows: u32, columns: u32) -> Result<Vec<Arrow>> {
    let mut arrows = Vec::new();
    for row in 0..rows {
        let keys = input.word("a row of arrows", columns as usize)?;
        let read = (0..).zip(keys.bytes()).try_for_each(|(column, key)| {
            let key = key.to_ascii_uppercase();
            let arrow = arrow(key).ok_or((column, "is not one of Q, W, E, A, D, Z, X and C"))?;
            arrows.push(arrow);
            // The board checks this too, but cannot say where.
            let edges = [
                (row == 0, b"QWE"),
                (row + 1 == rows, b"ZXC"),
                (column == 0, b"QAZ"),
                (column + 1 == columns, b"EDC"),
            ];
            let leaves =
                edges.iter().any(|(on_edge, outwards)| *on_edge && outwards.contains(&key));
            if leaves { Err((column, "points off the grid")) } else { Ok(()) }
        });
        read.map_err(|(column, fault): (u32, _)| {
            input.refused(format_args!("the arrow in column {} {fault}", column + 1))
        })?;
    }
    Ok(arrows)
}

/// The arrows are the keys around S.
fn arrow(key: u8) -> Option<Arrow> {
    Some(match key {
        b'Q' => Arrow::UpLeft,
        b'W' => Arrow::Up,
        b'E' => Arrow::UpRight,
        b'A' => Arrow::Left,
        b'D' => Arrow::Right,
        b'Z' => Arrow::DownLeft,
        b'X' => Arrow::Down,
        b'C' => Arrow::DownRight,
        _ => return None,
    })
}
