//! The deal of the day: one game against a set level, with a margin to aim for.

use chrono::NaiveDate;

use super::matches::play_out;
use super::{
    BySeat, Dealt, Duel, Effort, Level, Outcome, Player, Record, SearchContext, SearchResult, Seat,
    Start,
};

/// The person's seat, which moves first.
pub const SEAT: Seat = Seat::First;
/// Par is the mean of this many games, since one would be mostly luck.
const PAR_GAMES: usize = 16;
/// The margin of a deal that is given up: the widest loss in Reversi, and far below any par.
const FORFEIT: i32 = -64;

pub fn opponent() -> Level {
    Level::new(3).expect("there are six levels")
}

pub fn start<G: Duel>(day: NaiveDate) -> G::Start {
    G::with_players(G::dealt_start(Dealt::of_day(day)), players_against(opponent()))
}

/// A person who moves first, and a level across from them.
pub fn players_against(level: Level) -> BySeat<Player> {
    let mut players = BySeat::<Player>::default();
    players[SEAT.other()] = Player::computer(level);
    players
}

/// The day of which this is the deal, played on the set terms.
pub fn day_of<G: Duel>(record: &Record<G>) -> Option<NaiveDate> {
    let day = record.start().dealt()?.day?;
    let set = Record::<G>::new(start::<G>(day));
    let controllers =
        |record: &Record<G>| record.players().0.each_ref().map(|player| player.controller);
    let is_same_start = G::begin(record.start()) == *set.now() && record.conditions().is_standard();
    (controllers(record) == controllers(&set) && is_same_start).then_some(day)
}

/// The person's margin, to set beside par. The scores of a game that is given up tell nothing.
pub fn margin(outcome: Outcome) -> i32 {
    if outcome.won_by_resignation == Some(false) { FORFEIT } else { outcome.margin() }
}

/// The margin by which the opponent's own level ends this deal in the person's seat.
pub fn par<G: Duel>(day: NaiveDate, context: &SearchContext) -> SearchResult<i32> {
    let (opening, efforts) = (G::begin(&start::<G>(day)), BySeat([Effort::Level(opponent()); 2]));
    let margins = context.single_threaded().map(PAR_GAMES, |number| {
        let scores =
            play_out(&opening, efforts, &context.with_seed(0).numbered(number))?.0.scores();
        Ok(scores[SEAT] as f32 - scores[SEAT.other()] as f32)
    })?;
    Ok((margins.iter().sum::<f32>() / PAR_GAMES as f32).round() as i32)
}
