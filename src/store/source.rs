//! Games that come from outside the program's own folder.

use std::path::Path;
use std::str::FromStr;

use super::{disk, encoding, save};
use crate::games::mines::solver::Sight;
use crate::games::mines::{self, Layout, Mines, formats};
use crate::games::reversi::{Reversi, records};
use crate::games::snake::{self, Maze, Snake};
use crate::play::{Game, Record};
use crate::words::{Message, Result, msg};

/// A refusal from any of its readers names the source.
#[derive(Clone, Copy)]
pub enum Source<'a> {
    File(&'a Path),
    Pasted(&'a str),
}

impl Source<'_> {
    pub fn saved_games<G: Game>(self) -> Result<Vec<Record<G>>> {
        self.games(|bytes| Ok(vec![save::from_bytes(bytes)?]))
    }

    pub fn reversi_games(self) -> Result<Vec<Record<Reversi>>> {
        self.games(|bytes| match records::is_wthor(bytes) {
            true => records::read_wthor(bytes),
            false => records::read_text(&encoding::decode(bytes)?.0),
        })
    }

    pub fn mines_games(self) -> Result<Vec<Record<Mines>>> {
        self.games(|bytes| {
            let (layout, first) = self.board_in(bytes)?;
            Ok(vec![Record::new(mines::Setup::of_layout(layout, first)?)])
        })
    }

    pub fn mines_board(self) -> Result<Layout> {
        self.read(|bytes| match self.is_save(bytes) {
            true => save::from_bytes::<Mines>(bytes)?
                .now()
                .layout()
                .cloned()
                .ok_or_else(|| msg!("there is no board to open")),
            false => Ok(self.board_in(bytes)?.0),
        })
    }

    /// A save, or a maze to be played from the `start` that it is given.
    pub fn snake_games(
        self,
        start: impl FnOnce(Maze) -> snake::Setup,
    ) -> Result<Vec<Record<Snake>>> {
        self.games(|bytes| Ok(vec![Record::new(start(encoding::decode(bytes)?.0.parse()?))]))
    }

    pub fn parsed<T: FromStr<Err = Message>>(self) -> Result<T> {
        self.read(|bytes| encoding::decode(bytes)?.0.parse())
    }

    pub fn mines_position(self, mines: usize) -> Result<Sight> {
        self.read(|bytes| formats::read_position(&encoding::decode(bytes)?.0, mines))
    }

    /// The board, and its first cell if it has one.
    fn board_in(self, bytes: &[u8]) -> Result<(Layout, Option<usize>)> {
        if self.ends_in("mbf") {
            return Ok((formats::read_mbf(bytes)?, None));
        }
        match encoding::decode(bytes) {
            Ok((text, _)) if formats::is_game_id(&text) => {
                formats::read_game_id(&text).map(|(layout, first)| (layout, Some(first)))
            }
            Ok((text, _)) => Ok((formats::read_board(&text)?, None)),
            Err(cause) => formats::read_mbf(bytes).map(|layout| (layout, None)).or(Err(cause)),
        }
    }

    /// Reads a save, or else passes the bytes to `foreign`.
    fn games<G: Game>(
        self,
        foreign: impl FnOnce(&[u8]) -> Result<Vec<Record<G>>>,
    ) -> Result<Vec<Record<G>>> {
        self.read(|bytes| {
            if self.is_save(bytes) { Ok(vec![save::from_bytes(bytes)?]) } else { foreign(bytes) }
        })
    }

    fn is_save(self, bytes: &[u8]) -> bool {
        self.ends_in(save::EXTENSION) || save::game_in(bytes).is_some()
    }

    fn ends_in(self, wanted: &str) -> bool {
        matches!(self, Self::File(path) if path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case(wanted)))
    }

    fn read<T>(self, parse: impl FnOnce(&[u8]) -> Result<T>) -> Result<T> {
        match self {
            Self::File(path) => save::read_bytes(path)
                .and_then(|bytes| parse(&bytes))
                .map_err(|cause| cause.in_file(path)),
            Self::Pasted(text) if text.trim().is_empty() => {
                Err(msg!("The clipboard holds no text."))
            }
            Self::Pasted(text) => disk::Limit::Large
                .check(text.as_bytes())
                .and_then(|()| parse(text.as_bytes()))
                .map_err(|cause| cause.at(msg!("The pasted text"))),
        }
    }
}
