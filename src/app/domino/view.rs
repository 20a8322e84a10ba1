//! The game as the `.slint` files want it.

use super::DominoApp;
use crate::app::{model, ui};
use crate::games::domino::{Cell, Colour, Face, HAND_SIZE, Laid, Matches, Seat};
use crate::play::Game;

impl From<Face> for ui::Face {
    fn from(face: Face) -> Self {
        let [top_left, top_right, bottom_right, bottom_left] =
            face.colours().map(|colour| match colour {
                Colour::White => ui::Hue::White,
                Colour::Red => ui::Hue::Red,
                Colour::Green => ui::Hue::Green,
                Colour::Blue => ui::Hue::Blue,
            });
        Self { top_left, top_right, bottom_right, bottom_left }
    }
}

impl From<Laid> for ui::LastMove {
    fn from(laid: Laid) -> Self {
        Self {
            exists: true,
            seat: if laid.seat == Seat::Right { ui::Seat::Right } else { ui::Seat::Left },
            slot: laid.slot as i32,
            cell: laid.played.cell.index() as i32,
            points: laid.matches.points() as i32,
            matches: laid.matches.bits().into(),
        }
    }
}

impl DominoApp {
    pub(super) fn prepare_unseen(&self) {
        let unseen = self.shown().position().unseen();
        self.ui::<ui::Domino>().set_unseen(model(unseen.iter().map(|card| card.face().into())));
    }

    pub(super) fn present_table(&self) {
        let (game, view) = (self.shown(), self.ui::<ui::Domino>());
        let position = game.position();
        let active_slot =
            self.table.board.active.and_then(|card| position.slot_of(position.turn(), card));
        self.table.board.cells.show(Cell::all().map(|cell| self.cell_view(cell)));
        for seat in Seat::BOTH {
            self.table.board.slots[seat.index()].show(self.slot_views(seat));
        }
        view.set_deck(game.cards_in_deck() as i32);
        view.set_last(game.last().map(Into::into).unwrap_or_default());
        view.set_active_slot(active_slot.map_or(-1, |slot| slot as i32));
        view.set_cards_laid(self.table.board.cards_laid);
    }

    fn cell_view(&self, cell: Cell) -> ui::CellView {
        let board = self.shown().position().board();
        let kind = match board.get(cell) {
            Some(_) => ui::CellKind::Card,
            None if board.is_open(cell) && !self.shown().is_over() => ui::CellKind::Open,
            None => ui::CellKind::Empty,
        };
        let matches = match (kind, self.table.board.active) {
            (ui::CellKind::Open, Some(card)) => board.matches(self.table.board.face(card), cell),
            _ => Matches::default(),
        };
        ui::CellView {
            name: cell.to_string().into(),
            kind,
            face: board.get(cell).map(Into::into).unwrap_or_default(),
            points: matches.points() as i32,
            matches: matches.bits().into(),
        }
    }

    fn slot_views(&self, seat: Seat) -> [ui::SlotView; HAND_SIZE] {
        let view = |card| ui::SlotView {
            filled: true,
            face: self.table.board.face(card).into(),
            turns: self.table.board.turns(card),
        };
        self.shown().position().slots(seat).map(|slot| slot.map(view).unwrap_or_default())
    }
}
