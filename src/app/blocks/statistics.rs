//! Scores and times, for each mode and set of rules. Practice has none.

use crate::app::shell::{Chart, Figure, Page, latest, or_dash};
use crate::app::solo::{self, Solo, written_seconds, written_time};
use crate::app::ui::{self, Tone};
use crate::games::blocks::{Blocks, Mode, Rules, Scorecard, Setup};
use crate::play::{Dealt, Summary, TICKS_A_SECOND, milliseconds_of};
use crate::words::{Message, msg};

/// Its name, and what it asks of the player.
fn words_for(mode: Mode) -> (Message, Message) {
    match mode {
        Mode::Marathon => (msg!("Marathon"), msg!("Faster every ten lines")),
        Mode::Sprint => (msg!("Sprint"), msg!("40 lines, on the clock")),
        Mode::Ultra => (msg!("Ultra"), msg!("Two minutes to score")),
        Mode::Practice => (msg!("Practice"), msg!("No clock, with undo")),
    }
}

impl Solo for Blocks {
    type Category = (Mode, Rules);
    const TABS: usize = 6;

    fn category(card: &Scorecard) -> Option<Self::Category> {
        (card.mode != Mode::Practice).then_some((card.mode, card.rules))
    }

    fn title(card: &Scorecard) -> Message {
        let (name, _) = words_for(card.mode);
        if card.rules == Rules::Classic { name.then(msg!("(classic)")) } else { name }
    }

    fn merit(card: &Scorecard) -> Option<i64> {
        match card.lines_to_go {
            None => (card.score > 0).then_some(card.score as i64),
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

    fn gap(card: &Scorecard, merit: u64) -> Message {
        match card.lines_to_go {
            Some(_) => written_seconds(milliseconds_of(merit as u32).into()),
            None => Message::verbatim(merit),
        }
    }

    fn modes(start: &Setup) -> Vec<solo::Mode<Self>> {
        let offer = |mode: Mode| {
            let ((name, about), level) =
                (words_for(mode), if mode == start.mode { start.level } else { 1 });
            let start = Setup { mode, level, dealt: Dealt::random(), ..*start };
            solo::Mode { name, about, sketch: None, start }
        };
        [Mode::Marathon, Mode::Sprint, Mode::Ultra, Mode::Practice].map(offer).into()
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
