//! Legal moves and the opponent, in the doubling, stone and heap games.

mod support;

use std::collections::HashMap;

use lastmove::heaps::octal::{Code, Search};
use lastmove::heaps::subtraction::Tabulation;
use lastmove::heaps::{Move, Sum, Table, nim, range};
use lastmove::opponent::{Game, Seed, Strength};
use lastmove::{Convention, Error, doubling, stones};
use support::opponent::{has_moves, plays_better_with_strength};

#[test]
fn games_on_one_number_list_the_moves_of_their_rules() {
    for limit in (1..40).chain([u64::MAX - 1, u64::MAX]) {
        for x in (1..=limit.min(40)).chain([limit / 2, limit / 2 + 1, limit]).filter(|&x| x > 0) {
            let doubled = [0, 1].map(|digit| u64::try_from(2 * u128::from(x) + digit).ok());
            let legal: Vec<_> =
                doubled.into_iter().flatten().filter(|&next| next <= limit).collect();
            has_moves(
                &doubling::Position::new(limit, x).unwrap(),
                &legal,
                (0..90).chain([u64::MAX]),
            );
        }
    }
    for size in (0..10).chain([u64::MAX]) {
        let legal: Vec<_> =
            [1, 3].into_iter().filter_map(|taken| size.checked_sub(taken)).collect();
        has_moves(&stones::Position::new(size), &legal, (0..12).chain([u64::MAX]));
        let legal: Vec<_> = (1..=4).filter(|&take| take <= size).collect();
        has_moves(&range::Position::new(4, size, Convention::Misere).unwrap(), &legal, 0..12);
    }
}

/// Every move, legal or not, on a few small heaps, in order.
fn candidates() -> impl Iterator<Item = Move> {
    (0..5 * 12 * 12).map(|n| Move { heap: n as usize / 144, take: n / 12 % 12, split: n % 12 })
}

#[test]
fn heap_games_list_the_moves_of_their_rules() {
    let (mut rng, mut values, mut searched) = (fastrand::Rng::with_seed(1), [0; 200], [0; 400]);
    let mut tabulation = Tabulation::new(&[7, 2, 5], Convention::Normal, 12, &mut values).unwrap();
    tabulation.run(&mut values, 12).unwrap();
    for _ in 0..300 {
        let digits = [4 * rng.u8(..2), rng.u8(..8), rng.u8(..8), rng.u8(..8)];
        let mut search = Search::new(Code::new(digits[0], &digits[1..]).unwrap());
        search.compute(&mut searched, 12, 12).unwrap();
        let sizes = [(); 4].map(|()| rng.u64(..12));
        let tables = [
            Table::NIM,
            search.table(&searched).unwrap(),
            Table::range(3, Convention::Normal).unwrap(),
            tabulation.table(&values).unwrap(),
        ];
        let allowed = |&Move { heap, take, split }: &Move| {
            let Some(rest) = sizes.get(heap).and_then(|size| size.checked_sub(take)) else {
                return false;
            };
            let bit = if split > 0 {
                4
            } else if rest > 0 {
                2
            } else {
                1
            };
            match heap {
                1 => {
                    2 * split <= rest
                        && digits.get(take as usize).is_some_and(|digit| digit & bit != 0)
                }
                _ => {
                    split == 0
                        && [take > 0, false, (1..=3).contains(&take), [2, 5, 7].contains(&take)]
                            [heap]
                }
            }
        };
        let sum = Sum::new(tables.iter().zip(sizes).map(|(table, size)| table.heap(size))).unwrap();
        has_moves(&sum, &candidates().filter(allowed).collect::<Vec<_>>(), candidates());

        let in_nim = |m: &Move| m.heap < 4 && m.split == 0 && (1..=sizes[m.heap]).contains(&m.take);
        let position = nim::Position::new(&sizes, Convention::Misere);
        has_moves(&position, &candidates().filter(in_nim).collect::<Vec<_>>(), candidates());
    }
}

#[test]
fn strength_wins_more_games() {
    let start = doubling::Position::start(100).unwrap();
    plays_better_with_strength(&start, false, |now, next| now.play(next).unwrap());

    let counting = |heap| range::Position::new(3, heap, Convention::Misere).unwrap();
    plays_better_with_strength(&counting(31), true, |now, take| now.play(take).unwrap());
}

#[test]
fn a_perfect_opponent_never_loses_won_heaps() {
    let mut seed = Seed(0);
    for convention in [Convention::Normal, Convention::Misere].repeat(300) {
        let (mut heaps, mut turn) = ([3, 9, 5], 0);
        let strengths = [Strength::PERFECT, Strength::new(80).unwrap()];
        while let Some(chosen) =
            nim::Position::new(&heaps, convention).choose(strengths[turn], &mut seed)
        {
            heaps[chosen.heap] -= chosen.take;
            turn = 1 - turn;
        }
        assert_eq!(turn == 0, convention == Convention::Misere);
    }
}

#[test]
fn strength_zero_is_uniform_even_past_2_to_the_64_moves() {
    let (random, mut seed) = (Strength::new(0).unwrap(), Seed(0));
    for (heaps, width) in [([2, 3, 2], 1), ([u64::MAX, 1 << 63, u64::MAX], 1 << 62)] {
        let position = nim::Position::new(&heaps, Convention::Normal);
        let mut buckets = HashMap::new();
        for _ in 0..70_000 {
            let chosen = position.choose(random, &mut seed).unwrap();
            assert!(position.is_legal(chosen));
            *buckets.entry((chosen.heap, (chosen.take - 1) / width)).or_insert(0usize) += 1;
        }
        assert_eq!(buckets.len() as u128, position.move_count().div_ceil(width.into()));
        assert!(
            buckets.values().all(|count| count.abs_diff(70_000 / buckets.len()) < 400),
            "{buckets:?}"
        );
    }
}

#[test]
fn a_seed_gives_the_same_game_in_every_release() {
    let (mut seed, strength) = (Seed(2026), Strength::new(40).unwrap());
    let position = |most| range::Position::new(most, u64::MAX, Convention::Misere).unwrap();
    let moves = [9, 9, 9, 1000, 1 << 40, u64::MAX]
        .map(|most| position(most).choose(strength, &mut seed).unwrap());
    assert_eq!(moves, [4, 4, 4, 123, 1099494850559, 18446744073709551614]);
    assert_eq!(Strength::new(101), Err(Error::StrengthTooHigh));
}

#[test]
fn only_a_legal_move_is_played() {
    assert_eq!(doubling::Position::new(4, 2).unwrap().play(5), Err(Error::IllegalMove));
    assert_eq!(stones::Position::new(5).play(2), Ok(stones::Position::new(2)));
    assert_eq!(stones::Position::new(5).play(3), Err(Error::IllegalMove));
    assert_eq!(
        range::Position::new(3, 2, Convention::Normal).unwrap().play(3),
        Err(Error::IllegalMove)
    );
}
