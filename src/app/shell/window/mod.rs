//! The state of the window, and the one cycle that changes it: act, update, draw.

mod layout;
mod lending;

use std::cell::RefCell;
use std::path::{Path, PathBuf};
use std::rc::{Rc, Weak};
use std::time::Duration;

use slint::{ComponentHandle, Timer, TimerMode};

use super::context::Timings;
use super::customiser::{Customiser, FirstLayout};
use super::host::TableCommand;
use super::notices::{Notices, Topic};
use super::preferences::Preferences;
use super::tables::Tables;
use super::{GameEntry, View, files, size};
use crate::app::platform::{self, Sound, Speaker};
use crate::app::ui::{self, AppWindow, Screen};
use crate::play::{Task, Waker};
use crate::settings::Settings;
use crate::settings::general::{SOUND, VOLUME};
use crate::store::{Folders, Memory, SettingsFile, Writer, save};
use crate::words::{Language, Message, Result, msg};

/// What the shell is given by whoever starts it.
pub struct Services {
    pub folders: Folders,
    pub settings_file: SettingsFile,
    pub system_language: Language,
    pub speaker: Speaker,
    pub waker: Waker,
    pub layout: FirstLayout,
    /// Shows a file or a folder with the desktop's program for it.
    pub open_path: fn(&Path) -> Result<()>,
}

/// What belongs to the screen that is open, and goes with it.
#[derive(Default)]
pub struct Dialog {
    pub problem: Option<Message>,
    pub offered_code: String,
    /// Saving to this file again replaces it.
    pub would_replace: Option<PathBuf>,
}

pub struct Shell {
    pub(super) window: AppWindow,
    pub(super) handle: ShellHandle,
    pub(super) folders: Folders,
    pub(super) memory: Memory,
    pub(super) writer: Writer,
    speaker: Speaker,
    waker: Waker,
    pub(super) games: &'static [GameEntry],
    tables: Tables,
    preferences: Preferences,
    customiser: Customiser,
    open_path: fn(&Path) -> Result<()>,
    notices: Notices,
    screen: Screen,
    dialog: Dialog,
    arrivals: i32,
    saving_copy: Option<Task<PathBuf>>,
    pub(super) is_browsing: bool,
    next_update: Option<Duration>,
    timer: Timer,
    /// Nothing is left to save, or the player has let it go.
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
    /// Opens `game`, or else the file's, or else the one last played.
    pub(super) fn new(
        window: AppWindow,
        services: Services,
        games: &'static [GameEntry],
        game: Option<&'static GameEntry>,
        file: Option<&Path>,
    ) -> Rc<RefCell<Self>> {
        let Services { folders, settings_file, system_language, speaker, waker, layout, open_path } =
            services;
        let (memory, writer, mut notices) =
            (Memory::new(&folders.data), Writer::start(), Notices::default());
        let preferences = Preferences::load(
            settings_file,
            system_language,
            writer.clone(),
            waker.clone(),
            &mut notices,
        );
        let customiser = Customiser::new(layout, preferences.settings(), waker.clone());
        let last = || GameEntry::named(games, &memory.get("window", "game")?);
        let game = game.or_else(last).unwrap_or(&games[0]);
        let game = file.map_or(game, |file| GameEntry::for_file(games, file, game));
        let tables = Tables::new(game, &folders.data, preferences.settings(), &waker);
        let to_tidy = folders.clone();
        writer.run(move || to_tidy.remove_abandoned_drafts());
        let shell = Rc::new_cyclic(|handle| {
            RefCell::new(Self {
                window,
                handle: ShellHandle(handle.clone()),
                folders,
                memory,
                writer,
                speaker,
                waker,
                games,
                tables,
                preferences,
                customiser,
                open_path,
                notices,
                screen: Screen::Table,
                dialog: Dialog::default(),
                arrivals: 0,
                saving_copy: None,
                is_browsing: false,
                next_update: None,
                timer: Timer::default(),
                is_finished: false,
            })
        });
        ShellHandle::of(&shell).act(|shell| {
            size::restore(&shell.window, &shell.memory);
            shell.bring_table_forward();
        });
        shell
    }

