//! What every reader needs to make a record out of written moves.

use crate::games::reversi::{Move, Reversi, Setup};
use crate::play::{BySeat, Controller, Player, Record};
use crate::words::{Result, msg};

/// More than a WTHOR file can hold within the size limit. Only a file of scraps has so many.
const MOST_GAMES: usize = 125_000;

/// Refuses a file at the game with this number, if that is one too many.
pub fn check_count(number: usize) -> Result<()> {
    if number > MOST_GAMES {
        return Err(msg!("the file has too many games: the limit is {}", MOST_GAMES));
    }
    Ok(())
}

/// A long name is cut, since it is no reason to refuse a game.
pub fn setup(position: Reversi, names: &[String; 2]) -> Setup {
    let player = |name: &String| {
        Player::new(
            &name.chars().take(Player::LONGEST_NAME).collect::<String>(),
            Controller::Person,
        )
    };
    Setup {
        players: BySeat(names.each_ref().map(|name| player(name).unwrap_or_default())),
        ..Setup::new(position)
    }
}

/// Plays a written move, after the pass that most records leave out. Passes are not numbered.
pub fn play(record: &mut Record<Reversi>, written: &str) -> Result<()> {
    let played = written.parse().and_then(|played| {
        if played != Move::Pass && record.now().must_pass() {
            record.play(Move::Pass)?;
        }
        Ok(record.play(played)?)
    });
    played.map_err(|cause| {
        let placed = record.played().iter().filter(|played| **played != Move::Pass).count();
        cause.at(msg!("move {}", placed + 1))
    })
}
