//! Crazy Time against its table of rules, on a count that never wraps.

use lastmove::tabletop::crazy_time::{Card, Game, Kind};
use lastmove::{Error, Saved};

#[test]
fn calls_follow_the_rules() {
    let mut rng = fastrand::Rng::with_seed(3);
    for _ in 0..50 {
        let (mut game, mut elapsed, mut direction) = (Game::default(), 0_i32, 1);
        for _ in 0..2000 {
            let kind = [Kind::Clock, Kind::Watch, Kind::Hourglass][rng.usize(..3)];
            let (printed, called) = (rng.u8(1..=12), elapsed.rem_euclid(12) as u8 + 1);
            let (slap, turn) = match (kind, printed == called) {
                (Kind::Hourglass, false) => (false, -1),
                (Kind::Hourglass, true) => (false, 1),
                (_, equal) => (equal, 1),
            };
            direction *= turn;
            elapsed += direction;
            let call = game.play(Card::new(kind, printed).unwrap());
            assert_eq!((call.hour, call.slap), (called, slap));
            assert_eq!(Game::restore(&game.save()).as_ref(), Some(&game));
        }
    }
}

#[test]
fn hours_are_on_the_clock_face() {
    for hour in [0, 13, 255] {
        assert_eq!(Card::new(Kind::Watch, hour), Err(Error::OutOfRange));
    }
}

#[test]
fn altered_state_is_refused() {
    for words in [[0, 0], [13, 1], [257, 0], [1, 2], [u64::MAX; 2]] {
        assert_eq!(Game::restore(&words), None);
    }
}
