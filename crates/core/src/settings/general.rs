//! The settings that belong to no game.

use toml_edit::Value;

use super::{SettingValue, UpTo, settings};
use crate::words::{Choice, Language, Result, closest, excerpt, keyword, msg};

settings! {
    THEME: Theme = "theme", "system", "system, light, dark, high_contrast, classic";
    LANGUAGE: ChosenLanguage = "language", "system", "system, en, es, ko, uk, zh_CN";
    TEXT_SIZE: UpTo<200, 100> = "text_size", "100", "100 to 200, in per cent";
    SYMBOLS: bool = "symbols", "true", "a symbol for each card colour";
    MOTION: bool = "motion", "true", "false turns animation off";
    SOUND: bool = "sound", "true", "false mutes";
    VOLUME: Volume = "volume", "70", "0 to 100";
    RENDERER: Renderer = "renderer", "auto", "auto, gpu, software; read when the program starts";
    CUSTOM_LAYOUT: ChosenLayout = "custom_layout", "true", "true for your own, false for the standard one, or one of the gallery";
}

/// The volume in per cent.
pub type Volume = UpTo<100>;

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

/// The language setting. `None` follows the system.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ChosenLanguage(pub Option<Language>);

impl SettingValue for ChosenLanguage {
    fn read(text: &str) -> Result<Self> {
        let word = keyword(text);
        if word == "system" || word == "auto" {
            return Ok(Self(None));
        }
        Language::named(&word).map(|language| Self(Some(language))).ok_or_else(|| {
            let codes = Language::all().map(Language::code);
            let names: Vec<&str> = std::iter::once("system").chain(codes).collect();
            msg!("“{}” is not one of {}", excerpt(text), names.join(", "))
                .suggesting(closest(&word, names))
        })
    }

    fn written(&self) -> Value {
        self.0.map_or("system", Language::code).into()
    }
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

/// The layout that draws the window.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ChosenLayout {
    Standard,
    /// The player's own folder, or the standard layout while there is none.
    Own,
    Example(&'static str),
    /// A `.zip` file, by its name in the gallery or by its whole path.
    Shared(String),
}

impl ChosenLayout {
    /// The folders of `ui/examples`.
    pub const EXAMPLES: [&str; 4] = ["original", "flat", "discs", "letters"];

    /// The value as a person would type it.
    pub fn text(&self) -> &str {
        match self {
            Self::Standard => "false",
            Self::Own => "true",
            Self::Example(name) => name,
            Self::Shared(name) => name,
        }
    }
}

impl SettingValue for ChosenLayout {
    fn read(text: &str) -> Result<Self> {
        let word = keyword(text);
        let example = Self::EXAMPLES.into_iter().find(|name| *name == word);
        match (bool::read(text), example) {
            (Ok(true), _) => Ok(Self::Own),
            (Ok(false), _) => Ok(Self::Standard),
            (_, Some(name)) => Ok(Self::Example(name)),
            _ if word == "standard" => Ok(Self::Standard),
            _ if word.ends_with(".zip") => Ok(Self::Shared(text.into())),
            _ => {
                let names = [["true", "false"].as_slice(), &Self::EXAMPLES].concat();
                Err(msg!("“{}” is not one of {}", excerpt(text), names.join(", "))
                    .suggesting(closest(&word, names)))
            }
        }
    }

    fn written(&self) -> Value {
        self.text().parse::<bool>().map_or_else(|_| self.text().into(), Value::from)
    }
}
