//! Backgammon safety against playing every move.

use lastmove::Error;
use lastmove::tabletop::backgammon_safety::{MAX_POINT, Track};

fn solve(checkers: &[u8], die: u32) -> Result<Option<(u32, u32)>, Error> {
    Ok(Track::new(checkers)?.safe_move(die)?.map(|safe| (safe.from, safe.to)))
}

fn is_safe(checkers: &[u8], from: u32, to: u32) -> bool {
    let mut after = checkers.to_vec();
    let Some(left) = after[from as usize].checked_sub(1) else { return false };
    after[from as usize] = left;
    after[to as usize] += 1;
    !after.contains(&1)
}

#[test]
fn every_short_track_gets_its_lowest_safe_move() {
    for points in 2..=7 {
        for code in 0..5_usize.pow(points) {
            let checkers: Vec<u8> =
                (0..points).map(|at| [0, 1, 2, 3, 10][code / 5_usize.pow(at) % 5]).collect();
            for die in 1..points {
                let mut moves = (0..points - die).map(|from| (from, from + die));
                let lowest = moves.find(|&(from, to)| is_safe(&checkers, from, to));
                assert_eq!(solve(&checkers, die), Ok(lowest), "{checkers:?} by {die}");
            }
        }
    }
}

#[test]
fn the_longest_track_is_played_to_its_end() {
    let mut checkers = vec![2; MAX_POINT as usize + 1];
    checkers[MAX_POINT as usize - 1] = 1;
    assert_eq!(solve(&checkers, 1), Ok(Some((MAX_POINT - 1, MAX_POINT))));
    assert_eq!(solve(&checkers, MAX_POINT), Ok(None));
    checkers.push(2);
    assert_eq!(solve(&checkers, 1), Err(Error::OutOfRange));
}

#[test]
fn bad_tracks_and_dice_are_refused() {
    for checkers in [&[][..], &[3], &[3, 11]] {
        assert_eq!(Track::new(checkers), Err(Error::OutOfRange));
    }
    for die in [0, 3, 4, u32::MAX] {
        assert_eq!(solve(&[3, 3, 3], die), Err(Error::OutOfRange));
    }
}
