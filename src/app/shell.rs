//! The frame around the game: commands, which screen is open, and notices.

use super::ui::{self, Command, Screen};
use super::{App, Rows, action};
use crate::words::Message;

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

    /// News goes first, since it passes by itself.
    pub fn news(&mut self, message: Message) {
        self.waiting.insert(0, (Kind::News, message));
    }

    pub fn about_settings(&mut self, messages: Vec<Message>) {
        self.waiting.retain(|(kind, _)| *kind != Kind::Settings);
        self.waiting.extend(messages.into_iter().map(|message| (Kind::Settings, message)));
    }

    fn dismiss_first(&mut self) {
        self.waiting.drain(..self.waiting.len().min(1));
    }
}

pub fn connect(app: &App) {
    let shell: ui::Shell = app.ui();
    shell.set_version(env!("CARGO_PKG_VERSION").into());
    shell.set_notices(app.notices.rows.model());
    shell.on_show(action!(app, |app, screen| app.show(screen)));
    shell.on_run(action!(app, |app, command| app.run(command)));
    shell.on_dismiss(action!(app, |app| app.notices.dismiss_first()));
}

impl App {
    pub(super) fn screen(&self) -> Screen {
        self.ui::<ui::Shell>().get_screen()
    }

    pub(super) fn show(&mut self, screen: Screen) {
        if screen == self.screen() {
            return;
        }
        match screen {
            Screen::NewGame => self.prepare_new_game(),
            Screen::Result => self.prepare_result(),
            Screen::Unseen => self.prepare_unseen(),
            Screen::Open => self.prepare_open(),
            Screen::Save => self.prepare_save(),
            Screen::Statistics => self.prepare_statistics(),
            Screen::Table | Screen::Menu | Screen::Settings | Screen::Help | Screen::About => {}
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
            Command::Quit => return drop(slint::quit_event_loop()),
            _ if !table_shows => return,
            Command::Undo | Command::Redo | Command::Replay => Screen::Table,
        };
        self.show(screen);
        match command {
            Command::Undo => self.step_to(self.undo_target()),
            Command::Redo => self.step_to(self.redo_target()),
            Command::Replay => self.start_replay(),
            _ => {}
        }
    }

    fn step_to(&mut self, target: Option<usize>) {
        if let Some(played) = target.filter(|_| self.replay.is_none()) {
            self.session.seek(played);
            self.table.put_back();
        }
    }

    pub(super) fn present_shell(&self) {
        let shell: ui::Shell = self.ui();
        let record = self.session.record();
        shell.set_can_undo(self.replay.is_none() && self.undo_target().is_some());
        shell.set_can_redo(self.replay.is_none() && self.redo_target().is_some());
        shell.set_can_replay(!record.line().is_empty());
        shell.set_assisted(record.assisted);
        let code = record.start().code.map(|code| code.to_string());
        shell.set_deal_code(code.unwrap_or_default().into());
        shell.set_deal_is_daily(record.start().day.is_some());
        let notices = self.notices.waiting.iter().map(|(kind, message)| ui::Notice {
            text: self.say(message),
            is_problem: *kind != Kind::News,
        });
        self.notices.rows.show(notices);
    }
}
