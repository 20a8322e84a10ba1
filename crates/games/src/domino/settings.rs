//! The settings of Dominó BRAV.

use brav_core::settings::general::{THEME, Theme};
use brav_core::settings::{Rgb, Setting, SettingValue, Settings, UpTo, settings};
use brav_core::words::{Choice, Message, msg};

use super::Side;

settings! {
    STARTING_PLAYER: StartingPlayer = "domino.starting_player", "right", "right, left, alternate, random";
    LENGTH: UpTo<17, 5> = "domino.length", "17", "the moves that each player has, from 5 to 17; only 17 is rated";
    CLOCK: UpTo<180> = "domino.clock", "0", "the minutes that each person has for a whole game; 0 is no clock";
    INCREMENT: UpTo<60> = "domino.increment", "0", "the seconds that each move adds to the clock";
    WHITE: Option<Rgb> = "domino.colours.white", "theme", "\"#c31\", \"#cc3311\", a CSS name such as \"crimson\", or \"theme\"", shown_by(|all| in_force(all, &WHITE).written()), doubted_by(|all| likeness(all, &WHITE));
    RED: Option<Rgb> = "domino.colours.red", "theme", "", shown_by(|all| in_force(all, &RED).written()), doubted_by(|all| likeness(all, &RED));
    GREEN: Option<Rgb> = "domino.colours.green", "theme", "", shown_by(|all| in_force(all, &GREEN).written()), doubted_by(|all| likeness(all, &GREEN));
    BLUE: Option<Rgb> = "domino.colours.blue", "theme", "", shown_by(|all| in_force(all, &BLUE).written()), doubted_by(|all| likeness(all, &BLUE));
    TABLE: Option<Rgb> = "domino.colours.table", "theme", "where the cards are laid", shown_by(|all| in_force(all, &TABLE).written());
    FELT: Option<Rgb> = "domino.colours.felt", "theme", "around the table", shown_by(|all| in_force(all, &FELT).written());
}

const COLOURS: [Setting<Option<Rgb>>; 6] = [WHITE, RED, GREEN, BLUE, TABLE, FELT];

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
    let place = COLOURS.iter().position(|each| each.declaration.key == colour.declaration.key)?;
    settings.get(colour).or(Some(theme_colours(settings.get(&THEME))[place]))
}

/// The colour that a theme gives each of [`COLOURS`]. A test of the window checks that
/// `ui/domino/paints.slint` agrees.
pub fn theme_colours(theme: Theme) -> [Rgb; 6] {
    let colours: [u32; 6] = match theme {
        Theme::System | Theme::Light => {
            [0xfaf5e6, 0xdb3b29, 0x45c486, 0x2a62e0, 0x14564f, 0x18665f]
        }
        Theme::Dark => [0xf3eddc, 0xd63a29, 0x42be82, 0x2a60dc, 0x103438, 0x154246],
        Theme::HighContrast => [0xffffff, 0xf01c10, 0x00e070, 0x1f4fff, 0x000000, 0x000000],
        Theme::Classic => [0xffffff, 0xff0000, 0x00ff00, 0x0000ff, 0x80ff80, 0x008000],
    };
    colours.map(u32::to_be_bytes).map(|[_, red, green, blue]| Rgb([red, green, blue]))
}

/// A warning if a card colour that was set is too like another. If the player set both, only the
/// later one gets the warning.
fn likeness(settings: &Settings, colour: &Setting<Option<Rgb>>) -> Option<Message> {
    let cards =
        [(WHITE, msg!("white")), (RED, msg!("red")), (GREEN, msg!("green")), (BLUE, msg!("blue"))];
    let place =
        cards.iter().position(|(card, _)| card.declaration.key == colour.declaration.key)?;
    let (own, own_name) = (settings.get(colour)?, cards[place].1.clone());
    let (_, (_, name)) = cards.into_iter().enumerate().find(|(other_place, (other, _))| {
        let is_rival = *other_place < place || settings.get(other).is_none();
        is_rival && in_force(settings, other).is_some_and(|other| other.is_like(own))
    })?;
    Some(own_name.and(name).at(msg!("two colours of the cards look too alike")))
}

#[cfg(test)]
mod tests {
    use super::*;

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
