//! The heap games at the terminal.

use lastmove::heaps::{Move, Sum};

use super::{Table, one_number};
use crate::failure::{Failure, Result};
use crate::heaps::position::Position;
use crate::report::joined;

fn first_move(position: &Position) -> Result<Option<Move>> {
    Ok(Sum::new(position.as_heaps()?)?.legal_move_after(Move::default()))
}

impl Table for Position {
    fn describe(&self) -> String {
        let heaps =
            self.sizes().into_iter().enumerate().map(|(index, size)| format!("[{index}] {size}"));
        format!("The heaps are {}.", joined(heaps, ", "))
    }

    fn prompt(&self) -> Result<Option<String>> {
        let lone = if self.sizes().len() == 1 { "TAKE, or " } else { "" };
        Ok(first_move(self)?.map(|_| format!("Your move ({lone}HEAP TAKE [SPLIT])?")))
    }

    fn stuck_player_wins(&self) -> bool {
        self.is_misere()
    }

    fn play(&mut self, words: &[String]) -> Result {
        let index = |heap| usize::try_from(heap).unwrap_or(usize::MAX);
        let chosen = match words.chunks(1).map(one_number).collect::<Result<Vec<_>>>()?[..] {
            [take] if self.sizes().len() == 1 => Move::take(0, take),
            [heap, take] => Move::take(index(heap), take),
            [heap, take, split] => Move { heap: index(heap), take, split },
            _ => {
                return Err(Failure::bad(
                    "name a heap, an amount and, to split the rest, its smaller part",
                ));
            }
        };
        if !Sum::new(self.as_heaps()?)?.is_legal(chosen) {
            return Err(Failure::bad("the rules do not allow that on that heap"));
        }
        Position::play(self, chosen)
    }

    fn reply(&mut self) -> Result<String> {
        let winning = self.answer(1)?.winning_moves.pop();
        let chosen =
            winning.or(first_move(self)?).ok_or_else(|| Failure::bad("the game is over"))?;
        Position::play(self, chosen)?;
        let split = if chosen.split > 0 {
            format!(" and split off {}", chosen.split)
        } else {
            String::new()
        };
        Ok(format!("take {} from heap {}{split}", chosen.take, chosen.heap))
    }
}
