//! The doubling game against its rules.

mod support;

use fastrand::Rng;
use lastmove::doubling::{self, MAX_INTERVALS, MAX_PLIES, Position};
use lastmove::{Error, Player};
use support::{minimax, verdict, wide};

#[test]
fn every_position_up_to_2000_matches_the_game_tree() {
    for limit in 1..=2000u64 {
        let mut tree = vec![(Player::Second, None, 0); limit as usize + 1];
        for x in (1..=limit).rev() {
            let legal = [2 * x, 2 * x + 1].into_iter().filter(|&next| next <= limit);
            tree[x as usize] = minimax(legal.map(|next| (next, tree[next as usize])));
            let analysis = Position::new(limit, x).unwrap().analyze();
            assert_eq!(verdict(analysis), tree[x as usize], "limit {limit}, x {x}");
        }
        assert_eq!(doubling::winner(limit), Ok(tree[1].0));
        let mut above = limit + 1;
        for run in doubling::intervals(limit).unwrap() {
            assert_eq!(run.high + 1, above);
            assert!((run.low..=run.high).all(|x| tree[x as usize].0 == run.winner));
            above = run.low;
        }
        assert_eq!(above, 1);
    }
}

/// Limits of every width, and all those close to a change of winner.
fn limits(rng: &mut Rng) -> Vec<u64> {
    let changes = (1..64).map(|d| (1u64 << d) + 0xAAAA_AAAA_AAAA_AAAA % (1u64 << d));
    let near = changes.flat_map(|change| change.saturating_sub(40)..change + 40);
    near.chain((0..30_000).map(|_| wide(rng))).map(|limit| limit.max(1)).collect()
}

#[test]
fn the_closed_form_agrees_with_the_intervals_at_every_size() {
    let limits = limits(&mut Rng::with_seed(1));
    let mut batch = vec![None; limits.len()];
    doubling::winners(&limits, &mut batch).unwrap();
    for (limit, batched) in limits.into_iter().zip(batch) {
        let lowest = doubling::intervals(limit).unwrap().last().unwrap();
        assert_eq!(lowest.low, 1);
        assert_eq!(doubling::winner(limit), Ok(lowest.winner), "limit {limit}");
        assert_eq!(batched, Some(lowest.winner), "limit {limit}");
    }
}

#[test]
fn a_best_move_is_legal_and_shortens_the_game_by_one_ply() {
    let mut rng = Rng::with_seed(2);
    for limit in limits(&mut rng) {
        let start = Position::new(
            limit,
            (limit >> rng.u32(..64)).saturating_add_signed(rng.i64(-2..=2)).clamp(1, limit),
        );
        let mut position = start.unwrap();
        for next in position.line() {
            let after = Position::new(limit, next).unwrap();
            assert_eq!(next / 2, position.x());
            assert_eq!(after.analyze().plies + 1, position.analyze().plies);
            assert_eq!(after.winner(), position.winner().other());
            position = after;
        }
        assert!(position.x() > limit / 2);
        assert_eq!(verdict(position.analyze()), (Player::Second, None, 0));
    }
}

#[test]
fn the_first_player_wins_659_of_the_first_thousand_limits() {
    assert_eq!(
        (1..=1000).filter(|&limit| doubling::winner(limit) == Ok(Player::First)).count(),
        659
    );
}

#[test]
fn the_largest_limit_reaches_the_capacities() {
    const PLIES: u64 = match Position::start(u64::MAX) {
        Ok(position) => position.analyze().plies,
        Err(_) => 0,
    };
    assert_eq!(PLIES, MAX_PLIES as u64);
    assert_eq!(doubling::intervals(u64::MAX).unwrap().count(), MAX_INTERVALS);
}

#[test]
fn bad_input_is_refused() {
    assert_eq!(doubling::winner(0), Err(Error::ZeroLimit));
    assert_eq!(doubling::intervals(0).err(), Some(Error::ZeroLimit));
    assert_eq!(Position::start(0), Err(Error::ZeroLimit));
    assert_eq!(Position::new(5, 0), Err(Error::ZeroPosition));
    assert_eq!(Position::new(5, 6), Err(Error::PastLimit));

    let mut winners = [Some(Player::Second); 3];
    assert_eq!(doubling::winners(&[2], &mut winners), Err(Error::LengthMismatch));
    assert_eq!(winners, [Some(Player::Second); 3]);
    assert_eq!(doubling::winners(&[2, 0, 5], &mut winners), Err(Error::ZeroLimit));
    assert_eq!(winners, [Some(Player::First), None, Some(Player::First)]);
}
