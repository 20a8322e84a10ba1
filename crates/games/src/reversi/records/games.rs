//! Gathers the games of a text, in which nothing need mark where one ends and the next begins.

use std::mem::take;

use super::movetext::Movetext;
use super::tree::annotate_last;
use brav_core::play::{Database, Entry, Game, Record};
use brav_core::words::{Result, msg};

use super::building::{Details, Found, Variant, add, play};
use super::outcome::Outcome;
use super::tags::Label;
use super::words::{LONG_RUN, Line};
use crate::reversi::{Move, Reversi, Setup};

/// What is said of a game beside its moves.
#[derive(Default)]
pub struct Heading {
    pub details: Details,
    /// The values of PGN's `Result` and `Termination` tags.
    pub result: String,
    pub termination: String,
}

#[derive(Default)]
pub struct Games {
    pub database: Database<Reversi>,
    /// The heading of the next game.
    pub next: Heading,
    /// The game that further moves may belong to.
    open: Option<(Entry<Reversi>, Heading)>,
    /// Whether labels follow their game's moves. The first label of the text shows that.
    labels_follow: Option<bool>,
}

/// How many of the moves can be played from the position.
fn reach(position: Reversi, line: &Line, most: usize) -> usize {
    let mut trial = Record::new(Setup::new(position));
    let moves = line.moves.iter().take(most);
    moves.take_while(|written| play(&mut trial, written.parse()).is_ok()).count()
}

/// Whether the line's first moves are those of a game from the usual start.
pub fn starts_game(line: &Line) -> bool {
    reach(Reversi::START, line, LONG_RUN) == line.moves.len().min(LONG_RUN)
}

impl Games {
    pub fn current(&self) -> Option<&Record<Reversi>> {
        self.open.as_ref().map(|(entry, _)| &entry.record)
    }

    pub fn has_moves(&self) -> bool {
        self.current().is_some_and(|game| !game.line().is_empty())
    }

    /// The number in the file of the open game, or else of the next one.
    fn number(&self) -> usize {
        self.database.games.len() + self.database.left_out.len() + 1
    }

    /// How far the reading has come. The value grows with each game and each move.
    pub fn progress(&self) -> (usize, Option<usize>) {
        (self.number(), self.current().map(|game| game.line().len()))
    }

    pub fn close(&mut self) -> Result<()> {
        let number = self.number();
        let Some((entry, Heading { result, termination, .. })) = self.open.take() else {
            return Ok(());
        };
        // Programs disagree on whose point comes first, so the board decides where it can.
        let is_vague = matches!(result.as_str(), "1-0" | "0-1") && entry.record.is_over();
        let outcome = Outcome::of_pgn(&result, &termination).filter(|_| !is_vague);
        add(&mut self.database, number, Ok(Found::Game(entry.into(), outcome)))
    }

    /// Gives a game its variations and comments, if it is the only one since the `earlier` games.
    pub fn annotate(&mut self, movetext: &Movetext, earlier: usize) {
        let number = (self.number() - 1).max(1);
        if self.database.games.len() == earlier + 1 {
            annotate_last(&mut self.database, number, |builder| movetext.build(builder));
        } else {
            let warning = msg!("the variations and comments are passed over");
            self.database.skipped.push(warning.at(msg!("game {}", number)));
        }
    }

    pub fn begin(&mut self, position: Reversi) -> Result<()> {
        self.close()?;
        self.open = Some((self.next.details.begin(position), take(&mut self.next)));
        Ok(())
    }

    pub fn leave_out(&mut self, variant: Variant) -> Result<()> {
        let number = self.number();
        add(&mut self.database, number, Ok(Found::Other(variant)))
    }

    pub fn label(&mut self, label: Label, value: &str, follows_blank: bool) -> Result<()> {
        let follows = *self.labels_follow.get_or_insert(self.open.is_some() && !follows_blank);
        match &mut self.open {
            _ if matches!(label, Label::Fact | Label::Note) => {}
            Some((entry, Heading { details, .. })) if follows => {
                details.set(label, value);
                *entry = details.describe(&entry.record)?;
            }
            _ => self.next.details.set(label, value),
        }
        Ok(())
    }

    /// Plays a line's moves. The line begins another game if it is numbered 1, or plays further
    /// from the start than from where the game stands. One move alone is taken for a slip, unless
    /// the line is set apart.
    pub fn play(&mut self, line: &Line, is_set_apart: bool) -> Result<()> {
        let is_fresh_start = |game: &Record<Reversi>| {
            line.opens_game.unwrap_or_else(|| {
                let onward = reach(*game.now(), line, usize::MAX).max(usize::from(!is_set_apart));
                reach(Reversi::START, line, onward + 1) > onward
            })
        };
        if self.has_moves() && self.current().is_some_and(is_fresh_start) {
            self.close()?;
        }
        for played in line.moves.iter().map(|written| written.parse::<Move>()) {
            if self.current().is_none_or(|game| played != Ok(Move::Pass) && game.now().is_over()) {
                self.begin(Reversi::START)?;
            }
            let number = self.number();
            if let Some((entry, _)) = &mut self.open {
                play(&mut entry.record, played)
                    .map_err(|cause| cause.at(msg!("game {}", number)))?;
            }
        }
        Ok(())
    }
}
