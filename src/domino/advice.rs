//! A hint, with its reasons.

use brav_core::play::BySeat;
use brav_games::domino::engine::Reasons;
use brav_games::domino::{Move, Position};

use super::view::{face_view, matches_view};
use crate::shell::View;
use crate::ui;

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
