//! The table while a friend on another machine has a seat. The link decides what happens in such
//! a game: the table only sends it the player's intents, and shows what it tells.

use std::cmp::Ordering;
use std::time::Duration;

use brav_core::play::{Controller, Duel, Game, Record, Start, Turn};
use brav_core::words::{Language, Message, Result, msg};
use brav_online::{End, Intent, Invitation, Link, Party, Status};
use brav_store::SaveId;
use slint::ComponentHandle;

use super::{DuelGame, DuelTable};
use crate::duel::board::MoveOf;
use crate::duel::conditions;
use crate::duel::next_step::NextStep;
use crate::duel::online::{Lobby, news, note, offer, played_elsewhere};
use crate::duel::seats::friends_name;
use crate::duel::study::StudyEvent;
use crate::platform::Sound;
use crate::shell::{Change, Context, Dispatcher, TableExt, View, action};
use crate::ui::{self, AppWindow, OfferKind, Presence, Screen};

/// An online move shows only once it is on disk. Waiting this long avoids a frame with the piece
/// back in the hand.
const MOVE_PATIENCE: Duration = Duration::from_millis(32);

impl<B: DuelGame> DuelTable<B> {
    pub(super) fn connect_online(window: &AppWindow, on: &Dispatcher<Self>) {
        let online: ui::Online = window.global();
        online.on_invite(action!(on, |table, context, name| {
            let usual = conditions::usual::<B>(context.settings);
            context
                .attempt(|context| table.lobby.invite(&name, usual, &mut table.friends, context));
        }));
        online.on_invite_for(action!(on, |table, context, name, form| {
            context.show(Screen::Online);
            context.attempt(|context| {
                table.lobby.invite(
                    &name,
                    conditions::from_form::<B::Game>(&form)?,
                    &mut table.friends,
                    context,
                )
            });
        }));
        online.on_join(action!(on, |table, context, name, text| {
            context.attempt(|context| {
                table.join(&name, Invitation::read(&text, brav_games::PLAYED_ONLINE)?, context)
            });
        }));
        online.on_join_nearby(action!(on, |table, context, name, index| {
            if let Some(invitation) = table.lobby.nearby(index) {
                context.attempt(|context| table.join(&name, invitation, context));
            }
        }));
        online.on_look_nearby(action!(on, |table, context| {
            context.attempt(|context| table.lobby.look_nearby::<B::Game>(context));
        }));
        online.on_offer_nearby(action!(on, |table, _, is_offered| {
            table.friends.awaited().into_iter().for_each(|link| link.offer_nearby(is_offered));
        }));
        online.on_copy(action!(on, |table, context| {
            if let Some(link) = table.friends.awaited() {
                Lobby::copy(link.status(), context);
            }
        }));
        online.on_cancel(action!(on, |table, _| table.friends.withdraw()));
        online.on_answer(action!(on, |table, context, agrees| table.answer(agrees, context)));
        online.on_withdraw_request(
            action!(on, |table, context| table.submit(Intent::Withdraw, context))
        );
    }

    fn join(&mut self, name: &str, invitation: Invitation, context: &mut Context) -> Result<()> {
        let (friends, session) = (&mut self.friends, &mut self.top.session);
        if let Some(id) = self.lobby.join(name, invitation, friends, session, context)? {
            self.bring_to_table(&id, context);
        }
        Ok(())
    }

    /// The link of the game on the table, unless it has stopped.
    pub(super) fn link(&self) -> Option<&Link<B::Game>> {
        self.friends.of_game(self.top.session.id()).filter(|link| link.status().end.is_none())
    }

    /// Whether a move that this table makes now would go to a friend.
    pub(super) fn plays_online(&self) -> bool {
        self.top.is_playing() && self.top.game().is_live()
    }

    /// Whether the move belongs to the other machine, or cannot reach it.
    pub(super) fn awaits_friend(&self) -> bool {
        let game = self.top.game();
        let is_theirs = game.players()[game.now().mover()].controller == Controller::Remote;
        // A pass is automatic, so hold it back: any move would withdraw the player's request for a take-back.
        let is_held = self.link().is_none_or(|link| link.status().save_failure.is_some())
            || (self.asks_take_back() && matches!(game.turn(), Turn::Forced(_)));
        self.plays_online() && (is_theirs || is_held)
    }

