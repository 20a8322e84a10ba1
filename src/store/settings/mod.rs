//! The settings, and the keys that name them. See `docs/settings.md`.

mod colour;
mod file;
mod handling;
#[cfg(test)]
mod tests;

pub use colour::{Paint, Rgb};
pub use file::SettingsFile;
pub use handling::{Handling, Keys};
use toml_edit::Value;

use super::document::{canonical_key, unknown_key};
use crate::words::{Choice, Language, Result, excerpt, msg};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    pub theme: Theme,
    /// `None` follows the system.
    pub language: Option<Language>,
    pub symbols: bool,
    pub motion: bool,
    pub sound: bool,
    pub volume: Volume,
    pub renderer: Renderer,
    pub starting_player: StartingPlayer,
    pub question_marks: bool,
    pub blocks: Handling,
    colours: [Option<Rgb>; 6],
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            theme: Theme::System,
            language: None,
            symbols: true,
            motion: true,
            sound: true,
            volume: Volume(70),
            renderer: Renderer::Auto,
            starting_player: StartingPlayer::Right,
            question_marks: true,
            blocks: Handling::default(),
            colours: [None; 6],
        }
    }
}

impl Settings {
    /// The colour that the file sets, which wins over the theme's.
    pub fn colour(&self, paint: Paint) -> Option<Rgb> {
        self.colours[paint as usize]
    }

    fn set_colour(&mut self, paint: Paint, text: &str) -> Result<()> {
        self.colours[paint as usize] = Rgb::parse_or_theme(text)?;
        Ok(())
    }

    fn colour_in_force(&self, paint: Paint) -> Value {
        Rgb::or_theme(self.colour(paint).or_else(|| paint.in_theme(self.theme))).into()
    }
}

/// One setting: where the file holds it, and how it is read and written.
pub struct Key {
    pub name: &'static str,
    set: fn(&mut Settings, &str) -> Result<()>,
    /// The value as the file should hold it.
    stored: fn(&Settings) -> Value,
    /// The value in force, which for a colour may be the theme's.
    pub in_force: fn(&Settings) -> Value,
}

/// A value that a key can hold.
trait Setting: Sized {
    fn read(text: &str) -> Result<Self>;
}

impl<T: Choice> Setting for T {
    fn read(text: &str) -> Result<Self> {
        Self::from_name(text)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Volume(u8);

impl Volume {
    pub fn percent(self) -> u8 {
        self.0
    }
}

impl Setting for Volume {
    fn read(text: &str) -> Result<Self> {
        let percent =
            text.trim_end_matches([' ', '%']).parse().ok().filter(|percent| *percent <= 100);
        percent
            .map(Self)
            .ok_or_else(|| msg!("“{}” is not a number from 0 to {}", excerpt(text), 100))
    }
}

macro_rules! key {
    ($name:literal, $field:ident) => {
        key!($name, $field, |settings| settings.$field.name().into())
    };
    ($name:literal, $field:ident, $value:expr) => {
        Key {
            name: $name,
            set: |settings, text| Setting::read(text).map(|value| settings.$field = value),
            stored: $value,
            in_force: $value,
        }
    };
}

macro_rules! blocks_key {
    ($name:literal, keys[$index:literal]) => {
        blocks_key!($name, |settings| settings.blocks.keys[$index].to_string().into(), keys[$index])
    };
    ($name:literal, $field:ident) => {
        blocks_key!($name, |settings| settings.blocks.$field.into(), $field)
    };
    ($name:literal, $value:expr, $($place:tt)+) => {
        Key {
            name: $name,
            set: |settings, text| Setting::read(text).map(|value| settings.blocks.$($place)+ = value),
            stored: $value,
            in_force: $value,
        }
    };
}

macro_rules! colour_key {
    ($name:literal, $paint:expr) => {
        Key {
            name: $name,
            set: |settings, text| settings.set_colour($paint, text),
            stored: |settings| Rgb::or_theme(settings.colour($paint)).into(),
            in_force: |settings| settings.colour_in_force($paint),
        }
    };
}

pub const KEYS: &[Key] = &[
    key!("theme", theme),
    key!("language", language),
    key!("symbols", symbols, |settings| settings.symbols.into()),
    key!("motion", motion, |settings| settings.motion.into()),
    key!("sound", sound, |settings| settings.sound.into()),
    key!("volume", volume, |settings| i64::from(settings.volume.0).into()),
    key!("renderer", renderer),
    key!("domino.starting_player", starting_player),
    colour_key!("domino.colours.white", Paint::White),
    colour_key!("domino.colours.red", Paint::Red),
    colour_key!("domino.colours.green", Paint::Green),
    colour_key!("domino.colours.blue", Paint::Blue),
    colour_key!("domino.colours.table", Paint::Table),
    colour_key!("domino.colours.felt", Paint::Felt),
    key!("mines.question_marks", question_marks, |settings| settings.question_marks.into()),
    blocks_key!("blocks.delay", delay),
    blocks_key!("blocks.repeat", repeat),
    blocks_key!("blocks.soft_drop", soft_drop),
    blocks_key!("blocks.keys.left", keys[0]),
    blocks_key!("blocks.keys.right", keys[1]),
    blocks_key!("blocks.keys.down", keys[2]),
    blocks_key!("blocks.keys.drop", keys[3]),
    blocks_key!("blocks.keys.cw", keys[4]),
    blocks_key!("blocks.keys.ccw", keys[5]),
    blocks_key!("blocks.keys.hold", keys[6]),
];

impl Key {
    pub fn find(typed: &str) -> Result<&'static Self> {
        let name = canonical_key(typed);
        KEYS.iter().find(|key| key.name == name).ok_or_else(|| {
            let known: Vec<&str> = KEYS.iter().map(|key| key.name).collect();
            unknown_key(&name, &known)
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Theme {
    System,
    Light,
    Dark,
    HighContrast,
    Classic,
}

impl Choice for Theme {
    const NAMES: &[(Self, &str)] = &[
        (Self::System, "system"),
        (Self::Light, "light"),
        (Self::Dark, "dark"),
        (Self::HighContrast, "high_contrast"),
        (Self::Classic, "classic"),
    ];
    const ALIASES: &[(Self, &str)] = &[(Self::System, "auto"), (Self::HighContrast, "contrast")];
}

impl Choice for Option<Language> {
    const NAMES: &[(Self, &str)] =
        &[(None, "system"), (Some(Language::English), "en"), (Some(Language::Spanish), "es")];
    const ALIASES: &[(Self, &str)] = &[
        (None, "auto"),
        (Some(Language::English), "english"),
        (Some(Language::English), "inglés"),
        (Some(Language::Spanish), "spanish"),
        (Some(Language::Spanish), "español"),
        (Some(Language::Spanish), "espanol"),
    ];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Renderer {
    Auto,
    Gpu,
    Software,
}

impl Choice for Renderer {
    const NAMES: &[(Self, &str)] =
        &[(Self::Auto, "auto"), (Self::Gpu, "gpu"), (Self::Software, "software")];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StartingPlayer {
    Right,
    Left,
    Alternate,
    Random,
}

impl Choice for StartingPlayer {
    const NAMES: &[(Self, &str)] = &[
        (Self::Right, "right"),
        (Self::Left, "left"),
        (Self::Alternate, "alternate"),
        (Self::Random, "random"),
    ];
}
