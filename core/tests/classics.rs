//! Wythoff's game, Euclid and Fibonacci nim against their rules.

mod support;

use std::collections::HashSet;

use fastrand::Rng;
use lastmove::classics::{Pair, euclid, fibonacci_nim as nim, wythoff};
use lastmove::opponent::{Game, Seed, Strength};
use lastmove::{Error, Player};
use support::opponent::{has_moves, plays_better_with_strength};
use support::wide;

fn pairs(side: u64) -> impl Iterator<Item = Pair> {
    (0..side).flat_map(move |a| (0..side).map(move |b| [a, b]))
}

fn matches_tree<G: Game<Move = Pair>>(new: fn(u64, u64) -> G, rules: fn(Pair) -> Vec<Pair>) {
    let mut lost = HashSet::new();
    for [a, b] in pairs(120) {
        let moves = rules([a, b]);
        let winning = moves.iter().copied().find(|next| lost.contains(next));
        assert_eq!(new(a, b).best_move(), winning, "{a} {b}");
        has_moves(&new(a, b), &moves, pairs(if a.max(b) < 16 { 18 } else { 2 }));
        lost.extend(winning.is_none().then_some([a, b]));
    }
}

#[test]
fn wythoff_matches_its_tree() {
    matches_tree(wythoff::Position::new, |[a, b]| {
        let singles = (1..=a).map(|n| [a - n, b]).chain((1..=b).map(|n| [a, b - n]));
        singles.chain((1..=a.min(b)).map(|n| [a - n, b - n])).collect()
    });
    assert_eq!(wythoff::Position::new(165_580_140, 267_914_295).winner(), Player::Second);
    assert_eq!(wythoff::Position::new(3, 5).play([2, 3]), Err(Error::IllegalMove));
}

#[test]
fn euclid_matches_its_tree() {
    matches_tree(euclid::Position::new, |[a, b]| {
        let rests = |from: u64, step: u64| {
            (0..from).rev().filter(move |rest| step > 0 && (from - rest).is_multiple_of(step))
        };
        rests(a, b).map(|a| [a, b]).chain(rests(b, a).map(|b| [a, b])).collect()
    });
    assert_eq!(euclid::Position::new(3, 5).play([3, 1]), Err(Error::IllegalMove));
}

#[test]
fn fibonacci_nim_matches_its_tree() {
    let mut lost = HashSet::new();
    for [pile, most] in pairs(150) {
        let (position, moves) =
            (nim::Position::new(pile, most), Vec::from_iter(1..=most.min(pile)));
        let winning = moves.iter().copied().find(|n| lost.contains(&(pile - n, (2 * n).min(149))));
        assert_eq!(position.analyze().winning_move, winning, "{position:?}");
        has_moves(&position, &moves, [0, most + 1, pile + 1, u64::MAX]);
        assert_eq!(position.play(most + 1), Err(Error::IllegalMove));
        lost.extend(winning.is_none().then_some((pile, most)));
    }
}

/// A winning move leaves a lost position, and a sampled move from a lost one leaves a won one.
fn is_consistent<G: Game>(mut game: G, seed: &mut Seed, play: impl Fn(&G, G::Move) -> G) {
    if let Some(best) = game.best_move() {
        game = play(&game, best);
        assert!(game.best_move().is_none());
    }
    let random = game.choose(Strength::new(0).unwrap(), seed);
    for chosen in random.into_iter().chain(game.nth_move(0)) {
        assert!(play(&game, chosen).best_move().is_some());
    }
}

#[test]
fn wide_positions_are_consistent() {
    let (mut rng, seed) = (Rng::with_seed(5), &mut Seed(5));
    for _ in 0..50_000 {
        let (a, b) = (wide(&mut rng), wide(&mut rng));
        is_consistent(wythoff::Position::new(a, b), seed, |game, to| game.play(to).unwrap());
        is_consistent(euclid::Position::new(a, b), seed, |game, to| game.play(to).unwrap());
        is_consistent(nim::Position::new(a, b), seed, |game, take| game.play(take).unwrap());
    }
    let largest = wythoff::Position::new(u64::MAX, u64::MAX);
    assert_eq!(largest.nth_move(3 * u128::from(u64::MAX) - 1), Some([0, 0]));
}

/// Euclid without the golden ratio: whoever first has a choice, or can finish, wins.
fn mover_wins_euclid(smaller: u64, larger: u64) -> bool {
    smaller > 0 && (larger / smaller > 1 || !mover_wins_euclid(larger - smaller, smaller))
}

/// Shifting the Fibonacci digits of a number gives Wythoff's pairs with no multiplication. They lie
/// next to the golden ratio, so they are the hardest cases of Euclid too.
#[test]
fn pairs_next_to_the_golden_ratio_are_exact() {
    let mut fibonacci = vec![1_u128, 2];
    (0..92).for_each(|i| fibonacci.push(fibonacci[i] + fibonacci[i + 1]));
    let mut rng = Rng::with_seed(6);
    for _ in 0..50_000 {
        let lowest = 2 * rng.usize(..46);
        let top = if rng.bool() { 92 } else { rng.usize(lowest..92) };
        let (mut a, mut b, mut digit) = (0, 0, lowest);
        while digit <= top {
            (a, b) = (a + fibonacci[digit], b + fibonacci[digit + 1]);
            digit += rng.usize(2..6);
        }
        let (Ok(a), Ok(b)) = (u64::try_from(a), u64::try_from(b)) else { continue };
        let smallest = fibonacci[lowest] as u64;
        assert_eq!(nim::Position::new(a, smallest).best_move(), Some(smallest));
        assert_eq!(nim::Position::new(a, smallest - 1).winner(), Player::Second);
        for near in b - 1..=b.saturating_add(1) {
            assert_eq!(wythoff::Position::new(a, near).winner() == Player::Second, near == b);
            let wins = euclid::Position::new(a, near).winner() == Player::First;
            assert_eq!(wins, mover_wins_euclid(a, near), "{a} {near}");
        }
    }
}

#[test]
fn the_opponent_plays_better_with_strength() {
    plays_better_with_strength(&wythoff::Position::new(20, 30), false, |g, to| g.play(to).unwrap());
    plays_better_with_strength(&euclid::Position::new(1000, 129), false, |g, to| {
        g.play(to).unwrap()
    });
    plays_better_with_strength(&nim::Position::start(100), false, |g, take| g.play(take).unwrap());
}
