//! Filling the adapters of a game for two.

use brav_core::play::{BySeat, Conditions, Referee, Start, Turn, daily};
use brav_core::words::{Language, Message};

use super::{DuelGame, DuelTable, help};
use crate::duel::next_step::NextStep;
use crate::duel::study::Study;
use crate::duel::{new_game, statistics, subtitle};
use crate::shell::View;
use crate::ui::{self, Screen};

impl<B: DuelGame> DuelTable<B> {
    pub(super) fn draw_table(&self, view: &View) {
        let (game, shown, seating) = (self.top.game(), self.top.shown(), B::seating());
        let people = &self.top.people;
        let names = seating.names(shown.players(), shown.imported, people, view.language);
        seating.draw(shown, &names, people, !B::Study::status(&self.top).is_answered, view);
        if view.screen == Screen::NewGame {
            let newer =
                self.is_usual_newer.then_some(self.usual).or_else(|| self.next_conditions());
            new_game::draw::<B>(
                self.last_chosen.as_ref().unwrap_or(game),
                newer,
                &statistics::finished(&self.top.session),
                people,
                view,
            );
        }
        self.draw_turn(&names, view);
        self.draw_online(view);
        self.board.draw(shown, &names, &self.study.values(&self.top), view);
        self.study.draw(&self.top, self.progress.get(), self.deal_of_day.par(), &names, view);
        if shown.played().len() <= 1 || matches!(view.screen, Screen::NewGame | Screen::Seat) {
            self.draw_opponents(view);
        }
    }

    fn draw_turn(&self, names: &BySeat<String>, view: &View) {
        let (game, shown, adapter) =
            (self.top.game(), self.top.shown(), view.adapter::<ui::Duel>());
        let left = B::seating().left;
        let say = |words: Option<Message>| words.map(|words| view.say(&words)).unwrap_or_default();
        adapter.set_left_clock(self.clock.view(left, game, view));
        adapter.set_right_clock(self.clock.view(left.other(), game, view));
        adapter.set_interactive(self.awaits_person());
        adapter.set_thinking(self.referee.as_ref().is_some_and(Referee::is_busy));
        adapter.set_passing(view.shows_game && matches!(shown.turn(), Turn::Forced(_)));
        adapter.set_hinting(self.hint.is_some());
        adapter.set_over(shown.is_over());
        adapter.set_is_rated(self.is_rated());
        adapter.set_can_resign(self.resigner().is_some());
        let step = shown.is_over().then(|| NextStep::of(&self.top.session, self.progress.get()));
        adapter.set_sequel(say(step.and_then(|step| self.next_step_name(step, view.language))));
        adapter.set_plain_rematch(say(step.and_then(|step| step.alternative(game.conditions()))));
        adapter.set_event(say(subtitle::event(game)));
        adapter.set_occasion(say(self.subtitle(names, view.language)));
        if let Some(confirmation) = &self.confirmation {
            adapter.set_question(confirmation.kind());
        }
    }

    fn draw_opponents(&self, view: &View) {
        let (games, adapter) =
            (statistics::finished(&self.top.session), view.adapter::<ui::Duel>());
        let suggested = statistics::rating::<B::Game>(&games, self.progress.get()).suggested();
        adapter
            .set_opponents(self.opponents.showing(statistics::opponents::<B::Game>(&games, view)));
        adapter.set_suggested_level(suggested.number().into());
    }

    /// The conditions that the ending has named for the next game, with the player as the first seat.
    fn next_conditions(&self) -> Option<Conditions> {
        let game = self.top.game();
        let own = game
            .players()
            .owners_seat()
            .filter(|_| game.has_ended() && daily::day_of(game).is_none())?;
        Some(
            NextStep::of(&self.top.session, self.progress.get())
                .conditions(game.conditions().seen_from(own)),
        )
    }

    /// What the ending offers first, if that is not a plain rematch.
    fn next_step_name(&self, step: NextStep, language: Language) -> Option<Message> {
        let is_online = self.top.game().start().is_online();
        is_online.then(|| self.online_next_step()).flatten().or(step.name(language))
    }

    fn subtitle(&self, names: &BySeat<String>, language: Language) -> Option<Message> {
        let is_opening = self.top.is_playing() && self.top.game().played().len() <= 1;
        let of_opening = || {
            subtitle::of::<B>(
                &self.top.session,
                self.progress.get(),
                self.deal_of_day.par(),
                names,
                language,
            )
        };
        let withheld = self.withholds_computer().then(help::refusal);
        let help = self.help.answer().map(|_| B::help_words());
        withheld.or(self.note(language)).or(help).or_else(|| is_opening.then(of_opening).flatten())
    }
}
