//! The multiplication game.
