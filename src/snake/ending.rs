//! How a game ended.

use brav_core::play::{Game, Record, Rival, Seat, milliseconds_of};
use brav_core::words::{Language, Message, joined, msg};
use brav_games::snake::{End, Snake, WINNING_SCORE};

use crate::realtime::versus;
use crate::shell::Ending;
use crate::solo::written_time;
use crate::ui::Verdict;

fn cause(record: &Record<Snake>, rival: Rival, language: Language) -> Message {
    let game = record.now();
    let [first, second] = versus::names(rival, record.imported).map(|name| name.text(language));
    match Seat::BOTH.map(|seat| game.bodies.get(seat).is_some_and(|body| body.has_crashed)) {
        [false, false] => msg!("First to {} points", WINNING_SCORE),
        [true, false] if rival != Rival::Person && !record.imported => msg!("You crashed"),
        [true, false] => msg!("{} crashed", first),
        [false, true] => msg!("{} crashed", second),
        [true, true] => msg!("Both snakes crashed"),
    }
}

pub fn ending(record: &Record<Snake>, language: Language) -> Ending {
    let (game, setup) = (record.now(), record.start());
    let (card, length) = (game.scorecard(setup), game.own().parts.len());
    let time = |ticks: u32| written_time(milliseconds_of(ticks), false);
    let (verdict, headline) = match (card.decision.zip(setup.rival), game.end) {
        (Some((decision, rival)), _) => versus::verdict(decision, rival, record.imported, language),
        (_, Some(End::ReachedTarget)) => (Verdict::Won, msg!("Cleared!")),
        (_, Some(End::Filled)) => (Verdict::Won, msg!("The field is full!")),
        _ => (Verdict::Lost, msg!("Game over")),
    };
    let mut breakdown = vec![(msg!("Length reached"), length.to_string())];
    match (setup.stage, setup.rival) {
        (Some(stage), _) => {
            breakdown.extend([2, 3].into_iter().filter_map(|stars| {
                Some((msg!("{} stars within", stars), time(stage.limit(stars)?)))
            }))
        }
        (None, Some(rival)) => breakdown = vec![(cause(record, rival, language), time(card.ticks))],
        (None, None) => {
            let room = game.maze.walls.iter().filter(|is_wall| !**is_wall).count();
            breakdown.push((msg!("Share of the field"), format!("{}%", 100 * length / room)));
            breakdown.push((msg!("Time taken"), time(card.ticks)));
        }
    }
    let result = setup
        .rival
        .map(|_| Message::verbatim(joined(game.bodies.iter().map(|body| body.score), " – ")));
    let stars = setup.stage.filter(|_| card.has_met_goal).map(|stage| stage.stars(card.ticks));
    Ending { verdict, headline, result, remark: None, breakdown, comparisons: Vec::new(), stars }
}
