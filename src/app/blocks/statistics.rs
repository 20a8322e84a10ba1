//! Scores and times, for each mode and set of rules. Practice has none.

use std::collections::BTreeSet;

use super::BlocksApp;
use crate::app::statistics::{Chart, Page, latest, or_dash};
use crate::app::ui::{self, Tone};
use crate::app::{action, clock};
use crate::games::blocks::{Blocks, Mode, Rules};
use crate::play::{Game, Record, milliseconds_of};
use crate::words::{Message, msg};

type Tab = (Mode, Rules);

pub fn connect(app: &BlocksApp) {
    app.ui::<ui::Statistics>().on_choose_mode(action!(app, |app, key| app.present_results(&key)));
}

fn tab_of(record: &Record<Blocks>) -> Tab {
    (record.start().mode, record.start().rules)
}

pub fn name_of((mode, rules): Tab) -> Message {
    let name = match mode {
        Mode::Marathon => msg!("Marathon"),
        Mode::Sprint => msg!("Sprint"),
        Mode::Ultra => msg!("Ultra"),
        Mode::Practice => msg!("Practice"),
    };
    if rules == Rules::Classic { name.then(msg!("(classic)")) } else { name }
}

pub fn result_of(game: &Blocks) -> String {
    if game.lines_to_go() == Some(0) {
        clock::written(milliseconds_of(game.ticks), true)
    } else {
        game.score.to_string()
    }
}

/// Higher is better. A sprint that was not finished has none.
fn merit(game: &Blocks) -> Option<i64> {
    match game.lines_to_go() {
        None => Some(game.score as i64),
        Some(0) => Some(-i64::from(game.ticks)),
        Some(_) => None,
    }
}

fn is_result(record: &&Record<Blocks>) -> bool {
    record.end().is_over() && !record.imported && record.start().mode != Mode::Practice
}

fn best<'a>(games: impl Iterator<Item = &'a Record<Blocks>>) -> Option<&'a Blocks> {
    games
        .filter(|record| !record.assisted)
        .map(Record::end)
        .filter(|game| merit(game).is_some())
        .max_by_key(|game| merit(game))
}

fn page_of(mode: Mode, games: &[&Record<Blocks>]) -> Page {
    let own = games.iter().filter(|record| !record.assisted).map(|record| record.end());
    let (name, caption) = match mode {
        Mode::Sprint => (msg!("Best time"), msg!("The seconds that the latest wins took")),
        _ => (msg!("Best score"), msg!("The scores of the latest games")),
    };
    let bar = |record: &&Record<Blocks>| {
        let value = if mode == Mode::Sprint {
            u64::from(milliseconds_of(record.end().ticks) / 1000)
        } else {
            record.end().score
        };
        merit(record.end()).map(|_| ui::Bar {
            value: value.try_into().unwrap_or(i32::MAX),
            hollow: record.assisted,
        })
    };
    Page {
        figures: vec![
            (msg!("Games"), games.len().to_string(), Tone::Plain),
            (name, or_dash(best(games.iter().copied()).map(result_of)), Tone::Accent),
            (
                msg!("Most lines"),
                or_dash(own.map(|game| game.lines).max().map(|lines| lines.to_string())),
                Tone::Good,
            ),
        ],
        caption,
        chart: Chart::Bars(latest(games).iter().filter_map(bar).collect()),
    }
}

impl BlocksApp {
    pub(super) fn prepare_statistics(&self) {
        self.present_results(&format!("{:?}", tab_of(self.session.record())));
    }

    fn present_results(&self, key: &str) {
        let shelf = self.session.shelf();
        let games = || shelf.games.values().filter(is_result);
        let tabs: BTreeSet<Tab> = games().map(tab_of).collect();
        self.present_statistics(&tabs, 6, key, name_of, &shelf.unreadable, |tab| {
            page_of(tab.0, &games().filter(|record| tab_of(record) == tab).collect::<Vec<_>>())
        });
    }

    pub(super) fn remark_on_result(&self) -> Option<Message> {
        let this = Some(self.session.record()).filter(is_result)?;
        if this.assisted {
            return Some(msg!("An assisted game sets no records."));
        }
        let mut shelf = self.session.shelf();
        shelf.games.remove(self.session.id());
        let best = best(
            shelf.games.values().filter(is_result).filter(|record| tab_of(record) == tab_of(this)),
        )?;
        Some(if merit(this.end()) > merit(best) {
            msg!("A new record!")
        } else {
            msg!("Your best is {}.", result_of(best))
        })
    }
}