    fn asks_take_back(&self) -> bool {
        self.link().is_some_and(|link| link.status().asks_take_back == Some(Party::Player))
    }

    pub(super) fn send_move(&mut self, played: MoveOf<B>, context: &mut Context) {
        match self.top.game().now().after(played) {
            Ok(_) => self.submit(Intent::Play(played), context),
            Err(_) => context.sound(Sound::Refuse),
        }
    }

    pub(super) fn submit(&mut self, intent: Intent<MoveOf<B>>, context: &mut Context) {
        self.link().into_iter().for_each(|link| link.submit(intent));
        self.friends.await_change(self.top.session.id(), MOVE_PATIENCE);
        // Ask for another update: a pass is sent from `update`, after this event's changes have
        // been collected.
        context.waker.wake();
    }

    pub(super) fn can_take_back(&self) -> bool {
        self.link().is_some_and(|link| link.status().can_take_back)
    }

    pub(super) fn ask_to_take_back(&mut self, context: &mut Context) {
        match self.can_take_back() {
            _ if !self.plays_online() => {}
            true => self.submit(Intent::TakeBack, context),
            false if self.top.game().undo_target().is_none() && B::Game::DECK > 0 => {
                context.announce(msg!("A move that drew a card cannot be taken back."))
            }
            false => context.sound(Sound::Refuse),
        }
    }

    /// Forgets the link of an online game, so that it can end or go on without the friend. Gives
    /// `false`, and reports why, while another window is playing the game.
    pub(super) fn part_from_friend(&mut self, context: &mut Context) -> bool {
        let session = &self.top.session;
        !session.game().is_live()
            || self.friends.forget(session.id()).map_err(|problem| context.report(problem)).is_ok()
    }

    /// Plays on from where the analysis board stands, as a new game for two people at this table.
    pub(super) fn play_on_alone(&mut self, context: &mut Context) {
        let mut game =
            Record::new(self.top.game().local_start()).branch(0, self.top.shown().played());
        game.assisted = true;
        self.top.session.revise(game);
        self.arrive(context);
    }

    /// The request that waits for an answer. Someone who asks to join comes before the friend at the table.
    fn offer(&self, language: Language) -> Option<(OfferKind, Message)> {
        let links =
            self.friends.awaited().into_iter().chain(self.friends.of_game(self.top.session.id()));
        links.into_iter().find_map(|link| offer::<B>(link.status(), language))
    }

    fn answer(&mut self, agrees: bool, context: &mut Context) {
        match self.offer(context.language).map_or(OfferKind::None, |(kind, _)| kind) {
            OfferKind::Visitor => {
                self.friends.awaited().into_iter().for_each(|link| link.admit(agrees))
            }
            OfferKind::TakeBack => self.submit(Intent::Answer(agrees), context),
            OfferKind::Rematch if agrees => self.offer_rematch(NextStep::Rematch, context),
            OfferKind::Rematch => self.submit(Intent::CallOff, context),
            OfferKind::Retry => self.friends.retry(self.top.session.id()),
            OfferKind::None => {}
        }
    }

    pub(super) fn follow_friends(&mut self, context: &mut Context) {
        let shown = self.top.game().is_live().then(|| self.top.game().clone());
        self.friends.resume(&mut self.top.session, context);
        if let Some(shown) = shown {
            self.show_change(&shown, context);
        }
        while let Some((before, now)) = self.friends.advance() {
            self.follow(before, now, context);
        }
    }

    fn follow(
        &mut self,
        before: Option<Status<B::Game>>,
        now: Status<B::Game>,
        context: &mut Context,
    ) {
        let Some((id, game)) = &now.game else {
            Lobby::follow(before.as_ref(), &now, context);
            let is_seen = context.screen == Some(Screen::Online) || self.shows_game(context);
            return Self::tell_news(before.as_ref(), &now, is_seen, context);
        };
        let shown = self.top.game().clone();
        let followed = before.as_ref().and_then(Status::id);
        if let Some((id, game)) = now.previous_game.as_ref().filter(|(id, _)| followed == Some(id))
        {
            self.top.session.mirror(id, game);
        }
        let is_on_table = id == self.top.session.id();
        // A link with no news of its game must not undo what a synced folder has brought to the save.
        if is_on_table || before.as_ref().is_none_or(|old| old.game != now.game) {
            self.top.session.mirror(id, game);
        }
        if followed == Some(id) {
            if is_on_table {
                self.show_change(&shown, context);
            }
            Self::tell_news(
                before.as_ref(),
                &now,
                is_on_table && self.shows_game(context),
                context,
            );
        } else if !is_on_table || context.screen == Some(Screen::Online) {
            self.bring_to_table(id, context);
        }
        if let Some(End::Failed(cause)) = &now.end {
            context.report(cause.clone());
        }
    }

