//! The divisor duel against playing every pair.

mod support;

use lastmove::Error;
use lastmove::tabletop::divisor_duel::{MAX_NUMBER, MAX_PLAYERS, Players, workspace_len};

fn scores(numbers: &[u32]) -> Vec<i32> {
    let players = Players::new(numbers).unwrap();
    let len = workspace_len(players.largest()).unwrap();
    support::in_workspace(len, 0xFF, |workspace| Ok(players.scores(workspace)?.collect()))
}

fn duels(own: u32, numbers: &[u32]) -> i32 {
    let others = numbers.iter().filter(|&&other| other != own);
    others.map(|&other| other.is_multiple_of(own) as i32 - own.is_multiple_of(other) as i32).sum()
}

#[test]
fn scores_are_those_of_all_the_duels() {
    let mut rng = fastrand::Rng::with_seed(5);
    for _ in 0..2000 {
        let mut numbers: Vec<u32> = (1..=rng.u32(2..200)).collect();
        rng.shuffle(&mut numbers);
        numbers.truncate(rng.usize(2..60));
        let expected: Vec<_> = numbers.iter().map(|&own| duels(own, &numbers)).collect();
        assert_eq!(scores(&numbers), expected, "{numbers:?}");
    }
}

#[test]
fn no_number_has_more_divisors_than_a_byte_counts() {
    let mut divisors = vec![0_u32; MAX_NUMBER as usize + 1];
    for number in 1..divisors.len() {
        divisors.iter_mut().step_by(number).skip(1).for_each(|count| *count += 1);
    }
    assert_eq!(divisors.iter().max(), Some(&240));
}

#[test]
fn a_full_game_reaches_both_extreme_scores() {
    let mut numbers: Vec<u32> = (1..=720_720).filter(|n| 720_720 % n == 0).collect();
    numbers.extend((0..=MAX_NUMBER).rev().take(MAX_PLAYERS - numbers.len()));
    let scores = scores(&numbers);
    assert_eq!((scores[0], scores[239], scores.iter().sum()), (99_999, -239, 0));
    for player in (0..MAX_PLAYERS).step_by(997) {
        assert_eq!(scores[player], duels(numbers[player], &numbers));
    }
}

#[test]
fn bad_players_are_refused() {
    let crowd: Vec<u32> = (1..).take(MAX_PLAYERS + 1).collect();
    for numbers in [&[][..], &[4], &[4, 0], &[4, MAX_NUMBER + 1], &crowd] {
        assert_eq!(Players::new(numbers), Err(Error::OutOfRange));
    }
    let twins = Players::new(&[6, 2, 6]).unwrap();
    assert_eq!(twins.scores(&mut [0; 6]).err(), Some(Error::Duplicate));
    assert_eq!([0, MAX_NUMBER + 1].map(workspace_len), [Err(Error::OutOfRange); 2]);
}
