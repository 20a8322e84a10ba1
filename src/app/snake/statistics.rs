//! Scores, for each maze and speed.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use super::SnakeApp;
use crate::app::action;
use crate::app::statistics::{Chart, Page, latest, or_dash};
use crate::app::ui::{self, Tone};
use crate::games::snake::{Maze, Snake, builtin_mazes};
use crate::play::{Game, Record};
use crate::words::{Message, msg};

pub fn connect(app: &SnakeApp) {
    app.ui::<ui::Statistics>().on_choose_mode(action!(app, |app, key| app.present_results(&key)));
}

/// A built-in maze's is in the player's language.
pub fn maze_name(name: &str) -> Message {
    static BUILT_IN: LazyLock<Vec<(Message, Maze)>> = LazyLock::new(builtin_mazes);
    BUILT_IN
        .iter()
        .find(|(_, maze)| maze.name == name)
        .map_or_else(|| Message::verbatim(name), |(name, _)| name.clone())
}

pub fn name_of(maze: &str, speed: usize) -> Message {
    maze_name(maze).then(msg!("at speed {}", speed))
}

fn tab_of(record: &Record<Snake>) -> (&str, usize) {
    (&record.start().maze.name, record.start().speed)
}

fn best<'a>(games: impl Iterator<Item = &'a Record<Snake>>) -> Option<u32> {
    games.filter(|record| !record.assisted).map(|record| record.end().score).max()
}

impl SnakeApp {
    pub(super) fn prepare_statistics(&self) {
        self.present_results(&format!("{:?}", tab_of(self.session.record())));
    }

    fn present_results(&self, key: &str) {
        let shelf = self.session.shelf();
        let tabs: BTreeSet<(&str, usize)> = shelf.finished().map(tab_of).collect();
        self.present_statistics(
            &tabs,
            3,
            key,
            |(maze, speed)| name_of(maze, speed),
            &shelf.unreadable,
            |tab| {
                let games: Vec<&Record<Snake>> =
                    shelf.finished().filter(|record| tab_of(record) == tab).collect();
                let bar = |record: &&Record<Snake>| ui::Bar {
                    value: record.end().score as i32,
                    hollow: record.assisted,
                };
                let best = or_dash(best(games.iter().copied()).map(|score| score.to_string()));
                Page {
                    figures: vec![
                        (msg!("Games"), games.len().to_string(), Tone::Plain),
                        (msg!("Best score"), best, Tone::Accent),
                    ],
                    caption: msg!("The scores of the latest games"),
                    chart: Chart::Bars(latest(&games).iter().map(bar).collect()),
                }
            },
        );
    }

    pub(super) fn remark_on_result(&self) -> Option<Message> {
        let this = Some(self.session.record()).filter(|record| record.end().is_over())?;
        if this.assisted {
            return Some(msg!("An assisted game sets no records."));
        }
        let mut shelf = self.session.shelf();
        shelf.games.remove(self.session.id());
        let best = best(shelf.finished().filter(|record| tab_of(record) == tab_of(this)))?;
        Some(if this.end().score > best {
            msg!("A new record!")
        } else {
            msg!("Your best is {}.", best)
        })
    }
}
