//! How the shell brings a table forward, gives it a context, and carries out what it asks for.

use std::rc::Rc;

use brav_core::words::Result;
use brav_store::Source;
use slint::ComponentHandle;

use super::Shell;
use crate::platform;
use crate::shell::context::{Request, Timings};
use crate::shell::host::{AnyHost, TableCommand};
use crate::shell::notices::Topic;
use crate::shell::{Context, TableEvent};
use crate::ui::{GameId, Screen};

impl Shell {
    /// Gives a table what it needs for some work, and then carries out what it asked for.
    pub(super) fn with_table<T>(
        &mut self,
        table: usize,
        work: impl FnOnce(&mut dyn AnyHost, &mut Context) -> T,
    ) -> T {
        let screen = (table == self.tables.current()).then_some(self.screen);
        let host = self.tables.open[table].1.as_mut();
        let mut context = Context {
            now: platform::now(),
            settings: self.preferences.settings(),
            people: &self.people,
            has_faulty_settings: self.preferences.fault().is_some(),
            language: self.preferences.language(),
            timings: Timings::of(&self.window.global()),
            waker: &self.waker,
            screen,
            has_focus: self.has_focus,
            requests: Vec::new(),
        };
        let result = work(host, &mut context);
        for request in context.requests {
            match request {
                Request::Sound(sound) => self.sound(sound),
                Request::News(news) => self.announce(news),
                Request::Problem(problem) => self.notices.report(Topic::Table, problem),
                Request::Set(setting, text) => self.change_setting(setting.key, &text),
                Request::WakeAt(time) => self.wake_at(Some(time)),
                Request::Refuse(problem) if screen.is_none() => {
                    self.notices.report(Topic::Table, problem)
                }
                // A table in the background has no say over the screen.
                _ if screen.is_none() => {}
                Request::Show(screen) => self.show(screen),
                Request::Refuse(problem) => self.refuse(problem),
                Request::Arrive => self.arrive(),
                Request::Copy(text, news) => {
                    self.window.invoke_copy(text.into());
                    self.announce(news);
                }
            }
        }
        result
    }

    /// Collects and then updates every table. Only collecting may change the screen or the game, so
    /// one pass is enough.
    pub(super) fn update_tables(&mut self) {
        for table in 0..self.tables.open.len() {
            self.with_table(table, |host, context| host.collect(context));
        }
        let scene = (self.screen, self.arrivals);
        for table in 0..self.tables.open.len() {
            self.with_table(table, |host, context| host.update(context));
        }
        debug_assert_eq!((self.screen, self.arrivals), scene, "an update must change neither");
    }

    /// Runs some work that belongs to no table, such as a change of one game's settings.
    pub fn with_context(&mut self, work: &mut dyn FnMut(&mut Context)) {
        self.with_table(self.tables.current(), |_, context| work(context));
    }

    pub fn tell_table(&mut self, command: TableCommand) {
        self.with_table(self.tables.current(), |host, context| host.run(command, context));
    }

    /// Runs a callback of the table in front. If a move is made or undone, that table's problem
    /// notices are cleared.
    fn dispatch(&mut self, game: GameId, work: &mut dyn FnMut(&mut Context)) {
        if game == self.tables.game().id {
            let moves = self.tables.host().moves_played();
            self.with_context(work);
            if self.tables.host().moves_played() != moves {
                self.notices.clear(Topic::Table);
            }
        }
    }

    pub fn import(&mut self, source: Source) -> Result<()> {
        self.notices.clear(Topic::Table);
        self.dialog.problem = None;
        self.with_table(self.tables.current(), |host, context| host.import(source, context))
    }

    pub fn receive_invitation(&mut self, text: &str) {
        self.show(Screen::Online);
        self.dialog.problem = None;
        self.tell_table(TableCommand::Tell(TableEvent::Invitation(text)));
    }

    pub fn switch_to(&mut self, id: GameId) {
        let game = self.games.iter().find(|game| game.id == id && id != self.tables.game().id);
        if let Some(game) = game {
            self.tell_table(TableCommand::Tell(TableEvent::Suspended));
            self.tables.switch_to(game, &self.people, self.preferences.settings(), &self.autosave);
            self.bring_table_forward();
        }
    }

    pub(super) fn bring_table_forward(&mut self) {
        let (game, handle, memory) = (self.tables.game(), self.handle.clone(), self.memory.clone());
        let runner = move |work: &mut dyn FnMut(&mut Context)| {
            handle.act(|shell| shell.dispatch(game.id, work))
        };
        self.tables.host().connect(&self.window, Rc::new(runner));
        self.writer.run(move || drop(memory.set([("window", "game", game.name.into())])));
        self.arrive();
    }

    fn arrive(&mut self) {
        self.arrivals = self.arrivals.wrapping_add(1);
        self.notices.leave_game();
        self.show(Screen::Table);
    }
}
