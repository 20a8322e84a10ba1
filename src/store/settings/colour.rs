//! The colours that the settings can change.

use std::fmt;

use super::Theme;
use crate::words::{Choice, Result, closest, excerpt, keyword, msg};

/// The value that leaves a colour to the theme.
const FROM_THEME: &str = "theme";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rgb(pub [u8; 3]);

impl Rgb {
    /// Reads `#rgb` or `#rrggbb`, with or without the `#`, or a CSS name.
    pub fn parse(text: &str) -> Result<Self> {
        let word = keyword(text).replace('_', "");
        let digits = word.strip_prefix('#').unwrap_or(&word);
        let is_hex = digits.bytes().all(|byte| byte.is_ascii_hexdigit());
        // Four or eight digits would carry an opacity, and are far more likely a slip.
        let has_opacity = is_hex && matches!(digits.len(), 4 | 8);
        match csscolorparser::parse(&word).map(|colour| colour.to_rgba8()) {
            Ok([red, green, blue, u8::MAX]) if !has_opacity => Ok(Self([red, green, blue])),
            _ => {
                let names = csscolorparser::NAMED_COLORS.keys().map(|name| name.as_str());
                let cause = msg!("“{}” is not a colour like #c31, #cc3311 or teal", excerpt(text));
                Err(cause.suggesting(closest(&excerpt(&word), names).filter(|_| !is_hex)))
            }
        }
    }

    pub(super) fn parse_or_theme(text: &str) -> Result<Option<Self>> {
        match keyword(text).as_str() {
            FROM_THEME | "default" => Ok(None),
            _ => Self::parse(text).map(Some),
        }
    }

    pub(super) fn or_theme(colour: Option<Self>) -> String {
        colour.map_or(FROM_THEME.to_owned(), |colour| colour.to_string())
    }
}

impl fmt::Display for Rgb {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [red, green, blue] = self.0;
        write!(f, "#{red:02x}{green:02x}{blue:02x}")
    }
}

/// Something that has a colour of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Paint {
    White,
    Red,
    Green,
    Blue,
    Table,
    Felt,
}

impl Choice for Paint {
    const NAMES: &[(Self, &str)] = &[
        (Self::White, "white"),
        (Self::Red, "red"),
        (Self::Green, "green"),
        (Self::Blue, "blue"),
        (Self::Table, "table"),
        (Self::Felt, "felt"),
    ];
}

impl Paint {
    /// The theme's colour, read from the file that the window is built from so that the two
    /// cannot differ. `None` if someone has written an expression there.
    pub(super) fn in_theme(self, theme: Theme) -> Option<Rgb> {
        let source = include_str!("../../../ui/domino/paints.slint");
        let theme = if theme == Theme::System { Theme::Light } else { theme };
        let (_, block) = source.split_once(&format!("> {}: {{", theme.name().replace('_', "-")))?;
        let (_, value) = block.split('}').next()?.split_once(&format!("{}:", self.name()))?;
        Rgb::parse(value.split(',').next()?).ok()
    }
}
