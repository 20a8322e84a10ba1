//! The Open screen: reading a file of games, and choosing which games to list.

use std::path::Path;

use brav_core::play::{Database, Formats};
use brav_core::words::{Message, Result, msg};
use brav_store::{OpenDatabase, SaveId, Session, Source};

use super::game_list::GameList;
use super::{Context, Table, TableEvent, Tabletop, View};
use crate::ui::{self, GameFilter, Screen};

/// A larger file is read in the background.
const QUICKLY_READ: u64 = 256 << 10;

pub struct Browser<T: Table> {
    /// The list exists only while the screen shows.
    list: Option<GameList<T>>,
    filter: GameFilter,
    /// The player has just opened the file being read. Otherwise it is the remembered database,
    /// loading again.
    is_importing: bool,
}

/// What came of reading a file.
pub struct Opened {
    /// The file held one game, which is on the table now.
    pub is_on_table: bool,
    pub warning: Option<Message>,
}

impl<T: Table> Browser<T> {
    pub fn new() -> Self {
        Self { list: None, filter: GameFilter::default(), is_importing: false }
    }

    /// Reads games from a file or pasted text. Gives `None` if a large file is being read in the background.
    pub fn import(
        &mut self,
        source: Source,
        table: &mut T,
        context: &mut Context,
    ) -> Result<Option<Opened>> {
        let path = if let Source::File(path) = source { Some(path) } else { None };
        match path.filter(|_| source.size::<T::Game>() > QUICKLY_READ) {
            Some(path) => {
                table.top_mut().database.load(path, context.waker);
                self.is_importing = true;
                self.offer_database(context);
                Ok(None)
            }
            None => {
                let opened = self.receive(path, source.games()?, table, context)?;
                if !opened.is_on_table {
                    self.offer_database(context);
                }
                Ok(Some(opened))
            }
        }
    }

    fn offer_database(&mut self, context: &mut Context) {
        (self.list, self.filter) = (None, GameFilter { in_database: true, ..Default::default() });
        context.show(Screen::Open);
    }

    fn receive(
        &mut self,
        path: Option<&Path>,
        mut database: Database<T::Game>,
        table: &mut T,
        context: &mut Context,
    ) -> Result<Opened> {
        let warning = database.warning();
        let is_on_table = database.games.len() == 1;
        if is_on_table {
            table.handle(TableEvent::Suspended, context);
            table.top_mut().session.import(database.games.remove(0).record)?;
        } else {
            table.top_mut().database.replace(path, database);
        }
        Ok(Opened { is_on_table, warning })
    }

    /// Takes in a file that was read in the background, once the reading has ended.
    pub fn collect(&mut self, table: &mut T, context: &mut Context) -> Option<Result<Opened>> {
        let (path, games) = table.top_mut().database.arrival()?;
        let is_importing = std::mem::take(&mut self.is_importing);
        let opened = games.and_then(|database| match is_importing {
            true => self.receive(Some(&path), database, table, context),
            false => {
                table.top_mut().database.replace(Some(&path), database);
                Ok(Opened { is_on_table: false, warning: None })
            }
        });
        if opened.is_err() {
            self.filter.in_database = false;
            table.top_mut().database.path.take_if(|remembered| *remembered == path);
        }
        self.list = None;
        Some(opened)
    }

    pub fn set_filter(&mut self, filter: GameFilter) {
        (self.filter, self.list) = (filter, None);
    }

    /// Whether the list holds only the games that reach the position on the table.
    pub fn follows_position(&self) -> bool {
        self.filter.at_position
    }

    /// Puts the game of a row on the table.
    pub fn open(&self, row: usize, session: &mut Session<T::Game>) -> Option<Result<()>> {
        self.list.as_ref()?.open(row, session)
    }

    /// The player's own game in a row of the list.
    pub fn id_in(&self, row: usize) -> Option<SaveId> {
        self.list.as_ref()?.id_in(row).cloned()
    }

    pub fn update(&mut self, top: &mut Tabletop<T::Game, T::Mode>, context: &Context) {
        if context.screen != Some(Screen::Open) {
            // Keep the search words, so that the player can come back and open the next match.
            (self.list, self.filter.in_database, self.filter.at_position) = (None, false, false);
            return;
        }
        if self.filter.in_database {
            top.database.want(context.waker);
        }
        if self.list.as_ref().is_none_or(|list| list.is_out_of_date(&top.session)) {
            self.list = if self.filter.in_database {
                self.search(top, context)
            } else {
                GameList::of(&top.session, context)
            };
        }
        if let Some(list) = &mut self.list {
            list.update(context.waker);
        }
    }

    fn search(&self, top: &Tabletop<T::Game, T::Mode>, context: &Context) -> Option<GameList<T>> {
        let database = top.database.games.clone()?;
        let places: Vec<usize> = match self.filter.at_position {
            true => T::Game::explore(&database, top.shown().now()).games,
            false => (0..database.games.len()).collect(),
        };
        let places = database.search(places, &self.filter.words);
        Some(GameList::offering(database, places, context))
    }

    pub fn draw(&self, database: &OpenDatabase<T::Game>, view: &View) {
        let files: ui::Files = view.adapter();
        let pasted = || database.games.as_ref().map(|_| view.say(&msg!("the pasted text")));
        files.set_database(database.name().map(Into::into).or_else(pasted).unwrap_or_default());
        files.set_database_games(database.games.as_ref().map_or(0, |all| all.games.len() as i32));
        files.set_progress(database.per_cent().map_or(-1, |per_cent| per_cent as i32));
        files.set_filter(self.filter.clone());
        files.set_games(self.list.as_ref().map(GameList::model).unwrap_or_default());
        files.set_is_offering(self.filter.in_database);
        files.set_is_loading(self.list.is_none());
    }
}
