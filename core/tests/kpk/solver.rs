//! Retrograde analysis of the three endings together.

use std::collections::VecDeque;
use std::sync::LazyLock;

use crate::rules::{STATES, State};

static PLIES: LazyLock<Vec<Option<u8>>> = LazyLock::new(solve);

/// The plies to mate from a legal state, or `None` for a draw.
pub fn plies(state: State) -> Option<u8> {
    PLIES[state.number()]
}

/// Works back from the mates, nearest first. White wins once one move wins, and Black loses once
/// the last move loses, so White gets the shortest line and Black the longest.
fn solve() -> Vec<Option<u8>> {
    let mut earlier = vec![Vec::new(); STATES];
    let mut awaited = vec![0; STATES];
    let mut solved = VecDeque::new();
    for state in State::all().filter(|state| state.is_legal()) {
        let (number, moves) = (state.number(), state.moves());
        if moves.is_empty() && state.in_check() {
            solved.push_back((number, 0));
        }
        awaited[number] = if state.white_to_move { 1 } else { moves.len() as i8 };
        for next in moves.into_iter().filter_map(|(_, next)| next) {
            earlier[next.number()].push(number as u32);
        }
    }
    let mut plies = vec![None; STATES];
    while let Some((number, distance)) = solved.pop_front() {
        plies[number] = Some(distance);
        for &before in &earlier[number] {
            awaited[before as usize] -= 1;
            if awaited[before as usize] == 0 {
                solved.push_back((before as usize, distance + 1));
            }
        }
    }
    plies
}
