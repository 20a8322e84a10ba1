//! Scores, for each maze and speed.

use super::{Garden, mazes};
use crate::app::solo::Solo;
use crate::app::statistics::{Chart, Page, latest};
use crate::app::ui::{self, Tone};
use crate::games::snake::{Setup, Snake};
use crate::play::Summary;
use crate::words::{Message, msg};

impl Solo for Garden {
    type Kind = (String, usize);
    const TABS: usize = 3;

    fn kind_of(start: &Setup) -> Option<Self::Kind> {
        Some((start.maze.name.clone(), start.speed))
    }

    fn name_of((maze, speed): &Self::Kind) -> Message {
        mazes::title(maze, *speed)
    }

    fn merit(game: &Snake) -> Option<i64> {
        Some(game.score.into())
    }

    fn result_of(game: &Snake) -> String {
        game.score.to_string()
    }

    fn page_of(_: &Self::Kind, games: &[&Summary<Snake>], best: String) -> Page {
        let bar = |game: &&Summary<Snake>| ui::Bar {
            value: game.state.score as i32,
            hollow: game.assisted,
        };
        Page {
            figures: vec![
                (msg!("Games"), games.len().to_string(), Tone::Plain),
                (msg!("Best score"), best, Tone::Accent),
            ],
            caption: msg!("The scores of the latest games"),
            chart: Chart::Bars(latest(games).iter().map(bar).collect()),
        }
    }
}
