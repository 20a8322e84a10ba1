//! The state of the window, and the one cycle that changes it: act, update, draw.

mod gallery;
mod layout;
mod players;
mod requests;
mod sharing;

use std::cell::RefCell;
use std::collections::VecDeque;
use std::path::{Path, PathBuf};
use std::rc::{Rc, Weak};
use std::time::Duration;

use brav_core::play::Waker;
use brav_core::settings::Settings;
use brav_core::settings::general::{SOUND, VOLUME};
use brav_core::words::{Language, Message, Result, msg};
use brav_store::{Autosave, Folders, Guest, Memory, SettingsFile, Writer};
use slint::{ComponentHandle, Timer, TimerMode};

use super::context::Timings;
use super::host::TableCommand;
use super::layouts::{FirstLayout, LayoutReloader, Tiles};
use super::notices::{Notices, Topic};
use super::postcard::Pixels;
use super::preferences::Preferences;
use super::tables::Tables;
use super::{GameEntry, People, TableEvent, View, size};
use crate::layout::Part;
use crate::platform::{self, Sound, Speaker};
use crate::ui::{self, AppWindow, Screen};

/// What the shell is given by whoever starts it.
pub struct Services {
    pub folders: Folders,
    /// The people, and what is wrong with their files.
    pub people: (People, Vec<Message>),
    pub settings_file: SettingsFile,
    pub system_language: Language,
    pub speaker: Speaker,
    pub waker: Waker,
    pub layout: FirstLayout,
    /// Shows a file or a folder with the desktop's program for it.
    pub open_path: fn(&Path) -> Result<()>,
    pub copy_picture: fn(&Pixels) -> Result<()>,
}

/// What belongs to the screen that is open, and goes with it.
#[derive(Default)]
pub struct Dialog {
    pub problem: Option<Message>,
    pub offered_code: String,
    /// The existing file that the player has been warned about. Saving to it again replaces it.
    pub would_replace: Option<PathBuf>,
    pub postcard: Option<Pixels>,
}

pub struct Shell {
    pub(super) window: AppWindow,
    pub(super) handle: ShellHandle,
    pub(super) folders: Folders,
    pub(super) memory: Memory,
    pub(super) writer: Writer,
    pub(super) autosave: Autosave,
    speaker: Speaker,
    waker: Waker,
    pub(super) games: &'static [GameEntry],
    people: Rc<People>,
    player_rows: players::PlayerRows,
    guest: Option<Guest>,
    tables: Tables,
    preferences: Preferences,
    layout_reloader: LayoutReloader,
    layout_tiles: Tiles,
    /// The part under the pointer, while the player is pointing at parts.
    pointed: Option<Part>,
    /// The copies that keep an edit which has just been undone, until the layout has been loaded again.
    undone_files: Vec<String>,
    /// Only the program that interprets can draw the chosen layout.
    wants_restart: bool,
    open_path: fn(&Path) -> Result<()>,
    copy_picture: fn(&Pixels) -> Result<()>,
    notices: Notices,
    screen: Screen,
    dialog: Dialog,
    arrivals: i32,
    pub(super) reviews: i32,
    pending_copies: VecDeque<sharing::PendingCopy>,
    pub(super) is_browsing: bool,
    pub(super) has_focus: bool,
    next_update: Option<Duration>,
    timer: Timer,
    /// The program may end: everything is saved, or the player has chosen to quit anyway.
    pub(super) is_finished: bool,
}

#[derive(Clone)]
pub struct ShellHandle(Weak<RefCell<Shell>>);

impl ShellHandle {
    pub fn of(shell: &Rc<RefCell<Shell>>) -> Self {
        Self(Rc::downgrade(shell))
    }

    /// Makes a change, lets everything catch up with it, and draws the result.
    pub fn act(&self, change: impl FnOnce(&mut Shell)) {
        if let Some(shell) = self.0.upgrade() {
            let mut shell = shell.borrow_mut();
            change(&mut shell);
            shell.update();
            shell.draw();
        }
    }

    pub fn read<T>(&self, look: impl FnOnce(&Shell) -> T) -> Option<T> {
        Some(look(&self.0.upgrade()?.borrow()))
    }
}

