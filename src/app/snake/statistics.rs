//! Scores, for each maze and speed.

use super::mazes::name_of;
use super::view;
use crate::app::shell::{Chart, Figure, Page, latest};
use crate::app::solo::{Mode, Solo};
use crate::app::ui::{self, Tone};
use crate::games::snake::{Maze, Scorecard, Setup, Snake, builtin_mazes};
use crate::play::{Dealt, Summary};
use crate::words::{Message, msg};

impl Solo for Snake {
    /// A maze is known by what is in it, since two may have one name.
    type Category = (u64, usize);
    const TABS: usize = 3;

    fn category(card: &Scorecard) -> Option<Self::Category> {
        Some((card.maze_fingerprint, card.speed))
    }

    fn title(card: &Scorecard) -> Message {
        name_of(&card.maze_name).then(msg!("at speed {}", card.speed))
    }

    fn merit(card: &Scorecard) -> Option<i64> {
        (card.score > 0).then_some(card.score.into())
    }

    fn result(card: &Scorecard) -> Message {
        Message::verbatim(card.score)
    }

    fn gap(_: &Scorecard, points: u64) -> Message {
        Message::verbatim(points)
    }

    fn modes(start: &Setup) -> Vec<Mode<Self>> {
        let mode = |(name, maze): &(Message, Maze)| Mode {
            name: name.clone(),
            about: name.clone().then(msg!("at speed {}", start.speed)),
            sketch: Some(view::sketch(maze, maze.snake.iter().map(|(cell, _)| *cell))),
            start: Setup::new(maze.clone().into(), start.speed, Dealt::random()),
        };
        builtin_mazes().iter().map(mode).collect()
    }

    fn page(games: &[&Summary<Self>], best: String) -> Page {
        let bar = |game: &&Summary<Self>| ui::Bar {
            value: game.scorecard.score as i32,
            hollow: game.assisted,
        };
        Page {
            name: Self::title(&games[0].scorecard),
            figures: vec![
                Figure::new(msg!("Games"), games.len(), Tone::Plain),
                Figure::new(msg!("Best score"), best, Tone::Accent),
            ],
            caption: msg!("The scores of the latest games"),
            chart: Chart::Bars(latest(games).iter().map(bar).collect()),
        }
    }
}
