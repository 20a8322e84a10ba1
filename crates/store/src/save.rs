//! The saved-game format, which is the same for every game. See `docs/formats.md`.

use std::io;
use std::path::Path;

use brav_core::play::{Event, Fields, Game, GameOver, Notes, Record, Seat, Start};
use brav_core::words::{Choice, Result, excerpt, items, joined, keyword, msg};
use serde::Serialize;

use super::disk;
use super::document::Document;

pub const EXTENSION: &str = "brav";
pub(crate) const FORMAT: u32 = 7;

#[derive(Serialize)]
struct Written<'a, S: Serialize> {
    format: u32,
    game: &'static str,
    event: Option<&'a str>,
    date: Option<&'a str>,
    site: Option<&'a str>,
    round: Option<&'a str>,
    assisted: bool,
    imported: bool,
    resigned: Option<&'static str>,
    clocks: Option<String>,
    moves: String,
    undone: String,
    notes: Option<String>,
    start: S,
}

pub fn to_text<G: Game>(record: &Record<G>) -> String {
    let resigned = G::SEATS.iter().find(|(seat, _)| record.resigned == Some(*seat));
    let written = Written {
        format: FORMAT,
        game: G::NAME,
        event: record.event.name(),
        date: record.event.date(),
        site: record.event.site(),
        round: record.event.round(),
        assisted: record.assisted,
        imported: record.imported,
        resigned: resigned.map(|(_, name)| *name),
        clocks: (!record.clocks.is_empty()).then(|| joined(&record.clocks, " ")),
        moves: joined(record.played(), " "),
        undone: joined(record.undone(), " "),
        notes: record.notes.written(),
        start: record.start().written(),
    };
    toml::to_string(&written).expect("a record is plain strings, numbers and flags")
}

pub fn from_bytes<G: Game>(bytes: &[u8]) -> Result<Record<G>> {
    let mut file = Document::parse(bytes)?;
    if file.entries.is_empty() {
        return Err(msg!("the file is empty"));
    }
    file.check_format(FORMAT)?;
    file.required("game", |name| match keyword(name) == G::NAME {
        true => Ok(()),
        false => Err(msg!("“{}” is not a game that this version can open here", excerpt(name))),
    })?;
    let mut record = Record::new(G::Start::read(&mut file)?);
    file.required("moves", |moves| record.play_written(moves))?;
    let played = record.played().len();
    file.optional("undone", |moves| record.play_written(moves))?;
    record.seek(played);
    record.assisted = file.optional("assisted", bool::from_name)?.unwrap_or(false);
    record.imported = file.optional("imported", bool::from_name)?.unwrap_or(false);
    record.clocks = file.optional("clocks", parse_clocks)?.unwrap_or_default();
    let start = G::begin(record.start());
    record.notes = file.optional("notes", |text| G::Notes::read(text, &start))?.unwrap_or_default();
    let mut text =
        |key| file.optional(key, |text| Ok(text.to_owned())).map(Option::unwrap_or_default);
    record.event = Event::new(&text("event")?, &text("date")?).at(&text("site")?, &text("round")?);
    if !G::SEATS.is_empty() {
        record.resigned = file.optional("resigned", |name| resigner(&record, name))?;
    }
    file.finish()?;
    Ok(record)
}

pub(super) fn parse_clocks(text: &str) -> Result<Vec<u32>> {
    let parse = |time: &str| {
        time.parse().map_err(|_| msg!("“{}” is not a number of milliseconds", excerpt(time)))
    };
    items(text).map(parse).collect()
}

fn resigner<G: Game>(record: &Record<G>, name: &str) -> Result<Seat> {
    if record.end().is_over() {
        return Err(GameOver.into());
    }
    let names = joined(G::SEATS.iter().map(|(_, name)| name), ", ");
    let seat = G::SEATS.iter().find(|(_, known)| *known == keyword(name)).map(|(seat, _)| *seat);
    seat.ok_or_else(|| msg!("“{}” is not one of the seats: {}", excerpt(name), names))
}

/// The name of the game that these bytes are a save of, if they are one.
pub(super) fn game_in(bytes: &[u8]) -> Option<String> {
    // Parsing megabytes would waste time, and a long save names its game before its moves.
    let head = if bytes.len() > disk::Limit::Small.bytes() {
        &bytes[..bytes[..200].iter().rposition(|byte| *byte == b'\n')?]
    } else {
        bytes
    };
    Document::parse(head).ok()?.required("game", |name| Ok(keyword(name))).ok()
}

pub fn game_of(path: &Path) -> Option<String> {
    game_in(&read_bytes(path).ok()?)
}

pub fn read<G: Game>(path: &Path) -> Result<Record<G>> {
    read_bytes(path).and_then(|bytes| from_bytes(&bytes)).map_err(|cause| cause.in_file(path))
}

pub(super) fn read_bytes(path: &Path) -> Result<Vec<u8>> {
    disk::read(path, disk::Limit::Large)?
        .ok_or_else(|| io::Error::from(io::ErrorKind::NotFound).into())
}

/// Writes what [`to_text`] gave.
pub fn write(path: &Path, contents: impl AsRef<[u8]>) -> Result<()> {
    disk::write(path, contents.as_ref()).map_err(|cause| cause.in_file(path))
}
