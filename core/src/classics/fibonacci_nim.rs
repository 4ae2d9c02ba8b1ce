//! Fibonacci nim.
