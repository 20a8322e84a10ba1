//! What the shell does for every table alike, behind one type that hides which game it is.

use std::any::Any;
use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use brav_core::play::{Export, Formats, Notes, Record, Start};
use brav_core::settings::Settings;
use brav_core::words::{Language, Message, Result, joined, msg};
use brav_store::{Autosave, SaveId, Saves, Session, Source, save};

use super::bookmark::Bookmarker;
use super::ending::Announcer;
use super::files::Copies;
use super::history::opening::{open_best, open_row, show_opened_file};
use super::history::{Browser, Detour, RowAction, statistics};
use super::postcard::Postcard;
use super::{
    Change, Context, Dispatcher, EventRunner, People, Table, TableEvent, TableStatus, Tabletop,
    View, deal, playback,
};
use crate::ui::{self, AppWindow, Screen};

/// Undo repeats faster than a disk saves, and a crash would then bring back moves that were taken
/// back. So each one waits for its save, but never for longer than two frames.
const UNDO_PATIENCE: Duration = Duration::from_millis(32);

pub enum TableCommand<'a> {
    /// Passes an event on to the table.
    Tell(TableEvent<'a>),
    Undo,
    Redo,
    /// Puts the game on the clipboard.
    Copy,
    /// The same, with any variations and comments, wherever a replay stands.
    CopyWhole,
    /// Marks a game as assisted, since a copy that shows what it hides is being saved.
    Assist(SaveId),
    /// Hands the table's clocks to the autosave, before the program ends.
    SaveClocks,
    ScreenOpened(Screen),
    ChooseStatistics(usize),
    Filter(ui::GameFilter),
    OpenRow(usize),
    ActOnRow(usize, RowAction),
    UndoDeletion,
    /// Makes the game in a row of the list the one that the Share dialog is about.
    ShareRow(usize),
    /// Opens one of the ten best on the page of statistics that shows.
    OpenBest(usize),
    StartReplay,
    /// Opens a replay of the game at its end.
    Review,
    SeekReplay(usize),
    ToggleReplay,
    CloseReplay,
    SetReplaySpeed(f32),
}

/// A [`Host`] of any game.
pub trait AnyHost: Any {
    fn connect(&self, window: &AppWindow, runner: EventRunner);

    /// Sets the table for another player. Its callbacks stay bound.
    fn reopen(&mut self, people: &Rc<People>, settings: &Settings, autosave: &Autosave);
    fn run(&mut self, command: TableCommand, context: &mut Context);

    /// Opens a lone game, and lists several to choose from.
    fn import(&mut self, source: Source, context: &mut Context) -> Result<()>;

    fn collect(&mut self, context: &mut Context);

    fn update(&mut self, context: &mut Context);

    fn draw(&self, view: View);

    fn status(&self) -> TableStatus;

    fn moves_played(&self) -> usize;

    /// A warning if some saved games cannot be read.
    fn unreadable(&self) -> Option<Message>;

    fn is_given_away_by_copy(&self) -> bool;

    fn copies(&self) -> Copies;

    fn postcard(&self, language: Language) -> Postcard;

    #[cfg(test)]
    fn await_history(&self);
}

pub struct Host<T: Table> {
    pub table: Rc<RefCell<T>>,
    announcer: Announcer,
    browser: Browser<T>,
    bookmarker: Bookmarker,
    detour: Option<Detour>,
    /// The game from History that the Share dialog is about, in the place of the one on the table.
    shared: Option<(SaveId, Record<T::Game>)>,
    replay_speed: f32,
    /// The page of the Statistics screen that the player chose.
    statistics_page: Option<usize>,
    statistics_rows: statistics::StatisticsRows,
    #[cfg(test)]
    pub updates: usize,
}

impl<T: Table> Host<T> {
    fn set_table(people: &Rc<People>, settings: &Settings, autosave: &Autosave) -> T {
        let data = &people.current.folder;
        let session = Session::resume(Saves::open(data, autosave), || T::first_start(settings));
        T::new(Tabletop::new(session, people.clone()), data)
    }

    pub fn open(people: &Rc<People>, settings: &Settings, autosave: &Autosave) -> Box<dyn AnyHost> {
        Box::new(Self {
            table: Rc::new(RefCell::new(Self::set_table(people, settings, autosave))),
            announcer: Announcer::default(),
            browser: Browser::new(),
            bookmarker: Bookmarker::default(),
            shared: None,
            detour: None,
            replay_speed: 1.0,
            statistics_page: None,
            statistics_rows: Default::default(),
            #[cfg(test)]
            updates: 0,
        })
    }
}

