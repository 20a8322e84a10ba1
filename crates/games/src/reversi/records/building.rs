//! What every reader needs to make a database out of written moves.

use brav_core::play::{BySeat, Controller, Database, Entry, Event, Game, Player, Record};
use brav_core::words::{Message, Result, msg};

use super::outcome::Outcome;
use super::tags::Label;
use crate::reversi::{Move, Reversi, Setup};

/// What a file says of a game beside its moves.
#[derive(Clone, Default)]
pub struct Details {
    pub names: [String; 2],
    pub event: String,
    pub date: String,
    pub site: String,
    pub round: String,
}

impl Details {
    pub fn set(&mut self, label: Label, value: &str) {
        match label {
            Label::Name(seat) => self.names[seat] = value.to_owned(),
            Label::Event => self.event = value.to_owned(),
            Label::Date => self.date = value.to_owned(),
            Label::Fact | Label::Note => {}
        }
    }

    /// The same game with these details, for files that write the details after the moves.
    pub fn describe(&self, record: &Record<Reversi>) -> Result<Entry<Reversi>> {
        let mut entry = self.begin(record.start().position);
        let event = entry.record.event.clone();
        entry.record = record.with_start(entry.record.start().clone())?;
        entry.record.event = event;
        Ok(entry)
    }

    /// Begins a game with these details. A long name is cut, since it is no reason to refuse a
    /// game.
    pub fn begin(&self, position: Reversi) -> Entry<Reversi> {
        let players =
            BySeat(self.names.each_ref().map(|name| Player::shortening(name, Controller::Person)));
        let names = players.0.each_ref().map(|player| player.name().to_owned());
        let mut record = Record::new(Setup { players, ..Setup::new(position) });
        record.event = Event::new(&self.event, &self.date).at(&self.site, &self.round);
        Entry::new(record, names.each_ref().map(String::as_str))
    }
}

/// A sound record of a game that is not played by our rules. Such a game is left out.
#[derive(Clone, Copy)]
pub enum Variant {
    OtherSize,
    Anti,
}

impl From<Variant> for Message {
    fn from(variant: Variant) -> Self {
        match variant {
            Variant::OtherSize => msg!("only games on a board of 8 by 8 can be read"),
            Variant::Anti => msg!("anti-Reversi, in which the fewest discs win, cannot be read"),
        }
    }
}

/// What a reader makes of one sound record.
pub enum Found {
    Game(Box<Entry<Reversi>>, Option<Outcome>),
    Other(Variant),
}

/// Adds the game with this number in its file.
pub fn add(database: &mut Database<Reversi>, number: usize, game: Result<Found>) -> Result<()> {
    Database::<Reversi>::check_count(number)?;
    let here = |cause: Message| cause.at(msg!("game {}", number));
    match game.map_err(here)? {
        Found::Game(mut entry, outcome) => {
            if let Some(outcome) = outcome {
                outcome.conclude(&mut entry, msg!("game {}", number), &mut database.skipped);
            }
            database.games.push(*entry);
        }
        Found::Other(variant) => database.left_out.push(here(variant.into())),
    }
    Ok(())
}

/// Plays a move after the pass that most records leave out. Passes are not numbered, and servers
/// close a game that ends early with one from each side.
pub fn play(record: &mut Record<Reversi>, played: Result<Move>) -> Result<()> {
    let made = played.and_then(|played| match record.play(played) {
        Err(_) if played == Move::Pass && record.now().is_over() => Ok(()),
        Err(_) if record.now().must_pass() => {
            Ok(record.play(Move::Pass).and_then(|()| record.play(played))?)
        }
        made => Ok(made?),
    });
    made.map_err(|cause| cause.at(msg!("move {}", record.moves_made() + 1)))
}
