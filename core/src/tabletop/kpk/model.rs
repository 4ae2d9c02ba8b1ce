//! How a block of distances becomes questions with predictable answers. The generator in the tests
//! compiles this file too, so that it asks exactly what the decoder will.
//!
//! A block has one entry for each square of the bare king: the moves to mate, or 0 for a draw. An
//! entry is found by guessing: its left neighbour, the one below, a draw, and then values ever
//! further from the left neighbour. How often a guess is right depends on its context: which guess
//! it is, and which of the neighbours agree.

/// The largest entry.
const LONGEST: u8 = 28;
/// What stands in for the neighbours of a1.
const TYPICAL: u8 = 9;
/// Guesses past this many share a context.
const GUESSES: usize = 12;
/// The number of contexts.
pub const CONTEXTS: usize = 32 * GUESSES;

/// Fills the start of a block. `ask(square, context, guess)` says whether a guess is right. Squares
/// outside `legal` cost no question, and repeat a neighbour.
pub fn unfold(
    entries: &mut [u8],
    mut legal: u64,
    mut ask: impl FnMut(usize, usize, u8) -> Option<bool>,
) -> Option<()> {
    for square in 0..entries.len() {
        let back = |distance| entries.get(square.wrapping_sub(distance)).copied();
        let on_a_file = square % 8 == 0;
        let left = back(if on_a_file { 8 } else { 1 }).unwrap_or(TYPICAL);
        let mut entry = left;
        if legal & 1 != 0 {
            // Neighbours off the board repeat one that is on it.
            let below = back(8).unwrap_or(left);
            let behind = back(9).filter(|_| !on_a_file).unwrap_or(below);
            let ahead = back(7).filter(|_| square % 8 != 7).unwrap_or(below);
            let shape = usize::from(left == below)
                | (usize::from(left == behind) << 1)
                | (usize::from(below == behind) << 2)
                | (usize::from(below == ahead) << 3)
                | (usize::from(left == 0) << 4);
            entry = search(left, below, |turn, guess| {
                ask(square, shape * GUESSES + turn.min(GUESSES - 1), guess)
            })?;
        }
        *entries.get_mut(square)? = entry;
        legal >>= 1;
    }
    Some(())
}

/// Guesses each value at most once, until one is right.
fn search(left: u8, below: u8, mut ask: impl FnMut(usize, u8) -> Option<bool>) -> Option<u8> {
    let centre = match (left, below) {
        (0, 0) => TYPICAL,
        (0, _) => below,
        _ => left,
    };
    let mut tried = 0u32;
    for turn in 0..2 * LONGEST + 4 {
        let guess = match turn {
            0 => left,
            1 => below,
            2 => 0,
            _ if turn % 2 == 0 => centre + (turn - 3).div_ceil(2),
            _ => centre.wrapping_sub((turn - 3) / 2),
        };
        if guess <= LONGEST && tried & (1 << guess) == 0 {
            if ask(turn.into(), guess)? {
                return Some(guess);
            }
            tried |= 1 << guess;
        }
    }
    None
}
