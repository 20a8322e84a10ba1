//! Words a mistake in a layout so that it points at the player's own edit.
//!
//! Slint reports a mistake where it notices it, which for a lost `}` is the end of the file, and for
//! a changed name is wherever the old one is used.

use std::collections::BTreeSet;
use std::ops::Range;
use std::path::Path;

use brav_core::words::{Message, closest, msg};
use brav_slint_support::interpreter::{Cause, Fault, syntax};
use brav_slint_support::picture_file::MOST_MEGAPIXELS;
use brav_store::layout::{Changes, Sources};
use similar::{DiffTag, TextDiff};

use super::choice::BUILT_IN;

/// A line is quoted up to this many letters, to leave room for the cause.
const LONGEST_QUOTE: usize = 60;

/// Some neighbouring lines that the player has changed.
struct Edit<'a> {
    file: &'a str,
    /// The numbers of the new lines. A deletion has the line before it.
    lines: Range<usize>,
    old: Vec<&'a str>,
    new: Vec<&'a str>,
}

impl Edit<'_> {
    /// How many more `{` are left open than before.
    fn opened_braces(&self) -> isize {
        let balance = |lines: &[&str]| {
            let code = lines.iter().filter_map(|line| line.split("//").next()).collect::<String>();
            code.matches('{').count() as isize - code.matches('}').count() as isize
        };
        balance(&self.new) - balance(&self.old)
    }

    /// The number and the text of the first new line that holds `words`, or else of the first of all.
    fn line_with(&self, words: &str) -> (usize, Option<&str>) {
        let index = self.new.iter().position(|line| line.contains(words)).unwrap_or(0);
        (self.lines.start + index, self.new.get(index).copied())
    }
}

pub fn at_line(cause: Message, file: &str, line: Option<usize>) -> Message {
    line.into_iter()
        .fold(cause, |cause, line| cause.at(msg!("line {}", line)))
        .in_file(Path::new(file))
}

/// `earlier` is the same layout when it last worked.
pub fn explain(fault: &Fault, changes: &Changes, earlier: Option<&Sources>) -> Message {
    let edits = edits_of(changes, earlier);
    let is_about_code = fault.file.ends_with(".slint");
    let Some(edit) = culprit(fault, &edits).filter(|_| is_about_code) else {
        let cause = at_line(cause_of(fault), &fault.file, fault.line);
        return remedy(fault, changes).into_iter().fold(cause, Message::and);
    };
    let inside = fault.line.filter(|line| edit.file == fault.file && edit.lines.contains(line));
    let (line, text) = match inside {
        Some(line) => (line, edit.new.get(line - edit.lines.start).copied()),
        None => edit.line_with(subject_of(fault).unwrap_or_default()),
    };
    let cause = match (&fault.cause, edit.opened_braces()) {
        (Cause::Syntax(_), 1..) => msg!("a “{}” is missing", '}'),
        (Cause::Syntax(_), ..=-1) => msg!("there is a “{}” too many", '}'),
        (Cause::Other(_), _) if edit.file != fault.file => {
            let there = at_line(cause_of(fault), &fault.file, fault.line);
            there.at(msg!("this does not fit another file"))
        }
        _ => cause_of(fault),
    };
    let change = match text {
        Some(text) => msg!("you wrote “{}”", quote(text, &edit.old)),
        None => {
            msg!("after that line you removed “{}”", quote(edit.old.first().unwrap_or(&""), &[]))
        }
    };
    remedy(fault, changes)
        .into_iter()
        .fold(at_line(cause, edit.file, Some(line)).and(change), Message::and)
}

/// A line, or the part of a long one where it begins to differ from all the `old` lines.
fn quote(line: &str, old: &[&str]) -> String {
    let letters = Vec::from_iter(line.trim().chars());
    let same = |old: &&str| {
        old.trim().chars().zip(&letters).take_while(|(one, other)| one == *other).count()
    };
    let change = old.iter().map(same).max().unwrap_or(0);
    let start =
        change.saturating_sub(LONGEST_QUOTE / 2).min(letters.len().saturating_sub(LONGEST_QUOTE));
    let end = letters.len().min(start + LONGEST_QUOTE);
    let cut = |is_cut: bool| if is_cut { "…" } else { "" };
    format!(
        "{}{}{}",
        cut(start > 0),
        String::from_iter(&letters[start..end]),
        cut(end < letters.len())
    )
}

fn edits_of<'a>(changes: &'a Changes, earlier: Option<&'a Sources>) -> Vec<Edit<'a>> {
    let mut edits = Vec::new();
    for (file, text) in &changes.sources {
        let before = earlier.and_then(|earlier| earlier.get(file)).map(String::as_str);
        let before = before.or(changes.original(file)).or(BUILT_IN.text(file)).unwrap_or_default();
        let [old, new] = [before, text].map(|text| Vec::from_iter(text.lines()));
        let mut config = TextDiff::configure();
        let diff = config.timeout(std::time::Duration::from_millis(200)).diff_slices(&old, &new);
        for step in diff.ops().iter().filter(|step| step.tag() != DiffTag::Equal) {
            let range = step.new_range();
            let first = if range.is_empty() { range.start.max(1) } else { range.start + 1 };
            let lines = first..first + range.len().max(1);
            edits.push(Edit {
                file,
                lines,
                old: old[step.old_range()].to_vec(),
                new: new[range].to_vec(),
            });
        }
    }
    edits
}

