//! Euclid.
