//! The game as the `.slint` files want it.

use super::lesson::{Lesson, per_cent};
use crate::app::shell::{Rows, View, index_or_none};
use crate::app::solo::{Solo, written_time};
use crate::app::ui::{self, Role, Tile};
use crate::games::mines::solver::Odds;
use crate::games::mines::{Cover, End, Mines, Rules, Scorecard};
use crate::play::Record;
use crate::words::{Message, msg};

fn cell_view(game: &Mines, cell: usize) -> ui::MineCell {
    let is_mine = game.layout().is_some_and(|layout| layout.is_mine(cell));
    let tile = match (game.cover(cell), game.end(), is_mine) {
        (Cover::Open, _, true) => Tile::Blast,
        (Cover::Open, ..) => Tile::Open,
        (Cover::Flag, Some(End::Lost), false) => Tile::WrongFlag,
        (Cover::Flag, ..) | (_, Some(End::Won), true) => Tile::Flag,
        (_, Some(End::Lost), true) => Tile::Mine,
        (Cover::Question, ..) => Tile::Question,
        (Cover::Plain, ..) => Tile::Covered,
    };
    let number =
        game.layout().filter(|_| tile == Tile::Open).map_or(0, |layout| layout.number(cell));
    ui::MineCell { tile, number: number.into(), role: Role::None, odds: -1 }
}

#[derive(Default)]
pub struct FieldView {
    cells: Rows<ui::MineCell>,
}

impl FieldView {
    pub fn draw(
        &self,
        game: &Mines,
        lesson: &Lesson,
        odds: Option<&Odds>,
        is_paused: bool,
        view: &View,
    ) {
        let mut cells: Vec<ui::MineCell> =
            game.grid().cells().map(|cell| cell_view(game, cell)).collect();
        let first = game.first().map(|cell| (cell, Role::Start));
        let roles: Vec<(usize, Role)> = lesson.roles.iter().copied().chain(first).collect();
        roles.iter().for_each(|(cell, role)| cells[*cell].role = *role);
        for (cell, chance) in cells.iter_mut().zip(odds.iter().flat_map(|odds| &odds.of_mine)) {
            if matches!(cell.tile, Tile::Covered | Tile::Question) {
                cell.odds = per_cent(*chance);
            }
        }
        // A paused board is hidden from screen readers as well as from the eye.
        if is_paused {
            cells.fill(ui::MineCell { odds: -1, ..Default::default() });
        }
        let replayed =
            view.replay.and(game.last()).and_then(|last| game.grid().at(last.place).ok());
        let adapter: ui::Mines = view.adapter();
        adapter.set_cells(self.cells.replaced_by(cells));
        adapter.set_columns(game.grid().width as i32);
        adapter.set_rows(game.grid().height as i32);
        adapter.set_pointed(index_or_none(roles.last().map(|(cell, _)| *cell).or(replayed)));
        adapter.set_mines_left(game.mines_left());
    }
}

/// The two lines above the board, when the coach has nothing to say.
pub fn status(
    record: &Record<Mines>,
    card: &Scorecard,
    remark: Option<Message>,
) -> (Message, Option<Message>) {
    let (game, start) = (record.now(), record.start());
    let name =
        if start.is_from_a_file() { msg!("A board from a file") } else { Mines::title(card) };
    match (game.end(), start.rules) {
        (Some(End::Won), _) => {
            let (speed, efficiency) =
                (format!("{:.2}", card.speed()), 100 * card.bbbv / game.clicks().max(1));
            let figures =
                msg!("3BV {}, at {} a second. Efficiency {}%.", card.bbbv, speed, efficiency);
            let headline = msg!("Cleared in {}", written_time(card.milliseconds, true));
            (headline, Some(remark.into_iter().fold(figures, Message::then)))
        }
        (Some(End::Lost), _) => {
            (msg!("You hit a mine: {}% cleared, of 3BV {}", card.progress, card.bbbv), None)
        }
        _ if game.has_begun() => (name, None),
        _ if game.first().is_some() => (name, Some(msg!("This deal starts on the marked cell."))),
        (None, Rules::NoGuess) if start.layout.is_none() => {
            (name, Some(msg!("Open any cell. From there, logic alone clears the board.")))
        }
        (None, Rules::Standard) if start.layout.is_none() => {
            (name, Some(msg!("Open any cell. The first is always safe.")))
        }
        (None, _) => (name, Some(msg!("Open any cell. Even the first may be a mine."))),
    }
}
