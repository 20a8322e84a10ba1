//! The JSON in which Othello Quest gives a game: one, a list of them, or one on each line.
//! Other JSON, such as that of `brav-cli`, is read for its transcripts.

use brav_core::play::{Database, Entry, Game as _};
use brav_core::words::{Message, Result, excerpt, msg};
use serde::Deserialize;
use serde_json::Value;

use super::building::{Details, Found, Variant, add, play};
use super::outcome::Outcome;
use super::{egaroucid, text};
use crate::reversi::{Move, Reversi};

/// The most megabytes of JSON to read, since parsing takes ten times the size in memory.
const LIMIT: usize = 8;

#[derive(Deserialize)]
struct Game {
    #[serde(default)]
    players: Vec<Player>,
    created: Option<String>,
    position: Position,
}

#[derive(Deserialize)]
struct Player {
    name: Option<String>,
}

#[derive(Deserialize)]
struct Position {
    size: Option<u32>,
    #[serde(rename = "startPos")]
    start: Option<String>,
    moves: Vec<Turn>,
}

/// One entry of a game's moves. The last entry may hold no move, but how the game ended.
#[derive(Deserialize)]
struct Turn {
    #[serde(rename = "m")]
    played: Option<String>,
    #[serde(rename = "s")]
    status: Option<String>,
}

pub fn is_json(text: &str) -> bool {
    let inside = text.trim_start_matches(|c: char| c == '[' || c.is_whitespace()).strip_prefix('{');
    let after_key =
        inside.and_then(|inside| inside.trim_start().strip_prefix('"')?.split_once('"'));
    after_key.is_some_and(|(_, rest)| rest.trim_start().starts_with(':'))
}

pub fn read(text: &str) -> Result<Database<Reversi>> {
    if text.len() > LIMIT << 20 {
        return Err(msg!("the file is too large: the limit is {} MB", LIMIT));
    }
    let games: serde_json::Result<Vec<Game>> = match text.trim_start().starts_with('[') {
        true => serde_json::from_str(text),
        false => serde_json::Deserializer::from_str(text).into_iter().collect(),
    };
    let found: Vec<Result<Found>> = match games {
        Ok(games) => games.into_iter().map(game).collect(),
        Err(cause) => {
            let value = serde_json::from_str(text).unwrap_or_default();
            if egaroucid::is_game(&value) {
                return egaroucid::read(&value);
            }
            let transcripts = transcripts_in(&value);
            if transcripts.is_empty() {
                return Err(Message::verbatim(cause)
                    .at(msg!("this JSON is not a game of Othello Quest or Egaroucid")));
            }
            transcripts
                .into_iter()
                .map(|text| Ok(Found::Game(lone_game(text)?.into(), None)))
                .collect()
        }
    };
    let mut database = Database::default();
    (1..).zip(found).try_for_each(|(number, found)| add(&mut database, number, found))?;
    Ok(database)
}

fn transcripts_in(value: &Value) -> Vec<&str> {
    match (value, value["transcript"].as_str()) {
        (_, Some(transcript)) => vec![transcript],
        (Value::Array(items), _) => items.iter().flat_map(transcripts_in).collect(),
        (Value::Object(items), _) => items.values().flat_map(transcripts_in).collect(),
        _ => Vec::new(),
    }
}

/// The game in a value that may hold only a transcript or a position.
fn lone_game(written: &str) -> Result<Entry<Reversi>> {
    let mut read = text::read(written, &|_| Ok(()))?;
    match (read.games.pop(), read.games.is_empty() && read.warning().is_none()) {
        (Some(entry), true) => Ok(entry),
        _ if written.trim().is_empty() => Ok(Details::default().begin(Reversi::START)),
        _ => Err(msg!("“{}” is neither a transcript nor a position", excerpt(written))),
    }
}

fn game(Game { players, created, position }: Game) -> Result<Found> {
    if position.size.is_some_and(|size| size != 8) {
        return Ok(Found::Other(Variant::OtherSize));
    }
    let details = Details {
        names: [0, 1].map(|seat| {
            players.get(seat).and_then(|player| player.name.clone()).unwrap_or_default()
        }),
        event: "Othello Quest".into(),
        date: created.unwrap_or_default().split('T').next().unwrap_or_default().to_owned(),
        ..Details::default()
    };
    let mut entry = details.begin(*lone_game(&position.start.unwrap_or_default())?.record.now());
    let mut outcome = None;
    for Turn { played, status } in position.moves {
        if let Some(written) = played {
            play(&mut entry.record, if written == "-" { Ok(Move::Pass) } else { written.parse() })?;
        }
        // Nobody is to move in a game that is over, so the board alone decides it.
        let now = entry.record.now();
        let status = status.filter(|_| !now.is_over());
        outcome = status.and_then(|status| Outcome::of_quest(&status, now.turn().seat()));
    }
    Ok(Found::Game(entry.into(), outcome))
}
