//! Sakura duel against trying every way to take the attacks.

mod support;

use fastrand::Rng;
use lastmove::Error;
use lastmove::tabletop::sakura_duel::{
    Attack, Duel, MAX_ATTACKS, MAX_AURA, MAX_LIFE, Side, workspace_len,
};

/// The life and aura left, if every choice is allowed and the player lives.
fn replay(
    mut aura: u32,
    mut life: u32,
    attacks: &[Attack],
    sides: impl Iterator<Item = Side>,
) -> Option<(u32, u32)> {
    for (attack, side) in attacks.iter().zip(sides) {
        match side {
            Side::Life => life = life.checked_sub(attack.life?).filter(|&left| left > 0)?,
            Side::Aura if attack.life.is_none() => aura = aura.saturating_sub(attack.aura?),
            Side::Aura => aura = aura.checked_sub(attack.aura?)?,
        }
    }
    Some((life, aura))
}

/// The life and aura left by the library's defense, which is replayed.
fn solve(aura: u32, life: u32, attacks: &[Attack]) -> Option<(u32, u32)> {
    let duel = Duel::new(aura, life, attacks.iter().copied()).unwrap();
    let len = workspace_len(attacks.len(), life).unwrap();
    let (left, sides) = support::in_workspace(len, 0xA5A5_A5A5, |workspace| {
        Ok(duel
            .survive(workspace)?
            .map(|best| ((best.life, best.aura), Vec::from_iter(best.sides()))))
    })?;
    assert_eq!(sides.len(), attacks.len());
    assert_eq!(replay(aura, life, attacks, sides.into_iter()), Some(left), "{attacks:?}");
    Some(left)
}

#[test]
fn small_duels_match_the_brute_force() {
    let mut rng = Rng::with_seed(2);
    let mut survived = 0;
    for _ in 0..10_000 {
        // The larger scales spread a row of choices over several words.
        let scale = [2, 5, 20, 50][rng.usize(..4)];
        let (aura, life) = (rng.u32(..15), rng.u32(1..=3 * scale));
        let attacks = Vec::from_iter((0..rng.usize(1..=9)).map(|_| {
            let sides = rng.u8(..6);
            Attack {
                aura: (sides != 0).then(|| rng.u32(..7)),
                life: (sides != 1).then(|| rng.u32(..=scale)),
            }
        }));
        let best = (0..1u32 << attacks.len()).filter_map(|choices| {
            let sides = (0..).map(|bit| {
                if bit < 32 && choices >> bit & 1 == 1 { Side::Life } else { Side::Aura }
            });
            replay(aura, life, &attacks, sides)
        });
        let best = best.max();
        assert_eq!(solve(aura, life, &attacks), best, "{aura} {life} {attacks:?}");
        survived += u32::from(best.is_some());
    }
    assert!((2000..8000).contains(&survived), "{survived}");
}

#[test]
fn the_largest_duel_is_decided_by_one_aura() {
    let attacks = vec![Attack { aura: Some(MAX_AURA), life: Some(1) }; MAX_ATTACKS];
    assert_eq!(solve(MAX_AURA, MAX_LIFE, &attacks), Some((1, 0)));
    assert_eq!(solve(MAX_AURA - 1, MAX_LIFE, &attacks), None);
}

#[test]
fn bad_duels_are_refused() {
    let refusal =
        |aura, life, attack, count| Duel::new(aura, life, std::iter::repeat_n(attack, count)).err();
    let fair = Attack { aura: Some(1), life: Some(MAX_LIFE) };
    assert_eq!(refusal(0, 1, fair, 1), None);
    assert_eq!(refusal(0, 1, fair, 0), Some(Error::EmptySet));
    for (aura, life, count) in [
        (MAX_AURA + 1, 1, 1),
        (0, 0, 1),
        (0, MAX_LIFE + 1, 1),
        (0, 1, MAX_ATTACKS + 1),
        (0, 1, usize::MAX),
    ] {
        assert_eq!(refusal(aura, life, fair, count), Some(Error::OutOfRange));
    }
    for (aura, life) in [(None, None), (Some(MAX_AURA + 1), None), (None, Some(MAX_LIFE + 1))] {
        assert_eq!(refusal(0, 1, Attack { aura, life }, 1), Some(Error::OutOfRange));
    }
}
