//! Scores and times, for each mode and set of rules. Practice and games for two people have none.

use brav_core::play::{Rival, Summary, TICKS_A_SECOND, milliseconds_of};
use brav_core::words::{Message, msg};
use brav_games::blocks::{Blocks, Mode, Rules, Scorecard};

use super::modes;
use crate::realtime::versus;
use crate::shell::{Figure, Page, or_dash};
use crate::solo::{Solo, page_of_scores, page_of_wins, timed_result};
use crate::ui::{Tone, Verdict};

/// Whether the game is played for points. Any other is a race against the clock.
fn is_for_points(card: &Scorecard) -> bool {
    matches!(card.mode, Mode::Marathon | Mode::Ultra | Mode::Practice)
}

impl Solo for Blocks {
    /// The last part sets the races apart that quickened.
    type Category = (Mode, Rules, bool);
    const TABS: usize = 5;

    fn category(card: &Scorecard) -> Option<Self::Category> {
        let is_free = matches!(card.mode, Mode::Practice | Mode::Versus(Rival::Person));
        (!is_free).then_some((card.mode, card.rules, card.has_quickened))
    }

    fn is_ranked(card: &Scorecard) -> bool {
        card.mode.goal().is_none()
    }

    fn title(card: &Scorecard) -> Message {
        let name = modes::title(card.mode);
        let name = if card.has_quickened { name.then(msg!("(quickening)")) } else { name };
        if card.rules == Rules::Classic { name.then(msg!("(classic)")) } else { name }
    }

    fn mode_name(card: &Scorecard) -> Option<Message> {
        matches!(card.mode, Mode::Versus(_)).then(|| msg!("Versus"))
    }

    fn merit(card: &Scorecard) -> Option<i64> {
        match is_for_points(card) {
            true => (card.score > 0).then_some(card.score as i64),
            false => card.has_met_goal.then(|| -i64::from(card.ticks)),
        }
    }

    fn result(card: &Scorecard) -> Message {
        let time = timed_result(milliseconds_of(card.ticks));
        match (card.mode, card.mode.race_lines().zip(card.lines_to_go)) {
            _ if is_for_points(card) => Message::verbatim(card.score),
            (Mode::Problem(_) | Mode::PerfectClear, _) if card.has_met_goal => msg!("Solved"),
            (Mode::Problem(_) | Mode::PerfectClear, _) => Message::verbatim('–'),
            _ if card.has_met_goal => time,
            (_, Some((lines, to_go))) => Message::verbatim(format!("{}/{lines}", lines - to_go)),
            _ => card.decision.map_or(time, versus::result),
        }
    }

    fn verdict(card: &Scorecard) -> Option<Verdict> {
        (!is_for_points(card)).then(|| versus::own_verdict(card.decision, card.has_met_goal))
    }

    fn page(games: &[&Summary<Self>], best: String) -> Page {
        if !is_for_points(&games[0].scorecard) {
            return page_of_wins(games, best, |card| card.ticks / TICKS_A_SECOND);
        }
        let lines =
            games.iter().filter(|game| !game.assisted).map(|game| game.scorecard.lines).max();
        let mut page = page_of_scores(games, best);
        page.figures.push(Figure::new(msg!("Most lines"), or_dash(lines), Tone::Good));
        page
    }
}
