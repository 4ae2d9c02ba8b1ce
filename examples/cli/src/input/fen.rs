//! A FEN: the board and the side to move, then perhaps castling, en passant and the two counters.

use lastmove::tabletop::kpk::{Color, Piece, Position, Setup, Square};

use super::tokens::is_blank;

/// A man's letter and square.
type Man = (char, Square);

pub fn fen(text: &str) -> Result<Position, String> {
    let mut fields = text.split(is_blank).filter(|field| !field.is_empty());
    let men = men(fields.next().ok_or("expected a FEN, found nothing")?)?;
    let to_move = match fields.next() {
        Some("w" | "W") => Color::White,
        Some("b" | "B") => Color::Black,
        Some(field) => return Err(unexpected("the side to move (w or b)", field)),
        None => return Err("expected the side to move (w or b) after the board".to_owned()),
    };
    let setup = setup(&men, to_move)?;
    match fields.next() {
        None | Some("-") => {}
        Some(field) if field.chars().all(|c| "KQABCDEFGH".contains(c.to_ascii_uppercase())) => {
            return Err(unexpected("no castling right (-), as castling is not solved", field));
        }
        Some(field) => return Err(unexpected("- for castling", field)),
    }
    if let Some(field) = fields.next().filter(|&field| field != "-")
        && passed_square(setup) != Some(field.to_ascii_lowercase())
    {
        return Err(unexpected("- or the en passant square that the pawn just passed", field));
    }
    for (what, field) in ["the half-move clock", "the move number"].into_iter().zip(&mut fields) {
        if !field.bytes().all(|byte| byte.is_ascii_digit()) {
            return Err(unexpected(what, field));
        }
    }
    if let Some(field) = fields.next() {
        return Err(unexpected("the end of the FEN", field));
    }
    Position::new(setup).map_err(|error| format!("illegal position: {error}"))
}

fn unexpected(expected: &str, found: &str) -> String {
    let start: String = found.chars().take(80).flat_map(char::escape_debug).collect();
    format!("expected {expected}, found '{start}'")
}

fn men(board: &str) -> Result<Vec<Man>, String> {
    if board.split('/').count() != 8 {
        return Err(unexpected("a board of 8 ranks between slashes", board));
    }
    let mut men = Vec::new();
    for (rank, row) in (0..8).rev().zip(board.split('/')) {
        let misfit = || unexpected(&format!("8 squares on rank {}", rank + 1), row);
        let mut file = 0;
        for letter in row.chars() {
            let square = Square::at(file, rank).map_err(|_| misfit())?;
            if ('1'..='8').contains(&letter) {
                file += letter as u8 - b'0';
            } else if "KQRBNP".contains(letter.to_ascii_uppercase()) {
                men.push((letter, square));
                file += 1;
            } else {
                let expected = format!("pieces and digits from 1 to 8 on rank {}", rank + 1);
                return Err(unexpected(&expected, row));
            }
        }
        if file != 8 {
            return Err(misfit());
        }
    }
    Ok(men)
}

fn setup(men: &[Man], to_move: Color) -> Result<Setup, String> {
    let (mut kings, others): (Vec<Man>, Vec<Man>) =
        men.iter().partition(|(letter, _)| matches!(letter, 'K' | 'k'));
    kings.sort();
    let [('K', white), ('k', black)] = kings[..] else {
        return Err("illegal position: each side must have exactly one king".to_owned());
    };
    let (piece, letter, piece_square) = match others[..] {
        [(letter @ ('P' | 'p'), square)] => (Piece::Pawn, letter, square),
        [(letter @ ('Q' | 'q'), square)] => (Piece::Queen, letter, square),
        [(letter @ ('R' | 'r'), square)] => (Piece::Rook, letter, square),
        _ => {
            let material: String = kings.iter().chain(&others).map(|man| man.0).collect();
            let expected = "two kings and one pawn, queen or rook";
            return Err(format!("other material: {}", unexpected(expected, &material)));
        }
    };
    let (strong_side, strong_king, bare_king) = if letter.is_ascii_uppercase() {
        (Color::White, white, black)
    } else {
        (Color::Black, black, white)
    };
    Ok(Setup { strong_side, to_move, piece, strong_king, piece_square, bare_king })
}

/// The square behind a pawn that may just have moved two ranks. Many programs write it even when
/// nothing can capture there.
fn passed_square(setup: Setup) -> Option<String> {
    let rank = match (setup.piece, setup.strong_side, setup.to_move, setup.piece_square.rank()) {
        (Piece::Pawn, Color::White, Color::Black, 3) => 3,
        (Piece::Pawn, Color::Black, Color::White, 4) => 6,
        _ => return None,
    };
    Some(format!("{}{rank}", char::from(b'a' + setup.piece_square.file())))
}
