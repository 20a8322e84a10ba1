//! Who plays: the seats beside the table, the new-game dialog and the rematch.

use super::{Board, DuelApp};
use crate::app::table::Change;
use crate::app::ui::{self, Screen, Seat};
use crate::app::{Table, action, model};
use crate::play::{Duel, Game, Level, Player};
use crate::words::{Result, msg};

pub fn connect<B: Board>(app: &DuelApp<B>) {
    let view: ui::Duel = app.ui();
    view.set_ratings(model(B::Game::RATINGS));
    view.on_reseat(action!(app, |app, side, level| app.reseat(side, Level::new(level))));
    view.on_rematch(action!(app, |app| app.rematch()));
    app.connect_new_game(DuelApp::begin_from_dialog);
}

/// A person is 0 in the `.slint` files.
fn number_of(level: Option<Level>) -> i32 {
    level.map_or(0, |level| level.number().into())
}

impl<B: Board> DuelApp<B> {
    fn seat_on(side: Seat) -> usize {
        if side == Seat::Left { B::LEFT } else { 1 - B::LEFT }
    }

    pub(super) fn players(&self) -> &[Player; 2] {
        B::Game::players(self.session.record().start())
    }

    pub(in crate::app) fn name_of(&self, seat: usize) -> String {
        self.name_among(self.players(), seat)
    }

    pub(super) fn name_among(&self, players: &[Player; 2], seat: usize) -> String {
        let side = self.say(&B::seat_name(seat));
        match (players[seat].level, players[seat].name()) {
            (Some(level), _) if players[1 - seat].level != Some(level) => {
                self.say(&msg!("Level {}", level.number())).into()
            }
            (Some(_), _) | (None, "") => side.into(),
            (None, name) => name.into(),
        }
    }

    pub(super) fn present_seats(&self) {
        let (game, view) = (self.shown(), self.ui::<ui::Duel>());
        let seat_view = |seat: usize| ui::SeatView {
            name: self.name_of(seat).into(),
            side: self.say(&B::seat_name(seat)),
            level: number_of(self.players()[seat].level),
            score: game.scores()[seat] as i32,
            to_move: !game.is_over() && game.mover() == seat,
            has_won: game.is_over() && game.scores()[seat] > game.scores()[1 - seat],
        };
        view.set_left(seat_view(Self::seat_on(Seat::Left)));
        view.set_right(seat_view(Self::seat_on(Seat::Right)));
    }

    pub(super) fn prepare_seats(&self) {
        let (record, view) = (self.session.record(), self.ui::<ui::Duel>());
        let [left, right] =
            [Seat::Left, Seat::Right].map(|side| &self.players()[Self::seat_on(side)]);
        view.set_left_name(left.name().into());
        view.set_right_name(right.name().into());
        view.set_left_level(number_of(left.level));
        view.set_right_level(number_of(right.level));
        view.set_suggested_level(self.rating().suggested().number().into());
        view.set_reseating_assists(
            !record.assisted && record.has_moved(Self::seat_on(view.get_chosen_seat())),
        );
        self.prepare_new_game();
    }

    fn reseat(&mut self, side: Seat, level: Option<Level>) {
        self.session.revise(self.session.record().reseated(Self::seat_on(side), level));
        self.table.changed(Change::Jump);
        self.show(Screen::Table);
    }

    fn begin_from_dialog(&mut self) -> Result<()> {
        let view: ui::Duel = self.ui();
        let mut players = [
            Player::new(&view.get_left_name(), Level::new(view.get_left_level()))?,
            Player::new(&view.get_right_name(), Level::new(view.get_right_level()))?,
        ];
        players.rotate_left(B::LEFT);
        B::begin(self, players)
    }

    /// The same seat starts, so the player who went second now goes first.
    fn rematch(&mut self) {
        let [first, second] = self.players().clone();
        let start = B::next_start(self.session.record().start());
        self.session.begin(B::Game::with_players(start, [second, first]));
        self.arrive();
    }
}
