//! The ways a game begins: a first launch, the new-game dialog, and a rematch.

use chrono::Local;

use crate::app::ui::{self, Screen};
use crate::app::{App, action};
use crate::games::domino::{Seat, Setup};
use crate::play::{DealCode, Game, Player};
use crate::store::settings::{Settings, StartingPlayer};
use crate::words::{Choice, Result};

pub fn connect(app: &App) {
    app.ui::<ui::NewGame>().on_start(action!(app, |app| {
        if let Err(problem) = app.start_from_dialog() {
            app.ui::<ui::NewGame>().set_problem(app.say(&problem));
        }
    }));
    app.ui::<ui::Domino>().on_rematch(action!(app, |app| app.rematch()));
}

fn shuffled() -> Setup {
    Setup::from_code(DealCode::from_bits(rand::random()))
}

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
    Setup { first: or_by_chance(starter(settings, Seat::Left)), ..shuffled() }
}

impl App {
    pub(in crate::app) fn prepare_new_game(&self) {
        let (record, form) = (self.session.record(), self.ui::<ui::NewGame>());
        let last = record.start();
        form.set_right_name(last.player(Seat::Right).name().into());
        form.set_left_name(last.player(Seat::Left).name().into());
        let first = starter(self.preferences.settings(), last.first);
        form.set_first(first.map_or("random", Seat::name).into());
        form.set_deal("shuffled".into());
        form.set_code("".into());
        form.set_problem("".into());
        form.set_today(Local::now().date_naive().to_string().into());
        form.set_leaves_a_game(!record.line().is_empty() && !record.end().is_over());
    }

    fn start_from_dialog(&mut self) -> Result<()> {
        let form: ui::NewGame = self.ui();
        let players =
            [Player::new(&form.get_right_name(), None)?, Player::new(&form.get_left_name(), None)?];
        let first = or_by_chance(Seat::from_name(&form.get_first()).ok());
        let chosen = match form.get_deal().as_str() {
            "daily" => Some(Setup::of_day(Local::now().date_naive())),
            "code" => Some(Setup::from_code(form.get_code().parse()?)),
            _ => None,
        };
        match chosen {
            Some(deal) => self.session.begin_chosen(Setup { first, players, ..deal }),
            None => self.session.begin(Setup { first, players, ..shuffled() }),
        }
        self.arrive_at_new_game();
        Ok(())
    }

    /// The same seat starts, so the player who went second now goes first.
    fn rematch(&mut self) {
        let Setup { players: [right, left], first, .. } = self.session.record().start().clone();
        self.session.begin(Setup { players: [left, right], first, ..shuffled() });
        self.arrive_at_new_game();
    }

    fn arrive_at_new_game(&mut self) {
        self.clear_table();
        self.show(Screen::Table);
    }
}