    pub(super) fn update(&mut self) {
        let now = platform::now();
        if let Err(problem) = self.preferences.update(now, &mut self.notices) {
            self.refuse(problem);
        }
        match Task::finished(&mut self.saving_copy) {
            Some(Ok(path)) => self.tell_of_copy(&path),
            Some(Err(problem)) => self.refuse(problem),
            None => {}
        }
        self.follow_layout(now);
        // A table may change the screen or its game, and must then be updated for that.
        let mut before = None;
        while before.replace((self.screen, self.arrivals)) != Some((self.screen, self.arrivals)) {
            self.next_update = None;
            (0..self.tables.open.len())
                .for_each(|table| self.lend(table, |host, context| host.update(context)));
        }
        let advice = || msg!("play goes on, and saving is tried again by itself");
        self.notices.follow_saving(self.tables.save_failure().map(|failure| failure.and(advice())));
        let times = [
            self.notices.update(now),
            self.preferences.next_update(),
            self.customiser.next_update(),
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

    fn draw(&self) {
        let view = View {
            window: &self.window,
            now: platform::now(),
            settings: self.preferences.settings(),
            language: self.preferences.language(),
            screen: self.screen,
            replay: None,
        };
        self.preferences.draw(&view);
        self.notices.draw(&view);
        self.customiser.draw(&view);
        self.tables.host().draw(view);
        let (games, current) = (view.adapter::<ui::Games>(), self.tables.game().id);
        games.set_current(current);
        games.set_caller(self.tables.caller().unwrap_or(current));
        view.adapter::<ui::NewGame>().set_offered_code(self.dialog.offered_code.as_str().into());
        let shell: ui::Shell = view.adapter();
        shell.set_screen(self.screen);
        shell.set_arrivals(self.arrivals);
        shell.set_dialog_problem(view.sentence(self.dialog_problem().as_ref()));
        if self.screen == Screen::Settings {
            self.games.iter().for_each(|game| (game.draw_settings)(&view));
        }
        if self.screen == Screen::Save {
            let (adapter, name) =
                (view.adapter::<ui::Files>(), files::suggested_name(self.tables.game().name));
            adapter
                .set_suggested_path(self.folders.documents.join(name).display().to_string().into());
            adapter.set_would_replace(self.dialog.would_replace.is_some());
        }
    }

    pub(super) fn show(&mut self, screen: Screen) {
        if screen != self.screen {
            (self.screen, self.dialog) = (screen, Dialog::default());
            if screen != Screen::Table {
                self.tell_table(TableCommand::Suspend);
            }
            self.tell_table(TableCommand::ScreenOpened(screen));
        }
    }

    pub(super) fn change_setting(&mut self, key: &str, text: &str) {
        self.dialog.problem = None;
        self.attempt(|shell| shell.preferences.change(key, text));
        if key == SOUND.declaration.key || key == VOLUME.declaration.key {
            self.sound(Sound::Lay(2));
        }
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

    /// Shows a problem in the dialog that is open, if that has a place for one.
    pub(super) fn refuse(&mut self, problem: Message) {
        use Screen::{GameDialog, NewGame, Online, Open, Save, Settings, Unsaved};
        match self.screen {
            NewGame | GameDialog | Online | Open | Save | Settings | Unsaved => {
                self.dialog.problem = Some(problem)
            }
            _ => self.notices.report(Topic::Table, problem),
        }
    }

    fn dialog_problem(&self) -> Option<Message> {
        self.dialog.problem.clone().or_else(|| match self.screen {
            Screen::Open | Screen::Statistics => self.tables.host().status().unreadable,
            Screen::Settings => self.preferences.fault(),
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

    pub(super) fn save_copy(&mut self, path: PathBuf, text: String) {
        self.saving_copy =
            Some(Task::spawn(&self.waker, move |_| save::write(&path, &text).map(|()| path)));
    }

    fn tell_of_copy(&mut self, path: &Path) {
        self.announce(msg!("Saved as {}", path.file_name().unwrap_or_default().display()));
        if self.screen == Screen::Save {
            self.show(Screen::Table);
        }
    }
}

#[cfg(test)]
impl Shell {
    /// Waits until all that was to be written or read has been.
    pub fn settle(&mut self) {
        self.writer.flush(Duration::MAX);
        for (_, host) in &self.tables.open {
            host.flush(Duration::MAX);
            host.await_history();
        }
    }

    pub fn table<T: super::Table>(&self) -> std::cell::Ref<'_, T> {
        let host: &dyn std::any::Any = self.tables.host();
        host.downcast_ref::<super::host::Host<T>>().expect("that game is showing").table.borrow()
    }

    pub fn has_quit(&self) -> bool {
        self.is_finished
    }
}
