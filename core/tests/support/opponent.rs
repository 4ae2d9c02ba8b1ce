//! Checks that hold for the opponent of every game.

use std::fmt::Debug;

use lastmove::opponent::{Game, Seed, Strength};

/// The game's own list of moves is `legal`, and of `candidates` it allows exactly those.
#[track_caller]
pub fn has_moves<G: Game<Move: PartialEq + Debug>>(
    game: &G,
    legal: &[G::Move],
    candidates: impl IntoIterator<Item = G::Move>,
) {
    assert_eq!(game.moves().collect::<Vec<_>>(), legal);
    assert_eq!(game.move_count(), legal.len() as u128);
    assert_eq!(
        (game.nth_move(game.move_count()), game.nth_move(u128::MAX), game.nth_move(1 << 64)),
        (None, None, None)
    );
    for candidate in candidates.into_iter().chain(legal.iter().copied()) {
        assert_eq!(game.is_legal(candidate), legal.contains(&candidate), "{candidate:?}");
    }
}

/// From `start`, which the mover wins: every move is legal, the win rate against a middling
/// opponent rises with strength, and at 100 no game is lost. `play` gives the next position, and
/// `stuck_player_wins` says who has won where there is no move.
#[track_caller]
pub fn plays_better_with_strength<G: Game + Clone>(
    start: &G,
    stuck_player_wins: bool,
    play: impl Fn(&G, G::Move) -> G,
) {
    let mut seed = Seed(1);
    let wins = [0, 60, 100].map(|percent| {
        let strengths = [percent, 50].map(|percent| Strength::new(percent).unwrap());
        let mut wins_one = || {
            let (mut game, mut turn) = (start.clone(), 0);
            while let Some(chosen) = game.choose(strengths[turn], &mut seed) {
                assert!(game.is_legal(chosen));
                (game, turn) = (play(&game, chosen), 1 - turn);
            }
            (turn == 0) == stuck_player_wins
        };
        (0..1000).filter(|_| wins_one()).count()
    });
    assert!(wins[0] < wins[1] && wins[1] < wins[2] && wins[2] == 1000, "{wins:?}");
}
