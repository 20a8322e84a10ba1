//! Moves shown with their reasons: a hint on the table, and the review's two pictures.

use super::view::{face_view, matches_view};
use crate::app::shell::{View, model};
use crate::app::ui;
use crate::games::domino::engine::Reasons;
use crate::games::domino::{Cell, Face, Move, Position};
use crate::play::BySeat;

#[derive(Clone, Copy)]
pub struct Hint {
    pub reasons: Reasons,
    /// Only the active card was considered.
    pub is_for_card: bool,
}

fn advice(position: &Position, reasons: Reasons, names: &BySeat<String>) -> ui::Advice {
    let Move { face, cell } = reasons.played;
    let (reply, reply_points) = reasons.reply.unwrap_or((reasons.played, 0));
    ui::Advice {
        exists: true,
        face: face_view(face),
        cell: cell.index() as i32,
        points: reasons.points as i32,
        matches: matches_view(position.board().matches(face, cell)),
        opponent: names[position.turn().other().seat()].as_str().into(),
        has_reply: reasons.reply.is_some(),
        reply_face: face_view(reply.face),
        reply_cell: reply.cell.index() as i32,
        reply_points: reply_points as i32,
    }
}

pub fn draw_hint(position: &Position, hint: Option<Hint>, names: &BySeat<String>, view: &View) {
    let adapter: ui::Domino = view.adapter();
    adapter.set_hint(hint.map(|hint| advice(position, hint.reasons, names)).unwrap_or_default());
    adapter.set_hint_is_for_card(hint.is_some_and(|hint| hint.is_for_card));
}

pub fn draw_pictures(position: &Position, moves: [Move; 2], names: &BySeat<String>, view: &View) {
    let adapter: ui::DominoReview = view.adapter();
    let reasons = moves.map(|played| Reasons::of(position, played));
    let card = |(cell, face): (Cell, Face)| ui::LaidCard {
        cell: cell.index() as i32,
        face: face_view(face),
    };
    adapter.set_cards(model(position.board().cards().map(card)));
    adapter.set_played(advice(position, reasons[0], names));
    adapter.set_best(advice(position, reasons[1], names));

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
    adapter.set_columns(span(Cell::column));
    adapter.set_rows(span(Cell::row));
}
