//! Text that came from the user, made safe to show among the program's own words.

use std::io::{self, Write};

use unicode_bidi::{BidiClass, bidi_class};

/// Replaces control characters, which a terminal would obey. Line breaks and tabs stay.
pub fn printable(text: &str) -> String {
    text.replace(|c: char| c.is_control() && c != '\n' && c != '\t', "\u{fffd}")
}

/// The start of the text on one line, short enough to quote back.
pub fn excerpt(text: &str) -> String {
    const LONGEST: usize = 40;
    let mut characters = text.chars().map(|c| if c.is_control() { '\u{fffd}' } else { c });
    let start: String = characters.by_ref().take(LONGEST).collect();
    if characters.next().is_some() { start + "…" } else { start }
}

/// Wraps right-to-left text in Unicode isolates, so that it cannot reorder the sentence round it.
pub fn isolated(text: &str) -> String {
    use BidiClass::{AL, AN, FSI, LRE, LRI, LRO, PDI, R, RLE, RLI, RLO};
    let is_isolate = |c: char| matches!(bidi_class(c), FSI | LRI | RLI | PDI);
    let reorders = |c: char| matches!(bidi_class(c), R | AL | AN | RLE | RLO | LRE | LRO);
    // Isolates inside the text could close ours early.
    let text = text.replace(is_isolate, "");
    if text.contains(reorders) { format!("\u{2068}{text}\u{2069}") } else { text }
}

/// Writes a line to standard error. If that is closed or full, there is nobody left to tell.
pub fn print_error(line: &str) {
    writeln!(io::stderr(), "{}", printable(line)).ok();
}

/// Clap's own error would repeat a mistyped argument to the terminal with its escapes.
pub fn parse_arguments<T: clap::Parser>() -> T {
    T::try_parse().unwrap_or_else(|error| {
        if !error.use_stderr() {
            error.exit();
        }
        print_error(error.to_string().trim_end());
        std::process::exit(error.exit_code())
    })
}
