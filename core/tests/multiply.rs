//! The multiplication game against its game tree.

mod support;

use fastrand::Rng;
use lastmove::classics::multiply::Position;
use lastmove::{Error, Player};
use support::opponent::{has_moves, plays_better_with_strength};
use support::wide;

#[test]
fn small_games_match_their_trees() {
    for most in 2..=12 {
        for target in (1..=330).chain([2916, 2917, 5832, 5833]) {
            let mut wins = vec![false; target as usize + 1];
            for product in (1..=target).rev() {
                let legal: Vec<_> = (2..=most).filter(|_| product < target).collect();
                let lost = |next: u64| next >= target || !wins[next as usize];
                let expected = legal.iter().copied().find(|by| lost(product * by));
                wins[product as usize] = expected.is_some();

                let position = Position::new(target, most, product).unwrap();
                assert_eq!(position.analyze().winning_move, expected, "{position:?}");
                assert_eq!(position.winner() == Player::First, expected.is_some());
                if target < 30 {
                    has_moves(&position, &legal, [0, 1, 2, most + 1, u64::MAX]);
                }
            }
        }
    }
}

#[test]
fn no_sampled_move_contradicts_the_analysis_at_any_size() {
    let mut rng = Rng::with_seed(3);
    for _ in 0..20_000 {
        let most = if rng.bool() { rng.u64(2..20) } else { wide(&mut rng).max(2) };
        let target = wide(&mut rng).max(1);
        let mut position = Position::new(target, most, 1).unwrap();
        while position.product() < target {
            let winning = position.analyze().winning_move;
            let near = winning.map_or([2; 2], |by| [by, (by - 1).max(2)]);
            let sample = [near[0], near[1], 2, most, rng.u64(2..=most)];
            for by in sample {
                let after = position.play(by).unwrap();
                let exact = u128::from(position.product()) * u128::from(by);
                assert_eq!(u128::from(after.product()), exact.min(target.into()));
                if winning.is_none_or(|smallest| by <= smallest) {
                    assert_eq!(
                        after.winner() == Player::Second,
                        winning == Some(by),
                        "{position:?}"
                    );
                }
            }
            position = position.play(sample[rng.usize(..5)]).unwrap();
        }
        assert_eq!(
            (position.winner(), position.play(2)),
            (Player::Second, Err(Error::IllegalMove))
        );
    }
}

#[test]
fn the_opponent_improves_with_strength() {
    let start = Position::new(2000, 9, 1).unwrap();
    plays_better_with_strength(&start, false, |game, by| game.play(by).unwrap());
}

#[test]
fn bad_positions_and_moves_are_refused() {
    assert_eq!(Position::new(9, 0, 1), Err(Error::MultiplierTooSmall));
    assert_eq!(Position::new(9, 1, 1), Err(Error::MultiplierTooSmall));
    assert_eq!(Position::new(0, 9, 1), Err(Error::ZeroLimit));
    assert_eq!(Position::new(9, 9, 0), Err(Error::ZeroPosition));
    assert_eq!(Position::new(9, 9, 10), Err(Error::PastLimit));
    for by in [0, 1, 10] {
        assert_eq!(Position::new(99, 9, 1).unwrap().play(by), Err(Error::IllegalMove));
    }
}
