//! Times and wins, for each size and set of rules.

use super::Field;
use crate::app::clock;
use crate::app::solo::Solo;
use crate::app::statistics::{Chart, Page, latest, or_dash};
use crate::app::ui::{self, Tone};
use crate::games::mines::{End, Mines, Rules, Setup, Size};
use crate::play::Summary;
use crate::words::{Message, msg};

/// 3BV a second. A board that one click clears counts as taking a second.
pub fn speed(game: &Mines) -> f64 {
    game.layout().map_or(0, |layout| layout.bbbv()) as f64 * 1000.0
        / f64::from(game.milliseconds().max(1000))
}

fn is_won(game: &Mines) -> bool {
    game.end() == Some(End::Won)
}

impl Solo for Field {
    type Kind = (Size, Rules);
    const TABS: usize = 4;

    fn kind_of(start: &Setup) -> Option<Self::Kind> {
        Some((start.size, start.rules))
    }

    fn name_of((size, rules): &Self::Kind) -> Message {
        let level = match Size::LEVELS.iter().position(|level| level == size) {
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

    fn merit(game: &Mines) -> Option<i64> {
        is_won(game).then(|| -i64::from(game.milliseconds()))
    }

    fn result_of(game: &Mines) -> String {
        clock::written(game.milliseconds(), true)
    }

    fn page_of(_: &Self::Kind, games: &[&Summary<Mines>], best: String) -> Page {
        let wins: Vec<&Summary<Mines>> =
            games.iter().copied().filter(|game| is_won(&game.state)).collect();
        let own: Vec<&Mines> =
            games.iter().filter(|game| !game.assisted).map(|game| &game.state).collect();
        let streak = own.split(|game| !is_won(game)).map(<[&Mines]>::len).max().unwrap_or_default();
        let fastest = own.into_iter().filter(|game| is_won(game)).map(speed).reduce(f64::max);
        let bar = |game: &&Summary<Mines>| ui::Bar {
            value: game.state.milliseconds().div_ceil(1000) as i32,
            hollow: game.assisted,
        };
        Page {
            figures: vec![
                (msg!("Games"), games.len().to_string(), Tone::Plain),
                (msg!("Won"), wins.len().to_string(), Tone::Good),
                (msg!("Longest streak"), streak.to_string(), Tone::Plain),
                (msg!("Best time"), best, Tone::Accent),
                (
                    msg!("Best 3BV/s"),
                    or_dash(fastest.map(|speed| format!("{speed:.2}"))),
                    Tone::Accent,
                ),
            ],
            caption: msg!("The seconds that the latest wins took"),
            chart: Chart::Bars(latest(&wins).iter().map(bar).collect()),
        }
    }
}
