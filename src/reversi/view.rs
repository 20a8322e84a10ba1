//! The game as the `.slint` files want it.

use brav_core::play::{Game, Record};
use brav_core::words::joined;
use brav_games::reversi::engine::SearchLimits;
use brav_games::reversi::settings::NUMBERS;
use brav_games::reversi::{Move, Reversi, Side, Square, Squares, opening_of};

use crate::duel::MoveValue;
use crate::shell::{Rows, View, index_or_none};
use crate::ui;

pub fn index_of(square: Option<Square>) -> i32 {
    index_or_none(square.map(Square::index))
}

pub fn square_at(index: i32) -> Option<Square> {
    usize::try_from(index).ok().and_then(Square::from_index)
}

/// The discs, with no marks.
pub fn squares_alone(game: &Reversi) -> Vec<ui::SquareView> {
    let view = |square: Square| ui::SquareView {
        name: square.to_string().into(),
        stone: match game.get(square) {
            Some(Side::Black) => ui::Stone::Black,
            Some(Side::White) => ui::Stone::White,
            None => ui::Stone::None,
        },
        ..Default::default()
    };
    Squares::ALL.map(view).collect()
}

/// The board with its legal moves, and the discs that a move on `aimed` would turn.
fn squares(game: &Reversi, aimed: Option<Square>) -> Vec<ui::SquareView> {
    let mut squares = squares_alone(game);
    for square in game.moves() {
        let open = &mut squares[square.index()];
        (open.stone, open.flips) = (ui::Stone::Open, game.flips(square).count() as i32);
    }
    for turned in aimed.map(|square| game.flips(square)).unwrap_or_default() {
        squares[turned.index()].would_turn = true;
    }
    squares
}

fn number_discs(squares: &mut [ui::SquareView], record: &Record<Reversi>) {
    for (before, played) in record.states().zip(record.played()) {
        if let Some(square) = played.square() {
            squares[square.index()].number = before.moves_made(0) as i32 + 1;
        }
    }
}

/// The discs that the latest disc turned.
fn turned(record: &Record<Reversi>) -> Option<Squares> {
    let moves = record.played().iter().rposition(|played| *played != Move::Pass)?;
    Some(record.state_after(moves).flips(record.played()[moves].square()?))
}

/// Squares with their margins, as moves to show.
pub fn valued(rated: &[(Square, f32)]) -> Vec<MoveValue<Move>> {
    let best = rated.iter().map(|(_, lead)| *lead).fold(f32::MIN, f32::max);
    rated
        .iter()
        .map(|&(square, lead)| MoveValue {
            played: Move::Place(square),
            lead,
            is_best: lead.round() == best.round(),
        })
        .collect()
}

#[derive(Default)]
pub struct BoardView {
    squares: Rows<ui::SquareView>,
    open_squares: Rows<i32>,
}

impl BoardView {
    /// The `values` of the analysis board are shown like a hint's, but leave the cursor where it is.
    pub fn draw(
        &self,
        record: &Record<Reversi>,
        aimed: Option<Square>,
        hint: &[(Square, f32)],
        values: &[MoveValue<Move>],
        view: &View,
    ) {
        let game = record.now();
        let mut squares = squares(game, aimed);
        if view.settings.get(&NUMBERS) {
            number_discs(&mut squares, record);
        }
        let best = hint.iter().max_by(|a, b| a.1.total_cmp(&b.1)).copied();
        for MoveValue { played, lead, is_best } in
            valued(hint).into_iter().chain(values.iter().copied())
        {
            if let Some(square) = played.square() {
                let rated = &mut squares[square.index()];
                (rated.is_rated, rated.value, rated.is_best) = (true, lead.round() as i32, is_best);
            }
        }
        let adapter: ui::Reversi = view.adapter();
        adapter.set_squares(self.squares.showing(squares));
        adapter.set_opening(view.sentence(opening_of(record).as_ref()));
        adapter.set_previewed(index_of(aimed));
        adapter.set_hinted(index_of(best.map(|(square, _)| square)));
        adapter.set_hint_is_exact(SearchLimits::COACH.is_exact(game));
        adapter.set_placed(index_of(game.placed()));
        adapter.set_turned(joined(turned(record).unwrap_or_default(), ", ").into());
        let open = game.moves().map(|square| square.index() as i32);
        adapter.set_open_squares(self.open_squares.showing(open));
        adapter.set_was_pass(game.last() == Some(Move::Pass));
        adapter.set_black_moves(game.turn() == Side::Black);
    }
}
