//! How the shell brings a table forward, lends it a context, and carries out what it asks for.

use std::rc::Rc;

use slint::ComponentHandle;

use super::Shell;
use crate::app::platform;
use crate::app::shell::Context;
use crate::app::shell::context::{Request, Timings};
use crate::app::shell::host::{AnyHost, TableCommand};
use crate::app::shell::notices::Topic;
use crate::app::ui::{GameId, Screen};
use crate::store::Source;
use crate::words::Result;

impl Shell {
    /// Lends a table what it needs for some work, and then carries out what it asked for.
    pub(super) fn lend<T>(
        &mut self,
        table: usize,
        work: impl FnOnce(&mut dyn AnyHost, &mut Context) -> T,
    ) -> T {
        let screen = (table == self.tables.current()).then_some(self.screen);
        let host = self.tables.open[table].1.as_mut();
        let mut context = Context {
            now: platform::now(),
            settings: self.preferences.settings(),
            has_faulty_settings: self.preferences.fault().is_some(),
            language: self.preferences.language(),
            timings: Timings::of(&self.window.global()),
            waker: &self.waker,
            screen,
            is_replaying: host.status().is_replaying,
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
                // A table in the background has no say over the screen.
                _ if screen.is_none() => {}
                Request::Show(screen) => self.show(screen),
                Request::Refuse(problem) => self.refuse(problem),
                Request::Arrive => self.arrive(),
                Request::PauseReplay => self.tell_table(TableCommand::PauseReplay),
                Request::Copy(text, news) => {
                    self.window.invoke_copy(text.into());
                    self.announce(news);
                }
            }
        }
        result
    }

    /// Runs some work that belongs to no table, such as a change of one game's settings.
    pub fn lend_context(&mut self, work: &mut dyn FnMut(&mut Context)) {
        self.lend(self.tables.current(), |_, context| work(context));
    }

    pub fn tell_table(&mut self, command: TableCommand) {
        self.lend(self.tables.current(), |host, context| host.run(command, context));
    }

    /// Runs a callback of a table's own. A problem leaves once the player has made another move.
    fn dispatch(&mut self, game: GameId, work: &mut dyn FnMut(&mut Context)) {
        if game == self.tables.game().id {
            let moves = self.tables.host().status().moves_played;
            self.lend_context(work);
            if self.tables.host().status().moves_played != moves {
                self.notices.clear(Topic::Table);
            }
        }
    }

    pub fn import(&mut self, source: Source) -> Result<()> {
        self.lend(self.tables.current(), |host, context| host.import(source, context))
    }

    pub fn receive_invitation(&mut self, text: &str) {
        self.show(Screen::Online);
        self.dialog.problem = None;
        self.lend(self.tables.current(), |host, context| host.receive_invitation(text, context));
    }

    pub fn switch_to(&mut self, id: GameId) {
        let game = self.games.iter().find(|game| game.id == id && id != self.tables.game().id);
        if let Some(game) = game {
            self.tell_table(TableCommand::Suspend);
            self.tables.switch_to(
                game,
                &self.folders.data,
                self.preferences.settings(),
                &self.waker,
            );
            self.bring_table_forward();
        }
    }

    pub(super) fn bring_table_forward(&mut self) {
        let (game, handle, memory) = (self.tables.game(), self.handle.clone(), self.memory.clone());
        let lender = move |work: &mut dyn FnMut(&mut Context)| {
            handle.act(|shell| shell.dispatch(game.id, work))
        };
        self.tables.host().connect(&self.window, Rc::new(lender));
        self.writer.run(move || drop(memory.set([("window", "game", game.name.into())])));
        self.arrive();
    }

    fn arrive(&mut self) {
        self.arrivals = self.arrivals.wrapping_add(1);
        self.notices.leave_game();
        self.show(Screen::Table);
    }
}
