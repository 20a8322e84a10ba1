//! Scores and times, for each mode and set of rules. Practice has none.

use super::Play;
use crate::app::clock;
use crate::app::solo::Solo;
use crate::app::statistics::{Chart, Page, latest, or_dash};
use crate::app::ui::{self, Tone};
use crate::games::blocks::{Blocks, Mode, Rules, Setup};
use crate::play::{Summary, TICKS_A_SECOND, milliseconds_of};
use crate::words::{Message, msg};

impl Solo for Play {
    type Kind = (Mode, Rules);
    const TABS: usize = 6;

    fn kind_of(start: &Setup) -> Option<Self::Kind> {
        (start.mode != Mode::Practice).then_some((start.mode, start.rules))
    }

    fn name_of((mode, rules): &Self::Kind) -> Message {
        let name = match mode {
            Mode::Marathon => msg!("Marathon"),
            Mode::Sprint => msg!("Sprint"),
            Mode::Ultra => msg!("Ultra"),
            Mode::Practice => msg!("Practice"),
        };
        if *rules == Rules::Classic { name.then(msg!("(classic)")) } else { name }
    }

    fn merit(game: &Blocks) -> Option<i64> {
        match game.lines_to_go() {
            None => Some(game.score as i64),
            Some(0) => Some(-i64::from(game.ticks)),
            Some(_) => None,
        }
    }

    fn result_of(game: &Blocks) -> String {
        match game.lines_to_go() {
            Some(0) => clock::written(milliseconds_of(game.ticks), true),
            Some(to_go) => format!("{}/{}", game.lines, game.lines + to_go),
            None => game.score.to_string(),
        }
    }

    fn page_of((mode, _): &Self::Kind, games: &[&Summary<Blocks>], best: String) -> Page {
        let lines = games.iter().filter(|game| !game.assisted).map(|game| game.state.lines).max();
        let (name, caption) = match mode {
            Mode::Sprint => (msg!("Best time"), msg!("The seconds that the latest wins took")),
            _ => (msg!("Best score"), msg!("The scores of the latest games")),
        };
        let bar = |game: &&Summary<Blocks>| {
            let value = match mode {
                Mode::Sprint => u64::from(game.state.ticks / TICKS_A_SECOND),
                _ => game.state.score,
            };
            let value = value.try_into().unwrap_or(i32::MAX);
            Self::merit(&game.state).map(|_| ui::Bar { value, hollow: game.assisted })
        };
        Page {
            figures: vec![
                (msg!("Games"), games.len().to_string(), Tone::Plain),
                (name, best, Tone::Accent),
                (msg!("Most lines"), or_dash(lines.map(|lines| lines.to_string())), Tone::Good),
            ],
            caption,
            chart: Chart::Bars(latest(games).iter().filter_map(bar).collect()),
        }
    }
}
