//! The settings of Dominó BRAV.

use super::Side;
use crate::settings::general::{THEME, Theme};
use crate::settings::{Rgb, Setting, SettingValue, Settings, settings};
use crate::words::{Choice, Message, msg};

settings! {
    STARTING_PLAYER: StartingPlayer = "domino.starting_player", "right", "right, left, alternate, random";
    WHITE: Option<Rgb> = "domino.colours.white", "theme", "\"#c31\", \"#cc3311\", a CSS name such as \"crimson\", or \"theme\"", shown_by(|all| in_force(all, &WHITE).written()), doubted_by(|all| likeness(all, &WHITE));
    RED: Option<Rgb> = "domino.colours.red", "theme", "", shown_by(|all| in_force(all, &RED).written()), doubted_by(|all| likeness(all, &RED));
    GREEN: Option<Rgb> = "domino.colours.green", "theme", "", shown_by(|all| in_force(all, &GREEN).written()), doubted_by(|all| likeness(all, &GREEN));
    BLUE: Option<Rgb> = "domino.colours.blue", "theme", "", shown_by(|all| in_force(all, &BLUE).written()), doubted_by(|all| likeness(all, &BLUE));
    TABLE: Option<Rgb> = "domino.colours.table", "theme", "where the cards are laid", shown_by(|all| in_force(all, &TABLE).written());
    FELT: Option<Rgb> = "domino.colours.felt", "theme", "around the table", shown_by(|all| in_force(all, &FELT).written());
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

fn in_force(settings: &Settings, colour: &Setting<Option<Rgb>>) -> Option<Rgb> {
    settings.get(colour).or_else(|| in_theme(colour.declaration.key, settings.get(&THEME)))
}

/// A warning if a card colour that was set is too like another. Of two that were both set, the later gets it.
fn likeness(settings: &Settings, colour: &Setting<Option<Rgb>>) -> Option<Message> {
    let cards =
        [(WHITE, msg!("white")), (RED, msg!("red")), (GREEN, msg!("green")), (BLUE, msg!("blue"))];
    let place =
        cards.iter().position(|(card, _)| card.declaration.key == colour.declaration.key)?;
    let own = settings.get(colour)?;
    let (_, (_, name)) = cards.into_iter().enumerate().find(|(other_place, (other, _))| {
        let is_rival = *other_place < place || settings.get(other).is_none();
        is_rival && in_force(settings, other).is_some_and(|other| other.is_like(own))
    })?;
    Some(name.at(msg!("players may take this for another colour of the cards")))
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

    #[test]
    fn card_colours_that_are_too_alike_get_one_warning() {
        let warned = |colours: &[(&Setting<Option<Rgb>>, &str)]| -> Vec<&str> {
            let mut settings = Settings::default();
            colours
                .iter()
                .for_each(|(colour, text)| settings.set(&colour.declaration, text).unwrap());
            DECLARED
                .iter()
                .filter(|each| (each.doubt)(&settings).is_some())
                .map(|each| each.key)
                .collect()
        };
        assert_eq!(warned(&[(&RED, "crimson"), (&GREEN, "gold"), (&TABLE, "crimson")]), [""; 0]);
        assert_eq!(warned(&[(&RED, "royalblue")]), ["domino.colours.red"]);
        assert_eq!(warned(&[(&WHITE, "#803080"), (&GREEN, "purple")]), ["domino.colours.green"]);
    }
}
