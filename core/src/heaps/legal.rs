//! The legal moves of one heap.

use super::options::amounts;
use super::table::Rules;
use super::{Heap, Move};

impl Heap<'_> {
    pub(super) fn allows(&self, Move { take, split, .. }: Move) -> bool {
        match self.table.rules {
            Rules::Octal(code) if split > 0 => split <= code.splits(self.size, take),
            Rules::Octal(code) => code.allows_whole(self.size, take),
            _ if split > 0 || take > self.size => false,
            Rules::Range(most) => (1..=most).contains(&take),
            Rules::Set(moves) => amounts(moves).any(|amount| amount == take),
        }
    }

    /// The first legal move later than `after`, on the same heap.
    pub(super) fn legal_move_after(&self, after: Move) -> Option<Move> {
        let take = |take| Move::take(after.heap, take);
        match self.table.rules {
            Rules::Range(most) => (after.take < most.min(self.size)).then(|| take(after.take + 1)),
            Rules::Set(moves) => {
                amounts(moves).find(|&amount| amount > after.take && amount <= self.size).map(take)
            }
            Rules::Octal(code) => {
                let larger_part = after.split.checked_add(1).map(|split| Move { split, ..after });
                let more_taken = (after.take..code.last_place())
                    .flat_map(|less| [0, 1].map(|split| Move { split, ..take(less + 1) }));
                larger_part.into_iter().chain(more_taken).find(|&next| self.allows(next))
            }
        }
    }
}
