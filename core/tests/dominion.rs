//! Dominion against trying every purchase, order and play.

mod support;

use std::collections::HashMap;
use std::iter::repeat_n;

use fastrand::Rng;
use lastmove::Error;
use lastmove::tabletop::dominion::Card::{self, Point};
use lastmove::tabletop::dominion::{
    Deck, MAX_ACTIONS, MAX_CARDS, MAX_DRAWS, MAX_POINTS, workspace_len,
};

fn act(actions: u32, draws: u32) -> Card {
    Card::Act { actions, draws }
}

fn solve(deck: &[Card], shop: &[Card]) -> (usize, u32) {
    let purchase =
        support::in_workspace(workspace_len(deck.len()).unwrap(), u32::MAX, |workspace| {
            Deck::new(deck.iter().copied(), workspace)?.buy(shop.iter().copied())
        });
    (purchase.card, purchase.score)
}

/// The undrawn cards and the hand, as sets of bits, then the actions and the cards due to be drawn.
type Turn = (u32, u32, u32, u32);

/// Drawing any card that is left tries every order of the deck.
fn play(cards: &[Card], turn: Turn, seen: &mut HashMap<Turn, u32>) -> u32 {
    if let Some(&score) = seen.get(&turn) {
        return score;
    }
    let (undrawn, hand, actions, due) = turn;
    let among =
        |set: u32| (0..cards.len()).filter(move |i| set >> i & 1 == 1).map(|i| (1 << i, cards[i]));
    let (mut best, mut held) = (0, 0);
    if due > 0 && undrawn != 0 {
        for (bit, _) in among(undrawn) {
            best = best.max(play(cards, (undrawn ^ bit, hand | bit, actions, due - 1), seen));
        }
    } else {
        for (bit, card) in among(hand) {
            match card {
                Point(points) => held += points,
                Card::Act { actions: granted, draws } if actions > 0 => {
                    best = best.max(play(
                        cards,
                        (undrawn, hand ^ bit, actions - 1 + granted, draws),
                        seen,
                    ));
                }
                Card::Act { .. } => {}
            }
        }
    }
    seen.insert(turn, best.max(held));
    best.max(held)
}

fn check(deck: &[Card], shop: &[Card]) {
    let scores = Vec::from_iter(shop.iter().map(|&bought| {
        let cards = [deck, &[bought]].concat();
        play(&cards, ((1 << cards.len()) - 1, 0, 1, 1), &mut HashMap::new())
    }));
    for (&bought, &score) in shop.iter().zip(&scores) {
        assert_eq!(solve(deck, &[bought]), (0, score), "{deck:?} {bought:?}");
    }
    let best = *scores.iter().max().unwrap();
    let first = scores.iter().position(|&score| score == best).unwrap();
    assert_eq!(solve(deck, shop), (first, best), "{deck:?} {shop:?}");
}

fn action_card(rng: &mut Rng) -> Card {
    match rng.u8(..3) {
        0 => act(0, rng.u32(2..5)),
        1 => act(rng.u32(2..4), 0),
        _ => act(rng.u32(..3), rng.u32(..3)),
    }
}

#[test]
fn tiny_decks_match_the_brute_force() {
    let mut rng = Rng::with_seed(3);
    for _ in 0..3000 {
        let [deck, shop] = [6, 3].map(|most| {
            let count = rng.usize(1..=most);
            Vec::from_iter(
                (0..count)
                    .map(|_| if rng.bool() { Point(rng.u32(..6)) } else { action_card(&mut rng) }),
            )
        });
        check(&deck, &shop);
    }
}

/// With enough point cards, every slot shows in the score.
#[test]
fn decks_rich_in_points_match_the_brute_force() {
    let mut rng = Rng::with_seed(4);
    for _ in 0..150 {
        let mut deck = Vec::from_iter((0..rng.usize(3..=4)).map(|_| action_card(&mut rng)));
        deck.extend((0..6).map(|_| Point(rng.u32(1..9))));
        check(&deck, &[action_card(&mut rng), action_card(&mut rng)]);
    }
}

#[test]
fn a_purchase_can_unlock_the_boosters() {
    let mut deck = vec![act(3, 0), act(0, 4), act(0, 4), act(0, 4)];
    deck.extend([Point(1); 20]);
    for (bought, score) in
        [(act(1, 1), 4), (act(9, 0), 4), (act(0, 5), 5), (act(1, 2), 10), (act(2, 1), 9)]
    {
        assert_eq!(solve(&deck, &[bought]), (0, score), "{bought:?}");
    }
}

#[test]
fn sums_of_2_to_the_32_do_not_wrap() {
    // 8,192 gains of 2^19 would wrap to 0.
    let (many, large) = (8192, (1 << 19) + 1);
    let decks = [
        [(act(1, large), many), (act(0, 0), 1)],
        [(act(large, 1), many), (act(0, 2), 50_000)],
        [(act(large, 0), many), (act(0, 3), 25_000)],
        [(act(0, large), many), (act(2, 0), many)],
    ];
    for piles in decks {
        let piles = piles.into_iter().chain([(Point(1), 50_000)]);
        let deck = Vec::from_iter(piles.flat_map(|(card, count)| repeat_n(card, count)));
        assert_eq!(solve(&deck, &[act(1, 2)]), (0, 50_000), "{:?}", deck[0]);
    }
}

#[test]
fn the_largest_deck_and_shop_are_answered() {
    let mut shop = vec![Point(MAX_POINTS); MAX_CARDS];
    let deck = shop.clone();
    shop[MAX_CARDS - 1] = act(MAX_ACTIONS, MAX_DRAWS);
    assert_eq!(solve(&deck, &shop), (MAX_CARDS - 1, 2_000_000_000));
}

#[test]
fn bad_decks_and_shops_are_refused() {
    let mut workspace = [0];
    let deck = Deck::new([Point(1)], &mut workspace).unwrap();
    for (card, count, error) in [
        (Point(1), 0, Error::EmptySet),
        (Point(1), MAX_CARDS + 1, Error::OutOfRange),
        (Point(MAX_POINTS + 1), 1, Error::OutOfRange),
        (act(MAX_ACTIONS + 1, 0), 1, Error::OutOfRange),
        (act(0, MAX_DRAWS + 1), 1, Error::OutOfRange),
    ] {
        assert_eq!(Deck::new(repeat_n(card, count), &mut [0]).err(), Some(error));
        assert_eq!(deck.buy(repeat_n(card, count)), Err(error));
    }
}
