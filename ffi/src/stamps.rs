//! The number game.
