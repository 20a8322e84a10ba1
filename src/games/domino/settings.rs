//! The settings of Dominó BRAV.

use toml_edit::Value;

use super::Side;
use crate::settings::general::{THEME, Theme};
use crate::settings::{Rgb, Setting, SettingValue, Settings, settings};
use crate::words::Choice;

settings! {
    STARTING_PLAYER: StartingPlayer = "domino.starting_player", "right", "right, left, alternate, random";
    WHITE: Option<Rgb> = "domino.colours.white", "theme", "\"#c31\", \"#cc3311\", a CSS name such as \"crimson\", or \"theme\"", |all| in_force(all, &WHITE);
    RED: Option<Rgb> = "domino.colours.red", "theme", "", |all| in_force(all, &RED);
    GREEN: Option<Rgb> = "domino.colours.green", "theme", "", |all| in_force(all, &GREEN);
    BLUE: Option<Rgb> = "domino.colours.blue", "theme", "", |all| in_force(all, &BLUE);
    TABLE: Option<Rgb> = "domino.colours.table", "theme", "where the cards are laid", |all| in_force(all, &TABLE);
    FELT: Option<Rgb> = "domino.colours.felt", "theme", "around the table", |all| in_force(all, &FELT);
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

impl StartingPlayer {
    /// Who starts after a game that `previous` started. `None` leaves it to chance.
    pub fn after(self, previous: Side) -> Option<Side> {
        match self {
            Self::Right => Some(Side::Right),
            Self::Left => Some(Side::Left),
            Self::Alternate => Some(previous.other()),
            Self::Random => None,
        }
    }
}

fn in_force(settings: &Settings, colour: &Setting<Option<Rgb>>) -> Value {
    settings
        .get(colour)
        .or_else(|| in_theme(colour.declaration.key, settings.get(&THEME)))
        .written()
}

/// The theme's colour, read from the file that the window is built from so that the two cannot
/// differ. `None` if someone has written an expression there.
fn in_theme(key: &str, theme: Theme) -> Option<Rgb> {
    let theme = if theme == Theme::System { Theme::Light } else { theme };
    let heading = format!("> {}: {{", theme.name().replace('_', "-"));
    let (_, block) = domino_brav_ui::DOMINO_PAINTS.split_once(&heading)?;
    let (_, name) = key.rsplit_once('.')?;
    let (_, value) = block.split('}').next()?.split_once(&format!("{name}:"))?;
    Rgb::parse(value.split(',').next()?).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_theme_has_every_colour() {
        for (theme, _) in Theme::NAMES {
            assert!(DECLARED[1..].iter().all(|colour| in_theme(colour.key, *theme).is_some()));
        }
        assert_eq!(in_theme(TABLE.declaration.key, Theme::Classic), Some(Rgb([0x80, 0xff, 0x80])));
    }
}
