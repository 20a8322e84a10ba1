//! SGF, as in `(;GM[2];B[fe];W[df])`, and the GGF that game servers made of it, as in
//! `(;GM[Othello]BO[8 … *]B[f5/1.25]W[d6];)`.

use std::borrow::Cow;

use super::tree::{TreeBuilder, annotate_last};
use brav_core::play::{Database, Reading};
use brav_core::words::{Choice, Result, excerpt, msg};

use super::building::{Details, Found, Variant, add, play};
use super::outcome::Outcome;
use crate::reversi::{Move, Reversi, Side, Square, Squares};

/// No real game has this many values, even with all its variations, comments and marks.
const MOST_PROPERTIES: usize = 100_000;

/// A key and one of its values. The signs `(`, `)` and `;` are keys too, with no value.
type Property<'a> = (Cow<'a, str>, &'a str);

/// Where the next game's bracket is.
fn next_game(text: &str) -> Option<usize> {
    text.match_indices('(')
        .map(|(at, _)| at)
        .find(|at| text[at + 1..].trim_start().starts_with(';'))
}

/// The text before the first game, if there is a game.
pub fn preamble(text: &str) -> Option<&str> {
    let (before, game) = text.split_at(next_game(text)?);
    let key = game[1..].split_once('[')?.0.trim_matches([';', ' ', '\t', '\n']);
    (!key.is_empty() && key.chars().all(|c| c.is_ascii_alphabetic())).then_some(before)
}

pub fn read(mut text: &str, progress: Reading) -> Result<Database<Reversi>> {
    let (mut database, mut number) = (Database::default(), 0);
    while let Some(at) = next_game(text) {
        number += 1;
        let (mut rest, mut unread) = (&text[at + 1..], vec![&text[..at]]);
        let properties = take_game(&mut rest, &mut unread);
        let found =
            properties.as_deref().map_err(Clone::clone).and_then(|all| game(main_line(all)));
        let is_game = matches!(found, Ok(Found::Game(..)));
        add(&mut database, number, found)?;
        if let Some(all) = properties.ok().filter(|all| is_game && all.iter().any(is_note)) {
            annotate_last(&mut database, number, |builder| build_tree(&all, builder));
        }
        // The text after the last game counts as part of that game.
        unread.extend(next_game(rest).is_none().then_some(rest));
        // Archives put the number of a match's games before them. That is not worth a warning.
        for part in unread.into_iter().filter(|part| part.contains(char::is_alphabetic)) {
            database.skipped.push_text(part, msg!("game {}", number));
        }
        progress(text.len() - rest.len())?;
        text = rest;
    }
    Ok(database)
}

/// Takes a game off the front of `text`. Any stray text goes to `unread`.
fn take_game<'a>(text: &mut &'a str, unread: &mut Vec<&'a str>) -> Result<Vec<Property<'a>>> {
    let (mut properties, mut key, mut depth) = (Vec::new(), Cow::from(""), 1_usize);
    let cut_short = || msg!("the file is cut short");
    while depth > 0 {
        let (before, from) = text.split_at(text.find(['[', '(', ')']).ok_or_else(cut_short)?);
        let (mut stray, sign) = (before.trim_end(), &from[..1]);
        *text = &from[1..];
        properties.extend(stray.contains(';').then(|| (";".into(), "")));
        if sign == "[" {
            let name = &stray[stray.trim_end_matches(|c: char| c.is_ascii_alphabetic()).len()..];
            stray = &stray[..stray.len() - name.len()];
            key = if name.is_empty() { key } else { short_key(name) };
            let length = value_length(text).ok_or_else(cut_short)?;
            properties.push((key.clone(), text[..length].trim()));
            *text = &text[length + 1..];
        } else {
            depth = if sign == "(" { depth + 1 } else { depth - 1 };
            properties.push((sign.into(), ""));
        }
        unread.extend(stray.contains(char::is_alphabetic).then_some(stray));
        if properties.len().max(unread.len()) > MOST_PROPERTIES {
            return Err(msg!("it has too many properties: the limit is {}", MOST_PROPERTIES));
        }
    }
    Ok(properties)
}

