//! GGF, in which game servers write `(;GM[Othello]BO[8 … *]B[f5/1.25]W[d6];)`.

use super::building::{check_count, play, setup};
use crate::games::reversi::{Move, Reversi, Side};
use crate::play::{Game, Record};
use crate::words::{Choice, Result, excerpt, msg};

pub fn is_ggf(text: &str) -> bool {
    text.split_once("(;").is_some_and(|(_, rest)| rest.contains("GM[") || rest.contains("BO["))
}

pub fn read(text: &str) -> Result<Vec<Record<Reversi>>> {
    check_count(text.matches("(;").count())?;
    let games = text.split("(;").skip(1).enumerate();
    games
        .map(|(index, text)| game(text).map_err(|cause| cause.at(msg!("game {}", index + 1))))
        .collect()
}

fn game(text: &str) -> Result<Record<Reversi>> {
    let (text, _) = text.split_once(";)").ok_or_else(|| msg!("the file is cut short"))?;
    let properties = || {
        text.split(']')
            .filter_map(|part| part.split_once('['))
            .map(|(key, value)| (key.trim(), value.trim()))
    };
    let get = |wanted: &str| properties().find(|(key, _)| *key == wanted).map(|(_, value)| value);
    if let Some(name) =
        get("GM").filter(|name| !["othello", "reversi"].contains(&name.to_lowercase().as_str()))
    {
        return Err(msg!("“{}” is not a game that this version can open here", excerpt(name)));
    }
    let position = match get("BO").map(|board| board.strip_prefix('8')) {
        None => Reversi::START,
        Some(Some(position)) => position.parse()?,
        Some(None) => return Err(msg!("only games on a board of 8 by 8 can be read")),
    };
    let names = ["PB", "PW"].map(|key| get(key).unwrap_or_default().to_owned());
    let mut record: Record<Reversi> = Record::new(setup(position, &names));
    for (key, value) in properties().filter(|(key, _)| ["B", "W"].contains(key)) {
        let written = value.split('/').next().unwrap_or_default().trim();
        // Servers close a game that ends early with a pass from each side.
        if record.now().is_over() && written.parse() == Ok(Move::Pass) {
            continue;
        }
        play(&mut record, written)?;
        if Side::from_name(key) == Ok(record.now().turn()) {
            return Err(msg!(
                "{} is written for the player whose turn it is not",
                excerpt(written)
            ));
        }
    }
    Ok(record)
}
