//! The rows of the list of games. Each is made only when it scrolls into view.

use std::cell::RefCell;
use std::collections::{HashMap, HashSet};
use std::rc::Rc;
use std::sync::Arc;

use brav_core::play::{Database, Formats, Record, Summary, Task, Waker};
use brav_core::words::{Language, isolated, msg};
use brav_store::{Library, SaveId};
use slint::{Image, Model, ModelNotify, ModelRc, ModelTracker};

use super::catalogue::Catalogue;
use super::when::when;
use crate::shell::{Context, People, Results, Sketch, model};
use crate::ui::{self, DatabaseOrder, GameFilter};

/// At most this many pictures are kept, so that scrolling through a long list takes no more memory.
const MOST_PICTURES: usize = 100;

pub enum Games<T: Results> {
    /// The player's games, or those that they have deleted.
    Own { catalogue: Catalogue<T::Game>, on_table: SaveId, library: Library },
    /// A database, with the position on the table.
    Offered { database: Arc<Database<T::Game>>, position: T::Game },
}

struct GameRows<T: Results> {
    games: Games<T>,
    /// For each row, its game's place in the catalogue or the database.
    places: RefCell<Vec<usize>>,
    stars: RefCell<HashSet<SaveId>>,
    people: Rc<People>,
    language: Language,
    /// The pictures, by place. A picture needs its game to be read from disk, so it appears after its row.
    pictures: RefCell<HashMap<usize, ModelRc<Image>>>,
    /// The places that were shown without a picture, the latest last.
    wanted: RefCell<Vec<usize>>,
    waker: Waker,
    changes: ModelNotify,
}

pub struct GameList<T: Results> {
    rows: Rc<GameRows<T>>,
    sketching: Option<Task<(usize, Option<Sketch>)>>,
}

impl<T: Results> GameList<T> {
    pub fn new(
        games: Games<T>,
        stars: HashSet<SaveId>,
        filter: &GameFilter,
        context: &Context,
    ) -> Self {
        let rows = GameRows {
            games,
            places: RefCell::default(),
            stars: stars.into(),
            people: context.people.clone(),
            language: context.language,
            pictures: RefCell::default(),
            wanted: RefCell::default(),
            waker: context.waker.clone(),
            changes: ModelNotify::default(),
        };
        let list = Self { rows: Rc::new(rows), sketching: None };
        list.sift(filter);
        list
    }

    pub fn sift(&self, filter: &GameFilter) {
        self.rows.places.replace(match &self.rows.games {
            Games::Own { catalogue, .. } => catalogue.select(filter, &self.rows.stars.borrow()),
            Games::Offered { database, position } => {
                let places = match filter.at_position {
                    true => T::Game::explore(database, position).games,
                    false => (0..database.games.len()).collect(),
                };
                let mut places = database.search(places, &filter.words);
                match filter.order {
                    DatabaseOrder::File => {}
                    DatabaseOrder::Date => database.sort_by_date(&mut places),
                    DatabaseOrder::Players => database.sort_by_players(&mut places),
                }
                places
            }
        });
        self.rows.changes.reset();
    }

    /// Gives a row the picture that is ready, and begins the next that is wanted.
    pub fn update(&mut self, waker: &Waker) {
        if let Some(Ok((place, sketch))) = Task::finished(&mut self.sketching) {
            self.rows.show_picture(place, sketch);
        }
        let Games::Own { catalogue, library, .. } = &self.rows.games else { return };
        if self.sketching.is_none()
            && let Some(place) = self.rows.wanted.borrow_mut().pop()
            && let Some((id, _)) = catalogue.history.newest(place)
        {
            let (id, library) = (id.clone(), library.clone());
            // An unreadable file only lacks its picture here. The error is reported if the player opens it.
            let read = move || library.read::<T::Game>(&id).ok();
            let sketch = |record: Record<T::Game>| {
                T::sketch(if record.has_ended() { record.end() } else { record.now() })
            };
            self.sketching = Some(Task::spawn(waker, move |_| {
                Ok((place, read().map(|(record, _)| sketch(record))))
            }));
        }
    }

