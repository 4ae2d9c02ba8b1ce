//! Subtraction games.
