//! The Dominó BRAV table: picking, turning and laying cards.

mod new_game;
mod view;

use std::collections::HashMap;

pub use new_game::first_setup;
pub use view::score_of;

use super::{App, Rows, action, ui};
use crate::games::domino::{Card, Cell, Domino, Face, Move, Seat};
use crate::play::Game;

/// What the players have done at the table that is not a move.
#[derive(Default)]
pub struct Table {
    active: Option<Card>,
    /// The quarter turns that each card in a hand has been given.
    turns: HashMap<Card, i32>,
    cards_laid: i32,
    just_ended: bool,
    cells: Rows<ui::CellView>,
    slots: [Rows<ui::SlotView>; 2],
}

impl Table {
    pub fn put_back(&mut self) {
        self.active = None;
        self.just_ended = false;
    }

    pub fn fly_last_card(&mut self) {
        self.cards_laid = self.cards_laid.wrapping_add(1);
    }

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
}

pub fn connect(app: &App) {
    let view: ui::Domino = app.ui();
    view.set_cells(app.table.cells.model());
    view.set_right_slots(app.table.slots[Seat::Right.index()].model());
    view.set_left_slots(app.table.slots[Seat::Left.index()].model());
    view.on_activate(action!(app, |app, slot| app.activate(slot)));
    view.on_turn(action!(app, |app, quarters| app.table.turn_active(quarters)));
    view.on_lay(action!(app, |app, cell| app.lay_active(cell)));
    new_game::connect(app);
}

impl App {
    /// The state on the table: the game's own, or the one that a replay has reached.
    fn shown(&self) -> &Domino {
        let record = self.session.record();
        self.replay.map_or(record.now(), |replay| &record.states()[replay.shown])
    }

    fn is_interactive(&self) -> bool {
        self.replay.is_none() && !self.shown().is_over()
    }

    /// Forgets all that belonged to the game that was on the table.
    pub(super) fn clear_table(&mut self) {
        self.table.put_back();
        self.table.turns.clear();
        self.replay = None;
    }

    pub(super) fn undo_target(&self) -> Option<usize> {
        self.session.record().played().len().checked_sub(1)
    }

    pub(super) fn redo_target(&self) -> Option<usize> {
        let record = self.session.record();
        (!record.undone().is_empty()).then(|| record.played().len() + 1)
    }

    fn activate(&mut self, slot: i32) {
        if self.is_interactive() {
            let position = self.shown().position();
            let slots = position.slots(position.turn());
            self.table.active = usize::try_from(slot).ok().and_then(|slot| *slots.get(slot)?);
        }
    }

    fn lay_active(&mut self, cell: i32) {
        let cell = usize::try_from(cell).ok().and_then(Cell::from_index);
        if let (true, Some(card), Some(cell)) = (self.is_interactive(), self.table.active, cell) {
            self.lay(Move { face: self.table.face(card), cell });
        }
    }

    /// A refused move needs no message: the cells that can be played are marked.
    fn lay(&mut self, played: Move) {
        if self.session.play(played).is_ok() {
            self.table.put_back();
            self.table.fly_last_card();
            self.table.just_ended = self.shown().is_over();
        }
    }

    pub(super) fn prepare_result(&mut self) {
        self.table.just_ended = false;
        let remark = self.remark_on_result().map(|remark| self.say(&remark));
        self.ui::<ui::Ending>().set_remark(remark.unwrap_or_default());
    }
}
