//! What the table's buttons and dialogs do.

use brav_core::play::{Controller, Duel, Player, Seat, Start, calendar, daily};
use brav_core::words::msg;
use brav_online::Intent;
use chrono::NaiveDate;
use slint::ComponentHandle;

use super::{DuelGame, DuelTable, help};
use crate::duel::confirmation::{Confirmation, Help};
use crate::duel::next_step::{self, NextStep};
use crate::duel::seats::{lone_person, player_of};
use crate::duel::study::StudyEvent;
use crate::duel::{deal_of_day, statistics};
use crate::shell::{Change, Context, Dispatcher, Table, TableExt, action};
use crate::ui::{self, AppWindow, Pick, Screen, StudyAction};

impl<B: DuelGame> DuelTable<B> {
    pub(super) fn connect_commands(window: &AppWindow, on: &Dispatcher<Self>) {
        let duel: ui::Duel = window.global();
        duel.on_hint(action!(on, |table, context| table.ask_for_hint(context)));
        duel.on_reseat(action!(on, |table, context, side, player| {
            match player_of(&player, context.people) {
                Ok(player) => table.reseat(side, player, context),
                Err(problem) => context.refuse(problem),
            }
        }));
        duel.on_rematch(action!(on, |table, context| table.go_on(NextStep::Rematch, context)));
        duel.on_go_on(action!(on, |table, context| table
            .go_on(NextStep::of(&table.top.session, table.progress.get()), context)));
        duel.on_resign(action!(on, |table, context| {
            if let Some(seat) = table.resigner() {
                table.ask(Confirmation::Resign(seat), context);
            }
        }));
        duel.on_confirm(action!(on, |table, context| table.confirm(context)));
        let explorer: ui::Explorer = window.global();
        explorer.on_show(action!(on, |table, context, is_shown| table.explore(is_shown, context)));
        explorer.on_play(action!(on, |table, context, row| {
            table.tell_study(StudyEvent::ExplorerRow(row), context);
        }));
        window.global::<ui::Variations>().on_write(action!(on, |table, context, text| {
            table.tell_study(StudyEvent::Comment(text.into()), context);
        }));
        let study: ui::Study = window.global();
        study.on_act(action!(on, |table, context, action| table.act(action, context)));
        study.on_pick(action!(on, |table, context, pick, number| {
            let is_drill = matches!(pick, Pick::OpeningAsFirst | Pick::OpeningAsSecond);
            match is_drill && table.top.game().is_live() {
                true => context.refuse(help::refusal()),
                false => table.tell_study(StudyEvent::Pick(pick, number), context),
            }
        }));
    }

    pub(super) fn ask(&mut self, confirmation: Confirmation<B::Game>, context: &mut Context) {
        self.confirmation = Some(confirmation);
        context.show(Screen::Question);
    }

    fn confirm(&mut self, context: &mut Context) {
        context.show(Screen::Table);
        match self.confirmation.take() {
            Some(Confirmation::Help(help)) => self.give_help(help, context),
            Some(Confirmation::Resign(_)) if self.link().is_some() => {
                self.submit(Intent::Resign, context)
            }
            Some(Confirmation::Resign(seat)) => self.give_up(seat, context),
            Some(Confirmation::Left(id, seat)) => self.resign(&id, seat, context),
            None => {}
        }
    }

    pub(super) fn give_up(&mut self, seat: Seat, context: &mut Context) {
        if !self.part_from_friend(context) {
            return;
        }
        self.resign(&self.top.session.id().clone(), seat, context);
        self.tell_study(StudyEvent::GamePlayed, context);
        self.changed(Change::Jump, context);
    }

    /// Shows or hides the explorer. Seeing what others played in a position counts as help, as the
    /// engine does.
    fn explore(&mut self, is_shown: bool, context: &mut Context) {
        match is_shown {
            true => self.ask_for_help(Help::Explorer, context),
            false => self.tell_study(StudyEvent::ShowExplorer(false), context),
        }
    }

