//! How games of Mines are reported.

use brav_core::play::{Game, Summary};
use brav_core::words::{Language, msg};
use brav_games::mines::Mines;
use brav_store::History;

use super::MinesTable;
use crate::mines::form::{self, Form};
use crate::mines::view;
use crate::shell::{Description, Ending, People, Results, Sketch, Statistics};
use crate::solo;
use crate::ui::Verdict;

impl Results for MinesTable {
    type Game = Mines;

    fn describe(game: &Summary<Mines>, _: &People, language: Language) -> Description {
        solo::describe(game, language)
    }

    fn sketch(game: &Mines) -> Sketch {
        view::sketch(game)
    }

    fn ending(&self, language: Language) -> Ending {
        let (game, card) = (
            self.top.session.game(),
            self.top.session.game().now().scorecard(self.top.session.game().start()),
        );
        let ending =
            self.records.judge(view::ending(game.now(), &card), &self.top.session, language);
        let counts = card.is_won() && !card.has_flagged && !game.assisted && !game.imported;
        // A first time without flags that is slower than the best with them is no news.
        let is_faster = || {
            Form::on_table(&self.top.session, true)
                .best_without_flags()
                .is_some_and(|best| card.milliseconds < best)
        };
        match ending.verdict == Verdict::Won && counts && is_faster() {
            true => Ending {
                verdict: Verdict::Record,
                remark: Some(msg!("Your best time without flags.")),
                ..ending
            },
            false => ending,
        }
    }

    fn statistics(&self, history: &History<Mines>, language: Language) -> Statistics {
        solo::statistics(
            history.named_results(form::unfinished(&self.top.session)),
            &self.scorecard(),
            language,
        )
    }
}