    fn shows_game(&self, context: &Context) -> bool {
        context.shows_table() && self.top.is_playing()
    }

    fn tell_news(
        before: Option<&Status<B::Game>>,
        now: &Status<B::Game>,
        is_seen: bool,
        context: &mut Context,
    ) {
        if let Some(news) = before.and_then(|before| news::<B>(before, now, is_seen, context)) {
            context.sound(Sound::Count);
            context.announce(if is_seen { news } else { news.at(B::title()) });
        }
    }

    pub(super) fn bring_to_table(&mut self, id: &SaveId, context: &mut Context) {
        if let Err(problem) = self.top.session.open(id) {
            return context.report(problem);
        }
        // The player did not choose this moment, so they are not asked about the game that leaves.
        self.at_stake = None;
        self.arrive(context);
        if let Some(friend) = friends_name(self.top.game().players(), context.language) {
            let news = msg!("Your game with {} is on the table.", friend);
            context.announce(if context.screen.is_some() { news } else { news.at(B::title()) });
        }
    }

    pub(super) fn tell_of_games_left(&self, context: &mut Context) {
        let mut games = self.friends.games_besides(self.top.session.id());
        if games.any(|(id, _)| self.friends.of_game(id).is_some()) {
            context.announce(msg!("Your online game waits for you, under “Online”."));
        }
    }

    /// Shows and sounds how an online game differs from `shown`. Drawing a card counts as no
    /// change, so that the move before it can finish its animation.
    fn show_change(&mut self, shown: &Record<B::Game>, context: &mut Context) {
        if self.top.game().has_ended() && !shown.has_ended() {
            self.tell_study(StudyEvent::GamePlayed, context);
        }
        let game = self.top.game();
        let is_same = game.line() == shown.line() && game.resigned == shown.resigned;
        if is_same || !self.top.is_playing() {
            return;
        }
        let change = match game.line().len().cmp(&shown.line().len()) {
            Ordering::Less => Change::Undo,
            Ordering::Equal => Change::Jump,
            Ordering::Greater => {
                context.sound(B::sound(&game.state_after(game.line().len() - 1), game.now()));
                Change::Move
            }
        };
        self.changed(change, context);
    }

    /// How things stand with the friend, in the place of a game's subtitle.
    pub(super) fn note(&self, language: Language) -> Option<Message> {
        let session = &self.top.session;
        let status = self.friends.of_game(session.id()).map(Link::status);
        let elsewhere = self.friends.is_played_elsewhere().then(played_elsewhere);
        elsewhere
            .or_else(|| note(session.game(), status, language))
            .filter(|_| self.top.is_playing())
    }

    /// What the ending offers first, if that is not a plain rematch.
    pub(super) fn online_next_step(&self) -> Option<Message> {
        match self.friends.status_of(self.top.session.id()).map(Status::offerer) {
            None => Some(msg!("Invite again…")),
            Some(Some(Party::Player)) => Some(msg!("Waiting for an answer…")),
            Some(Some(Party::Friend)) => Some(msg!("Accept")),
            Some(None) => None,
        }
    }

    pub(super) fn draw_online(&self, view: &View) {
        let adapter: ui::Online = view.adapter();
        adapter.set_active(self.top.shown().start().is_online());
        adapter.set_presence(match self.link().map(|link| link.status().is_connected) {
            Some(true) => Presence::Connected,
            Some(false) => Presence::Away,
            None => Presence::None,
        });
        adapter.set_is_asking(self.asks_take_back());
        let (kind, words) = self.offer(view.language).unzip();
        adapter.set_offer(kind.unwrap_or(OfferKind::None));
        adapter.set_offer_text(view.sentence(words.as_ref()));
        self.lobby.draw::<B>(&self.friends, &self.top.people, view);
        self.draw_friends(view);
    }
}