/// The main line is the first variation at every fork.
fn main_line<'a, 'b>(properties: &'a [Property<'b>]) -> &'a [Property<'b>] {
    properties.split(|(key, _)| key == ")").next().unwrap_or_default()
}

fn is_comment((key, _): &Property) -> bool {
    ["C", "GC"].contains(&&**key)
}

fn is_note(property: &Property) -> bool {
    is_comment(property) || property.0 == "("
}

/// A value of `B` or `W`, without the evaluation and the time that GGF puts after it.
fn written_move(value: &str) -> &str {
    value.split('/').next().unwrap_or_default().trim()
}

fn build_tree(properties: &[Property], builder: &mut TreeBuilder) {
    let is_sign = |(key, _): &Property| ["(", ")", ";"].contains(&&**key);
    let mut has_begun = false;
    for node in properties.split_inclusive(is_sign) {
        for (key, value) in node {
            match &**key {
                "B" | "W" if !written_move(value).eq_ignore_ascii_case("resign") => {
                    has_begun = true;
                    builder.play(read_move(written_move(value)))
                }
                "AB" | "AW" | "AE" if has_begun => {
                    builder.give_up(msg!("{} changes the board in the middle of the game", key))
                }
                _ => {}
            }
        }
        // A node's comment is on its move, even if it is written first.
        for (_, text) in node.iter().filter(|property| is_comment(property)) {
            builder.comment(&unescaped(text));
        }
        match node.last().map(|(key, _)| &**key) {
            Some("(") => builder.open(),
            Some(")") => builder.close(),
            _ => {}
        }
    }
}

/// Old files spell a key out, as in `AddBlack`, and people write it in lower case.
fn short_key(name: &str) -> Cow<'_, str> {
    match (name.contains(char::is_uppercase), name.contains(char::is_lowercase)) {
        (true, true) => name.replace(char::is_lowercase, "").into(),
        (false, _) => name.to_uppercase().into(),
        (true, false) => name.into(),
    }
}

/// The length of a value, which ends at the first `]` that no backslash escapes.
fn value_length(text: &str) -> Option<usize> {
    let mut is_escaped = false;
    text.bytes().position(|byte| {
        let ends = byte == b']' && !is_escaped;
        is_escaped = byte == b'\\' && !is_escaped;
        ends
    })
}

/// A backslash before a line break joins the lines.
fn unescaped(value: &str) -> String {
    let part = |part: &str| part.replace("\\\n", "").replace('\\', "");
    value.split("\\\\").map(part).collect::<Vec<String>>().join("\\")
}

