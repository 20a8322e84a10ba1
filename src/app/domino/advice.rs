//! Moves shown with their reasons: a hint on the table, and the review's two pictures.

use super::{DominoApp, Hint};
use crate::app::{model, ui};
use crate::games::domino::engine::Reasons;
use crate::games::domino::{Cell, Face, Move, Position};

impl DominoApp {
    fn advice(&self, position: &Position, reasons: Reasons) -> ui::Advice {
        let Move { face, cell } = reasons.played;
        let (reply, reply_points) = reasons.reply.unwrap_or((reasons.played, 0));
        ui::Advice {
            exists: true,
            face: face.into(),
            cell: cell.index() as i32,
            points: reasons.points as i32,
            matches: position.board().matches(face, cell).bits().into(),
            opponent: self.name_of(position.turn().other().index()).into(),
            has_reply: reasons.reply.is_some(),
            reply_face: reply.face.into(),
            reply_cell: reply.cell.index() as i32,
            reply_points: reply_points as i32,
        }
    }

    pub(super) fn present_hint(&self) {
        let (hint, view) = (self.table.board.hint(), self.ui::<ui::Domino>());
        let advice = hint.map(|Hint { reasons, .. }| self.advice(self.shown().position(), reasons));
        view.set_hint(advice.unwrap_or_default());
        view.set_hint_is_for_card(hint.is_some_and(|hint| hint.is_for_card));
    }

    pub(super) fn present_pictures(&self, position: &Position, moves: [Move; 2]) {
        let view: ui::DominoReview = self.ui();
        let reasons = moves.map(|played| Reasons::of(position, played));
        let card = |(cell, face): (Cell, Face)| ui::LaidCard {
            cell: cell.index() as i32,
            face: face.into(),
        };
        view.set_cards(model(position.board().cards().map(card)));
        view.set_played(self.advice(position, reasons[0]));
        view.set_best(self.advice(position, reasons[1]));

        // The pictures leave out the empty part of the table, to draw the cards larger.
        let replies = reasons.iter().filter_map(|reasons| Some(reasons.reply?.0));
        let mut cells: Vec<Cell> = moves.into_iter().chain(replies).map(|each| each.cell).collect();
        cells.extend(position.board().cards().map(|(cell, _)| cell));
        let span = |place: fn(Cell) -> usize| {
            let places = || cells.iter().map(|cell| place(*cell) as i32);
            ui::Span {
                first: places().min().unwrap_or_default(),
                last: places().max().unwrap_or_default(),
            }
        };
        view.set_columns(span(Cell::column));
        view.set_rows(span(Cell::row));
    }
}
