//! Mate search.
