//! What a command gives back, and what it shows while it works.

use brav_core::play::Skipped;
use brav_core::words::print_error;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use serde_json::Value;

/// A command's answer, both as text for people and as JSON.
pub struct Report {
    pub text: String,
    pub json: Value,
}

/// Names on standard error what a reader did not use.
pub fn warn_of(skipped: &Skipped) {
    skipped.messages().for_each(|part| print_error(&format!("warning: {part}")));
}

/// A bar on standard error, drawn only if that is a terminal, and cleared when it is dropped.
pub fn progress(length: usize, unit: &'static str) -> ProgressBar {
    let style = ProgressStyle::with_template("{wide_bar} {pos} of {len} {msg}, {eta} left");
    let bar = ProgressBar::new(length as u64).with_finish(ProgressFinish::AndClear);
    bar.with_style(style.expect("the template is valid")).with_message(unit)
}

/// A spinner on standard error, for long work whose end cannot be foreseen.
pub fn spinner(what: &'static str) -> ProgressBar {
    let style = ProgressStyle::with_template("{spinner} {msg}, {elapsed}");
    let spinner = ProgressBar::new_spinner().with_finish(ProgressFinish::AndClear);
    spinner.set_style(style.expect("the template is valid"));
    spinner.enable_steady_tick(std::time::Duration::from_millis(120));
    spinner.with_message(what)
}
