//! What the property tests of all the crates share.

mod fuzzing;

pub use fuzzing::{damaged, import, import_as, odd_text};
use proptest::test_runner::{Config, RngSeed};

/// The same cases in every run, so that a failure can be repeated.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(35), failure_persistence: None, ..Config::default() }
}
