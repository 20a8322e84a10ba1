//! Text that came from the user, made safe to show among the program's own words.

use std::io::{self, Write};

use clap::error::ContextValue;
use unicode_bidi::{BidiClass, bidi_class};
use unicode_normalization::UnicodeNormalization;

/// Replaces control characters, which a terminal would obey. Line breaks and tabs stay.
pub fn printable(text: &str) -> String {
    text.replace(|c: char| c.is_control() && c != '\n' && c != '\t', "\u{fffd}")
}

/// Like `printable`, but also replaces line breaks, with which a name could forge a line of a log.
pub fn single_line(text: &str) -> String {
    printable(text).replace(['\n', '\u{2028}', '\u{2029}'], "\u{fffd}")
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

/// What two names that look the same have in common. It is empty for a name that shows nothing.
pub fn name_key(name: &str) -> String {
    use BidiClass::{BN, FSI, LRE, LRI, LRO, PDF, PDI, RLE, RLI, RLO};
    /// The marks of direction, and the blanks that count as letters or symbols.
    const BLANKS: [char; 5] = ['\u{200e}', '\u{200f}', '\u{115f}', '\u{1160}', '\u{2800}'];
    let is_control =
        |c: char| matches!(bidi_class(c), BN | FSI | LRE | LRI | LRO | PDF | PDI | RLE | RLI | RLO);
    let shown =
        name.nfkc().filter(|c| !c.is_whitespace() && !is_control(*c) && !BLANKS.contains(c));
    shown.flat_map(char::to_lowercase).collect()
}

/// Writes a line to standard error. If that is closed or full, there is nobody left to tell.
pub fn print_error(line: &str) {
    writeln!(io::stderr(), "{}", single_line(line)).ok();
}

/// Parses the process's arguments. Errors are cleaned first, since clap would repeat a mistyped
/// argument with its escapes and line breaks.
pub fn parse_arguments<T: clap::Parser>() -> T {
    T::try_parse().unwrap_or_else(|mut error| {
        if !error.use_stderr() {
            error.exit();
        }
        let quoted = error.context().map(|(kind, value)| (kind, on_one_line(value)));
        for (kind, value) in quoted.collect::<Vec<_>>() {
            error.insert(kind, value);
        }
        error.to_string().trim_end().lines().for_each(print_error);
        std::process::exit(error.exit_code())
    })
}

/// Cleans the parts of clap's error that can quote an argument: a lone string, or a tip.
fn on_one_line(value: &ContextValue) -> ContextValue {
    match value {
        ContextValue::String(argument) => ContextValue::String(single_line(argument)),
        ContextValue::StyledStrs(tips) => ContextValue::StyledStrs(
            tips.iter().map(|tip| single_line(&tip.to_string()).into()).collect(),
        ),
        other => other.clone(),
    }
}
