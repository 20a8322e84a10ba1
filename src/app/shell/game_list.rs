//! The rows of the Open screen. Each is made only when it scrolls into view.

use std::rc::Rc;
use std::sync::Arc;

use slint::{Model, ModelRc, ModelTracker};

use super::Table;
use crate::app::ui;
use crate::play::{Record, Summary};
use crate::store::{GameId, History, Session};
use crate::words::{Language, Result, isolated, msg};

enum Games<T: Table> {
    /// Newest first.
    Own { history: Arc<History<T::Game>>, on_table: GameId },
    /// From a file that holds several.
    Offered(Vec<Record<T::Game>>),
}

struct Rows<T: Table> {
    games: Games<T>,
    language: Language,
}

pub struct GameList<T: Table>(Rc<Rows<T>>);

impl<T: Table> GameList<T> {
    pub fn offering(games: Vec<Record<T::Game>>, language: Language) -> Self {
        Self(Rc::new(Rows { games: Games::Offered(games), language }))
    }

    /// `None` until the history has been read.
    pub fn of(session: &Session<T::Game>, language: Language) -> Option<Self> {
        let games =
            Games::Own { history: session.history()?.clone(), on_table: session.id().clone() };
        Some(Self(Rc::new(Rows { games, language })))
    }

    pub fn is_offering(&self) -> bool {
        matches!(self.0.games, Games::Offered(_))
    }

    pub fn is_out_of_date(&self, session: &Session<T::Game>) -> bool {
        let Games::Own { history, .. } = &self.0.games else { return false };
        session.history().is_some_and(|newest| !Arc::ptr_eq(newest, history))
    }

    pub fn model(&self) -> ModelRc<ui::GameRow> {
        self.0.clone().into()
    }

    /// Puts the game of a row on the table.
    pub fn open(&self, row: usize, session: &mut Session<T::Game>) -> Option<Result<()>> {
        Some(match &self.0.games {
            Games::Own { history, .. } => session.open(history.newest(row)?.0),
            Games::Offered(games) => session.import(games.get(row)?.clone()),
        })
    }
}

impl<T: Table> Rows<T> {
    fn row(&self, game: &Summary<T::Game>, begun: String, on_table: bool) -> ui::GameRow {
        let description = T::describe(&game.scorecard, self.language);
        ui::GameRow {
            players: description.title.into(),
            score: description.result.into(),
            begun: begun.into(),
            moves: game.played as i32,
            finished: game.is_over,
            assisted: game.assisted,
            on_table,
        }
    }
}

impl<T: Table> Model for Rows<T> {
    type Data = ui::GameRow;

    fn row_count(&self) -> usize {
        match &self.games {
            Games::Own { history, .. } => history.games().len(),
            Games::Offered(games) => games.len(),
        }
    }

    fn row_data(&self, row: usize) -> Option<ui::GameRow> {
        Some(match &self.games {
            Games::Own { history, on_table } => {
                let (id, game) = history.newest(row)?;
                let begun = id.begun().map(|time| time.format("%Y-%m-%d %H:%M").to_string());
                self.row(game, begun.unwrap_or_else(|| isolated(id.name())), id == on_table)
            }
            Games::Offered(games) => {
                let number = msg!("game {}", row + 1).text(self.language);
                self.row(&Summary::of(games.get(row)?), number, false)
            }
        })
    }

    fn model_tracker(&self) -> &dyn ModelTracker {
        &()
    }
}
