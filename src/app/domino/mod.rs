//! The Dominó BRAV table: picking, turning and laying cards.

mod advice;
mod new_game;
mod view;

use std::collections::HashMap;

use super::duel::{Board, DuelApp};
use super::sound::Sound;
use super::table::{Change, shuffled};
use super::ui::{self, Screen};
use super::{Rows, action};
use crate::games::domino::engine::{self, Reasons};
use crate::games::domino::{Card, Cell, Domino, Face, Move, Seat, Setup};
use crate::play::{Player, Thinker, Thought};
use crate::store::settings::Settings;
use crate::words::{Message, Result, msg};

pub type DominoApp = DuelApp<Cards>;

/// What the players have done with their cards that is not a move.
#[derive(Default)]
pub struct Cards {
    active: Option<Card>,
    /// The quarter turns that each card in a hand has been given.
    turns: HashMap<Card, i32>,
    /// It lasts while its card is active and turned as it says.
    hint: Option<Hint>,
    cards_laid: i32,
    cells: Rows<ui::CellView>,
    slots: [Rows<ui::SlotView>; 2],
}

#[derive(Clone, Copy)]
pub struct Hint {
    reasons: Reasons,
    /// Only the active card was considered.
    is_for_card: bool,
}

impl Cards {
    fn turns(&self, card: Card) -> i32 {
        self.turns.get(&card).copied().unwrap_or(0)
    }

    fn face(&self, card: Card) -> Face {
        card.face().turned(self.turns(card))
    }

    fn turn_active(&mut self, quarters: i32) {
        if let Some(card) = self.active {
            *self.turns.entry(card).or_default() += quarters;
        }
    }

    fn hint(&self) -> Option<Hint> {
        let held = self.active.map(|card| self.face(card));
        self.hint.filter(|hint| Some(hint.reasons.played.face) == held)
    }
}

impl Board for Cards {
    type Game = Domino;
    type Hint = Hint;
    const LEFT: usize = Seat::Left as usize;

    fn seat_name(seat: usize) -> Message {
        if seat == Self::LEFT { msg!("Left") } else { msg!("Right") }
    }

    fn first_start(settings: &Settings) -> Setup {
        new_game::first_setup(settings)
    }

    fn next_start(last: &Setup) -> Setup {
        Setup { first: last.first, ..Setup::from_code(shuffled()) }
    }

    fn begin(app: &mut DominoApp, players: [Player; 2]) -> Result<()> {
        new_game::begin(app, players)
    }

    fn connect(app: &DominoApp) {
        let (cards, view) = (&app.table.board, app.ui::<ui::Domino>());
        view.set_cells(cards.cells.model());
        view.set_right_slots(cards.slots[Seat::Right.index()].model());
        view.set_left_slots(cards.slots[Seat::Left.index()].model());
        view.on_activate(action!(app, |app, slot| app.activate(slot)));
        view.on_turn(action!(app, |app, quarters| app.turn_active(quarters)));
        view.on_lay(action!(app, |app, cell| app.lay_active(cell)));
    }

    fn prepare(app: &DominoApp, screen: Screen) {
        match screen {
            Screen::NewGame => new_game::prepare(app),
            Screen::Unseen => app.prepare_unseen(),
            _ => {}
        }
    }

    fn present(app: &DominoApp) {
        app.present_table();
        app.present_hint();
    }

    fn compare(app: &DominoApp, game: &Domino, moves: [Move; 2]) {
        app.present_pictures(game.position(), moves);
    }

    fn changed(&mut self, change: Change) {
        (self.active, self.hint) = (None, None);
        match change {
            Change::Move => self.cards_laid = self.cards_laid.wrapping_add(1),
            Change::Jump => {}
            Change::OtherGame => self.turns.clear(),
        }
    }

    fn sound(game: &Domino) -> Sound {
        Sound::Lay(game.last().map_or(0, |laid| laid.matches.points()))
    }

    fn announce(&mut self, played: Move) {
        let (card, shortest_first) = (played.face.card(), [0, 1, -1, 2]);
        let quarters =
            shortest_first.into_iter().find(|by| self.face(card).turned(*by) == played.face);
        self.active = Some(card);
        self.turn_active(quarters.unwrap_or_default());
    }

    /// Asking again after a hint for the active card gives the best move overall.
    fn hint_task(&self, game: &Domino) -> impl FnOnce(&Thinker) -> Thought<Hint> + Send + use<> {
        let (position, card) = (*game.position(), self.active.filter(|_| self.hint().is_none()));
        move |thinker| {
            Ok(Hint {
                reasons: engine::hint(&position, card, thinker)?,
                is_for_card: card.is_some(),
            })
        }
    }

    fn show_hint(&mut self, hint: Hint) {
        self.announce(hint.reasons.played);
        self.hint = Some(hint);
    }
}

impl DominoApp {
    fn activate(&mut self, slot: i32) {
        if self.is_interactive() {
            let position = self.shown().position();
            let slots = position.slots(position.turn());
            self.table.board.active =
                usize::try_from(slot).ok().and_then(|slot| *slots.get(slot)?);
        }
    }

    fn turn_active(&mut self, quarters: i32) {
        if self.is_interactive() && self.table.board.active.is_some() {
            self.table.board.turn_active(quarters);
            self.frame.sound(Sound::Tick);
        }
    }

    fn lay_active(&mut self, cell: i32) {
        let (cards, cell) =
            (&self.table.board, usize::try_from(cell).ok().and_then(Cell::from_index));
        if let (true, Some(card), Some(cell)) = (self.is_interactive(), cards.active, cell) {
            self.play(Move { face: cards.face(card), cell });
        }
    }
}
