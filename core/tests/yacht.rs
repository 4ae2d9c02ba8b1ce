//! Yacht, against scoring every roll from the rules.

use std::cmp::Reverse;

use fastrand::Rng;
use lastmove::Error;
use lastmove::tabletop::yacht::{Category, Turn};

/// The score at a `position` of the card, from 1.
fn score(position: u8, mut dice: [u8; 5]) -> u8 {
    dice.sort();
    let [a, b, c, d, e] = dice;
    match position {
        1..=6 => dice.iter().filter(|&&die| die == position).sum(),
        7 if a == d || b == e => 4 * c,
        8 if a == b && d == e && (b == c) != (c == d) => a + b + c + d + e,
        9 if dice == [1, 2, 3, 4, 5] => 30,
        10 if dice == [2, 3, 4, 5, 6] => 30,
        11 if a == e => 50,
        12 => a + b + c + d + e,
        _ => 0,
    }
}

#[test]
fn every_hand_agrees_with_the_rules() {
    let mut rng = Rng::with_seed(27162);
    for hand in 0..216 {
        let [a, b, c] = [hand / 36 + 1, hand / 6 % 6 + 1, hand % 6 + 1];
        let singles = (1..=12).map(|position| vec![position]);
        let mixed = (2..30).map(|count| (0..count).map(|_| rng.u8(1..=12)).collect());
        for open in singles.chain(mixed) {
            let category = |&position: &u8| Category::ALL[usize::from(position) - 1];
            let rolls = (0..36).map(|roll| [a, b, c, roll / 6 + 1, roll % 6 + 1]);
            let outcomes = rolls.flat_map(|dice| {
                open.iter().map(move |at| (Reverse(score(*at, dice)), category(at), dice))
            });
            let best = Turn::new([a, b, c], open.iter().map(category)).unwrap().best();
            assert_eq!(Some((Reverse(best.score), best.category, best.dice)), outcomes.min());
        }
    }
}

#[test]
fn bad_input_is_refused() {
    assert_eq!(Turn::new([1, 2, 3], []), Err(Error::EmptySet));
    for held in [[0, 1, 1], [1, 7, 1], [1, 1, 255]] {
        assert_eq!(Turn::new(held, Category::ALL), Err(Error::OutOfRange));
    }
}
