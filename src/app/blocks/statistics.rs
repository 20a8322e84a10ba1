//! Scores and times, for each mode and set of rules. Practice has none.

use crate::app::shell::{Chart, Figure, Page, latest, or_dash};
use crate::app::solo::{Solo, written_time};
use crate::app::ui::{self, Tone};
use crate::games::blocks::{Blocks, Mode, Rules, Scorecard};
use crate::play::{Summary, TICKS_A_SECOND, milliseconds_of};
use crate::words::{Message, msg};

impl Solo for Blocks {
    type Category = (Mode, Rules);
    const TABS: usize = 6;

    fn category(card: &Scorecard) -> Option<Self::Category> {
        (card.mode != Mode::Practice).then_some((card.mode, card.rules))
    }

    fn title(card: &Scorecard) -> Message {
        let name = match card.mode {
            Mode::Marathon => msg!("Marathon"),
            Mode::Sprint => msg!("Sprint"),
            Mode::Ultra => msg!("Ultra"),
            Mode::Practice => msg!("Practice"),
        };
        if card.rules == Rules::Classic { name.then(msg!("(classic)")) } else { name }
    }

    fn merit(card: &Scorecard) -> Option<i64> {
        match card.lines_to_go {
            None => Some(card.score as i64),
            Some(0) => Some(-i64::from(card.ticks)),
            Some(_) => None,
        }
    }

    fn result(card: &Scorecard) -> Message {
        Message::verbatim(match card.lines_to_go {
            Some(0) => written_time(milliseconds_of(card.ticks), true),
            Some(to_go) => format!("{}/{}", card.lines, card.lines + to_go),
            None => card.score.to_string(),
        })
    }

    fn page(games: &[&Summary<Self>], best: String) -> Page {
        let is_sprint = games[0].scorecard.mode == Mode::Sprint;
        let lines =
            games.iter().filter(|game| !game.assisted).map(|game| game.scorecard.lines).max();
        let (record, caption) = match is_sprint {
            true => (msg!("Best time"), msg!("The seconds that the latest wins took")),
            false => (msg!("Best score"), msg!("The scores of the latest games")),
        };
        let bar = |game: &&Summary<Self>| {
            let card = &game.scorecard;
            let value = if is_sprint { u64::from(card.ticks / TICKS_A_SECOND) } else { card.score };
            Self::merit(card).map(|_| ui::Bar {
                value: value.try_into().unwrap_or(i32::MAX),
                hollow: game.assisted,
            })
        };
        Page {
            name: Self::title(&games[0].scorecard),
            figures: vec![
                Figure::new(msg!("Games"), games.len(), Tone::Plain),
                Figure::new(record, best, Tone::Accent),
                Figure::new(msg!("Most lines"), or_dash(lines), Tone::Good),
            ],
            caption,
            chart: Chart::Bars(latest(games).iter().filter_map(bar).collect()),
        }
    }
}
