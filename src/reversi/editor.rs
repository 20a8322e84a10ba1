//! Setting up a position.

use brav_core::play::Game;
use brav_core::words::{Result, msg};
use brav_games::reversi::{Reversi, Setup, Side, Squares};
use brav_store::Saves;

use super::view::{square_at, squares_alone};
use crate::shell::{Rows, View};
use crate::ui::{self, Stone};

pub struct Editor {
    draft: Reversi,
    /// The position on the table when the draft was begun.
    begun_at: Option<Reversi>,
    /// The draft was made from that position, and has not been cleared since.
    pub is_from_game: bool,
    squares: Rows<ui::SquareView>,
}

impl Default for Editor {
    fn default() -> Self {
        Self {
            draft: Reversi::START,
            begun_at: None,
            is_from_game: false,
            squares: Rows::default(),
        }
    }
}

const MEMORY_KEY: &str = "set_up";

impl Editor {
    /// Begins with the position on the table, or goes on with the draft that was begun there.
    pub fn open(&mut self, position: Reversi, saves: &Saves<Reversi>) {
        if self.begun_at != Some(position) {
            let kept = saves.remembered(MEMORY_KEY).and_then(|text| kept_draft(&text, position));
            (self.draft, self.is_from_game) = kept.unwrap_or((position, true));
            self.begun_at = Some(position);
        }
    }

    /// Stores the draft, so that it outlasts the program.
    pub fn remember(&self, saves: &Saves<Reversi>) {
        if let Some(begun_at) = self.begun_at {
            saves
                .remember(MEMORY_KEY, format!("{begun_at}; {}; {}", self.draft, self.is_from_game));
        }
    }

    pub fn paint(&mut self, square: i32, stone: Stone) {
        let disc = match stone {
            Stone::Black => Some(Side::Black),
            Stone::White => Some(Side::White),
            Stone::None | Stone::Open => None,
        };
        self.draft = square_at(square).map_or(self.draft, |square| self.draft.with(square, disc));
    }

    pub fn give_move(&mut self, is_blacks: bool) {
        self.draft = self.draft.with_turn(if is_blacks { Side::Black } else { Side::White });
    }

    pub fn clear(&mut self, keeps_four: bool) {
        let emptied =
            || Squares::ALL.fold(Reversi::START, |draft, square| draft.with(square, None));
        self.draft = if keeps_four { Reversi::START } else { emptied() };
        self.is_from_game = false;
    }

    pub fn start(&self) -> Result<Setup> {
        match self.draft.is_over() {
            true => Err(msg!("Neither side has a move in this position.")),
            false => Ok(Setup::new(self.draft)),
        }
    }

    pub fn draw(&self, view: &View) {
        let adapter: ui::Reversi = view.adapter();
        adapter.set_draft(self.squares.showing(squares_alone(&self.draft)));
        adapter.set_draft_is_blacks(self.draft.turn() == Side::Black);
    }
}

/// Reads the draft from the text that `remember` stored, if it was begun at this position.
fn kept_draft(text: &str, position: Reversi) -> Option<(Reversi, bool)> {
    let (draft, is_from_game) = text.strip_prefix(&format!("{position}; "))?.split_once("; ")?;
    draft.parse().ok().zip(is_from_game.parse().ok())
}
