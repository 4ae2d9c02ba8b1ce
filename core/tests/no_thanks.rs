//! No Thanks! against sorting the hand into runs.

use lastmove::Error;
use lastmove::tabletop::no_thanks::Hand;

fn points(cards: &[u8]) -> Result<u32, Error> {
    Ok(Hand::new(cards)?.score().points)
}

#[test]
fn shuffled_hands_score_the_start_of_each_run() {
    let mut rng = fastrand::Rng::with_seed(1);
    let mut deck: Vec<u8> = (3..=35).collect();
    for _ in 0..20_000 {
        rng.shuffle(&mut deck);
        let hand = &deck[..rng.usize(..=deck.len())];
        let mut sorted = hand.to_vec();
        sorted.sort();
        let expected = sorted.chunk_by(|a, b| a + 1 == *b).map(|run| u32::from(run[0])).sum();
        assert_eq!(points(hand), Ok(expected), "{hand:?}");
    }
}

#[test]
fn the_odd_cards_score_the_most() {
    assert_eq!(points(&Vec::from_iter((3..=35).step_by(2))), Ok(323));
}

#[test]
fn only_cards_of_one_deck_are_taken() {
    for card in (0..3).chain(36..=255) {
        assert_eq!(points(&[9, card]), Err(Error::OutOfRange));
    }
    assert_eq!(points(&[35, 4, 35]), Err(Error::Duplicate));
    assert_eq!(points(&[7; 34]), Err(Error::OutOfRange));
}
