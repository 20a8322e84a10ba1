//! The game as the `.slint` files want it.

use std::collections::HashSet;

use brav_core::play::{Game, Record};
use brav_core::words::signed;
use brav_games::domino::{Card, Cell, Colour, Domino, Face, Laid, Matches, Move, Side};

use super::hands::Hands;
use crate::duel::MoveValue;
use crate::shell::{Rows, Sketch, View, index_or_none};
use crate::ui::{self, CellKind};

/// More values than this would crowd the table.
const VALUED_CELLS: usize = 5;

#[derive(Default)]
pub struct TableView {
    cells: Rows<ui::CellView>,
    open_cells: Rows<i32>,
    right: Rows<ui::SlotView>,
    left: Rows<ui::SlotView>,
    unseen: Rows<ui::Face>,
    values: Rows<ui::CellValue>,
}

impl TableView {
    pub fn draw(&self, record: &Record<Domino>, hands: &Hands, has_just_laid: bool, view: &View) {
        let (game, awaited) = (record.now(), record.start().awaited_card(record.played().len()));
        // A stand-in for a card that is yet to be drawn is hidden, except on the analysis board,
        // which plays with the stand-ins as its deck.
        let awaited = awaited.filter(|_| view.shows_game);
        let (position, adapter) = (game.position(), view.adapter::<ui::Domino>());
        let slot_view = |card: Card| ui::SlotView {
            filled: true,
            face: face_view(hands.face(card)),
            turns: hands.turns(card),
        };
        let shown = |slot: Option<Card>| slot.filter(|_| slot != awaited).map(slot_view);
        let slots = |side: Side| position.slots(side).map(|slot| shown(slot).unwrap_or_default());
        adapter.set_cells(
            self.cells.showing(Cell::all().map(|cell| cell_view(game, cell, hands.active_face()))),
        );
        let open = Cell::all().filter(|cell| position.board().is_open(*cell) && !game.is_over());
        adapter.set_open_cells(self.open_cells.showing(open.map(|cell| cell.index() as i32)));
        adapter.set_right_slots(self.right.showing(slots(Side::Right)));
        adapter.set_left_slots(self.left.showing(slots(Side::Left)));
        adapter.set_length(record.start().moves() as i32 / 2);
        adapter.set_deck(game.cards_in_deck() as i32);
        adapter.set_last(
            game.last().map(|laid| last_move_view(laid, has_just_laid)).unwrap_or_default(),
        );
        adapter.set_active_slot(index_or_none(
            hands.active.and_then(|card| position.slot_of(position.turn(), card)),
        ));
        let is_unseen = |card: &Card| Some(*card) == awaited || position.unseen().contains(card);
        let unseen = Card::all().filter(is_unseen).map(|card| face_view(card.face()));
        adapter.set_unseen(self.unseen.showing(unseen));
    }

    /// Shows a value on the best cells. `moves` come best first, so a cell has the value of its first move.
    pub fn draw_values(&self, moves: &[MoveValue<Move>], view: &View) {
        let mut seen = HashSet::new();
        let best_of_cell = moves.iter().filter(|rated| seen.insert(rated.played.cell));
        let value = |rated: &MoveValue<Move>| ui::CellValue {
            cell: rated.played.cell.index() as i32,
            figure: view.figure(&signed(rated.lead)),
            is_best: rated.is_best,
        };
        let values = best_of_cell.take(VALUED_CELLS).map(value);
        view.adapter::<ui::Domino>().set_values(self.values.showing(values));
    }
}

/// Where each quadrant lies in its card, clockwise, and its outline, of which one corner is round.
pub const QUADRANTS: [([usize; 2], &str); 4] = [
    ([0, 0], "m0 1v-.76q0-.24.24-.24h.76v1z"),
    ([1, 0], "h.76q.24 0 .24.24v.76h-1z"),
    ([1, 1], "h1v.76q0 .24-.24.24h-.76z"),
    ([0, 1], "h1v1h-.76q-.24 0-.24-.24z"),
];
/// The symbols of white, red, green and blue.
const SYMBOLS: [&str; 4] = [
    "m.32.5a.18.18 0 0 1 .36 0a.18.18 0 0 1-.36 0zm.09 0a.09.09 0 0 0 .18 0a.09.09 0 0 0-.18 0z",
    "m.5.32l.19.34h-.38z",
    "m.44.32h.12v.12h.12v.12h-.12v.12h-.12v-.12h-.12v-.12h.12z",
    "m.5.3l.2.2l-.2.2l-.2-.2z",
];

/// Each quadrant is a cell of the sketch.
pub fn sketch(game: &Domino) -> Sketch {
    let last = Cell::all().last().expect("the table has cells");
    let mut sketch = Sketch::new([2 * (last.column() + 1), 2 * (last.row() + 1)], 8).in_tiles_of(2);
    for (cell, face) in game.position().board().cards() {
        for (colour, ([x, y], outline)) in face.colours().into_iter().zip(QUADRANTS) {
            let place = [2 * cell.column() + x, 2 * cell.row() + y];
            sketch.draw(colour as usize, place, outline);
            sketch.draw(4 + colour as usize, place, SYMBOLS[colour as usize]);
        }
    }
    sketch.cropped()
}

pub fn face_view(face: Face) -> ui::Face {
    let [top_left, top_right, bottom_right, bottom_left] =
        face.colours().map(|colour| match colour {
            Colour::White => ui::Hue::White,
            Colour::Red => ui::Hue::Red,
            Colour::Green => ui::Hue::Green,
            Colour::Blue => ui::Hue::Blue,
        });
    ui::Face { top_left, top_right, bottom_right, bottom_left }
}

pub fn matches_view(matches: Matches) -> ui::Matches {
    let [
        top_left,
        top_right,
        right_upper,
        right_lower,
        bottom_right,
        bottom_left,
        left_lower,
        left_upper,
    ] = matches.halves();
    ui::Matches {
        top_left,
        top_right,
        right_upper,
        right_lower,
        bottom_right,
        bottom_left,
        left_lower,
        left_upper,
    }
}

fn last_move_view(laid: Laid, is_new: bool) -> ui::LastMove {
    ui::LastMove {
        exists: true,
        is_new,
        side: if laid.side == Side::Right { ui::Side::Right } else { ui::Side::Left },
        slot: laid.slot as i32,
        cell: laid.played.cell.index() as i32,
        points: laid.matches.points() as i32,
        matches: matches_view(laid.matches),
    }
}

fn cell_view(game: &Domino, cell: Cell, held: Option<Face>) -> ui::CellView {
    let board = game.position().board();
    let kind = match board.get(cell) {
        Some(_) => CellKind::Card,
        None if board.is_open(cell) && !game.is_over() => CellKind::Open,
        None => CellKind::Empty,
    };
    let matches = held
        .filter(|_| kind == CellKind::Open)
        .map(|face| board.matches(face, cell))
        .unwrap_or_default();
    ui::CellView {
        name: cell.to_string().into(),
        kind,
        face: board.get(cell).map(face_view).unwrap_or_default(),
        is_last: game.last().is_some_and(|laid| laid.played.cell == cell),
        points: matches.points() as i32,
        matches: matches_view(matches),
    }
}