    pub fn model(&self) -> ModelRc<ui::GameRow> {
        self.rows.clone().into()
    }

    pub fn id_in(&self, row: usize) -> Option<&SaveId> {
        let Games::Own { catalogue, .. } = &self.rows.games else { return None };
        Some(catalogue.history.newest(self.rows.place_of(row)?)?.0)
    }

    pub fn offered_in(&self, row: usize) -> Option<&Record<T::Game>> {
        let Games::Offered { database, .. } = &self.rows.games else { return None };
        Some(&database.games[self.rows.place_of(row)?].record)
    }

    /// The row stays even in a list of starred games, so that a slip can be undone.
    pub fn show_stars(&self, stars: HashSet<SaveId>, row: usize) {
        self.rows.stars.replace(stars);
        self.rows.changes.row_changed(row);
    }
}

impl<T: Results> GameRows<T> {
    fn place_of(&self, row: usize) -> Option<usize> {
        self.places.borrow().get(row).copied()
    }

    fn row(&self, game: &Summary<T::Game>, begun: String) -> ui::GameRow {
        let description = T::describe(game, &self.people, self.language);
        let heirs = (0..).zip(self.people.others()).filter(|(_, heir)| T::can_give(game, heir.id));
        ui::GameRow {
            players: description.title.into(),
            score: description.result.into(),
            begun: begun.into(),
            note: description.note.into(),
            // The discs of a position that was set up are no moves of this game.
            moves: if game.has_begun() { game.played as i32 } else { 0 },
            finished: game.is_over,
            resigned: game.resigned.is_some(),
            assisted: game.assisted,
            has_verdict: description.verdict.is_some(),
            verdict: description.verdict.unwrap_or_default(),
            heirs: model(heirs.map(|(place, _)| place)),
            ..Default::default()
        }
    }

    fn picture(&self, place: usize) -> ModelRc<Image> {
        self.pictures.borrow().get(&place).cloned().unwrap_or_else(|| {
            let mut wanted = self.wanted.borrow_mut();
            wanted.retain(|other| *other != place);
            wanted.push(place);
            // Rows that were scrolled past long ago are asked for again if they come back.
            let forgotten = wanted.len().saturating_sub(MOST_PICTURES);
            wanted.drain(..forgotten);
            self.waker.wake();
            ModelRc::default()
        })
    }

    fn show_picture(&self, place: usize, sketch: Option<Sketch>) {
        if self.pictures.borrow().len() >= MOST_PICTURES {
            self.pictures.take();
        }
        let picture = sketch.map(|sketch| sketch.images()).unwrap_or_default();
        self.pictures.borrow_mut().insert(place, picture);
        let row = self.places.borrow().iter().position(|other| *other == place);
        row.into_iter().for_each(|row| self.changes.row_changed(row));
    }
}

impl<T: Results> Model for GameRows<T> {
    type Data = ui::GameRow;

    fn row_count(&self) -> usize {
        self.places.borrow().len()
    }

    fn row_data(&self, row: usize) -> Option<ui::GameRow> {
        let place = self.place_of(row)?;
        Some(match &self.games {
            Games::Own { catalogue, on_table, .. } => {
                let (id, game) = catalogue.history.newest(place)?;
                ui::GameRow {
                    picture: self.picture(place),
                    on_table: id == on_table,
                    is_best: catalogue.is_best(place),
                    is_starred: self.stars.borrow().contains(id),
                    ..self.row(game, when(id, self.language))
                }
            }
            Games::Offered { database, .. } => {
                let game = &database.games[place];
                let event = match &*game.event {
                    "" => msg!("game {}", place + 1).text(self.language),
                    event => isolated(event),
                };
                let picture = T::sketch(game.record.now()).images();
                ui::GameRow {
                    picture,
                    has_verdict: false,
                    ..self.row(&Summary::of(&game.record), event)
                }
            }
        })
    }

    fn model_tracker(&self) -> &dyn ModelTracker {
        &self.changes
    }
}