fn game(properties: &[Property]) -> Result<Found> {
    let get =
        |wanted: &str| properties.iter().find(|(key, _)| *key == wanted).map(|(_, value)| *value);
    match get("GM").map(str::to_lowercase).as_deref() {
        None | Some("2" | "othello" | "reversi") => {}
        Some(other) => {
            let name =
                if other == "1" { "Go".to_owned() } else { excerpt(get("GM").unwrap_or_default()) };
            return Err(msg!("“{}” is not a game that this version can open here", name));
        }
    }
    let board = get("BO").map(|board| board.split_once(char::is_whitespace).unwrap_or((board, "")));
    let kind = get("TY").unwrap_or_default().to_lowercase();
    // GGF's type is the size among letters for the options, as in `s8r20a`, where `a` is anti.
    let kind_size = kind.split(|c: char| !c.is_ascii_digit()).find(|digits| !digits.is_empty());
    if !matches!(board.map(|(size, _)| size).or(get("SZ")).or(kind_size), None | Some("8" | "8:8"))
    {
        return Ok(Found::Other(Variant::OtherSize));
    }
    let is_options = kind.chars().all(|c| c.is_ascii_digit() || "skarbw".contains(c));
    let rules = get("RU").unwrap_or_default().to_lowercase() + &kind;
    if is_options && kind.contains('a') || rules.contains("anti") {
        return Ok(Found::Other(Variant::Anti));
    }
    let is_move = |(key, _): &&Property| ["B", "W"].contains(&&**key);
    let (setting, moves) =
        properties.split_at(properties.iter().take_while(|each| !is_move(each)).count());
    if let Some((key, _)) = moves.iter().find(|(key, _)| ["AB", "AW", "AE"].contains(&&**key)) {
        return Err(msg!("{} changes the board in the middle of the game", key));
    }
    let position =
        board.map_or_else(|| set_up(setting, moves.first()), |(_, squares)| squares.parse())?;
    let text = |key: &str| get(key).map(unescaped).unwrap_or_default();
    let details = Details {
        names: [text("PB"), text("PW")],
        event: text(if get("EV").is_some() { "EV" } else { "PC" }),
        date: text("DT").split('_').next().unwrap_or_default().to_owned(),
        ..Details::default()
    };
    let mut entry = details.begin(position);
    let (mut outcome, mut has_resigned) = (get("RE").and_then(Outcome::of_sgf), false);
    for (key, value) in moves.iter().filter(is_move) {
        let written = written_move(value);
        if has_resigned {
            return Err(msg!("{} comes after the end of the game", excerpt(written)));
        }
        if written.eq_ignore_ascii_case("resign") {
            (outcome, has_resigned) =
                (Some(Outcome::forfeit(written, Side::from_name(key)?.seat())), true);
            continue;
        }
        let played = read_move(written);
        play(&mut entry.record, played.clone())?;
        if played != Ok(Move::Pass) && Side::from_name(key) == Ok(entry.record.now().turn()) {
            return Err(msg!(
                "{} is written for the player whose turn it is not",
                excerpt(written)
            ));
        }
    }
    Ok(Found::Game(entry.into(), outcome))
}

fn read_move(written: &str) -> Result<Move> {
    match written {
        "" | "tt" => Ok(Move::Pass),
        _ => written.parse().or_else(|_| point(written).map(Move::Place)),
    }
}

/// Reads a square. SGF gives the row as a letter too.
fn point(written: &str) -> Result<Square> {
    let lettered = match *written.as_bytes() {
        [column @ b'a'..=b'h', row @ b'a'..=b'h'] => {
            Square::at((column - b'a').into(), (row - b'a').into())
        }
        _ => None,
    };
    lettered.map_or_else(|| written.parse(), Ok)
}

/// The usual start, with the discs that the properties add or take away.
fn set_up(properties: &[Property], first_move: Option<&Property>) -> Result<Reversi> {
    let (mut position, mut mover) = (Reversi::START, None);
    for (key, value) in properties {
        let disc = match &**key {
            "AB" => Some(Side::Black),
            "AW" => Some(Side::White),
            "AE" => None,
            "PL" => {
                // The oldest files number the players.
                let numbered = ["1", "2"].iter().position(|number| number == value);
                mover =
                    Some(numbered.map_or_else(|| Side::from_name(value), |at| Ok(Side::BOTH[at]))?);
                continue;
            }
            _ => continue,
        };
        // Two corners stand for the rectangle between them.
        let (from, to) = value.split_once(':').unwrap_or((value, value));
        let (from, to) = (point(from)?, point(to)?);
        let is_inside = |square: &Square| {
            [Square::column, Square::row].iter().all(|along| {
                (along(from).min(along(to))..=along(from).max(along(to))).contains(&along(*square))
            })
        };
        position = Squares::ALL
            .filter(is_inside)
            .fold(position, |position, square| position.with(square, disc));
    }
    let first_mover = first_move.and_then(|(key, _)| Side::from_name(key).ok());
    Ok(position.with_turn(mover.or(first_mover).unwrap_or(Side::Black)))
}
