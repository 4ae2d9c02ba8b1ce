//! Halli Galli against counting each fruit by itself.

use std::iter::{repeat, repeat_n};

use lastmove::Error;
use lastmove::tabletop::halli_galli::{Card, Fruit, MAX_CARDS, Table};

const FRUITS: [Fruit; 4] = [Fruit::Strawberry, Fruit::Banana, Fruit::Lime, Fruit::Plum];

#[test]
fn the_bell_rings_for_exactly_five_of_a_fruit() {
    let mut rng = fastrand::Rng::with_seed(2);
    for _ in 0..20_000 {
        let cards: Vec<_> =
            (0..rng.usize(..14)).map(|_| (FRUITS[rng.usize(..4)], rng.u8(1..=5))).collect();
        let total = |fruit| cards.iter().filter(|c| c.0 == fruit).map(|c| c.1).sum::<u8>();
        let table = Table::new(cards.iter().map(|&(fruit, n)| Card::new(fruit, n).unwrap()));
        assert_eq!(table.unwrap().bell().ring, FRUITS.map(total).contains(&5), "{cards:?}");
    }
}

#[test]
fn large_totals_do_not_wrap_round_to_five() {
    let card = Card::new(Fruit::Plum, 1).unwrap();
    for count in [256 + 5, 65_536 + 5, MAX_CARDS] {
        assert!(!Table::new(repeat_n(card, count)).unwrap().bell().ring);
    }
}

#[test]
fn limits_are_kept() {
    assert_eq!(Card::new(Fruit::Lime, 0), Err(Error::OutOfRange));
    assert_eq!(Card::new(Fruit::Lime, 6), Err(Error::OutOfRange));
    let card = Card::new(Fruit::Lime, 5).unwrap();
    assert_eq!(Table::new(repeat_n(card, MAX_CARDS + 1)), Err(Error::OutOfRange));
    assert_eq!(Table::new(repeat(card)), Err(Error::OutOfRange));
}
