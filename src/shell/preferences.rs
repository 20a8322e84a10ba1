//! The settings in force, kept the same as the settings file and the Settings screen.

use std::cell::RefCell;
use std::mem;
use std::path::Path;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;

use brav_core::play::Waker;
use brav_core::settings::general::{LANGUAGE, MOTION, SYMBOLS, THEME, Theme};
use brav_core::settings::{Declaration, Rgb, Settings};
use brav_core::words::{Language, Message, Result, msg};
use brav_store::{SettingsFile, Writer};
use slint::{Color, Model};

use super::View;
use super::language::{self, LanguageChoice};
use super::notices::{Notices, Topic};
use crate::platform::{self, FileWatcher, Watched};
use crate::ui::{self, ThemeChoice};

/// No more faults than this are reported, since a file with more is not a settings file.
const MOST_FAULTS: usize = 20;

/// A result from the writer's thread.
enum Event {
    WriteFailed(Message),
    /// The file's contents, with the count of `changes` at the time when the reading was asked for.
    Read(u64, Result<(Settings, Vec<Message>)>),
}

pub struct Preferences {
    file: SettingsFile,
    settings: Settings,
    language: LanguageChoice,
    /// What was wrong at the last reading, so that each fault is told once.
    faults: Vec<Message>,
    changes: u64,
    /// The next reading is of a change made here, so the Settings screen is enough to tell of a fault.
    awaits_own_change: bool,
    writer: Writer,
    waker: Waker,
    sender: Sender<Event>,
    events: Receiver<Event>,
    watcher: FileWatcher,
    /// Drawing the settings makes Slint work out much again, so it is done only on a change.
    drawn: RefCell<Option<Settings>>,
    revision: i32,
}

