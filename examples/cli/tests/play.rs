//! Games at the terminal.

mod support;

use support::*;

#[test]
fn best_play_beats_the_solver_and_a_slip_does_not() {
    assert!(answer("play doubling 25", "3\n13\n").ends_with("You win!\n"));
    assert!(answer("play doubling 25", "2\n8\n").ends_with("I win.\n"));
    assert!(answer("play stones 5", "1\n3\n").ends_with("You win!\n"));
}

#[test]
fn an_illegal_move_is_explained_and_asked_again() {
    let out = answer("play doubling 2", "7\nx\n3\n2\n");
    for phrase in ["7 is neither", "'x'", "past the limit", "You win!"] {
        assert!(out.contains(phrase), "{out}");
    }
    assert_eq!(answer("play stones 1", "2\n3\n1 1\n1\n").matches("not a legal move").count(), 3);
}

#[test]
fn the_end_of_input_ends_the_game_cleanly() {
    assert!(answer("play stones 100", "1\n").ends_with("unfinished.\n"));
}

#[test]
fn heap_games_are_played_to_the_end() {
    assert!(
        answer("play subtraction 1-3 7 --misere", "2\n3\n")
            .ends_with("You have no move. You win!\n")
    );
    assert!(answer("play nim 2 2 --misere", "0 2\n1 1\n").ends_with("I have no move. I win.\n"));
    let out = answer("play octal 0.77 3", "3\n0 1 2\n0 1 1\n1 1\n");
    assert!(out.matches("not a legal move").count() == 2 && out.ends_with("You win!\n"), "{out}");
    assert!(answer("play sum nim:1 subtraction:2,5:2", "0 1\n").ends_with("I win.\n"));
}