impl Shell {
    pub(super) fn new(
        window: AppWindow,
        services: Services,
        games: &'static [GameEntry],
        game: &'static GameEntry,
    ) -> Rc<RefCell<Self>> {
        let Services {
            folders,
            people: (people, problems),
            settings_file,
            system_language,
            speaker,
            waker,
            layout,
            open_path,
            copy_picture,
        } = services;
        let (memory, writer, mut notices) =
            (Memory::new(&folders.data), Writer::start(), Notices::default());
        let preferences = Preferences::load(
            settings_file,
            system_language,
            writer.clone(),
            waker.clone(),
            &mut notices,
        );
        let layout_reloader = LayoutReloader::new(layout, preferences.settings(), waker.clone());
        let autosave = Autosave::start(waker.clone());
        let people = Rc::new(people);
        let tables = Tables::new(game, &people, preferences.settings(), &autosave);
        let shell = Rc::new_cyclic(|handle| {
            RefCell::new(Self {
                window,
                handle: ShellHandle(handle.clone()),
                folders,
                memory,
                writer,
                autosave,
                speaker,
                waker,
                games,
                people,
                player_rows: Default::default(),
                guest: None,
                tables,
                preferences,
                layout_reloader,
                layout_tiles: Tiles::default(),
                pointed: None,
                undone_files: Vec::new(),
                wants_restart: false,
                open_path,
                copy_picture,
                notices,
                screen: Screen::Table,
                dialog: Dialog::default(),
                arrivals: 0,
                reviews: 0,
                pending_copies: VecDeque::new(),
                is_browsing: false,
                has_focus: true,
                next_update: None,
                timer: Timer::default(),
                is_finished: false,
            })
        });
        ShellHandle::of(&shell).act(|shell| {
            size::restore(&shell.window, &shell.memory);
            shell.bring_table_forward();
            shell.greet_player();
            problems.into_iter().for_each(|problem| shell.notices.report(Topic::Table, problem));
        });
        shell
    }

    pub(super) fn update(&mut self) {
        let now = platform::now();
        if let Err(problem) = self.preferences.update(now, &mut self.notices) {
            self.refuse(problem);
        }
        self.collect_copies();
        self.follow_layout(now);
        self.next_update = None;
        self.update_tables();
        let advice = || msg!("play goes on, and saving is tried again by itself");
        let failure = self.autosave.failure().map(|failure| failure.and(advice()));
        self.notices.follow_saving(self.tables.journal_failure().or(failure));
        let times = [
            self.notices.update(now),
            self.preferences.next_update(),
            self.layout_reloader.next_update(),
        ];
        times.into_iter().for_each(|time| self.wake_at(time));
        self.set_timer();
    }

    pub(super) fn open_settings_file(&self) -> Result<()> {
        (self.open_path)(self.preferences.path())
    }

    fn wake_at(&mut self, time: Option<Duration>) {
        self.next_update = self.next_update.into_iter().chain(time).min();
    }

    fn set_timer(&self) {
        let Some(time) = self.next_update else { return self.timer.stop() };
        // Timers count whole milliseconds, and one that came early would find nothing due.
        let wait = time.saturating_sub(platform::now()).as_micros().div_ceil(1000) as u64;
        let handle = self.handle.clone();
        self.timer
            .start(TimerMode::SingleShot, Duration::from_millis(wait), move || handle.act(|_| {}));
    }

