//! The frame around the game: commands, which screen is open, and notices.

use slint::ComponentHandle;

use super::ui::{self, Command, Screen};
use super::{App, Rows, Table, action, switcher};
use crate::play::{Game, Start, code_of};
use crate::words::{Choice, Message};

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Problem,
    /// Lasts only as long as the settings file has the fault.
    Settings,
    News,
}

#[derive(Default)]
pub struct Notices {
    waiting: Vec<(Kind, Message)>,
    rows: Rows<ui::Notice>,
}

impl Notices {
    pub fn problem(&mut self, message: Message) {
        self.waiting.push((Kind::Problem, message));
    }

    /// News goes first, in the place of older news, since it passes by itself.
    pub fn news(&mut self, message: Message) {
        self.drop_news();
        self.waiting.insert(0, (Kind::News, message));
    }

    pub fn drop_news(&mut self) {
        self.waiting.retain(|(kind, _)| *kind != Kind::News);
    }

    pub fn about_settings(&mut self, messages: Vec<Message>) {
        self.waiting.retain(|(kind, _)| *kind != Kind::Settings);
        self.waiting.extend(messages.into_iter().map(|message| (Kind::Settings, message)));
    }

    fn dismiss_first(&mut self) {
        self.waiting.drain(..self.waiting.len().min(1));
    }
}

pub fn connect<T: Table>(app: &App<T>) {
    let shell: ui::Shell = app.ui();
    shell.set_version(env!("CARGO_PKG_VERSION").into());
    // What the last game set, and this one may never.
    shell.set_can_review(false);
    shell.set_just_ended(false);
    shell.set_notices(app.frame.notices.rows.model());
    shell.on_show(action!(app, |app, screen| app.show(screen)));
    shell.on_run(action!(app, |app, command| app.run(command)));
    shell.on_copy(action!(app, |app, text| app.frame.window.invoke_copy(text)));
    shell.on_switch(action!(app, |app, name| {
        if let Some(game) = switcher::named(&name).filter(|game| game.name != T::Game::NAME) {
            app.frame.switch_to(game, None);
        }
    }));
    shell.on_resized(action!(app, |app| app.frame.remember_size()));
    shell.on_dismiss(action!(app, |app| app.frame.notices.dismiss_first()));
}

impl<T: Table> App<T> {
    pub(super) fn screen(&self) -> Screen {
        self.ui::<ui::Shell>().get_screen()
    }

    pub(super) fn show(&mut self, screen: Screen) {
        if screen == self.screen() {
            return;
        }
        match screen {
            Screen::Open => self.prepare_open(),
            Screen::Save => self.prepare_save(),
            _ => T::prepare(self, screen),
        }
        self.ui::<ui::Shell>().set_screen(screen);
    }

    fn run(&mut self, command: Command) {
        // Keys that change the table must not do so unseen, behind a dialog.
        let table_shows = matches!(self.screen(), Screen::Table | Screen::Menu | Screen::Result);
        let screen = match command {
            Command::NewGame => Screen::NewGame,
            Command::Open => Screen::Open,
            Command::Save => Screen::Save,
            Command::Statistics => Screen::Statistics,
            Command::Settings => Screen::Settings,
            Command::Help => Screen::Help,
            Command::About => Screen::About,
            Command::Review if self.ui::<ui::Shell>().get_can_review() => Screen::Review,
            Command::Review => return,
            Command::FullScreen | Command::Mute => {
                self.toggle(command);
                if self.screen() == Screen::Menu { Screen::Table } else { return }
            }
            Command::Copy => return self.copy_game(),
            Command::Paste => return self.paste_game(),
            Command::Quit => return drop(slint::quit_event_loop()),
            _ if !table_shows => return,
            Command::Undo | Command::Redo | Command::Replay => Screen::Table,
        };
        self.show(screen);
        let target = match command {
            Command::Undo => self.undo_target(),
            Command::Redo => self.redo_target(),
            Command::Replay => return self.start_replay(),
            _ => None,
        };
        if let Some(played) = target {
            self.jump_to(played);
        }
    }

    fn toggle(&mut self, command: Command) {
        if command == Command::Mute {
            let is_on = self.frame.preferences.settings().sound;
            self.frame.change_setting("sound", (!is_on).name());
        } else {
            let window = self.frame.window.window();
            window.set_fullscreen(!window.is_fullscreen());
        }
    }

    fn undo_target(&self) -> Option<usize> {
        T::undo_target(self.session.record()).filter(|_| self.replay.is_none())
    }

    fn redo_target(&self) -> Option<usize> {
        T::redo_target(self.session.record()).filter(|_| self.replay.is_none())
    }

    pub(super) fn present_shell(&self) {
        let shell: ui::Shell = self.ui();
        let record = self.session.record();
        shell.set_can_undo(self.undo_target().is_some());
        shell.set_can_redo(self.redo_target().is_some());
        shell.set_can_replay(!record.line().is_empty());
        shell.set_assisted(record.assisted);
        shell.set_deal_code(code_of(record.start()).unwrap_or_default().into());
        shell.set_deal_is_daily(record.start().dealt().is_some_and(|dealt| dealt.day.is_some()));
        let notices = self.frame.notices.waiting.iter().map(|(kind, message)| ui::Notice {
            text: self.frame.state(message),
            is_problem: *kind != Kind::News,
        });
        self.frame.notices.rows.show(notices);
    }
}
