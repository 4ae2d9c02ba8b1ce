//! Terraforming against a search of every purchase on every turn.

use std::collections::BTreeMap;

use fastrand::Rng;
use lastmove::Error;
use lastmove::tabletop::terraforming::{Corporation, MAX_VALUE, Prices};

/// Money, income, the prices of an upgrade and of a point, and the rating.
type Game = [u32; 5];

fn solve([money, income, upgrade, point, rating]: Game) -> Result<(u64, u32), Error> {
    let plan = Corporation::new(money, income, Prices { upgrade, point })?.reach(rating)?;
    Ok((plan.turns, plan.upgrades))
}

fn brute_force([money, income, upgrade, point, goal]: Game) -> (u64, u32) {
    // The most money for each rating and number of upgrades.
    let mut states = BTreeMap::from([((0, 0), money)]);
    let mut turns = 0;
    loop {
        if let Some(&(_, upgrades)) = states.keys().find(|&&(rating, _)| rating == goal) {
            return (turns, upgrades);
        }
        for ((rating, upgrades), money) in std::mem::take(&mut states) {
            for (up, rise) in [(0, 0), (0, 1), (1, 0), (1, 1)] {
                if let Some(left) =
                    (money + income + upgrades).checked_sub(up * upgrade + rise * point)
                {
                    let most = states.entry((rating + rise, upgrades + up)).or_insert(left);
                    *most = left.max(*most);
                }
            }
        }
        turns += 1;
    }
}

fn replay(game: Game, (turns, mut upgrades): (u64, u32)) {
    let [mut money, mut income, upgrade, point, rating] = game.map(u64::from);
    assert!(turns >= rating);
    for turn in 0..turns {
        money += income;
        if upgrades > 0 && money >= upgrade {
            (money, income, upgrades) = (money - upgrade, income + 1, upgrades - 1);
        }
        if turn >= turns - rating {
            money = money.checked_sub(point).unwrap_or_else(|| panic!("{game:?} runs out"));
        }
    }
    assert_eq!(upgrades, 0, "{game:?}");
}

#[test]
fn small_games_match_the_brute_force() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..4000 {
        let game = [40, 5, 15, 25, 10].map(|most| rng.u32(1..=most));
        let plan = solve(game).unwrap();
        assert_eq!(plan, brute_force(game), "{game:?}");
        replay(game, plan);
    }
}

#[test]
fn plans_at_the_limits_replay() {
    for corner in 0..32 {
        let game = [0, 1, 2, 3, 4].map(|bit| if corner >> bit & 1 == 0 { 1 } else { MAX_VALUE });
        replay(game, solve(game).unwrap());
    }
}

#[test]
fn each_value_has_its_range() {
    for place in 0..5 {
        for bad in [0, MAX_VALUE + 1, u32::MAX] {
            let mut game = [1; 5];
            game[place] = bad;
            assert_eq!(solve(game), Err(Error::OutOfRange));
        }
    }
}
