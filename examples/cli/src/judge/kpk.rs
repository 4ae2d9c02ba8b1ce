//! A count, then that many boards, each with its side to move. Each gets White's moves to mate, or 0.

use std::io::Write;

use lastmove::tabletop::kpk::{Color, Piece, Position, Setup, Square};

use crate::failure::Result;
use crate::input::Tokens;

/// As many as there are legal positions.
const MAX_POSITIONS: u32 = 331_352;
const MEN: [(u8, &str); 3] =
    [(b'K', "white king (K)"), (b'P', "pawn (P)"), (b'k', "black king (k)")];

pub fn judge(input: &mut Tokens, out: &mut dyn Write) -> Result {
    for _ in 0..input.number("the number of positions", 1..=MAX_POSITIONS)? {
        let mate = position(input)?.mate()?;
        writeln!(out, "{}", mate.map_or(0, |mate| mate.moves))?;
        if input.may_wait() {
            out.flush()?;
        }
    }
    input.end()
}

fn position(input: &mut Tokens) -> Result<Position> {
    let mut squares = [None; 3];
    for rank in (0..8).rev() {
        let mut row = [0; 8];
        row.copy_from_slice(input.word("a row of the board", 8)?.as_bytes());
        for (file, letter) in (0..).zip(row).filter(|&(_, letter)| letter != b'.') {
            let Some(man) = MEN.iter().position(|man| man.0 == letter) else {
                return Err(input.unexpected("a row of '.', 'K', 'P' and 'k'"));
            };
            if squares[man].replace(Square::at(file, rank)?).is_some() {
                return Err(input.refused(format_args!("a second {}", MEN[man].1)));
            }
        }
    }
    let find = |man: usize| {
        squares[man].ok_or_else(|| input.refused(format_args!("the board has no {}", MEN[man].1)))
    };
    let setup = Setup {
        strong_side: Color::White,
        piece: Piece::Pawn,
        strong_king: find(0)?,
        piece_square: find(1)?,
        bare_king: find(2)?,
        to_move: input.keyword("the side to move", &[("W", Color::White), ("B", Color::Black)])?,
    };
    Position::new(setup).map_err(|error| input.refused(error))
}