    fn view(&self) -> View<'_> {
        View {
            window: &self.window,
            now: platform::now(),
            settings: self.preferences.settings(),
            language: self.preferences.language(),
            screen: self.screen,
            shows_game: true,
        }
    }

    fn draw(&self) {
        let view = self.view();
        self.preferences.draw(&view);
        self.notices.draw(&view);
        self.draw_layouts(&view);
        self.draw_players(&view);
        self.tables.host().draw(view);
        let (games, current) = (view.adapter::<ui::Games>(), self.tables.game().id);
        games.set_current(current);
        games.set_caller(self.tables.caller().unwrap_or(current));
        view.adapter::<ui::NewGame>().set_offered_code(self.dialog.offered_code.as_str().into());
        let shell: ui::Shell = view.adapter();
        shell.set_screen(self.screen);
        shell.set_arrivals(self.arrivals);
        view.adapter::<ui::Replay>().set_reviews(self.reviews);
        shell.set_dialog_problem(view.sentence(self.dialog_problem().as_ref()));
        if self.screen == Screen::Settings {
            self.games.iter().for_each(|game| (game.draw_settings)(&view));
        }
        self.draw_sharing(&view);
    }

    pub(super) fn show(&mut self, screen: Screen) {
        if screen != self.screen {
            if self.screen == Screen::Layouts {
                self.notices.clear(Topic::Gallery);
            }

            (self.screen, self.dialog) = (screen, Dialog::default());
            if screen != Screen::Table {
                self.tell_table(TableCommand::Tell(TableEvent::Suspended));
            }
            if screen == Screen::Layouts {
                self.read_gallery();
            }
            if screen == Screen::Players {
                self.read_players();
            }
            self.tell_table(TableCommand::ScreenOpened(screen));
            if screen == Screen::Save {
                self.attempt(Self::make_postcard);
            }
        }
    }

    /// A game that is shared from History leads back there.
    pub(super) fn close_screen(&mut self) {
        let is_over_list = self.screen == Screen::Save
            && self.window.global::<ui::Shell>().get_shares_from_history();
        self.show(if is_over_list { Screen::Open } else { Screen::Table });
    }

    pub(super) fn change_setting(&mut self, key: &str, text: &str) {
        self.dialog.problem = None;
        self.attempt(|shell| shell.preferences.change(key, text));
        if key == SOUND.declaration.key || key == VOLUME.declaration.key {
            self.sound(Sound::Lay(2));
        }
    }

    /// Opens the sound device ahead of the click that is likely to come.
    pub fn wake_speaker(&self) {
        self.sound(Sound::Silence);
    }

    fn sound(&self, sound: Sound) {
        let settings = self.preferences.settings();
        if settings.get(&SOUND) {
            self.speaker.play(sound, settings.get(&VOLUME));
        }
    }

    pub(super) fn attempt(&mut self, work: impl FnOnce(&mut Self) -> Result<()>) {
        if let Err(problem) = work(self) {
            self.refuse(problem);
        }
    }

    /// Shows a problem in the open dialog if that has a place for one, and otherwise as a notice.
    pub(super) fn refuse(&mut self, problem: Message) {
        use Screen::{
            GameDialog, Layouts, NewGame, Online, Open, Players, Print, Save, Settings, Unsaved,
        };
        match self.screen {
            NewGame | GameDialog | Online | Open | Players | Print | Save | Settings | Layouts
            | Unsaved => self.dialog.problem = Some(problem),
            _ => self.notices.report(Topic::Table, problem),
        }
    }

    fn dialog_problem(&self) -> Option<Message> {
        self.dialog.problem.clone().or_else(|| match self.screen {
            Screen::Open | Screen::Statistics => self.tables.host().unreadable(),
            Screen::Settings => self.preferences.fault_for_page(),
            Screen::Save if self.tables.host().is_given_away_by_copy() => {
                Some(msg!("A copy shows what is hidden, so saving one makes this game assisted."))
            }
            _ => None,
        })
    }

    pub(super) fn announce(&mut self, news: Message) {
        self.notices.announce(news, platform::now() + Timings::of(&self.window.global()).news);
    }

    pub(super) fn dismiss_problem(&mut self) {
        self.notices.dismiss();
    }

    pub(super) fn dialog(&mut self) -> &mut Dialog {
        &mut self.dialog
    }

    pub(super) fn screen(&self) -> Screen {
        self.screen
    }

    pub(super) fn settings(&self) -> &Settings {
        self.preferences.settings()
    }

    pub(super) fn tables(&self) -> &Tables {
        &self.tables
    }

    pub fn reads_held_keys(&self) -> bool {
        self.tables.host().status().reads_held_keys
    }
}

#[cfg(test)]
impl Shell {
    /// Waits until all background writing and reading is done.
    pub fn settle(&mut self) {
        self.writer.flush(Duration::MAX);
        self.autosave.flush(Duration::MAX);
        for (_, host) in &self.tables.open {
            host.await_history();
        }
    }

    pub fn host<T: super::Table>(&self) -> &super::host::Host<T> {
        let host: &dyn std::any::Any = self.tables.host();
        host.downcast_ref().expect("that game is showing")
    }

    pub fn has_quit(&self) -> bool {
        self.is_finished
    }
}
