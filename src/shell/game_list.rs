//! The rows of the Open screen. Each is made only when it scrolls into view.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;
use std::sync::Arc;

use brav_core::play::{Database, Summary, Task, Waker};
use brav_core::words::{Language, Result, isolated, msg, written_date};
use brav_store::{History, Library, SaveId, Session};
use slint::{Image, Model, ModelNotify, ModelRc, ModelTracker};

use super::{Context, People, Results, Sketch, model};
use crate::ui;

/// At most this many pictures are kept, so that scrolling through a long list takes no more memory.
const MOST_PICTURES: usize = 100;

enum Games<T: Results> {
    /// The player's own games, newest first.
    Own { history: Arc<History<T::Game>>, on_table: SaveId, library: Library },
    /// Some of a database's games, given by their indices in it.
    Offered { database: Arc<Database<T::Game>>, places: Vec<usize> },
}

struct GameRows<T: Results> {
    games: Games<T>,
    people: Rc<People>,
    language: Language,
    /// The pictures, by row. A picture needs its game to be read from disk, so it appears after its row.
    pictures: RefCell<HashMap<usize, ModelRc<Image>>>,
    /// The rows that were shown without a picture, the latest last.
    wanted: RefCell<Vec<usize>>,
    waker: Waker,
    changes: ModelNotify,
}

pub struct GameList<T: Results> {
    rows: Rc<GameRows<T>>,
    sketching: Option<Task<(usize, Option<Sketch>)>>,
}

impl<T: Results> GameList<T> {
    fn new(games: Games<T>, context: &Context) -> Self {
        let rows = GameRows {
            games,
            people: context.people.clone(),
            language: context.language,
            pictures: RefCell::default(),
            wanted: RefCell::default(),
            waker: context.waker.clone(),
            changes: ModelNotify::default(),
        };
        Self { rows: Rc::new(rows), sketching: None }
    }

    pub fn offering(
        database: Arc<Database<T::Game>>,
        places: Vec<usize>,
        context: &Context,
    ) -> Self {
        Self::new(Games::Offered { database, places }, context)
    }

    /// Lists the player's own games. Gives `None` until the history has been read.
    pub fn of(session: &Session<T::Game>, context: &Context) -> Option<Self> {
        let games = Games::Own {
            history: session.history()?.clone(),
            on_table: session.id().clone(),
            library: session.saves().library.clone(),
        };
        Some(Self::new(games, context))
    }

    /// Gives a row the picture that is ready, and begins the next that is wanted.
    pub fn update(&mut self, waker: &Waker) {
        if let Some(Ok((row, sketch))) = Task::finished(&mut self.sketching) {
            self.rows.show_picture(row, sketch);
        }
        let Games::Own { history, library, .. } = &self.rows.games else { return };
        if self.sketching.is_none()
            && let Some(row) = self.rows.wanted.borrow_mut().pop()
            && let Some((id, _)) = history.newest(row)
        {
            let (id, library) = (id.clone(), library.clone());
            // An unreadable file only lacks its picture here. The error is reported if the player opens it.
            let read = move || library.read::<T::Game>(&id).ok();
            self.sketching = Some(Task::spawn(waker, move |_| {
                Ok((row, read().map(|(record, _)| T::sketch(record.now()))))
            }));
        }
    }

    pub fn is_out_of_date(&self, session: &Session<T::Game>) -> bool {
        let Games::Own { history, .. } = &self.rows.games else { return false };
        session.history().is_some_and(|newest| !Arc::ptr_eq(newest, history))
    }

    pub fn model(&self) -> ModelRc<ui::GameRow> {
        self.rows.clone().into()
    }

    pub fn id_in(&self, row: usize) -> Option<&SaveId> {
        let Games::Own { history, .. } = &self.rows.games else { return None };
        Some(history.newest(row)?.0)
    }

    /// Puts the game of a row on the table.
    pub fn open(&self, row: usize, session: &mut Session<T::Game>) -> Option<Result<()>> {
        Some(match &self.rows.games {
            Games::Own { history, .. } => session.open(history.newest(row)?.0),
            Games::Offered { database, places } => {
                session.look_at(database.games[*places.get(row)?].record.clone())
            }
        })
    }
}

impl<T: Results> GameRows<T> {
    fn row(&self, game: &Summary<T::Game>, begun: String, on_table: bool) -> ui::GameRow {
        let description = T::describe(game, &self.people, self.language);
        ui::GameRow {
            players: description.title.into(),
            score: description.result.into(),
            begun: begun.into(),
            moves: game.played as i32,
            finished: game.is_over,
            resigned: game.resigned.is_some(),
            assisted: game.assisted,
            on_table,
            picture: ModelRc::default(),
            heirs: model(
                self.people
                    .others()
                    .enumerate()
                    .filter(|(_, heir)| T::can_give(game, heir.id))
                    .map(|(place, _)| place as i32),
            ),
        }
    }

    fn picture(&self, row: usize) -> ModelRc<Image> {
        self.pictures.borrow().get(&row).cloned().unwrap_or_else(|| {
            let mut wanted = self.wanted.borrow_mut();
            wanted.retain(|other| *other != row);
            wanted.push(row);
            // Rows that were scrolled past long ago are asked for again if they come back.
            let forgotten = wanted.len().saturating_sub(MOST_PICTURES);
            wanted.drain(..forgotten);
            self.waker.wake();
            ModelRc::default()
        })
    }

    fn show_picture(&self, row: usize, sketch: Option<Sketch>) {
        if self.pictures.borrow().len() >= MOST_PICTURES {
            self.pictures.take();
        }
        let picture = sketch.map(|sketch| sketch.images()).unwrap_or_default();
        self.pictures.borrow_mut().insert(row, picture);
        self.changes.row_changed(row);
    }
}

impl<T: Results> Model for GameRows<T> {
    type Data = ui::GameRow;

    fn row_count(&self) -> usize {
        match &self.games {
            Games::Own { history, .. } => history.games().len(),
            Games::Offered { places, .. } => places.len(),
        }
    }

    fn row_data(&self, row: usize) -> Option<ui::GameRow> {
        Some(match &self.games {
            Games::Own { history, on_table, .. } => {
                let (id, game) = history.newest(row)?;
                let begun = id.begun().map(|time| {
                    let day = written_date(time.date()).text(self.language);
                    format!("{day} {}", time.format("%H:%M"))
                });
                let begun = begun.unwrap_or_else(|| isolated(id.name()));
                ui::GameRow { picture: self.picture(row), ..self.row(game, begun, id == on_table) }
            }
            Games::Offered { database, places } => {
                let (number, game) = (places.get(row)? + 1, &database.games[places[row]]);
                let event = match &*game.event {
                    "" => msg!("game {}", number).text(self.language),
                    event => isolated(event),
                };
                let picture = T::sketch(game.record.now()).images();
                ui::GameRow { picture, ..self.row(&Summary::of(&game.record), event, false) }
            }
        })
    }

    fn model_tracker(&self) -> &dyn ModelTracker {
        &self.changes
    }
}