/// The edit that most likely led to the fault.
fn culprit<'a>(fault: &Fault, edits: &'a [Edit<'a>]) -> Option<&'a Edit<'a>> {
    let line = fault.line.unwrap_or(0);
    let subject = subject_of(fault);
    let is_unbalanced = matches!(fault.cause, Cause::Syntax(_))
        && edits
            .iter()
            .filter(|edit| edit.file == fault.file)
            .map(Edit::opened_braces)
            .sum::<isize>()
            != 0;
    edits.iter().min_by_key(|edit| {
        let is_here = edit.file == fault.file;
        let names_it = subject
            .is_some_and(|name| edit.old.iter().chain(&edit.new).any(|line| line.contains(name)));
        let signs = [
            is_here && is_unbalanced && edit.opened_braces() != 0,
            is_here && edit.lines.contains(&line),
            names_it,
            is_here && edit.lines.start <= line,
            is_here,
        ];
        (signs.map(|sign| !sign), edit.lines.start.abs_diff(line))
    })
}

/// The name that a fault is about. Slint puts it between single quotes.
fn subject_of(fault: &Fault) -> Option<&str> {
    match &fault.cause {
        Cause::Other(message) => match message.strip_prefix("Unknown property ") {
            Some(rest) => rest.split(' ').next(),
            None => message.split('\'').nth(1),
        },
        Cause::ActsByItself(name) | Cause::Changed { name, .. } => name.rsplit('.').next(),
        _ => None,
    }
}

/// The import or the spelling that would make an unknown name known.
fn remedy(fault: &Fault, changes: &Changes) -> Option<Message> {
    let Cause::Other(message) = &fault.cause else { return None };
    let is_unknown = ["Unknown", "Cannot access id", "does not have"]
        .iter()
        .any(|words| message.contains(words));
    let name = subject_of(fault).filter(|_| is_unknown && !message.contains("Did you mean"))?;
    let import = import_of(name, &fault.file, changes)
        .map(|import| msg!("add this line at the top: {}", import));
    import.or_else(|| Some(msg!("did you mean “{}”?", spelling_of(name)?)))
}

fn cause_of(fault: &Fault) -> Message {
    match &fault.cause {
        // Slint's advice on these two would mislead, or lead to a value that is far off.
        Cause::Other(message) if message.starts_with("Cannot convert length to float") => {
            msg!("this takes a share such as 0.2, and no length")
        }
        Cause::Other(message)
            if message.starts_with("Cannot convert float to length")
                || message.starts_with("Invalid unit 'em'") =>
        {
            msg!("this takes a length such as 2px")
        }
        Cause::Syntax(message) | Cause::Other(message) => Message::verbatim(message),
        Cause::Missing(name) => msg!("there is no file {}", name),
        Cause::Outside(name) => {
            msg!("“{}” is outside the layout, which may use only its own files", name)
        }
        Cause::NotAPicture => msg!(
            "this picture is damaged, or its name does not end in the right one of .png, .jpg and .svg"
        ),
        Cause::HugePicture => msg!("this picture has more than {} million pixels", MOST_MEGAPIXELS),
        Cause::OpensAddress => msg!("a layout may not open an address"),
        Cause::ActsByItself(name) => {
            msg!("a layout may use “{}” only in answer to a click or a key", name)
        }
        Cause::Changed { name, declaration } => {
            msg!("the program needs “{}”, declared as “{}”", name, declaration)
        }
    }
}

fn built_in_sources<'a>() -> impl Iterator<Item = (&'a str, &'a str)> {
    let names = BUILT_IN.files.iter().map(|(name, _)| *name);
    names
        .filter(|name| name.ends_with(".slint") && BUILT_IN.draws_from(name))
        .filter_map(|name| Some((name, BUILT_IN.text(name)?)))
}

/// The line that brings a name into a file, from the nearest file that exports it.
fn import_of(name: &str, file: &str, changes: &Changes) -> Option<String> {
    let own = changes.sources.iter().map(|(other, text)| (other.as_str(), text.as_str()));
    let declares = |text: &str| {
        let is_declared = ["component", "global", "struct", "enum"]
            .iter()
            .any(|kind| text.contains(&format!("{kind} {name}")));
        is_declared && syntax::exports(text).iter().any(|export| export == name)
    };
    let folder = file.rsplit_once('/').map_or(String::new(), |(folder, _)| format!("{folder}/"));
    let homes =
        own.chain(built_in_sources()).filter(|(other, text)| *other != file && declares(text));
    let (home, _) = homes.min_by_key(|(other, _)| !other.starts_with(&folder))?;
    let path = match home.strip_prefix(&folder) {
        Some(beside) => beside.to_owned(),
        None => "../".repeat(folder.matches('/').count()) + home,
    };
    Some(format!("import {{ {name} }} from \"{path}\";"))
}

/// The word of the built-in layout's code that is closest to a name.
fn spelling_of(name: &str) -> Option<&'static str> {
    let code = built_in_sources()
        .flat_map(|(_, text)| text.lines())
        .filter_map(|line| line.split("//").next());
    let words =
        code.flat_map(|line| line.split(|letter: char| !letter.is_alphanumeric() && letter != '-'));
    let words = BTreeSet::from_iter(words);
    // A word that the layout knows is not misspelt, but misplaced.
    closest(name, words.iter().copied()).filter(|_| !words.contains(name))
}