fn undo_or_redo<T: Table>(table: &mut T, target: Option<usize>, context: &mut Context) {
    if let Some(played) = target.filter(|_| table.top().is_playing()) {
        let session = &mut table.top_mut().session;
        session.seek(played);
        session.saves().autosave.flush(UNDO_PATIENCE);
        table.handle(TableEvent::Changed(Change::Undo), context);
    }
}

fn draw_frame<T: Table>(table: &T, shared: Option<&Record<T::Game>>, view: &View) {
    let (top, steps, shell) = (table.top(), table.steps(), view.adapter::<ui::Shell>());
    let start = shared.unwrap_or(top.game()).start();
    shell.set_shares_from_history(shared.is_some());
    shell.set_can_undo(top.is_playing() && steps.undo.is_some());
    shell.set_can_redo(top.is_playing() && steps.redo.is_some());
    shell.set_can_replay(top.can_replay());
    shell.set_can_review(table.status().can_review);
    shell.set_assisted(top.game().assisted);
    shell.set_deal_code(start.code().unwrap_or_default().into());
    shell.set_deal_is_daily(start.dealt().is_some_and(|dealt| dealt.day.is_some()));
}

impl<T: Table> AnyHost for Host<T> {
    fn connect(&self, window: &AppWindow, runner: EventRunner) {
        T::connect(window, &Dispatcher::new(&self.table, runner));
    }

    fn reopen(&mut self, people: &Rc<People>, settings: &Settings, autosave: &Autosave) {
        self.table.replace(Self::set_table(people, settings, autosave));
        (self.announcer, self.browser) = (Announcer::default(), Browser::new());
        (self.bookmarker, self.detour) = Default::default();
    }

    fn run(&mut self, command: TableCommand, context: &mut Context) {
        let table = &mut *self.table.borrow_mut();
        match command {
            TableCommand::Tell(event) => table.handle(event, context),
            TableCommand::Undo if table.top().shown().is_live() => {
                table.handle(TableEvent::TakeBack, context)
            }
            TableCommand::Undo => undo_or_redo(table, table.steps().undo, context),
            TableCommand::Redo => undo_or_redo(table, table.steps().redo, context),
            TableCommand::CopyWhole if table.top().game().notes.are_handmade() => {
                let write =
                    T::Game::EXPORTS.first().map_or(save::to_text as _, |(_, write)| *write);
                table.copy(write(table.top().game()), context);
            }
            TableCommand::Copy | TableCommand::CopyWhole => {
                let shown = table.top().shown();
                let text = T::Game::export(shown).unwrap_or_else(|| save::to_text(shown));
                table.copy(text, context);
            }
            TableCommand::Assist(id) => _ = table.top_mut().session.assist_game(&id),
            TableCommand::SaveClocks => table.top_mut().session.save_clocks(),
            TableCommand::ScreenOpened(screen) => {
                if matches!(screen, Screen::Open | Screen::Statistics) {
                    table.top_mut().session.refresh_history();
                }
                self.statistics_page = None;
                self.shared.take_if(|_| screen != Screen::Save);
                table.handle(TableEvent::ScreenOpened(screen), context);
            }
            TableCommand::ChooseStatistics(page) => self.statistics_page = Some(page),
            TableCommand::Filter(filter) => self.browser.set_filter(filter),
            TableCommand::OpenRow(row) => context.attempt(|context| {
                open_row(table, &mut self.browser, &mut self.detour, row, context)
            }),
            TableCommand::ActOnRow(row, action) => {
                let shown = table.top().session.id().clone();
                context.attempt(|context| self.browser.act(row, action, table, context));
                // The game that was only being looked at has been deleted or given away.
                if let Some(detour) = self.detour.take_if(|_| *table.top().session.id() != shown) {
                    detour.end(table, context);
                }
            }
            TableCommand::UndoDeletion => {
                context.attempt(|context| self.browser.undo_deletion(table, context))
            }
            TableCommand::ShareRow(row) => context.attempt(|context| {
                if let Some(id) = self.browser.id_in(row) {
                    self.shared = Some((id.clone(), table.top().session.saved(&id)?));
                    context.show(Screen::Save);
                }
                Ok(())
            }),
            TableCommand::OpenBest(place) => context.attempt(|context| {
                open_best(table, &mut self.detour, self.statistics_page, place, context)
            }),
            TableCommand::StartReplay => playback::open(table, 0, true, context),
            TableCommand::Review => playback::open(table, usize::MAX, false, context),
            TableCommand::SeekReplay(moves) => playback::seek(table, moves, context),
            TableCommand::ToggleReplay => playback::toggle(table, context),
            TableCommand::SetReplaySpeed(speed) => self.replay_speed = speed.clamp(0.25, 8.0),
            TableCommand::CloseReplay => playback::close(table, context),
        }
    }

