//! Results against each kind of opponent, and the rating.

use std::collections::BTreeSet;

use super::{Board, DuelApp};
use crate::app::action;
use crate::app::statistics::{Chart, Page, latest, or_dash};
use crate::app::ui::{self, Tone};
use crate::play::{Duel, Finished, Mode, Outcome, Rating, Summary, Tally};
use crate::words::{Message, msg};

/// `None` is the rating's page.
type Tab = Option<Mode>;

pub fn connect<B: Board>(app: &DuelApp<B>) {
    app.ui::<ui::Statistics>().on_choose_mode(action!(app, |app, key| app.present_results(&key)));
}

fn name_of(tab: &Tab) -> Message {
    match tab {
        None => msg!("Rating"),
        Some(Mode::TwoPeople) => msg!("Two people"),
        Some(Mode::Against(level)) => msg!("Level {}", level.number()),
        Some(Mode::TwoComputers) => msg!("Watched"),
    }
}

fn rating_page(rating: &Rating) -> Page {
    let highest = rating.history().max().unwrap_or_default();
    Page {
        figures: vec![
            (msg!("Rating"), rating.now().to_string(), Tone::Accent),
            (msg!("Highest"), highest.to_string(), Tone::Plain),
            (msg!("Rated games"), rating.games().to_string(), Tone::Plain),
            (msg!("Suggested level"), rating.suggested().number().to_string(), Tone::Good),
        ],
        caption: msg!("Your rating, from unassisted games against the computer"),
        chart: Chart::Line(rating.history().collect()),
    }
}

impl<B: Board> DuelApp<B> {
    pub(super) fn rating(&self) -> Rating {
        Rating::of(&self.session.shelf().results(), B::Game::RATINGS)
    }

    pub(super) fn prepare_statistics(&self) {
        let mode = Some(Outcome::between(self.players(), [0, 0]).mode);
        self.present_results(&format!(
            "{:?}",
            mode.filter(|mode| !matches!(mode, Mode::Against(_)))
        ));
    }

    fn present_results(&self, key: &str) {
        let shelf = self.session.shelf();
        let games: Vec<Finished> = shelf.results();
        let rating = Rating::of(&games, B::Game::RATINGS);
        let mut tabs: BTreeSet<Tab> = games.iter().map(|game| Some(game.outcome.mode)).collect();
        tabs.extend((rating.games() > 0).then_some(None));
        self.present_statistics(&tabs, 9, key, name_of, &shelf.unreadable, |tab| match tab {
            None => rating_page(&rating),
            Some(mode) => self.results_page(*mode, games),
        });
    }

    fn results_page(&self, mode: Mode, mut games: Vec<Finished>) -> Page {
        games.retain(|game| game.outcome.mode == mode);
        let tally = Tally::of(&games);
        let [first, second] = [0, 1].map(|seat| self.say(&B::seat_name(seat)));
        let (won, lost, caption) = match mode {
            Mode::Against(_) => {
                (msg!("Won"), msg!("Lost"), msg!("Your margin in the latest games"))
            }
            _ => (
                msg!("{} won", first),
                msg!("{} won", second),
                msg!("The margin of {} in the latest games", first),
            ),
        };
        let bar = |game: &Finished| ui::Bar { value: game.outcome.margin(), hollow: game.assisted };
        Page {
            figures: vec![
                (msg!("Games"), games.len().to_string(), Tone::Plain),
                (won, tally.wins.to_string(), Tone::Good),
                (msg!("Drawn"), tally.draws.to_string(), Tone::Plain),
                (lost, tally.losses.to_string(), Tone::Bad),
                (
                    msg!("Best score"),
                    or_dash(tally.best_score.map(|best| best.to_string())),
                    Tone::Accent,
                ),
                (
                    msg!("Widest win"),
                    or_dash(tally.widest_win.map(|lead| format!("+{lead}"))),
                    Tone::Accent,
                ),
            ],
            caption,
            chart: Chart::Bars(latest(&games).iter().map(bar).collect()),
        }
    }

    /// What there is to say of the finished game on the table, beside its score.
    pub(super) fn remarks_on_result(&self) -> Vec<Message> {
        let Some(this) = Finished::of(&Summary::of(self.session.record())) else {
            return Vec::new();
        };
        if this.assisted {
            return vec![msg!("An assisted game sets no records.")];
        }
        let mut shelf = self.session.shelf();
        let rating = Rating::of(&shelf.results(), B::Game::RATINGS);
        shelf.games.remove(self.session.id());
        let mut games = shelf.results();
        let change = rating.now() - Rating::of(&games, B::Game::RATINGS).now();
        games.retain(|game| game.outcome.mode == this.outcome.mode);
        let (before, now) = (Tally::of(&games), Tally::of(&[this]));

        let mut remarks = Vec::new();
        if before.best_score.is_some() && now.best_score > before.best_score {
            remarks.push(msg!("A new best score!"));
        } else if before.widest_win.is_some() && now.widest_win > before.widest_win {
            remarks.push(msg!("The widest win so far!"));
        }
        if let Mode::Against(level) = this.outcome.mode {
            remarks.push(msg!("Your rating is {} ({}).", rating.now(), format!("{change:+}")));
            if rating.suggested() != level {
                remarks.push(msg!("Level {} would suit you.", rating.suggested().number()));
            }
        }
        remarks
    }
}
