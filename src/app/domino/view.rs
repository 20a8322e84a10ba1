//! The game as the `.slint` files want it.

use crate::app::{App, model, ui};
use crate::games::domino::{Cell, Colour, Domino, Face, HAND_SIZE, Laid, Matches, Seat, Setup};
use crate::play::{Game, Record};
use crate::words::msg;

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

/// Left first, as the seats appear on the screen.
pub fn score_of(record: &Record<Domino>) -> String {
    let position = if record.end().is_over() { record.end() } else { record.now() }.position();
    format!("{} – {}", position.score(Seat::Left), position.score(Seat::Right))
}

impl App {
    pub(in crate::app) fn players_of(&self, record: &Record<Domino>) -> String {
        let name = |seat: Seat| self.name_of(record.start(), seat);
        format!("{} – {}", name(Seat::Left), name(Seat::Right))
    }

    pub(super) fn name_of(&self, setup: &Setup, seat: Seat) -> String {
        let player = setup.player(seat);
        match (player.level, player.name(), seat) {
            (Some(level), ..) => self.say(&msg!("Level {}", level.number())).into(),
            (None, "", Seat::Right) => self.say(&msg!("Right")).into(),
            (None, "", Seat::Left) => self.say(&msg!("Left")).into(),
            (None, name, _) => name.into(),
        }
    }

    pub(in crate::app) fn prepare_unseen(&self) {
        let unseen = self.shown().position().unseen();
        self.ui::<ui::Domino>().set_unseen(model(unseen.iter().map(|card| card.face().into())));
    }

    pub(in crate::app) fn present_table(&self) {
        let (game, view) = (self.shown(), self.ui::<ui::Domino>());
        let position = game.position();
        let active_slot =
            self.table.active.and_then(|card| position.slot_of(position.turn(), card));
        self.table.cells.show(Cell::all().map(|cell| self.cell_view(cell)));
        for seat in Seat::BOTH {
            self.table.slots[seat.index()].show(self.slot_views(seat));
        }
        view.set_right(self.seat_view(Seat::Right));
        view.set_left(self.seat_view(Seat::Left));
        view.set_deck(game.cards_in_deck() as i32);
        view.set_last(game.last().map(Into::into).unwrap_or_default());
        view.set_active_slot(active_slot.map_or(-1, |slot| slot as i32));
        view.set_interactive(self.is_interactive());
        view.set_over(game.is_over());
        view.set_just_ended(self.table.just_ended && self.screen() == ui::Screen::Table);
        view.set_cards_laid(self.table.cards_laid);
    }

    fn cell_view(&self, cell: Cell) -> ui::CellView {
        let board = self.shown().position().board();
        let kind = match board.get(cell) {
            Some(_) => ui::CellKind::Card,
            None if board.is_open(cell) && !self.shown().is_over() => ui::CellKind::Open,
            None => ui::CellKind::Empty,
        };
        let matches = match (kind, self.table.active) {
            (ui::CellKind::Open, Some(card)) => board.matches(self.table.face(card), cell),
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
            face: self.table.face(card).into(),
            turns: self.table.turns(card),
        };
        self.shown().position().slots(seat).map(|slot| slot.map(view).unwrap_or_default())
    }

    fn seat_view(&self, seat: Seat) -> ui::SeatView {
        let position = self.shown().position();
        ui::SeatView {
            name: self.name_of(self.session.record().start(), seat).into(),
            score: position.score(seat) as i32,
            to_move: !position.is_over() && position.turn() == seat,
            has_won: position.is_over() && position.lead(seat) > 0,
        }
    }
}