impl Preferences {
    pub fn load(
        file: SettingsFile,
        system_language: Language,
        writer: Writer,
        waker: Waker,
        notices: &mut Notices,
    ) -> Self {
        // A folder must be there to be watched.
        file.create_folder();
        let ((sender, events), to_create) = (mpsc::channel(), file.clone());
        // A failure is ignored, since the defaults need no file. The first change will report it.
        writer.run(move || drop(to_create.create()));
        let mut preferences = Self {
            watcher: FileWatcher::new(Watched::Files(file.paths()), waker.clone()),
            file,
            settings: Settings::default(),
            language: LanguageChoice::new(system_language),
            faults: Vec::new(),
            changes: 0,
            awaits_own_change: false,
            writer,
            waker,
            sender,
            events,
            drawn: RefCell::default(),
            revision: 0,
        };
        preferences.adopt(preferences.file.read(), notices);
        preferences.language.follow(&preferences.settings, notices);
        preferences
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn path(&self) -> &Path {
        self.file.path()
    }

    pub fn language(&self) -> Language {
        self.language.shown
    }

    pub fn fault(&self) -> Option<Message> {
        self.faults.first().cloned()
    }

    /// The Settings page shows the control that a doubt is about, so it needs no path or line.
    pub fn fault_for_page(&self) -> Option<Message> {
        self.file
            .declared()
            .iter()
            .find_map(|setting| (setting.doubt)(&self.settings))
            .or_else(|| self.fault())
    }

    /// The change takes effect at once, and is written in the background.
    pub fn change(&mut self, key: &str, text: &str) -> Result<()> {
        let setting = self.file.change(&mut self.settings, key, text)?;
        (self.changes, self.revision) = (self.changes + 1, self.revision + 1);
        self.awaits_own_change = true;
        let settings = self.settings.clone();
        self.in_background(move |file| {
            file.write(&setting, &settings).err().map(Event::WriteFailed)
        });
        Ok(())
    }

    /// Follows the file, and gives the reason if a change could not be written to it.
    pub fn update(&mut self, now: Duration, notices: &mut Notices) -> Result<()> {
        let mut result = Ok(());
        while let Ok(event) = self.events.try_recv() {
            match event {
                Event::WriteFailed(cause) => {
                    self.awaits_own_change = false;
                    result = Err(cause.at(msg!("The change lasts only until you quit")))
                }
                // A reading from before the latest change would undo it.
                Event::Read(changes, _) if changes != self.changes => {}
                Event::Read(_, reading) => self.adopt(reading, notices),
            }
        }
        if self.watcher.poll(now) {
            self.watcher.renew(Watched::Files(self.file.paths()));
            let changes = self.changes;
            self.in_background(move |file| Some(Event::Read(changes, file.read())));
        }
        self.language.follow(&self.settings, notices);
        result
    }

    pub fn next_update(&self) -> Option<Duration> {
        self.watcher.due()
    }

    fn in_background(&self, work: impl FnOnce(&SettingsFile) -> Option<Event> + Send + 'static) {
        let (file, sender, waker) = (self.file.clone(), self.sender.clone(), self.waker.clone());
        self.writer.run(move || {
            if work(&file).is_some_and(|event| sender.send(event).is_ok()) {
                waker.wake();
            }
        });
    }

    /// A file that does not parse leaves the values in force as they are.
    fn adopt(&mut self, reading: Result<(Settings, Vec<Message>)>, notices: &mut Notices) {
        let mut faults = match reading {
            Ok((settings, warnings)) => {
                (self.settings, self.revision) = (settings, self.revision + 1);
                warnings
            }
            Err(cause) => vec![cause.and(msg!("these settings are not used until that is mended"))],
        };
        faults.truncate(MOST_FAULTS);
        let is_news = !mem::take(&mut self.awaits_own_change);
        if faults != self.faults {
            notices.clear(Topic::Settings);
            if is_news {
                for fault in faults.iter().rev() {
                    notices.report(Topic::Settings, fault.clone());
                }
            }
            self.faults = faults;
        }
    }

    pub fn draw(&self, view: &View) {
        let before = self.drawn.replace(Some(self.settings.clone()));
        if before.as_ref() == Some(&self.settings) {
            return;
        }
        // Translate only for a new language. Translating rebuilds every list of texts, and a control
        // in such a list would lose the keyboard.
        if before.is_none_or(|before| before.get(&LANGUAGE) != self.settings.get(&LANGUAGE)) {
            platform::translate_into(view.language);
        }
        let theme: ui::Theme = view.adapter();
        theme.set_chosen(match self.settings.get(&THEME) {
            Theme::System => ThemeChoice::System,
            Theme::Light => ThemeChoice::Light,
            Theme::Dark => ThemeChoice::Dark,
            Theme::HighContrast => ThemeChoice::HighContrast,
            Theme::Classic => ThemeChoice::Classic,
        });
        theme.set_motion(self.settings.get(&MOTION));
        theme.set_symbols(self.settings.get(&SYMBOLS));

        let adapter: ui::Settings = view.adapter();
        let (settings, file) = (self.settings.clone(), self.file.clone());
        adapter.on_look_up(move |key| {
            file.find(&key).map(|setting| value_of(&setting, &settings)).unwrap_or_default()
        });
        adapter.on_position(|values, value| {
            values.iter().position(|each| each == value).unwrap_or(0) as i32
        });
        adapter.on_spell(|colour| {
            Rgb([colour.red(), colour.green(), colour.blue()]).to_string().into()
        });
        adapter.set_revision(self.revision);
        adapter.set_path(self.file.path().display().to_string().into());
        language::draw_choices(view);
    }
}

fn value_of(setting: &Declaration, settings: &Settings) -> ui::SettingValue {
    let (written, text) = (settings.written(setting), settings.text(setting));
    let colour = text.starts_with('#').then(|| Rgb::parse(text).ok()).flatten();
    ui::SettingValue {
        text: text.into(),
        is_on: written.as_bool().unwrap_or_default(),
        number: written.as_integer().unwrap_or_default() as i32,
        colour: colour.map_or(Color::default(), |Rgb([red, green, blue])| {
            Color::from_rgb_u8(red, green, blue)
        }),
    }
}
