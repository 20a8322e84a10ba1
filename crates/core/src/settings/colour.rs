//! Colours, as a setting names them.

use std::fmt;

use toml_edit::Value;

use super::SettingValue;
use crate::words::{Result, closest, excerpt, keyword, msg};

/// The value that leaves a colour to the theme.
const FROM_THEME: &str = "theme";
/// Five times the least difference that can be seen between two colours side by side.
const LEAST_DISTANCE: f32 = 0.1;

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

    /// Whether the two are easily taken for each other, by their distance in the Oklab space.
    pub fn is_like(self, other: Self) -> bool {
        let [one, other] = [self, other].map(|Self([red, green, blue])| {
            csscolorparser::Color::from_rgba8(red, green, blue, u8::MAX).to_oklaba()
        });
        let squares = one.into_iter().zip(other).map(|(one, other)| (one - other).powi(2));
        squares.sum::<f32>().sqrt() < LEAST_DISTANCE
    }
}

impl fmt::Display for Rgb {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [red, green, blue] = self.0;
        write!(f, "#{red:02x}{green:02x}{blue:02x}")
    }
}

/// `None` leaves the colour to the theme.
impl SettingValue for Option<Rgb> {
    fn read(text: &str) -> Result<Self> {
        match keyword(text).as_str() {
            FROM_THEME | "default" => Ok(None),
            _ => Rgb::parse(text).map(Some),
        }
    }

    fn written(&self) -> Value {
        self.map_or(FROM_THEME.to_owned(), |colour| colour.to_string()).into()
    }
}
