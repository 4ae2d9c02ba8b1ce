//! The stone game against its rules.

mod support;

use lastmove::stones::{self, Position};
use lastmove::{Error, Player};
use support::{minimax, verdict, wide};

#[test]
fn every_pile_up_to_10_000_matches_the_game_tree() {
    let (mut tree, mut fewest) = (Vec::new(), Vec::new());
    for pile in 0..=10_000u64 {
        let legal = || [1, 3].into_iter().filter_map(|taken| pile.checked_sub(taken));
        let best = minimax(legal().map(|next| (next, tree[next as usize])));
        let turns: u64 = legal().map(|next| fewest[next as usize] + 1).min().unwrap_or(0);
        assert_eq!(verdict(Position::new(pile).analyze()), best, "pile {pile}");
        assert_eq!(Position::new(pile).fewest_turns(), turns, "pile {pile}");
        tree.push(best);
        fewest.push(turns);
    }
}

#[test]
fn piles_of_every_size_follow_from_their_moves() {
    let mut rng = fastrand::Rng::with_seed(1);
    for _ in 0..100_000 {
        let pile = wide(&mut rng).max(3);
        assert_eq!(Position::new(pile).fewest_turns(), pile / 3 + pile % 3);
        let after = [pile - 1, pile - 3].map(Position::new);
        let best = minimax(after.map(|next| (next.pile(), verdict(next.analyze()))));
        assert_eq!(verdict(Position::new(pile).analyze()), best, "pile {pile}");
        assert_eq!(
            Position::new(pile).fewest_turns(),
            after[0].fewest_turns().min(after[1].fewest_turns()) + 1
        );
    }
}

#[test]
fn a_batch_answers_each_pile_or_nothing() {
    let mut winners = [Player::First; 3];
    assert_eq!(stones::winners(&[0], &mut winners), Err(Error::LengthMismatch));
    assert_eq!(winners, [Player::First; 3]);
    stones::winners(&[0, u64::MAX, 6], &mut winners).unwrap();
    assert_eq!(winners, [Player::Second, Player::First, Player::Second]);
}
