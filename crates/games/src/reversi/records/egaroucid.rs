//! The JSON in which Egaroucid saves a game. Each position is under its number of discs.

use std::collections::BTreeMap;

use brav_core::play::Database;
use brav_core::words::{Message, Result, msg};
use serde::Deserialize;
use serde_json::Value;

use super::building::{Details, play};
use crate::reversi::{Reversi, Side, Square};

/// A square's number counts from h8, and so do the bits of a board.
#[derive(Deserialize)]
struct Step {
    board_player: u64,
    board_opponent: u64,
    /// Who moves: 0 for Black, and 1 for White.
    player: u8,
    /// The square that was just played.
    policy: i64,
}

impl Step {
    fn position(&self) -> Result<Reversi> {
        let mover = if self.player == 0 { Side::Black } else { Side::White };
        let symbol = |bit: u32| {
            let owners = [(self.board_player, mover), (self.board_opponent, mover.other())];
            Side::symbol(
                owners.into_iter().find(|(discs, _)| (discs >> bit) & 1 == 1).map(|(_, side)| side),
            )
        };
        let squares: String = (0..64).rev().map(symbol).collect();
        format!("{squares} {}", Side::symbol(Some(mover))).parse()
    }

    fn square(&self) -> Option<Square> {
        Square::from_index(63_usize.checked_sub(self.policy.try_into().ok()?)?)
    }
}

pub fn is_game(json: &Value) -> bool {
    json.as_object().is_some_and(|all| all.values().any(|step| step.get("board_player").is_some()))
}

pub fn read(json: &Value) -> Result<Database<Reversi>> {
    let text = |key: &str| json[key].as_str().unwrap_or_default().to_owned();
    let numbered = json.as_object().into_iter().flatten();
    let steps: BTreeMap<u8, &Value> =
        numbered.filter_map(|(key, step)| Some((key.parse().ok()?, step))).collect();
    // The time of day follows the date.
    let date = text("date").split('_').take(3).collect::<Vec<_>>().join("-");
    let details =
        Details { names: ["black_player", "white_player"].map(text), date, ..Details::default() };
    let mut database = Database::<Reversi>::default();
    for (discs, step) in steps {
        let here = |cause: Message| cause.at(Message::verbatim(format!("\"{discs}\"")));
        let step = Step::deserialize(step).map_err(|cause| here(Message::verbatim(cause)))?;
        let position = step.position().map_err(here)?;
        let Some(game) = database.games.first_mut() else {
            database.games.push(details.begin(position));
            continue;
        };
        let square = step.square().ok_or_else(|| here(msg!("“{}” is missing", "policy")))?;
        play(&mut game.record, square.to_string().parse()).map_err(here)?;
        if [Side::Black, Side::White]
            .iter()
            .any(|side| game.record.now().discs(*side) != position.discs(*side))
        {
            return Err(here(msg!("its board is not the one that its move leads to")));
        }
    }
    if !text("memo").trim().is_empty() {
        database.skipped.push_text(&text("memo"), Message::verbatim("memo"));
    }
    Ok(database)
}
