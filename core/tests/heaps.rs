//! Nim, ranges and their sums against game trees, and tables as bytes.

mod support;

use std::collections::HashMap;

use fastrand::Rng;
use lastmove::heaps::{Grundy, Move, Period, Sum, Table, nim, range};
use lastmove::opponent::Game;
use lastmove::{Convention, Error, Player};
use support::wide;

const CONVENTIONS: [Convention; 2] = [Convention::Normal, Convention::Misere];

/// Each heap is the most that a move may take from it, and its size.
struct Tree {
    convention: Convention,
    wins: HashMap<Vec<(u64, u64)>, bool>,
}

fn legal_moves(heaps: &[(u64, u64)]) -> Vec<Move> {
    let takes = |(index, &(most, size)): (usize, &(u64, u64))| {
        (1..=most.min(size)).map(move |take| Move::take(index, take))
    };
    heaps.iter().enumerate().flat_map(takes).collect()
}

impl Tree {
    fn winning_moves(&mut self, heaps: &[(u64, u64)]) -> Vec<Move> {
        let mut moves = legal_moves(heaps);
        moves.retain(|chosen| {
            let mut after = heaps.to_vec();
            after[chosen.heap].1 -= chosen.take;
            !self.mover_wins(after)
        });
        moves
    }

    fn mover_wins(&mut self, heaps: Vec<(u64, u64)>) -> bool {
        if let Some(&known) = self.wins.get(&heaps) {
            return known;
        }
        let stuck_and_wins =
            legal_moves(&heaps).is_empty() && self.convention == Convention::Misere;
        let wins = stuck_and_wins || !self.winning_moves(&heaps).is_empty();
        self.wins.insert(heaps, wins);
        wins
    }
}

#[test]
fn nim_matches_the_game_tree() {
    for convention in CONVENTIONS {
        let mut tree = Tree { convention, wins: HashMap::new() };
        for count in 0..=4 {
            for digits in 0..6u64.pow(count) {
                let sizes: Vec<u64> =
                    (0..count).map(|place| digits / 6u64.pow(place) % 6).collect();
                let heaps: Vec<_> = sizes.iter().map(|&size| (u64::MAX, size)).collect();
                let (position, expected) =
                    (nim::Position::new(&sizes, convention), tree.winning_moves(&heaps));
                assert_eq!(position.winning_moves().collect::<Vec<_>>(), expected, "{sizes:?}");
                assert_eq!(position.analyze().winning_move, expected.first().copied());
                assert_eq!(position.winner() == Player::First, tree.mover_wins(heaps));
            }
        }
    }
}

#[test]
fn one_heap_of_a_range_matches_the_game_tree() {
    for convention in CONVENTIONS {
        let mut tree = Tree { convention, wins: HashMap::new() };
        for (most, size) in [1, 2, 3, 7, u64::MAX]
            .into_iter()
            .flat_map(|most| (0..40).map(move |size| (most, size)))
        {
            let analysis = range::Position::new(most, size, convention).unwrap().analyze();
            let winning_move = analysis.winning_move.map(|take| Move::take(0, take));
            assert_eq!(Vec::from_iter(winning_move), tree.winning_moves(&[(most, size)]));
            assert_eq!(analysis.winner == Player::First, tree.mover_wins(vec![(most, size)]));
            let sum = Sum::new([Table::range(most, convention).unwrap().heap(size)]);
            let sum = sum.unwrap().analyze();
            assert_eq!(
                (sum.winner, sum.winning_move, sum.grundy),
                (analysis.winner, winning_move, analysis.grundy)
            );
        }
    }
}

fn sum_of(
    heaps: &[(u64, u64)],
) -> Sum<impl Iterator<Item = lastmove::heaps::Heap<'static>> + Clone> {
    Sum::new(
        heaps
            .iter()
            .map(|&(most, size)| Table::range(most, Convention::Normal).unwrap().heap(size)),
    )
    .unwrap()
}

#[test]
fn mixed_sums_match_the_game_tree() {
    let (mut rng, mut tree) =
        (Rng::with_seed(1), Tree { convention: Convention::Normal, wins: HashMap::new() });
    for _ in 0..1000 {
        let heaps: Vec<_> = (0..rng.u8(..4))
            .map(|_| ([1, 2, 5, u64::MAX][rng.usize(..4)], rng.u64(..10)))
            .collect();
        assert_eq!(
            sum_of(&heaps).winning_moves().collect::<Vec<_>>(),
            tree.winning_moves(&heaps),
            "{heaps:?}"
        );
    }
}

