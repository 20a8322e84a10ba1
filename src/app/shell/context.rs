//! What a table is lent while it handles an event, and what it can ask of the shell.

use std::time::Duration;

use crate::app::platform::Sound;
use crate::app::ui::{self, Screen};
use crate::play::{Pauses, Waker};
use crate::settings::{Declaration, Setting, SettingValue, Settings};
use crate::words::{Language, Message, Result};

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

/// The shell carries these out once the table has returned.
pub enum Request {
    Show(Screen),
    /// Another game has come to the table.
    Arrive,
    PauseReplay,
    /// Puts text on the clipboard, and says so.
    Copy(String, Message),
    Sound(Sound),
    News(Message),
    Problem(Message),
    Refuse(Message),
    Set(Declaration, String),
    WakeAt(Duration),
}

pub struct Context<'a> {
    /// Since the program started.
    pub now: Duration,
    pub settings: &'a Settings,
    /// Some of them may be defaults in the place of what the file says.
    pub has_faulty_settings: bool,
    pub language: Language,
    pub timings: Timings,
    pub waker: &'a Waker,
    /// `None` while another game has the window.
    pub screen: Option<Screen>,
    pub is_replaying: bool,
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

    /// The table has set out a variation or moved in one, so the shell must not play it on.
    pub fn pause_replay(&mut self) {
        self.requests.push(Request::PauseReplay);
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