    fn import(&mut self, source: Source, context: &mut Context) -> Result<()> {
        let table = &mut *self.table.borrow_mut();
        if !table.take_in(source, context)?
            && let Some(opened) = self.browser.import(source, table, context)?
        {
            show_opened_file(table, opened, context);
        }
        Ok(())
    }

    fn collect(&mut self, context: &mut Context) {
        let table = &mut *self.table.borrow_mut();
        table.top_mut().people.clone_from(context.people);
        match self.browser.collect(table, context) {
            Some(Ok(opened)) => show_opened_file(table, opened, context),
            Some(Err(problem)) => context.refuse(problem),
            None => {}
        }
        self.bookmarker.resume(table, context);
        self.detour = self.detour.take().and_then(|detour| detour.follow(table, context));
        table.top_mut().session.poll();
        table.collect(context);
    }

    fn update(&mut self, context: &mut Context) {
        #[cfg(test)]
        {
            self.updates += 1;
        }
        let table = &mut *self.table.borrow_mut();
        playback::update(table, self.replay_speed, context);
        table.update(context);
        self.bookmarker.update(table, context);
        let top = table.top_mut();
        // The table may have asked for a new history just now.
        top.session.poll();
        top.session.take_problems().into_iter().for_each(|problem| context.report(problem));
        self.browser.update(top, self.detour.as_ref().map(|detour| &detour.left), context);
        if self.announcer.update(top.game().is_over(), top.is_playing(), context) {
            context.sound(table.ending(context.language).sound());
        }
    }

    fn draw(&self, view: View) {
        let table = &*self.table.borrow();
        let top = table.top();
        let view = View { shows_game: top.is_playing(), ..view };
        draw_frame(table, self.shared.as_ref().map(|(_, game)| game), &view);
        playback::draw(table, self.replay_speed, &view);
        self.browser.draw(&top.database, &view);
        match view.screen {
            Screen::NewGame => deal::draw(top.game(), &view),
            Screen::Save => {
                let endings = T::Game::EXPORTS.iter().map(|(ending, _)| format!(".{ending}"));
                view.adapter::<ui::Files>().set_other_endings(joined(endings, " ").into());
            }
            Screen::Statistics => {
                let pages =
                    top.session.history().map(|history| table.statistics(history, view.language));
                statistics::draw(pages, self.statistics_page, &self.statistics_rows, &view);
            }
            _ => {}
        }
        self.announcer.draw(|| table.ending(view.language), &view);
        table.draw(&view);
    }

    fn status(&self) -> TableStatus {
        self.table.borrow().status()
    }

    fn moves_played(&self) -> usize {
        self.table.borrow().top().game().played().len()
    }

    fn unreadable(&self) -> Option<Message> {
        let (count, cause) = self.table.borrow().top().session.history()?.unreadable.clone()?;
        Some(cause.at(msg!("Saved games that cannot be read and are left out ({})", count)))
    }

    fn is_given_away_by_copy(&self) -> bool {
        self.shared
            .as_ref()
            .map_or(self.table.borrow().top().game(), |(_, game)| game)
            .is_given_away_by_copy()
    }

    fn copies(&self) -> Copies {
        let table = self.table.borrow();
        let on_table = (table.top().session.id(), table.top().game());
        let (id, game) = self.shared.as_ref().map_or(on_table, |(id, game)| (id, game));
        let exports = T::Game::EXPORTS
            .iter()
            .map(|(ending, write): &Export<T::Game>| (*ending, write(game).into()));
        Copies {
            files: [(save::EXTENSION, save::to_text(game).into())]
                .into_iter()
                .chain(exports)
                .collect(),
            gives_away: game.is_given_away_by_copy().then(|| (T::ID, id.clone())),
        }
    }

    fn postcard(&self, language: Language) -> Postcard {
        let table = self.table.borrow();
        let top = table.top();
        Postcard::of::<T>(
            self.shared.as_ref().map_or(top.shown(), |(_, game)| game),
            &top.people,
            language,
        )
    }

    #[cfg(test)]
    fn await_history(&self) {
        self.table.borrow_mut().top_mut().session.await_history(Duration::from_secs(60));
    }
}
