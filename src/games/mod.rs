//! The games' rules. Nothing here knows of windows, clocks, files or global randomness.

pub mod domino;