    fn resign(&mut self, id: &brav_store::SaveId, seat: Seat, context: &mut Context) {
        if let Err(problem) = self.top.session.resign(id, seat) {
            context.report(problem);
        }
    }

    /// The seat that can give up: that of the one person, or between two people the mover's.
    pub(super) fn resigner(&self) -> Option<Seat> {
        let game = self.top.game();
        let seat = lone_person(game.players()).unwrap_or(game.now().mover());
        let is_person = game.players()[seat].controller == Controller::Person;
        let is_under_way = game.is_live() || !(game.played().is_empty() || game.has_ended());
        (is_person && is_under_way && !self.friends.is_played_elsewhere()).then_some(seat)
    }

    fn reseat(&mut self, side: ui::Side, player: Player, context: &mut Context) {
        if self.link().is_some() || !self.part_from_friend(context) {
            return context.show(Screen::Table);
        }
        let session = &mut self.top.session;
        let seat = B::seating().seat_on(side);
        // The owner cannot have both seats, so a second person is a guest.
        let is_second =
            player.may_be_owner() && session.game().players().owners_seat() == Some(seat.other());
        let game = session.game().reseated(seat, if is_second { Player::guest() } else { player });
        session.revise(if game.is_live() { game.made_local() } else { game });
        self.top.return_to_game();
        self.changed(Change::Jump, context);
        context.show(Screen::Table);
    }

    fn go_on(&mut self, step: NextStep, context: &mut Context) {
        let game = self.top.game();
        if game.start().is_online() {
            return self.offer_rematch(step, context);
        } else if step == NextStep::Share {
            return daily::day_of(game).into_iter().for_each(|day| self.share(day, context));
        }
        let carried = game.now().scores().swapped();
        self.begin_assisted_if_set_up(step.start::<B>(game.start()), context);
        if step == NextStep::SecondGame {
            next_step::join_duplicate(&self.top.session, &mut self.progress, Some(carried));
        }
    }

    /// Begins a game against the level that suits the player, with them in the first seat.
    fn begin_suggested(&mut self, context: &mut Context) {
        let games = statistics::finished(&self.top.session);
        let level = statistics::rating::<B::Game>(&games, self.progress.get()).suggested();
        let players = daily::players_against(level);
        let start = B::Game::with_players(Self::first_start(context.settings), players);
        self.begin(Ok(start), context);
    }

    pub(super) fn begin_deal_of_day(&mut self, context: &mut Context) {
        match deal_of_day::bring(&mut self.top.session, &mut self.progress) {
            Ok(()) => self.arrive(context),
            Err(problem) => context.refuse(problem),
        }
    }

    fn share(&self, day: NaiveDate, context: &mut Context) {
        if let Some(line) = self.deal_of_day.line::<B>(
            &self.top.session,
            self.progress.get(),
            day,
            context.language,
        ) {
            context.copy(line, msg!("The result is copied. Paste it to a friend."));
        }
    }

    /// Begins a game from where a drill has ended, between the same players.
    fn play_out(&mut self, context: &mut Context) {
        let drill = self.top.shown();
        if let Some(start) = B::start_at(drill.now()) {
            self.begin_assisted_if_set_up(
                B::Game::with_players(start, drill.players().clone()),
                context,
            );
        }
    }

    fn act(&mut self, action: StudyAction, context: &mut Context) {
        let game = self.top.game();
        match action {
            StudyAction::Play
                if !game.is_live() && (game.line().is_empty() || game.has_ended()) =>
            {
                self.begin_suggested(context)
            }
            StudyAction::PlayOn if game.start().is_online() => self.play_on_alone(context),
            StudyAction::PlayOut => self.play_out(context),
            StudyAction::StartEngine => self.ask_for_help(Help::Engine, context),
            StudyAction::ShareDeal => self.share(calendar::today(), context),
            StudyAction::DealOfDay => self.begin_deal_of_day(context),
            _ => self.tell_study(StudyEvent::Action(action), context),
        }
    }
}
