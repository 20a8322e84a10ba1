//! What the conditions of a game ask of the table: help for one seat, the clock, and the usual ones of the settings.

use brav_core::play::{Conditions, Duel, Game, Record, Start, daily};
use brav_online::Intent;
use brav_store::Session;

use super::{DuelGame, DuelTable};
use crate::duel::clock::Clock;
use crate::duel::conditions;
use crate::shell::{Change, Context};

const MEMORY_KEY: &str = "usual_conditions";

/// The usual conditions as they were when the program last ran.
pub(super) fn remembered<G: Game>(session: &Session<G>) -> Conditions {
    session.saves().remembered(MEMORY_KEY).and_then(|text| text.parse().ok()).unwrap_or_default()
}

impl<B: DuelGame> DuelTable<B> {
    /// Gives a game that has not begun the length and the clock of the settings, when those change.
    pub(super) fn follow_settings(&mut self, context: &mut Context) {
        let usual = conditions::usual::<B>(context.settings);
        if std::mem::replace(&mut self.usual, usual) == usual {
            return;
        }
        self.is_usual_newer = true;
        self.top.session.saves().remember(MEMORY_KEY, usual.to_string());
        let game = self.top.game();
        if game.is_blank() && !game.start().is_online() && daily::day_of(game).is_none() {
            let Conditions { head_start, helped, .. } = game.conditions();
            let start = B::Game::with_conditions(
                game.start().clone(),
                Conditions { head_start, helped, ..usual },
            );
            let mut next = Record::new(start);
            next.assisted = game.assisted;
            self.top.session.revise(next);
            self.clock = Clock::default();
            self.changed(Change::Jump, context);
        }
    }

    pub(super) fn run_help(&mut self, context: &mut Context) {
        let game = self.top.game();
        let is_helped = game.conditions().helped == Some(game.now().mover())
            && self.top.is_playing()
            && self.awaits_person()
            && !self.shows_live_position();
        let was_searching = self.help.is_busy();
        self.help.ask(is_helped.then(|| game.now().clone()), context, B::help_search);
        if was_searching && self.help.answer().is_some() {
            self.top.session.assist();
            self.note_engine(context);
        }
        self.board.show_help(self.help.answer().map_or(&[], Vec::as_slice));
    }

    /// At home a clock stops when the player looks away. Online it stops only while the friend cannot be reached.
    pub(super) fn run_clock(&mut self, context: &mut Context) {
        let is_attended = match self.top.game().is_live() {
            true => self.link().is_some_and(|link| link.status().is_connected),
            false => context.shows_table() && context.has_focus && self.top.is_playing(),
        };
        let may_think = is_attended && self.awaits_move();
        let fallen = self.clock.update(may_think, &mut self.top.session, context.now);
        self.exchange_times(context);
        match fallen {
            Some(_) if self.link().is_some() => self.submit(Intent::Resign, context),
            Some(seat) => self.give_up(seat, context),
            None => {}
        }
        context.wake_at(self.clock.next_second(context.now));
    }

    fn exchange_times(&mut self, context: &Context) {
        let link = self.friends.of_game(self.top.session.id());
        let (Some(link), Some(friend)) = (link, self.top.game().players().remote_seat()) else {
            self.told_time = None;
            return;
        };
        self.clock.friends_time = link.status().friends_time.or(self.clock.friends_time);
        let left = self.clock.left(friend.other(), self.top.game(), context.now);
        let left = left
            .map(|left| left.div_ceil(1000).saturating_mul(1000))
            .filter(|_| link.status().is_connected);
        if std::mem::replace(&mut self.told_time, left) != left {
            link.tell_time(left);
        }
    }
}
