//! Times and wins, for each size and set of rules.

use std::collections::BTreeSet;

use super::MinesApp;
use crate::app::statistics::{Chart, Page, latest, or_dash};
use crate::app::ui::{self, Tone};
use crate::app::{action, clock};
use crate::games::mines::{End, Mines, Rules, Size};
use crate::play::Record;
use crate::words::{Message, msg};

type Mode = (Size, Rules);

pub fn connect(app: &MinesApp) {
    app.ui::<ui::Statistics>().on_choose_mode(action!(app, |app, key| app.present_results(&key)));
}

fn mode_of(record: &Record<Mines>) -> Mode {
    (record.start().size, record.start().rules)
}

pub fn name_of((size, rules): Mode) -> Message {
    let level = match Size::LEVELS.iter().position(|level| *level == size) {
        Some(0) => msg!("Beginner"),
        Some(1) => msg!("Intermediate"),
        Some(_) => msg!("Expert"),
        None => msg!("{}×{} with {}", size.width, size.height, size.mines),
    };
    match rules {
        Rules::NoGuess => level,
        Rules::Standard => level.then(msg!("(standard)")),
        Rules::Classic => level.then(msg!("(classic)")),
    }
}

/// 3BV a second. A board that one click clears counts as taking a second.
pub fn speed(game: &Mines) -> f64 {
    game.layout().map_or(0, |layout| layout.bbbv()) as f64 * 1000.0
        / f64::from(game.milliseconds().max(1000))
}

fn is_won(record: &Record<Mines>) -> bool {
    record.end().end() == Some(End::Won)
}

fn page_of(games: &[&Record<Mines>]) -> Page {
    let wins: Vec<&Record<Mines>> = games.iter().copied().filter(|record| is_won(record)).collect();
    let own = || wins.iter().filter(|record| !record.assisted).map(|record| record.end());
    let unassisted: Vec<bool> =
        games.iter().filter(|record| !record.assisted).map(|record| is_won(record)).collect();
    let streak = unassisted.split(|is_won| !is_won).map(<[bool]>::len).max().unwrap_or_default();
    let bar = |record: &&Record<Mines>| ui::Bar {
        value: record.end().milliseconds().div_ceil(1000) as i32,
        hollow: record.assisted,
    };
    Page {
        figures: vec![
            (msg!("Games"), games.len().to_string(), Tone::Plain),
            (msg!("Won"), wins.len().to_string(), Tone::Good),
            (msg!("Longest streak"), streak.to_string(), Tone::Plain),
            (
                msg!("Best time"),
                or_dash(
                    own().map(Mines::milliseconds).min().map(|time| clock::written(time, true)),
                ),
                Tone::Accent,
            ),
            (
                msg!("Best 3BV/s"),
                or_dash(own().map(speed).reduce(f64::max).map(|best| format!("{best:.2}"))),
                Tone::Accent,
            ),
        ],
        caption: msg!("The seconds that the latest wins took"),
        chart: Chart::Bars(latest(&wins).iter().map(bar).collect()),
    }
}

impl MinesApp {
    pub(super) fn prepare_statistics(&self) {
        self.present_results(&format!("{:?}", mode_of(self.session.record())));
    }

    fn present_results(&self, key: &str) {
        let shelf = self.session.shelf();
        let tabs: BTreeSet<Mode> = shelf.finished().map(mode_of).collect();
        self.present_statistics(&tabs, 4, key, name_of, &shelf.unreadable, |mode| {
            page_of(&shelf.finished().filter(|record| mode_of(record) == mode).collect::<Vec<_>>())
        });
    }

    pub(super) fn remark_on_win(&self) -> Option<Message> {
        let this = Some(self.session.record()).filter(|record| is_won(record))?;
        if this.assisted {
            return Some(msg!("An assisted game sets no records."));
        }
        let mut shelf = self.session.shelf();
        shelf.games.remove(self.session.id());
        let is_rival = |record: &&Record<Mines>| {
            is_won(record) && !record.assisted && mode_of(record) == mode_of(this)
        };
        let best =
            shelf.finished().filter(is_rival).map(|record| record.end().milliseconds()).min();
        Some(match best.filter(|best| *best <= this.end().milliseconds()) {
            Some(best) => msg!("Your best is {}.", clock::written(best, true)),
            None => msg!("A new best time!"),
        })
    }
}
