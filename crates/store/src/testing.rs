//! Helpers for tests, in this crate and in others.

use crate::save::FORMAT;

/// A sample of an earlier format as it is written today, where only that number differs.
pub fn as_newest(sample: &str) -> String {
    format!("format = {FORMAT}\n{}", sample.split_once('\n').unwrap().1)
}
