//! The Statistics screen.

use std::collections::BTreeSet;

use super::files::unreadable_summary;
use super::{App, action, model, ui};
use crate::play::{Finished, Game, Mode, Tally};
use crate::words::{Message, msg};

/// As many bars as the smallest window shows clearly.
const CHARTED_GAMES: usize = 40;

pub fn connect(app: &App) {
    app.ui::<ui::Statistics>()
        .on_choose_mode(action!(app, |app, key| app.present_statistics(&key)));
}

fn key_of(mode: Mode) -> String {
    format!("{mode:?}")
}

fn name_of(mode: Mode) -> Message {
    match mode {
        Mode::TwoPeople => msg!("Two people"),
        Mode::Against(level) => msg!("Level {}", level.number()),
        Mode::TwoComputers => msg!("Watched"),
    }
}

impl App {
    pub(super) fn prepare_statistics(&self) {
        let record = self.session.record();
        self.present_statistics(&key_of(record.now().outcome(record.start()).mode));
    }

    /// Shows the mode with this key, or the first that has results.
    fn present_statistics(&self, key: &str) {
        let shelf = self.session.shelf();
        let mut games: Vec<Finished> = shelf.results();
        let modes: BTreeSet<Mode> = games.iter().map(|game| game.outcome.mode).collect();
        let mode = modes.iter().find(|mode| key_of(**mode) == key).or(modes.first()).copied();
        games.retain(|game| Some(game.outcome.mode) == mode);
        let tally = Tally::of(&games);
        let charted = &games[games.len().saturating_sub(CHARTED_GAMES)..];

        let view: ui::Statistics = self.ui();
        view.set_modes(model(modes.iter().map(|&mode| ui::Alternative {
            value: key_of(mode).into(),
            text: self.say(&name_of(mode)),
        })));
        view.set_mode(mode.map(key_of).unwrap_or_default().into());
        view.set_against_computer(matches!(mode, Some(Mode::Against(_))));
        view.set_games(games.len() as i32);
        view.set_wins(tally.wins as i32);
        view.set_draws(tally.draws as i32);
        view.set_losses(tally.losses as i32);
        view.set_assisted(tally.assisted as i32);
        view.set_best_score(tally.best_score.map_or("–".into(), |score| score.to_string().into()));
        view.set_widest_win(tally.widest_win.map_or("–".into(), |lead| format!("+{lead}").into()));
        view.set_extent(charted.iter().map(|game| game.outcome.margin().abs()).fold(5, i32::max));
        view.set_margins(model(
            charted
                .iter()
                .map(|game| ui::Bar { value: game.outcome.margin(), hollow: game.assisted }),
        ));
        let problem = unreadable_summary(&shelf.unreadable);
        view.set_problem(problem.map(|problem| self.say(&problem)).unwrap_or_default());
    }

    /// What there is to say of the finished game on the table, beside its score.
    pub(super) fn remark_on_result(&self) -> Option<Message> {
        let this = Finished::of(self.session.record())?;
        if this.assisted {
            return Some(msg!("An assisted game sets no records."));
        }
        let mut shelf = self.session.shelf();
        shelf.games.remove(self.session.id());
        let mut games = shelf.results();
        games.retain(|game| game.outcome.mode == this.outcome.mode);
        let (before, now) = (Tally::of(&games), Tally::of(&[this]));
        if before.best_score.is_some() && now.best_score > before.best_score {
            Some(msg!("A new best score!"))
        } else if before.widest_win.is_some() && now.widest_win > before.widest_win {
            Some(msg!("The widest win so far!"))
        } else {
            None
        }
    }
}
