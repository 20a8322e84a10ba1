//! What a table is given while it handles an event, and what it can ask of the shell.

use std::rc::Rc;
use std::time::Duration;

use brav_core::play::{Pauses, Waker};
use brav_core::settings::{Declaration, Setting, SettingValue, Settings};
use brav_core::words::{Language, Message, Result};

use super::People;
use crate::platform::Sound;
use crate::ui::{self, Screen};

/// The waits that `theme.slint` sets.
#[derive(Clone, Copy)]
pub struct Timings {
    pub turn: Pauses,
    pub result: Duration,
    pub replay_step: Duration,
    pub news: Duration,
}

impl Timings {
    pub fn of(theme: &ui::Theme) -> Self {
        let time = |milliseconds: i64| Duration::from_millis(milliseconds.max(0) as u64);
        Self {
            turn: Pauses {
                computer: time(theme.get_computer_beat()),
                forced: time(theme.get_pass_pause()),
            },
            result: time(theme.get_result_delay()),
            replay_step: time(theme.get_replay_step()),
            news: time(theme.get_passing_notice()),
        }
    }
}

/// What a table asks of the shell, which carries it out once the table has returned.
pub enum Request {
    Show(Screen),
    /// Another game has come to the table.
    Arrive,
    /// Puts text on the clipboard, and shows the message as news.
    Copy(String, Message),
    Sound(Sound),
    News(Message),
    Problem(Message),
    Refuse(Message),
    Set(Declaration, String),
    WakeAt(Duration),
}

pub struct Context<'a> {
    /// The time since the program started.
    pub now: Duration,
    pub settings: &'a Settings,
    pub people: &'a Rc<People>,
    /// The settings file has a fault, so some settings may be defaults.
    pub has_faulty_settings: bool,
    pub language: Language,
    pub timings: Timings,
    pub waker: &'a Waker,
    /// The screen that is showing, or `None` while another game has the window.
    pub screen: Option<Screen>,
    /// The window has the keyboard focus, which it loses while the player is in another program.
    pub has_focus: bool,
    pub(super) requests: Vec<Request>,
}

impl Context<'_> {
    /// Whether the table is in sight, as it still is behind the menu.
    pub fn shows_table(&self) -> bool {
        matches!(self.screen, Some(Screen::Table | Screen::Menu))
    }

    pub fn show(&mut self, screen: Screen) {
        self.requests.push(Request::Show(screen));
    }

    pub fn copy(&mut self, text: String, news: Message) {
        self.requests.push(Request::Copy(text, news));
    }

    pub fn sound(&mut self, sound: Sound) {
        self.requests.push(Request::Sound(sound));
    }

    /// Says something for a moment, whichever game has the window.
    pub fn announce(&mut self, news: Message) {
        self.requests.push(Request::News(news));
    }

    /// Shows a problem until the player dismisses it or moves on.
    pub fn report(&mut self, problem: Message) {
        self.requests.push(Request::Problem(problem));
    }

    /// Shows what is wrong in the dialog that is open, or reports it if none is.
    pub fn refuse(&mut self, problem: Message) {
        self.requests.push(Request::Refuse(problem));
    }

    pub fn attempt(&mut self, work: impl FnOnce(&mut Self) -> Result<()>) {
        work(self).unwrap_or_else(|problem| self.refuse(problem));
    }

    pub fn set<T: SettingValue>(&mut self, setting: &Setting<T>, value: &T) {
        let written = value.written();
        let text = written.as_str().map_or_else(|| written.to_string(), str::to_owned);
        self.requests.push(Request::Set(setting.declaration, text));
    }

    /// Asks for another `update` at this time. Each `update` must ask again.
    pub fn wake_at(&mut self, time: Option<Duration>) {
        self.requests.extend(time.map(Request::WakeAt));
    }
}