#[test]
fn at_every_size_a_winning_move_is_legal_and_leaves_a_loss() {
    let mut rng = Rng::with_seed(2);
    for _ in 0..20_000 {
        let heaps: Vec<_> = (0..3).map(|_| (wide(&mut rng).max(1), wide(&mut rng))).collect();
        let sum = sum_of(&heaps);
        assert_eq!(sum.analyze().winning_move.is_some(), sum.analyze().winner == Player::First);
        for chosen in sum.winning_moves() {
            assert!(sum.is_legal(chosen));
            let mut after = heaps.clone();
            after[chosen.heap].1 -= chosen.take;
            assert_eq!(sum_of(&after).analyze().grundy, Some(Grundy(0)));
        }
    }
}

#[test]
fn misere_heaps_stand_alone() {
    let misere = Table::range(3, Convention::Misere).unwrap();
    for heaps in [[misere.heap(4), Table::NIM.heap(0)], [Table::NIM.heap(1), misere.heap(4)]] {
        assert_eq!(Sum::new(heaps).err(), Some(Error::MisereSum));
    }
    assert_eq!(misere.grundy(4), Err(Error::MisereSum));
    assert_eq!(Table::range(0, Convention::Normal).err(), Some(Error::EmptySet));
}

/// Version 1 of the format, written out by hand. Every later release must still read these.
fn stored(kind: [u8; 3], words: [u64; 4], rules: &[u8], values: &[u8]) -> Vec<u8> {
    let numbers = words.into_iter().chain([rules.len() as u64]).flat_map(u64::to_le_bytes);
    [b"LMT\x01", &kind[..], &[0], &numbers.collect::<Vec<_>>(), rules, values].concat()
}

fn stored_tables() -> [Vec<u8>; 3] {
    let masks = [0u64, 0, 1].map(u64::to_le_bytes).concat();
    [
        stored([1, 1, 1], [0, 0, 0, 4], &3u64.to_le_bytes(), &[]),
        stored(
            [2, 0, 1],
            [0, 7, 0, 7],
            &[1, 0, 0, 0, 3, 0, 0, 0, 4, 0, 0, 0],
            &[0, 1, 0, 1, 2, 3, 2],
        ),
        stored([3, 0, 2], [0, 3, 1, 2], &masks, &[0, 0, 0, 0, 1, 0]),
    ]
}

#[test]
fn stored_tables_open_and_are_written_back_unchanged() {
    let expected =
        [(4, Move::take(0, 2)), (7, Move::take(0, 1)), (2, Move { heap: 0, take: 0, split: 1 })];
    for ((bytes, heap), (period, chosen)) in
        stored_tables().iter().zip([31, u64::MAX, u64::MAX - 1]).zip(expected)
    {
        let table = Table::from_bytes(bytes).unwrap();
        assert_eq!(table.period().map(|Period { period, .. }| period), Some(period));
        assert_eq!(Sum::new([table.heap(heap)]).unwrap().analyze().winning_move, Some(chosen));

        let mut copy = vec![0xAA; table.size()];
        assert_eq!(table.write(&mut copy[1..]), Err(Error::WorkspaceTooSmall));
        assert_eq!((table.write(&mut copy), &copy), (Ok(bytes.len()), bytes));
        assert!(
            (0..bytes.len())
                .all(|cut| Table::from_bytes(&bytes[..cut]).err() == Some(Error::BadTable))
        );
    }
}

#[test]
fn a_scribbled_table_never_gives_an_illegal_move() {
    let mut rng = Rng::with_seed(3);
    let mut answered = 0;
    for mut bytes in stored_tables().into_iter().cycle().take(30_000) {
        for _ in 0..rng.u8(1..4) {
            let at = rng.usize(4..bytes.len());
            bytes[at] = [0, 1, 2, 255, rng.u8(..)][rng.usize(..5)];
        }
        if let Ok(sum) =
            Table::from_bytes(&bytes).and_then(|table| Sum::new([table.heap(wide(&mut rng))]))
        {
            assert!(sum.winning_moves().take(3).all(|chosen| sum.is_legal(chosen)));
            answered += 1;
        }
    }
    assert!(answered > 1000);
}
