//! Wythoff's game at the terminal.

use lastmove::Player;
use lastmove::classics::Pair;
use lastmove::classics::wythoff::Position;

use super::table::Notation;
use crate::failure::Result;

impl Notation for Position {
    fn describe(&self) -> String {
        let [a, b] = self.pair();
        format!("The heaps are {a} and {b}.")
    }

    fn prompt(&self) -> String {
        "How many from each heap (two numbers)?".to_owned()
    }

    fn parse(&self, numbers: &[u64]) -> Option<Pair> {
        let [a, b] = self.pair();
        let &[from_a, from_b] = numbers else { return None };
        Some([a.checked_sub(from_a)?, b.checked_sub(from_b)?])
    }

    fn rule(&self) -> String {
        "take from one heap, as in '1 0', or equally from both, and no more than is there"
            .to_owned()
    }

    fn phrase(&self, next: Pair) -> String {
        let [a, b] = self.pair();
        format!("take {} from the first heap and {} from the second", a - next[0], b - next[1])
    }

    fn after(&self, next: Pair) -> Result<Self> {
        Ok(Position::play(*self, next)?)
    }

    fn winner(&self) -> Player {
        self.analyze().winner
    }
}
