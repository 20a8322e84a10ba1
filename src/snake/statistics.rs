//! Scores and times, for each maze and way of playing it.

use brav_core::play::{Rival, Summary, TICKS_A_SECOND, milliseconds_of};
use brav_core::words::{Message, msg};
use brav_games::snake::{Scorecard, Snake, Stage};

use super::mazes::name_of;
use crate::realtime::versus;
use crate::shell::Page;
use crate::solo::{Solo, page_of_scores, page_of_wins, timed_result};
use crate::ui::Verdict;

/// Whether the game is played for points. Any other is a race against the clock.
fn is_for_points(card: &Scorecard) -> bool {
    card.stage.is_none() && card.rival.is_none()
}

impl Solo for Snake {
    /// The stage, the rival, the maze's fingerprint (since two mazes may share a name), the speed
    /// and the apples.
    type Category = (Option<Stage>, Option<Rival>, u64, usize, usize);
    const TABS: usize = 3;

    fn category(card: &Scorecard) -> Option<Self::Category> {
        let category = (card.stage, card.rival, card.maze_fingerprint, card.speed, card.apples);
        (card.rival != Some(Rival::Person)).then_some(category)
    }

    fn title(card: &Scorecard) -> Message {
        let name = name_of(&card.maze_name);
        let title = match (card.stage, card.rival) {
            (Some(stage), _) => return name.at(msg!("Stage {}", stage.number())),
            (None, Some(rival)) => name.at(versus::title(rival)),
            (None, None) => name,
        };
        let title = title.then(msg!("at speed {}", card.speed));
        if card.apples > 1 { title.then(msg!("with {} apples", card.apples)) } else { title }
    }

    fn mode_name(card: &Scorecard) -> Option<Message> {
        Some(match (card.stage, card.rival) {
            (Some(_), _) => msg!("Journey"),
            (None, Some(_)) => msg!("Two snakes"),
            (None, None) => msg!("Classic"),
        })
    }

    fn merit(card: &Scorecard) -> Option<i64> {
        match is_for_points(card) {
            true => (card.score > 0).then_some(card.score.into()),
            false => card.has_met_goal.then(|| -i64::from(card.ticks)),
        }
    }

    fn result(card: &Scorecard) -> Message {
        match (card.stage, card.decision) {
            _ if card.has_met_goal => timed_result(milliseconds_of(card.ticks)),
            (Some(stage), _) => Message::verbatim(format!("{}/{}", card.score, stage.target())),
            (None, Some(decision)) => versus::result(decision),
            (None, None) => Message::verbatim(card.score),
        }
    }

    fn verdict(card: &Scorecard) -> Option<Verdict> {
        (!is_for_points(card)).then(|| versus::own_verdict(card.decision, card.has_met_goal))
    }

    fn page(games: &[&Summary<Self>], best: String) -> Page {
        match is_for_points(&games[0].scorecard) {
            true => page_of_scores(games, best),
            false => page_of_wins(games, best, |card| card.ticks / TICKS_A_SECOND),
        }
    }
}
