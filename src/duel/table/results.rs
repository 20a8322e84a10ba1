//! How games for two are reported.

use brav_core::play::{Duel, Finished, Game, Mode, Outcome, PersonId, Summary};
use brav_core::words::{Language, msg};
use brav_store::History;

use super::{DuelGame, DuelTable};
use crate::duel::study::Study;
use crate::duel::{conditions, ending, statistics};
use crate::shell::{Description, Ending, People, Results, Sketch, Statistics};

impl<B: DuelGame> Results for DuelTable<B> {
    type Game = B::Game;

    fn describe(game: &Summary<B::Game>, people: &People, language: Language) -> Description {
        let (scorecard, seating) = (&game.scorecard, B::seating());
        let is_played_out = game.is_over && game.resigned.is_none();
        let scores =
            if is_played_out { B::Game::result(scorecard.scores) } else { scorecard.scores };
        let names = seating.names(&scorecard.players, game.imported, people, language);
        let (left, right) = (seating.left, seating.left.other());
        let title = format!("{} – {}", names[left], names[right]);
        let finished = Finished::of(game)
            .filter(|game| !matches!(game.outcome.mode, Mode::TwoPeople | Mode::Watched))
            .filter(|_| game.is_result());
        let note = conditions::described::<B>(scorecard.conditions, &names, language)
            .map(|note| note.text(language));
        Description {
            note: note.unwrap_or_default(),
            mode: String::new(),
            verdict: finished.map(statistics::verdict),
            merit: finished.and_then(|game| {
                Some((format!("{:?}", game.outcome.mode), statistics::merit(game)?))
            }),
            title: match scorecard.players.remote_seat() {
                Some(_) => msg!("{}, online", title).text(language),
                None => title,
            },
            result: format!("{} – {}", scores[left], scores[right]),
        }
    }

    fn can_give(game: &Summary<B::Game>, heir: PersonId) -> bool {
        let players = &game.scorecard.players;
        players.remote_seat().is_none() && players.0.iter().all(|player| player.id() != Some(heir))
    }

    fn sketch(game: &B::Game) -> Sketch {
        B::sketch(game)
    }

    fn ending(&self, language: Language) -> Ending {
        let is_lost_on_time = self
            .top
            .game()
            .resigned
            .is_some_and(|seat| self.clock.has_fallen(seat, self.top.game()));
        ending::of::<B>(
            &self.top.session,
            self.progress.get(),
            self.deal_of_day.par(),
            is_lost_on_time,
            ending::Studied {
                judges_moves: B::Study::REVIEWS,
                findings: self.study.findings(self.top.game(), language),
            },
            &self.top.people,
            language,
        )
    }

    fn statistics(&self, history: &History<B::Game>, language: Language) -> Statistics {
        let game = self.top.game();
        let mode = Outcome::of(&game.now().scorecard(game.start()), None).mode;
        statistics::pages(
            history,
            self.progress.get(),
            mode,
            &B::seating(),
            &self.top.people,
            language,
        )
    }
}
