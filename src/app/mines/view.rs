//! The game as the `.slint` files want it.

use super::coach::per_cent;
use super::{Field, MinesApp, statistics};
use crate::app::clock;
use crate::app::solo::Solo;
use crate::app::ui::{self, Role, Tile};
use crate::games::mines::{Cover, End, Mines, Rules};
use crate::play::Game;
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

impl MinesApp {
    pub(super) fn present_field(&self) {
        let (game, lesson, view) = (self.shown(), self.lesson(), self.ui::<ui::Mines>());
        let mut cells: Vec<ui::MineCell> =
            game.grid().cells().map(|cell| cell_view(game, cell)).collect();
        let roles: Vec<(usize, Role)> =
            lesson.roles.into_iter().chain(game.first().map(|cell| (cell, Role::Start))).collect();
        roles.iter().for_each(|(cell, role)| cells[*cell].role = *role);
        if let Some(odds) = self.shown_odds() {
            let covered = cells
                .iter_mut()
                .zip(&odds.of_mine)
                .filter(|(cell, _)| matches!(cell.tile, Tile::Covered | Tile::Question));
            covered.for_each(|(cell, chance)| cell.odds = per_cent(*chance));
        }
        // A paused board is hidden from screen readers as well as from the eye.
        if self.is_paused() {
            cells.fill(ui::MineCell { odds: -1, ..Default::default() });
        }
        self.table.cells.show(cells);

        let replayed =
            self.replay.and(game.last()).and_then(|last| game.grid().at(last.place).ok());
        let is_fixed = self.replay.is_some() || game.is_over();
        let time = if is_fixed { game.milliseconds() } else { self.table.clock.milliseconds() };
        let (headline, detail) = self.status();
        view.set_columns(game.grid().width as i32);
        view.set_rows(game.grid().height as i32);
        view.set_pointed(
            roles.last().map(|(cell, _)| *cell).or(replayed).map_or(-1, |cell| cell as i32),
        );
        view.set_mines_left(game.mines_left());
        view.set_time(clock::written(time, is_fixed).into());
        view.set_headline(self.say(&lesson.headline.unwrap_or(headline)));
        view.set_detail(
            lesson.detail.or(detail).map(|detail| self.say(&detail)).unwrap_or_default(),
        );
        view.set_interactive(self.is_interactive());
        view.set_under_way(self.is_under_way());
        view.set_paused(self.is_paused());
        view.set_over(game.is_over());
        view.set_shows_odds(self.table.coach.shows_odds);
    }

    fn status(&self) -> (Message, Option<Message>) {
        let (game, start) = (self.shown(), self.session.record().start());
        let name = match start.is_from_a_file() {
            true => msg!("A board from a file"),
            false => Field::name_of(&(start.size, start.rules)),
        };
        let bbbv = game.layout().filter(|_| game.is_over()).map_or(0, |layout| layout.bbbv());
        match (game.end(), start.rules) {
            (Some(End::Won), _) => {
                let efficiency = 100 * bbbv / game.clicks().max(1) as usize;
                let figures = msg!(
                    "3BV {}, at {} a second. Efficiency {}%.",
                    bbbv,
                    format!("{:.2}", statistics::speed(game)),
                    efficiency
                );
                let headline = msg!("Cleared in {}", clock::written(game.milliseconds(), true));
                (headline, Some(self.table.remark.iter().cloned().fold(figures, Message::then)))
            }
            (Some(End::Lost), _) => {
                (msg!("You hit a mine: {}% cleared, of 3BV {}", game.progress(), bbbv), None)
            }
            _ if game.has_begun() => (name, None),
            _ if game.first().is_some() => {
                (name, Some(msg!("This deal starts on the marked cell.")))
            }
            _ if start.layout.is_some() => {
                (name, Some(msg!("Open any cell. Even the first may be a mine.")))
            }
            (None, Rules::NoGuess) => {
                (name, Some(msg!("Open any cell. From there, logic alone clears the board.")))
            }
            (None, Rules::Standard) => {
                (name, Some(msg!("Open any cell. The first is always safe.")))
            }
            (None, Rules::Classic) => {
                (name, Some(msg!("Open any cell. Even the first may be a mine.")))
            }
        }
    }
}
