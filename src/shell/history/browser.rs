//! The list of games in History: which games it shows, and what is done to one.

use std::path::Path;
use std::sync::Arc;

use brav_core::play::{Database, PersonId, Task};
use brav_core::words::{Message, Result, msg};
use brav_store::{History, OpenDatabase, SaveId, Session, Source};
use slint::Model;

use super::catalogue::Catalogue;
use super::game_list::{GameList, Games};
use super::tidying;
use crate::shell::{Context, People, Table, TableEvent, Tabletop, View};
use crate::ui::{self, GameFilter, GameKind, Screen};

/// A larger file is read in the background.
const QUICKLY_READ: u64 = 256 << 10;
/// More games than this are catalogued in the background.
const QUICKLY_CATALOGUED: usize = 500;

pub struct Browser<T: Table> {
    /// The list exists only while the screen shows.
    list: Option<GameList<T>>,
    /// The player's games as they stood when the list was last asked for.
    listed: Option<Arc<History<T::Game>>>,
    cataloguing: Option<Task<Catalogue<T::Game>>>,
    filter: GameFilter,
    /// The list was left for one of its games, and the player may come back for the next that fits.
    keeps_filter: bool,
    /// The game that has just been deleted.
    deleted: Option<SaveId>,
    /// The player has just opened the file being read. Otherwise it is the remembered database,
    /// loading again.
    is_importing: bool,
}

pub enum RowAction {
    ToggleStar,
    Delete,
    Restore,
    Give(PersonId),
}

/// What came of reading a file.
pub struct Opened {
    /// The file held one game, which is on the table now.
    pub is_on_table: bool,
    pub warning: Option<Message>,
}

impl<T: Table> Browser<T> {
    pub fn new() -> Self {
        Self {
            list: None,
            listed: None,
            cataloguing: None,
            filter: GameFilter::default(),
            keeps_filter: false,
            deleted: None,
            is_importing: false,
        }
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
        self.filter = GameFilter { in_database: true, ..Default::default() };
        self.drop_list();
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
            table.handle(TableEvent::Imported, context);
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
        self.drop_list();
        Some(opened)
    }

    fn drop_list(&mut self) {
        (self.list, self.listed, self.cataloguing) = (None, None, None);
    }

    pub fn set_filter(&mut self, filter: GameFilter) {
        let source = |filter: &GameFilter| (filter.in_database, filter.kind == GameKind::Deleted);
        if source(&filter) != source(&self.filter) {
            self.drop_list();
        }
        self.list.iter().for_each(|list| list.sift(&filter));
        self.filter = filter;
    }

    /// Whether the list holds only the games that reach the position on the table.
    pub fn follows_position(&self) -> bool {
        self.filter.at_position
    }

    /// Puts the game of a row on the table. A deleted one is restored first.
    pub fn open(&mut self, row: usize, session: &mut Session<T::Game>) -> Result<()> {
        self.keeps_filter = true;
        if let Some(offered) = self.list.as_ref().and_then(|list| list.offered_in(row)) {
            return session.look_at(offered.clone());
        }
        let Some(id) = self.id_in(row) else { return Ok(()) };
        if self.filter.kind == GameKind::Deleted {
            session.restore(&id)?;
            self.filter.kind = GameKind::All;
        }
        session.open(&id)
    }

    pub fn has_row(&self, row: usize) -> bool {
        self.list.as_ref().is_some_and(|list| row < list.model().row_count())
    }

    /// The player's own game in a row of the list.
    pub fn id_in(&self, row: usize) -> Option<SaveId> {
        self.list.as_ref()?.id_in(row).cloned()
    }

    pub fn act(
        &mut self,
        row: usize,
        action: RowAction,
        table: &mut T,
        context: &mut Context,
    ) -> Result<()> {
        let Some(id) = self.id_in(row) else { return Ok(()) };
        match action {
            RowAction::ToggleStar => {
                let library = &table.top().session.saves().library;
                library.set_star(&id, !library.stars().contains(&id))?;
                self.list.iter().for_each(|list| list.show_stars(library.stars(), row));
            }
            RowAction::Delete => {
                self.deleted = None;
                tidying::delete(table, &id, context)?;
                self.deleted = Some(id);
            }
            RowAction::Restore => {
                self.deleted = None;
                tidying::restore(table, &id, context)?;
            }
            RowAction::Give(heir) => tidying::give(table, &id, heir, context)?,
        }
        Ok(())
    }

    pub fn undo_deletion(&mut self, table: &mut T, context: &mut Context) -> Result<()> {
        self.deleted.take().map_or(Ok(()), |id| tidying::restore(table, &id, context))
    }

    /// `in_play` is the game that the player will go back to, if they are only looking at another.
    pub fn update(
        &mut self,
        top: &mut Tabletop<T::Game, T::Mode>,
        in_play: Option<&SaveId>,
        context: &mut Context,
    ) {
        match context.screen {
            Some(Screen::Open) => self.keeps_filter = false,
            // Sharing a game leads back to the list as it was.
            Some(Screen::Save) => return,
            _ => {
                let GameFilter { words, kind, best_first, order, .. } = self.filter.clone();
                let kept = self.keeps_filter.then_some(GameFilter {
                    words,
                    kind,
                    best_first,
                    order,
                    ..Default::default()
                });
                (self.filter, self.deleted) = (kept.unwrap_or_default(), None);
                return self.drop_list();
            }
        }
        if self.filter.in_database {
            top.database.want(context.waker);
            self.list_database(top, context);
        } else {
            context.attempt(|context| self.list_own_games(&top.session, in_play, context));
        }
        if let Some(list) = &mut self.list {
            list.update(context.waker);
        }
    }

    fn list_database(&mut self, top: &Tabletop<T::Game, T::Mode>, context: &Context) {
        if let Some(database) = top.database.games.clone().filter(|_| self.list.is_none()) {
            let games = Games::Offered { database, position: top.shown().now().clone() };
            self.list = Some(GameList::new(games, Default::default(), &self.filter, context));
        }
    }

    /// Lists the games again if they have changed. The old list stays in sight until the new one is ready.
    fn list_own_games(
        &mut self,
        session: &Session<T::Game>,
        in_play: Option<&SaveId>,
        context: &Context,
    ) -> Result<()> {
        let (own, are_deleted) = (&session.saves().library, self.filter.kind == GameKind::Deleted);
        let library = if are_deleted { own.deleted() } else { own.clone() };
        let mut catalogue = Task::finished(&mut self.cataloguing).transpose()?;
        let is_new = |history: &&Arc<_>| {
            self.listed.as_ref().is_none_or(|listed| !Arc::ptr_eq(listed, history))
        };
        if let Some(history) = session.history().filter(is_new) {
            self.listed = Some(history.clone());
            let history = if are_deleted {
                History::of_folder(library.folder().into())?.into()
            } else {
                history.clone()
            };
            let is_long = history.games().len() > QUICKLY_CATALOGUED;
            let (people, language) = (People::clone(context.people), context.language);
            let make = move || Catalogue::of::<T>(history, are_deleted, &people, language);
            (catalogue, self.cataloguing) = match is_long {
                true => (None, Some(Task::spawn(context.waker, move |_| Ok(make())))),
                false => (Some(make()), None),
            };
        }
        if let Some(catalogue) = catalogue {
            let games = Games::Own {
                catalogue,
                on_table: in_play.unwrap_or(session.id()).clone(),
                library,
            };
            self.list = Some(GameList::new(games, own.stars(), &self.filter, context));
        }
        Ok(())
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
        files.set_has_just_deleted(self.deleted.is_some());
        files.set_is_loading(self.list.is_none());
    }
}
