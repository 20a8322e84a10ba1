//! Whose turn it is, and the moves of people and of the computer.

use brav_core::play::{Controller, DealCode, Referee, Step, Turn, daily};
use brav_core::words::msg;

use super::{DuelGame, DuelTable};
use crate::duel::board::{MoveOf, show_move};
use crate::duel::study::StudyEvent;
use crate::shell::{Change, Context};

impl<B: DuelGame> DuelTable<B> {
    /// Passes a person's input to the board, if it is their turn, and plays any move that it makes.
    pub fn input(
        &mut self,
        context: &mut Context,
        handle: impl FnOnce(&mut B, &B::Game, &mut Context) -> Option<MoveOf<B>>,
    ) {
        if self.awaits_person()
            && let Some(played) = handle(&mut self.board, self.top.shown().now(), context)
        {
            self.play(played, context);
        }
    }

    fn play(&mut self, played: MoveOf<B>, context: &mut Context) {
        if self.plays_online() {
            self.send_move(played, context);
        } else if !self.top.is_playing() {
            self.tell_study(StudyEvent::Move(played), context);
        } else if show_move(&mut self.board, self.top.game().now(), played, context)
            && self.top.session.play(played).is_ok()
        {
            (self.referee, self.hint) = (None, None);
            self.tell_study(StudyEvent::GamePlayed, context);
        }
    }

    /// Whether the player's own game waits for a move from this table, whatever the table shows.
    pub(super) fn awaits_move(&self) -> bool {
        !self.awaits_friend() && self.top.game().turn() == Turn::Choice(Controller::Person)
    }

    pub(super) fn awaits_person(&self) -> bool {
        match self.top.is_playing() {
            true => self.awaits_move(),
            false => self.study_status().awaits_person,
        }
    }

    /// The seed of a search. It is the same for one position of one game, so that asking again gives the same answer.
    /// On the deal of the day it is the same for everyone.
    pub(super) fn seed(&self) -> u64 {
        let session = &self.top.session;
        let of_day = daily::day_of(session.game()).map(|day| DealCode::of_day(day).bits());
        of_day.unwrap_or(session.id().seed()).wrapping_add(self.top.shown().played().len() as u64)
    }

    pub(super) fn run_turn(&mut self, context: &mut Context) {
        let is_played = self.top.is_playing() || self.study_status().awaits_computer;
        let is_seen = is_played
            && context.shows_table()
            && !self.awaits_friend()
            && !self.withholds_computer();
        let record = self.top.shown();
        if self
            .referee
            .take_if(|referee| !is_seen || !referee.is_for(record))
            .is_some_and(|referee| referee.is_busy())
        {
            self.board.changed(Change::Jump);
        }
        if !is_seen {
            return;
        }
        let seed = self.seed();
        let start =
            || Referee::start(record, seed, context.now, context.timings.turn, context.waker);
        match self.referee.get_or_insert_with(start).advance(context.now) {
            Some(Step::Announce(played)) => {
                self.board.announce(played);
                self.note_computers_move(context);
            }
            Some(Step::Play(played)) => {
                self.note_computers_move(context);
                self.play(played, context);
                self.referee.take_if(|referee| !referee.is_for(self.top.shown()));
                return self.run_turn(context);
            }
            Some(Step::Fail(cause)) => context.report(cause.at(msg!("The computer cannot think"))),
            None => {}
        }
        context.wake_at(self.referee.as_ref().and_then(Referee::deadline));
    }
}
