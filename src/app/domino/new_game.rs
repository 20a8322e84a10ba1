//! Who starts a game of Dominó BRAV.

use super::DominoApp;
use crate::app::table::shuffled;
use crate::app::ui;
use crate::games::domino::{Seat, Setup};
use crate::play::Player;
use crate::store::settings::{Settings, StartingPlayer};
use crate::words::{Choice, Result};

/// The seat that the settings have start after a game that `previous` started, unless it is
/// left to chance.
fn starter(settings: &Settings, previous: Seat) -> Option<Seat> {
    match settings.starting_player {
        StartingPlayer::Right => Some(Seat::Right),
        StartingPlayer::Left => Some(Seat::Left),
        StartingPlayer::Alternate => Some(previous.other()),
        StartingPlayer::Random => None,
    }
}

fn or_by_chance(seat: Option<Seat>) -> Seat {
    seat.unwrap_or_else(|| if rand::random() { Seat::Right } else { Seat::Left })
}

pub fn first_setup(settings: &Settings) -> Setup {
    Setup { first: or_by_chance(starter(settings, Seat::Left)), ..Setup::from_code(shuffled()) }
}

pub fn prepare(app: &DominoApp) {
    let first = starter(app.frame.preferences.settings(), app.session.record().start().first);
    app.ui::<ui::Domino>().set_starter(first.map_or("random", Seat::name).into());
}

pub fn begin(app: &mut DominoApp, players: [Player; 2]) -> Result<()> {
    let first = or_by_chance(Seat::from_name(&app.ui::<ui::Domino>().get_starter()).ok());
    app.begin_dealt(|dealt| Ok(Setup { first, players, ..Setup::from_code(dealt) }))
}
