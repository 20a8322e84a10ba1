//! `train`, for either game for two.

use std::fs::{self, File};
use std::path::Path;

use brav_core::play::SearchResult;
use brav_core::words::{Message, Result};
use serde_json::json;

use super::report::{Report, progress};

/// Writes the weights that `train` learns. It is given a call to make after each thousand games.
pub fn run(
    output: &Path,
    thousands: usize,
    train: impl FnOnce(&dyn Fn()) -> SearchResult<Vec<u8>>,
) -> Result<Report> {
    let failed = |cause| Message::from(cause).in_file(output);
    // Open the output first, so that a bad path is reported before hours of training.
    File::options().create(true).append(true).open(output).map_err(failed)?;
    let bar = progress(thousands.saturating_mul(1000), "games");
    let weights = train(&|| bar.inc(1000))?;
    fs::write(output, &weights).map_err(failed)?;
    Ok(Report {
        text: format!("wrote {} bytes", weights.len()),
        json: json!({ "bytes": weights.len() }),
    })
}
