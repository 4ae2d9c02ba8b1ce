//! Growth games against their game trees.

mod support;

use fastrand::Rng;
use lastmove::growth::{Overshoot, Position};
use lastmove::opponent::Game;
use lastmove::{Error, Player, doubling};
use support::opponent::{has_moves, plays_better_with_strength};
use support::{Verdict, minimax, verdict, wide};

const RULES: [Overshoot; 2] = [Overshoot::Loses, Overshoot::Wins];

fn matches_the_tree(limit: u64, base: u64, rule: Overshoot) {
    let over: Verdict = (Player::Second, None, 0);
    let mut tree = vec![over; limit as usize + 1];
    for x in (1..=limit).rev() {
        let within = |digit| Some(base * x + digit).filter(|&next| next <= limit);
        let legal: Vec<_> =
            (0..base).filter(|&digit| rule == Overshoot::Wins || within(digit).is_some()).collect();
        let child = |digit| within(digit).map_or(over, |next| tree[next as usize]);
        let expected = minimax(legal.iter().map(|&digit| (digit, child(digit))));
        tree[x as usize] = expected;

        let position = Position::new(limit, base, x, rule).unwrap();
        let found = position.analyze();
        assert_eq!((found.winner, found.digit, found.plies), expected, "{position:?}");
        assert_eq!(found.next, expected.1.and_then(within));
        assert_eq!(found.overshoots(), expected.1.is_some_and(|digit| within(digit).is_none()));
        has_moves(&position, &legal, [0, base - 1, base, u64::MAX]);
        for digit in 0..=base {
            let next = legal.contains(&digit).then(|| within(digit)).ok_or(Error::IllegalMove);
            assert_eq!(position.play(digit).map(Position::x), next);
        }
    }
}

#[test]
fn small_games_match_their_trees() {
    for rule in RULES {
        for base in [2, 3, 4, 5, 10, 13] {
            for limit in (1..=180).chain([999, 1000, 1234, 2200]) {
                matches_the_tree(limit, base, rule);
            }
        }
    }
}

#[test]
fn base_two_is_the_doubling_game() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..50_000 {
        let limit = wide(&mut rng).max(1);
        let x = (wide(&mut rng) % limit) + 1;
        let found = Position::new(limit, 2, x, Overshoot::Loses).unwrap().analyze();
        let expected = verdict(doubling::Position::new(limit, x).unwrap().analyze());
        assert_eq!((found.winner, found.next, found.plies), expected, "{limit} {x}");
    }
}

#[test]
fn no_sampled_move_beats_the_best_at_any_size() {
    let mut rng = Rng::with_seed(2);
    for _ in 0..20_000 {
        let base = if rng.bool() { rng.u64(2..20) } else { wide(&mut rng).max(2) };
        let (limit, rule) = (wide(&mut rng).max(1), RULES[rng.usize(..2)]);
        let mut position = Position::new(limit, base, 1, rule).unwrap();
        while let (Some(best), Some(x)) = (position.best_move(), position.x()) {
            let last = position.move_count() as u64 - 1;
            let mut digits = [0, best.saturating_sub(1), best, rng.u64(..=last), last];
            digits.sort();
            let expected = minimax(digits.map(|digit| {
                let after = position.play(digit).unwrap();
                let exact = u128::from(base) * u128::from(x) + u128::from(digit);
                assert_eq!(after.x().map(u128::from), (exact <= limit.into()).then_some(exact));
                (digit, (after.winner(), None, after.analyze().plies))
            }));
            let found = position.analyze();
            assert_eq!((found.winner, found.digit, found.plies), expected, "{position:?}");
            position = position.play(digits[rng.usize(..5)]).unwrap();
        }
        assert_eq!((position.winner(), position.move_count()), (Player::Second, 0));
        match position.x() {
            Some(x) => assert!(rule == Overshoot::Loses && x > limit / base),
            None => assert_eq!(Ok(position), Position::overshot(limit, base)),
        }
    }
}

#[test]
fn the_opponent_improves_with_strength() {
    for (limit, rule) in [(100, Overshoot::Loses), (40, Overshoot::Wins)] {
        let start = Position::new(limit, 3, 1, rule).unwrap();
        plays_better_with_strength(&start, false, |game, digit| game.play(digit).unwrap());
    }
}

#[test]
fn bad_positions_are_refused() {
    for rule in RULES {
        assert_eq!(Position::new(9, 0, 1, rule), Err(Error::BaseTooSmall));
        assert_eq!(Position::new(9, 1, 1, rule), Err(Error::BaseTooSmall));
        assert_eq!(Position::new(0, 2, 1, rule), Err(Error::ZeroLimit));
        assert_eq!(Position::new(9, 2, 0, rule), Err(Error::ZeroPosition));
        assert_eq!(Position::new(9, 2, 10, rule), Err(Error::PastLimit));
    }
    assert_eq!(Position::overshot(9, 2).unwrap().play(0), Err(Error::IllegalMove));
}
