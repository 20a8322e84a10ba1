//! The Settings screen and the settings file, kept as one.

use std::time::Duration;

use notify::{EventKind, RecommendedWatcher, RecursiveMode, Watcher};
use slint::{Color, ComponentHandle, Timer, TimerMode};

use super::frame::Frame;
use super::shell::Notices;
use super::sound::Sound;
use super::{App, Table, action, model, ui};
use crate::store::Folders;
use crate::store::settings::{Paint, Rgb, Settings, SettingsFile};
use crate::words::{Choice, Language, Message, msg};

/// Editors save in several steps, and only the last should be read.
const SETTLING: Duration = Duration::from_millis(80);

pub struct Preferences {
    file: SettingsFile,
    settings: Settings,
    system_language: Language,
    /// What was wrong at the last reading, so that each fault is told once.
    faults: Vec<Message>,
    watcher: Option<RecommendedWatcher>,
    settling: Timer,
}

impl Preferences {
    pub fn load(folders: &Folders, system_language: Language, notices: &mut Notices) -> Self {
        let file = SettingsFile::new(folders.settings_file.clone());
        // The defaults need no file. If it cannot be written, the first change says so.
        file.create().ok();
        let mut preferences = Self {
            file,
            settings: Settings::default(),
            system_language,
            faults: Vec::new(),
            watcher: None,
            settling: Timer::default(),
        };
        preferences.read(notices);
        preferences
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn language(&self) -> Language {
        self.settings.language.unwrap_or(self.system_language)
    }

    /// A file that does not parse leaves the values in force as they are.
    fn read(&mut self, notices: &mut Notices) {
        let faults = match self.file.read() {
            Ok((settings, warnings)) => {
                self.settings = settings;
                warnings
            }
            Err(cause) => vec![cause.and(msg!("these settings are not used until that is mended"))],
        };
        if faults != self.faults {
            notices.about_settings(faults.clone());
            self.faults = faults;
        }
    }
}

pub fn connect<T: Table>(app: &App<T>) {
    let view: ui::Preferences = app.ui();
    view.set_path(app.frame.preferences.file.path().display().to_string().into());
    view.on_change(action!(app, |app, key, value| app.frame.change_setting(&key, &value)));
    view.on_spell(|colour| Rgb([colour.red(), colour.green(), colour.blue()]).to_string().into());
    view.on_file_changed(action!(app, |app| {
        let reload = action!(app, |app| {
            app.frame.preferences.read(&mut app.frame.notices);
            app.frame.present_settings(None);
        });
        app.frame.preferences.settling.start(TimerMode::SingleShot, SETTLING, reload);
    }));
    app.frame.present_settings(None);
}

impl Frame {
    /// Follows changes that other programs make to the file.
    pub(super) fn watch_settings(&mut self) {
        let paths = self.preferences.file.paths();
        let names = paths.clone().map(|path| path.file_name().map(ToOwned::to_owned));
        let window = self.window.as_weak();
        let watcher = notify::recommended_watcher(move |event: notify::Result<notify::Event>| {
            let Ok(event) = event else { return };
            let mut changed =
                event.paths.iter().map(|path| path.file_name().map(ToOwned::to_owned));
            if !matches!(event.kind, EventKind::Access(_))
                && changed.any(|name| names.contains(&name))
            {
                let tell = |window: ui::AppWindow| {
                    window.global::<ui::Preferences>().invoke_file_changed()
                };
                window.upgrade_in_event_loop(tell).ok();
            }
        });
        self.preferences.watcher = watcher.ok().map(|mut watcher| {
            // Folders are watched, because editors replace a file rather than change it.
            for folder in paths.iter().filter_map(|path| path.parent()) {
                watcher.watch(folder, RecursiveMode::NonRecursive).ok();
            }
            watcher
        });
    }

    pub(super) fn change_setting(&mut self, key: &str, value: &str) {
        let Preferences { file, settings, .. } = &mut self.preferences;
        let result = settings.change(key, value).and_then(|key| {
            let unsaved = msg!("The change lasts only until you quit");
            file.write(key, settings).map_err(|cause| cause.at(unsaved))
        });
        self.present_settings(result.err());
        if matches!(key, "sound" | "volume") {
            self.sound(Sound::Lay(2));
        }
    }

    fn present_settings(&self, refusal: Option<Message>) {
        let settings = &self.preferences.settings;
        // This fails only under live preview, which has no translations.
        slint::select_bundled_translation(self.preferences.language().code()).ok();

        let theme: ui::Theme = self.ui();
        theme.set_chosen(settings.theme.name().into());
        theme.set_motion(settings.motion);
        theme.set_symbols(settings.symbols);

        let paint = |paint: Paint| match settings.colour(paint) {
            Some(Rgb([red, green, blue])) => Color::from_rgb_u8(red, green, blue),
            None => Color::default(),
        };
        self.ui::<ui::Paints>().set_custom(ui::PaintSet {
            white: paint(Paint::White),
            red: paint(Paint::Red),
            green: paint(Paint::Green),
            blue: paint(Paint::Blue),
            table: paint(Paint::Table),
            felt: paint(Paint::Felt),
        });

        let view: ui::Preferences = self.ui();
        view.set_language(settings.language.name().into());
        view.set_starting_player(settings.starting_player.name().into());
        view.set_question_marks(settings.question_marks);
        let blocks = &settings.blocks;
        view.set_blocks_times(model(
            [blocks.delay, blocks.repeat, blocks.soft_drop].map(|time| time.0 as i32),
        ));
        view.set_sound(settings.sound);
        view.set_volume(settings.volume.percent().into());
        view.set_renderer(settings.renderer.name().into());
        let problem = refusal.as_ref().or(self.preferences.faults.first());
        view.set_problem(problem.map(|problem| self.say(problem)).unwrap_or_default());
    }
}
