//! Games as other programs write them. `docs/reversi.md` lists the forms.

mod ggf;
#[cfg(test)]
mod tests;
mod text;
mod words;
mod wthor;

use super::{Move, Reversi, Setup};
use crate::play::{Player, Record};
use crate::words::{Result, msg};
pub use wthor::{is_wthor, read_wthor};

/// Every game in a transcript, PGN or GGF text, or the position in it.
pub fn read_text(text: &str) -> Result<Vec<Record<Reversi>>> {
    let games = if ggf::is_ggf(text) { ggf::read(text) } else { text::read(text) }?;
    if games.is_empty() {
        return Err(msg!("there is no Reversi game here, such as f5d6c3, and no position"));
    }
    Ok(games)
}

/// The moves that stand, without passes, after the starting position if that is not the usual one.
pub fn transcript(record: &Record<Reversi>) -> String {
    let start = record.start().position;
    let position = if start == Reversi::START { String::new() } else { format!("{start} ") };
    let squares = record.played().iter().filter(|played| **played != Move::Pass);
    (position + &crate::words::joined(squares, "")).trim_end().to_owned()
}

/// A long name is cut, since it is no reason to refuse a game.
fn setup(position: Reversi, names: &[String; 2]) -> Setup {
    let player = |name: &String| {
        Player::new(&name.chars().take(Player::LONGEST_NAME).collect::<String>(), None)
    };
    Setup {
        players: names.each_ref().map(|name| player(name).unwrap_or_default()),
        ..Setup::new(position)
    }
}

/// Plays a written move, after the pass that most records leave out. Passes are not numbered.
fn play(record: &mut Record<Reversi>, written: &str) -> Result<()> {
    let played = written.parse().and_then(|played| {
        if played != Move::Pass && record.now().must_pass() {
            record.play(Move::Pass)?;
        }
        record.play(played)
    });
    played.map_err(|cause| {
        let placed = record.played().iter().filter(|played| **played != Move::Pass).count();
        cause.at(msg!("move {}", placed + 1))
    })
}
