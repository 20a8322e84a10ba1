//! TOML read as people type it. Every stored file comes through here.

use std::ops::Range;

use brav_core::play::Fields;
use brav_core::words::{Message, Result, closest, excerpt, joined, keyword, msg};
use toml_edit::{DocumentMut, Item, TableLike, TomlError, Value};

use super::encoding::{self, Style};

/// Parsing takes far more memory for each token than for each byte. A real file has a few hundred.
const MOST_TOKENS: usize = 200_000;
/// No key is anywhere near this long, so a table with a longer path is not looked into.
const LONGEST_PATH: usize = 100;

pub struct Document {
    pub toml: DocumentMut,
    pub style: Style,
    /// The entries in the order of the file.
    pub entries: Vec<Entry>,
    asked_for: Vec<&'static str>,
}

/// One key and its value.
pub struct Entry {
    /// The dotted path in its one spelling.
    pub key: String,
    /// The path as the file spells it.
    pub path: Vec<String>,
    /// The value as text, whatever its TOML type.
    pub text: String,
    line: usize,
}

impl Entry {
    /// Puts this entry's line and key in front of a message.
    pub fn blame(&self, cause: Message) -> Message {
        cause.at(Message::verbatim(excerpt(&self.path.join(".")))).at(msg!("line {}", self.line))
    }
}

/// A dotted key in its one spelling.
pub fn canonical_key(typed: &str) -> String {
    let part = |part: &str| match keyword(part).as_str() {
        "colors" => "colours".to_owned(),
        word => word.to_owned(),
    };
    joined(typed.split('.').map(part), ".")
}

impl Document {
    pub fn parse(bytes: &[u8]) -> Result<Self> {
        let (text, style) = encoding::decode(bytes)?;
        if toml_parser::Source::new(&text).lex().nth(MOST_TOKENS).is_some() {
            return Err(msg!(
                "the file has too many keys, values and lines: the limit is {}",
                MOST_TOKENS
            ));
        }
        let parsed = toml_edit::Document::parse(text.to_string()).or_else(|_| {
            let text = joined(text.split('\n').map(mend), "\n");
            toml_edit::Document::parse(text.clone()).map_err(|error| syntax_error(&text, &error))
        })?;
        let mut entries = Vec::new();
        let breaks: Vec<usize> = parsed.raw().match_indices('\n').map(|(at, _)| at).collect();
        let walker = Walker { text: parsed.raw(), breaks: &breaks };
        walker.collect(parsed.as_table(), &[], &mut entries);
        entries.sort_by_key(|entry| entry.line);
        Ok(Self { toml: parsed.into_mut(), style, entries, asked_for: Vec::new() })
    }

    /// Refuses a file whose `format` is missing or later than `newest`.
    pub fn check_format(&mut self, newest: u32) -> Result<()> {
        self.required("format", |text| check_format(text, newest))
    }

    /// Refuses a key that nobody asked for, since passing over a misspelt one would misread the file.
    pub fn finish(&self) -> Result<()> {
        let stray = self.entries.iter().find(|entry| !self.asked_for.contains(&entry.key.as_str()));
        stray.map_or(Ok(()), |entry| Err(entry.blame(unknown_key(&entry.key, &self.asked_for))))
    }
}

impl Fields for Document {
    fn optional<T>(
        &mut self,
        key: &'static str,
        parse: impl FnOnce(&str) -> Result<T>,
    ) -> Result<Option<T>> {
        self.asked_for.push(key);
        let mut found = self.entries.iter().filter(|entry| entry.key == key);
        let Some(entry) = found.next() else { return Ok(None) };
        if let Some(again) = found.next() {
            return Err(again.blame(msg!("this key is given twice")));
        }
        parse(&entry.text).map(Some).map_err(|cause| entry.blame(cause))
    }
}

pub fn check_format(text: &str, newest: u32) -> Result<()> {
    match text.parse::<u32>() {
        Ok(format) if format > newest => {
            Err(msg!("the file is from a newer version of Dominó BRAV (format {})", format))
        }
        Ok(1..) => Ok(()),
        _ => Err(msg!("“{}” is not a format number", excerpt(text))),
    }
}

