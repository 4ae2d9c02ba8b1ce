//! The duel, against its distribution pushed forward strike by strike.

mod support;

use std::collections::BTreeMap;

use fastrand::Rng;
use lastmove::Error;
use lastmove::tabletop::orange_juice::{Duel, Fighter, Odds, workspace_len};

/// Hit points, attack, defense and evasion.
type Sheet = [i32; 4];

fn solve(sheets: [Sheet; 2]) -> Odds {
    let [first, second] = sheets.map(|[hp, a, d, e]| Fighter::new(hp as u32, a, d, e).unwrap());
    let len = workspace_len(sheets[0][0] as u32, sheets[1][0] as u32).unwrap();
    support::in_workspace(len, f64::INFINITY, |workspace| Duel::new(first, second).solve(workspace))
}

fn damage(attack: i32, [_, _, defense, evasion]: Sheet, left: i32, dice: [i32; 2]) -> i32 {
    let power = (dice[0] + attack).max(1);
    let policy = [
        (left <= (power - (6 + defense)).max(1), true),
        (power < (1 + evasion).max(1), true),
        (power >= left, false),
        (power < (3 + evasion).max(1), true),
    ];
    match policy.into_iter().find(|&(holds, _)| holds) {
        Some((_, true)) if (dice[1] + evasion).max(1) > power => 0,
        Some((_, true)) => power,
        _ => (power - (dice[1] + defense).max(1)).max(1),
    }
}

/// The chance, mean and deviation, from the chance that each strike in turn is the last.
fn pushed_forward(sheets: [Sheet; 2]) -> [f64; 3] {
    // For each target and its hit points, how many pairs of dice leave it with how many.
    let outcomes = [0, 1].map(|target| {
        Vec::from_iter((0..=sheets[target][0]).map(|left| {
            let mut ways = BTreeMap::<usize, f64>::new();
            for dice in (0..36).map(|pair| [pair / 6 + 1, pair % 6 + 1]) {
                let after = left - damage(sheets[1 - target][1], sheets[target], left, dice);
                *ways.entry(after.max(0) as usize).or_default() += 1.0;
            }
            Vec::from_iter(ways)
        }))
    });
    let [first, second] = sheets.map(|sheet| sheet[0] as usize);
    let mut going = vec![([first, second], 1.0)];
    let mut ends = Vec::new();
    while !going.is_empty() {
        let target = 1 - ends.len() % 2;
        let mut next = vec![vec![0.0; second + 1]; first + 1];
        for (mut left, chance) in going.drain(..) {
            for &(after, ways) in &outcomes[target][left[target]] {
                left[target] = after;
                next[left[0]][left[1]] += chance * ways / 36.0;
            }
        }
        ends.push(next[0].iter().chain(next.iter().map(|row| &row[0])).sum::<f64>());
        for (a, row) in next.iter().enumerate().skip(1) {
            going.extend((1..=second).filter(|&b| row[b] > 1e-22).map(|b| ([a, b], row[b])));
        }
    }
    let expect = |of: &dyn Fn(f64) -> f64| -> f64 {
        ends.iter().zip(1..).map(|(chance, strikes)| chance * of(f64::from(strikes))).sum()
    };
    let mean = expect(&|strikes| strikes);
    [ends.iter().step_by(2).sum(), mean, expect(&|strikes| (strikes - mean).powi(2)).sqrt()]
}

#[track_caller]
fn check(sheets: [Sheet; 2]) {
    let odds = solve(sheets);
    assert!((0.0..=1.0).contains(&odds.first_wins), "{sheets:?}: {odds:?}");
    let figures = [odds.first_wins, odds.mean_strikes, odds.strikes_deviation];
    for (got, expected) in figures.into_iter().zip(pushed_forward(sheets)) {
        assert!(
            (got - expected).abs() < 1e-11 * expected.max(1.0),
            "{sheets:?}: {got}, not {expected}"
        );
    }
}

#[test]
fn every_set_of_modifiers_agrees_with_the_distribution() {
    let mut rng = Rng::with_seed(27169);
    for code in 0..125 {
        let (attack, defense, evasion) = (code / 25 - 2, code / 5 % 5 - 2, code % 5 - 2);
        let [a, d, e] = [(); 3].map(|()| rng.i32(-2..=2));
        let (striker, target) =
            ([rng.i32(1..=11), attack, d, e], [rng.i32(9..=12), a, defense, evasion]);
        check(if rng.bool() { [striker, target] } else { [target, striker] });
        check([[rng.i32(1..=3), attack, d, e], [rng.i32(1..=3), a, defense, evasion]]);
    }
}

#[test]
fn the_extremes_agree_with_the_distribution() {
    let (wall, glass) = (|hp| [hp, -2, 2, 2], |hp| [hp, 2, -2, -2]);
    check([glass(100), glass(100)]);
    check([wall(100), glass(1)]);
    check([wall(1), glass(100)]);
    check([wall(9), wall(8)]);
    check([[100, -2, 2, -2], [100, -2, 2, -2]]);
}

#[test]
fn the_workspace_is_a_ring_of_eight_rows() {
    let lens = [(1, 1), (5, 4), (8, 10), (100, 10), (100, 100)].map(|(a, b)| workspace_len(a, b));
    assert_eq!(lens, [6, 72, 264, 264, 2424].map(Ok));
}

#[test]
fn bad_input_is_refused() {
    for hit_points in [0, 101, 257, u32::MAX] {
        assert_eq!(Fighter::new(hit_points, 0, 0, 0), Err(Error::OutOfRange));
        assert_eq!(workspace_len(hit_points, 1), Err(Error::OutOfRange));
        assert_eq!(workspace_len(1, hit_points), Err(Error::OutOfRange));
    }
    for bad in [-3, 3, 256, i32::MIN, i32::MAX] {
        for (attack, defense, evasion) in [(bad, 0, 0), (0, bad, 0), (0, 0, bad)] {
            assert_eq!(Fighter::new(1, attack, defense, evasion), Err(Error::OutOfRange));
        }
    }
}
