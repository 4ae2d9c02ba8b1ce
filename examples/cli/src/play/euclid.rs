//! Euclid at the terminal.

use lastmove::Player;
use lastmove::classics::Pair;
use lastmove::classics::euclid::Position;
use lastmove::opponent::Game;

use super::table::Notation;
use crate::failure::Result;

impl Notation for Position {
    fn describe(&self) -> String {
        let [a, b] = self.pair();
        format!("The numbers are {a} and {b}.")
    }

    fn prompt(&self) -> String {
        let [a, b] = self.pair();
        format!("How many times do you subtract {}?", a.min(b))
    }

    fn parse(&self, numbers: &[u64]) -> Option<Pair> {
        let [a, b] = self.pair();
        let &[times] = numbers else { return None };
        // Equal numbers have a second move, but it is no second subtraction.
        self.nth_move(times.checked_sub(1)?.into()).filter(|_| a != b || times == 1)
    }

    fn rule(&self) -> String {
        let [a, b] = self.pair();
        format!("subtract {} at least once, without going below zero", a.min(b))
    }

    fn phrase(&self, next: Pair) -> String {
        let [a, b] = self.pair();
        let times = (a - next[0] + (b - next[1])) / a.min(b);
        format!("subtract {} x {}, leaving {} and {}", times, a.min(b), next[0], next[1])
    }

    fn after(&self, next: Pair) -> Result<Self> {
        Ok(Position::play(*self, next)?)
    }

    fn winner(&self) -> Player {
        self.analyze().winner
    }
}
