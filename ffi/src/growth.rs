//! Growth games.