/// Suggests the key that was meant, be it misspelt or under the wrong heading.
pub fn unknown_key(key: &str, known: &[&'static str]) -> Message {
    fn leaf(key: &str) -> &str {
        key.rsplit('.').next().unwrap_or(key)
    }
    let key = excerpt(key);
    let leaf_meant = closest(leaf(&key), known.iter().map(|known| leaf(known)));
    let meant = known.iter().copied().find(|known| Some(leaf(known)) == leaf_meant);
    let meant = meant.or_else(|| closest(&key, known.iter().copied()));
    match meant {
        Some(meant) if leaf(meant) == leaf(&key) => match meant.rsplit_once('.') {
            Some((table, _)) => msg!("this key belongs under [{}], as {}", table, meant),
            None => msg!("this key belongs at the top of the file, above every [heading]"),
        },
        _ => msg!("there is no such key").suggesting(meant),
    }
}

/// Goes through a parsed file, and lists its entries.
struct Walker<'a> {
    text: &'a str,
    breaks: &'a [usize],
}

impl Walker<'_> {
    fn collect(&self, table: &dyn TableLike, parents: &[String], entries: &mut Vec<Entry>) {
        for (name, item) in table.iter() {
            let path = [parents, &[name.to_owned()]].concat();
            let length: usize = path.iter().map(|part| part.len() + 1).sum();
            if let Some(inner) = item.as_table_like().filter(|_| length <= LONGEST_PATH) {
                self.collect(inner, &path, entries);
                continue;
            }
            let start = item.span().unwrap_or_default().start;
            let line = self.breaks.partition_point(|at| *at < start) + 1;
            let text = match item {
                Item::Value(value) => self.text_of(value),
                other => self.written(other.span()),
            };
            entries.push(Entry { key: canonical_key(&path.join(".")), path, text, line });
        }
    }

    fn text_of(&self, value: &Value) -> String {
        match value {
            Value::String(text) => text.value().trim().to_owned(),
            Value::Array(values) => joined(values.iter().map(|value| self.text_of(value)), " "),
            other => self.written(other.span()),
        }
    }

    fn written(&self, span: Option<Range<usize>>) -> String {
        span.and_then(|span| self.text.get(span)).unwrap_or_default().to_owned()
    }
}

/// Mends the slips that have only one reading: odd spaces before a value, a space inside a key,
/// and `True` or `FALSE`.
fn mend(line: &str) -> String {
    let (code, rest) = line.split_at(line.find(['"', '\'', '#']).unwrap_or(line.len()));
    let mut code = code.replace(|c: char| c.is_whitespace() && c != '\t', " ");
    if let Some((key, value)) = code.split_once('=') {
        let is_boolean = ["true", "false"].contains(&value.trim().to_lowercase().as_str());
        let value = if is_boolean { value.to_lowercase() } else { value.to_owned() };
        let spelt = joined(key.split('.').map(|part| joined(part.split_whitespace(), "_")), ".");
        code = format!("{}={value}", key.replace(key.trim(), &spelt));
    }
    code + if rest.is_empty() { rest } else { rest.trim_end() }
}

fn syntax_error(text: &str, error: &TomlError) -> Message {
    let start = error.span().unwrap_or_default().start;
    let before = &text.as_bytes()[..start.min(text.len())];
    let index = before.iter().filter(|byte| **byte == b'\n').count();
    let line = text.lines().nth(index).unwrap_or_default().trim();
    let value = line.split_once('=').map(|(_, value)| value.trim());
    let cause = match value {
        _ if error.message().starts_with("duplicate key") => msg!("this key is given twice"),
        Some("") => msg!("the value is missing"),
        Some(value) if value.starts_with('"') && value.matches('"').count() == 1 => {
            msg!("the closing quote is missing")
        }
        Some(value) if !value.starts_with(['"', '\'', '[', '{']) => {
            msg!("text and colours go between straight double quotes")
        }
        None if !line.is_empty() && !line.starts_with(['[', '#']) => {
            msg!("a line should be a [heading] or key = value")
        }
        _ => Message::verbatim(error.message()),
    };
    cause.at(msg!("line {} ({})", index + 1, excerpt(line)))
}
