//! The rules of chess for three men, with White as the strong side. It shares nothing with the library.

use lastmove::tabletop::kpk::{Piece, Promotion};

pub const PIECES: [Piece; 3] = [Piece::Pawn, Piece::Queen, Piece::Rook];
pub const STATES: usize = 6 << 18;

#[derive(Clone, Copy, Debug)]
pub struct State {
    pub piece: Piece,
    pub white_to_move: bool,
    pub at: u8,
    pub white: u8,
    pub black: u8,
}

pub type Step = (u8, u8, Option<Promotion>);

fn offset(from: u8, to: u8) -> (i8, i8) {
    ((to % 8) as i8 - (from % 8) as i8, (to / 8) as i8 - (from / 8) as i8)
}

pub fn near(a: u8, b: u8) -> bool {
    let (files, ranks) = offset(a, b);
    files.abs() <= 1 && ranks.abs() <= 1
}

fn king_steps(from: u8) -> impl Iterator<Item = u8> {
    let tries = [-9, -8, -7, -1, 1, 7, 8, 9].map(|step| from.wrapping_add_signed(step));
    tries.into_iter().filter(move |&to| to < 64 && near(from, to))
}

impl State {
    /// Every placement, legal or not, in the order of [`Self::number`].
    pub fn all() -> impl Iterator<Item = Self> {
        (0..STATES).map(|number| {
            let square = |shift: usize| (number >> shift) as u8 % 64;
            let (piece, white_to_move) = (PIECES[number >> 19], number & (1 << 18) != 0);
            Self { piece, white_to_move, at: square(12), white: square(6), black: square(0) }
        })
    }

    pub fn number(self) -> usize {
        let kind = self.piece as usize * 2 + usize::from(self.white_to_move);
        ((kind * 64 + self.at as usize) * 64 + self.white as usize) * 64 + self.black as usize
    }

    fn attacks(self, target: u8) -> bool {
        let (files, ranks) = offset(self.at, target);
        if self.piece == Piece::Pawn {
            return files.abs() == 1 && ranks == 1;
        }
        let diagonal = self.piece == Piece::Queen && files.abs() == ranks.abs();
        let step = files.signum() + 8 * ranks.signum();
        target != self.at
            && (files == 0 || ranks == 0 || diagonal)
            && (1..files.abs().max(ranks.abs()))
                .all(|n| self.at.wrapping_add_signed(n * step) != self.white)
    }

    pub fn in_check(self) -> bool {
        self.attacks(self.black)
    }

    pub fn is_legal(self) -> bool {
        let apart = self.at != self.white && self.at != self.black && !near(self.white, self.black);
        let placed = self.piece != Piece::Pawn || (8..56).contains(&self.at);
        apart && placed && !(self.white_to_move && self.in_check())
    }

    /// Each legal move with where it leads, or with `None` if too little is left to mate.
    pub fn moves(self) -> Vec<(Step, Option<Self>)> {
        let turned = Self { white_to_move: !self.white_to_move, ..self };
        let mut moves = Vec::with_capacity(40);
        let mut add = |step, next: Option<Self>| {
            if next.is_none_or(Self::is_legal) {
                moves.push((step, next));
            }
        };
        if !self.white_to_move {
            for black in king_steps(self.black).filter(|&to| !near(to, self.white)) {
                let next = (black != self.at).then_some(Self { black, ..turned });
                add((self.black, black, None), next);
            }
            return moves;
        }
        for white in king_steps(self.white) {
            add((self.white, white, None), Some(Self { white, ..turned }));
        }
        let empty = |square| square != self.white && square != self.black;
        for at in (0..64).filter(|&to| empty(to)) {
            let reaches = if self.piece == Piece::Pawn {
                at == self.at + 8 || (self.at < 16 && at == self.at + 16 && empty(self.at + 8))
            } else {
                self.attacks(at)
            };
            if reaches && self.piece == Piece::Pawn && at >= 56 {
                for (promotion, piece) in [
                    (Promotion::Queen, Some(Piece::Queen)),
                    (Promotion::Rook, Some(Piece::Rook)),
                    (Promotion::Bishop, None),
                    (Promotion::Knight, None),
                ] {
                    let next = piece.map(|piece| Self { piece, at, ..turned });
                    add((self.at, at, Some(promotion)), next);
                }
            } else if reaches {
                add((self.at, at, None), Some(Self { at, ..turned }));
            }
        }
        moves
    }
}
