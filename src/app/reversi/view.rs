//! The game as the `.slint` files want it.

use super::ReversiApp;
use crate::app::{model, ui};
use crate::games::reversi::engine::Look;
use crate::games::reversi::{Move, Reversi, Side, Square, Squares};
use crate::play::Game;

fn index_of(square: Option<Square>) -> i32 {
    square.map_or(-1, |square| square.index() as i32)
}

/// The board with its legal moves, and the discs that a move on `aimed` would turn.
fn squares(game: &Reversi, aimed: Option<Square>) -> Vec<ui::SquareView> {
    let (moves, flips) = (game.moves(), aimed.map(|square| game.flips(square)).unwrap_or_default());
    let view = |square: Square| ui::SquareView {
        name: square.to_string().into(),
        stone: match game.get(square) {
            Some(Side::Black) => ui::Stone::Black,
            Some(Side::White) => ui::Stone::White,
            None if moves.has(square) => ui::Stone::Open,
            None => ui::Stone::None,
        },
        would_turn: flips.has(square),
        flips: if moves.has(square) { game.flips(square).count() as i32 } else { 0 },
        ..Default::default()
    };
    Squares::ALL.map(view).collect()
}

pub fn picture(game: &Reversi, played: Move) -> ui::MovePicture {
    ui::MovePicture {
        squares: model(squares(game, played.square())),
        square: index_of(played.square()),
        black_moves: game.turn() == Side::Black,
        answers: game.after(played).map_or(0, |next| next.moves().count() as i32),
    }
}

impl ReversiApp {
    pub(super) fn present_board(&self) {
        let (game, discs, view) = (self.shown(), &self.table.board, self.ui::<ui::Reversi>());
        let mut squares = squares(game, discs.aimed);
        let best = discs.hint.iter().max_by(|a, b| a.1.total_cmp(&b.1)).copied();
        for (square, value) in &discs.hint {
            let view = &mut squares[square.index()];
            (view.is_rated, view.value) = (true, value.round() as i32);
            view.is_best = best.is_some_and(|(_, best)| best == *value);
        }
        discs.squares.show(squares);
        view.set_previewed(index_of(discs.aimed));
        view.set_hinted(index_of(best.map(|(square, _)| square)));
        view.set_hint_is_exact(Look::COACH.is_exact(game));
        view.set_placed(index_of(game.placed()));
        view.set_was_pass(game.last() == Some(Move::Pass));
        view.set_black_moves(game.turn() == Side::Black);
    }
}
