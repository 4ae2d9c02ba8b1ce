//! Matchmaking against a pool that is scanned for every size.

mod support;

use fastrand::Rng;
use lastmove::Error;
use lastmove::tabletop::matchmaking::{Lobby, MAX_PLAYERS, Player, workspace_len};

fn by_the_rules(ranges: &[(u32, u32)]) -> Vec<Vec<u32>> {
    let mut pool = Vec::new();
    let arrive = |(number, &(fewest, most))| {
        pool.push((number, fewest..=most));
        let ready = (1..=pool.len()).rev().find_map(|size| {
            let takers = pool.iter().filter(|(_, accepts)| accepts.contains(&(size as u32)));
            let group: Vec<u32> = takers.map(|&(number, _)| number).take(size).collect();
            (group.len() == size).then_some(group)
        });
        let group = ready.unwrap_or_default();
        pool.retain(|(number, _)| !group.contains(number));
        group
    };
    (1..).zip(ranges).map(arrive).collect()
}

fn seat(ranges: &[(u32, u32)], workspace: &mut [u32]) -> Result<Vec<Vec<u32>>, Error> {
    let mut lobby = Lobby::new(ranges.len() as u32, workspace)?;
    let arrive = |(number, &(fewest, most))| {
        let player = Player::new(fewest, most)?;
        let size = lobby.group_size(workspace, player)?;
        let arrival = lobby.arrive(workspace, player)?;
        assert_eq!((arrival.number, arrival.group.len()), (number, size));
        Ok(arrival.group.to_vec())
    };
    (1..).zip(ranges).map(arrive).collect()
}

fn random_ranges(rng: &mut Rng) -> Vec<(u32, u32)> {
    let players = rng.u32(1..90);
    let largest = rng.u32(1..=players);
    let smallest = rng.u32(1..=largest.div_ceil(2));
    let size = |rng: &mut Rng| rng.u32(smallest..=largest);
    (0..players).map(|_| (size(rng), size(rng))).map(|(a, b)| (a.min(b), a.max(b))).collect()
}

#[test]
fn groups_form_as_the_rules_say() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..2000 {
        let ranges = random_ranges(&mut rng);
        let len = workspace_len(ranges.len() as u32).unwrap();
        let groups = support::in_workspace(len, rng.u32(..), |workspace| seat(&ranges, workspace));
        assert_eq!(groups, by_the_rules(&ranges), "{ranges:?}");
    }
}

#[test]
fn the_deepest_heaps_stay_within_the_bound_on_a_merge() {
    let size = MAX_PLAYERS / 2;
    let mut workspace = vec![0; workspace_len(MAX_PLAYERS).unwrap()];
    let ranges: Vec<_> = (0..size).chain((0..size).rev()).map(|more| (size, size + more)).collect();
    let groups = seat(&ranges, &mut workspace).unwrap();
    assert!(groups[size as usize - 1].iter().copied().eq(1..=size));
    assert!(groups.concat().into_iter().eq(1..=MAX_PLAYERS));
}

#[test]
fn bad_input_is_refused_and_changes_nothing() {
    for capacity in [0, MAX_PLAYERS + 1] {
        assert_eq!(Lobby::new(capacity, &mut []), Err(Error::OutOfRange));
    }
    for (fewest, most) in [(0, 1), (3, 2), (1, MAX_PLAYERS + 1)] {
        assert_eq!(Player::new(fewest, most), Err(Error::OutOfRange));
    }
    let mut workspace = [7; 22];
    let mut lobby = Lobby::new(2, &mut workspace).unwrap();
    let up_to = |most| Player::new(2, most).unwrap();
    for (len, most, error) in [
        (22, 3, Error::OutOfRange),
        (21, 2, Error::WorkspaceTooSmall),
        (22, 2, Error::CapacityReached),
    ] {
        let before = (lobby.clone(), workspace);
        assert_eq!(lobby.arrive(&mut workspace[..len], up_to(most)), Err(error));
        assert_eq!((lobby.clone(), workspace), before);
        assert_eq!(lobby.arrive(&mut workspace, up_to(2)).is_ok(), error != Error::CapacityReached);
    }
}

#[test]
fn a_scribbled_workspace_is_survived() {
    let mut rng = Rng::with_seed(2);
    for _ in 0..5000 {
        let ranges = random_ranges(&mut rng);
        let players = ranges.len() as u32;
        let mut workspace = vec![0; workspace_len(players).unwrap()];
        let mut lobby = Lobby::new(players, &mut workspace).unwrap();
        for (fewest, most) in ranges {
            for _ in 0..4 {
                // Small numbers tie the heaps into loops.
                let at = rng.usize(..workspace.len());
                workspace[at] =
                    if rng.bool() { rng.u32(..=players) } else { support::wide(&mut rng) as u32 };
            }
            let arrival = lobby.arrive(&mut workspace, Player::new(fewest, most).unwrap());
            assert!(matches!(arrival, Ok(_) | Err(Error::BadState)));
        }
    }
}
