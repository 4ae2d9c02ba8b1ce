//! The tabletop solvers.

pub mod backgammon_safety;
pub mod brue_marble;
pub mod crazy_time;
pub mod darts;
pub mod divisor_duel;
pub mod dominion;
pub mod halli_galli;
pub mod kpk;
pub mod matchmaking;
pub mod no_thanks;
pub mod orange_juice;
pub mod sakura_duel;
pub mod terraforming;
pub mod yacht;
