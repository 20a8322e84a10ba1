//! What the games for one share: their records and statistics, and the stopwatch.

mod records;
mod stopwatch;

pub use records::{Records, Solo, describe, statistics};
pub use stopwatch::{Stopwatch, written_time};
