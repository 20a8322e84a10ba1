//! What is offered first when a game has ended.

use brav_core::play::{BySeat, Controller, Duel, Duplicate, Finished, Level, Progress, Summary};
use brav_core::words::{Language, Message, msg};
use brav_store::{ProgressFile, Session};

use super::board::{DuelBoard, StartOf};
use super::{deal_of_day, statistics};

#[derive(Clone, Copy, PartialEq)]
pub enum NextStep {
    Rematch,
    /// The same deal from the other seats, in a duplicate match.
    SecondGame,
    /// A rematch against another level, which would suit the player.
    Opponent(Level),
    /// Copying the result of the deal of the day.
    Share,
}

/// The duplicate match that the game on the table belongs to. Resigning ends a match.
pub fn duplicate<'a, G: Duel>(
    session: &Session<G>,
    progress: &'a Progress,
) -> Option<&'a Duplicate> {
    let duplicate = progress.duplicate.as_ref()?;
    (duplicate.game == session.id().name() && session.game().resigned.is_none())
        .then_some(duplicate)
}

/// Makes the game on the table the first of a duplicate match, or with `carried` the second.
pub fn join_duplicate<G: Duel>(
    session: &Session<G>,
    progress: &mut ProgressFile,
    carried: Option<BySeat<u32>>,
) {
    let duplicate = Duplicate { game: session.id().name().into(), carried };
    progress.change(move |progress| progress.duplicate = Some(duplicate.clone()));
}

fn next_opponent<G: Duel>(
    session: &Session<G>,
    progress: &Progress,
    game: Finished,
) -> Option<Level> {
    // The history may not have this game yet.
    let mut games = session.history()?.finished(Some(session.id()));
    games.push(game);
    statistics::rating::<G>(&games, progress).opponent_after(game.outcome)
}

impl NextStep {
    pub fn of<G: Duel>(session: &Session<G>, progress: &Progress) -> Self {
        let unassisted = |game: &Finished| !game.assisted;
        if duplicate(session, progress).is_some_and(|duplicate| duplicate.carried.is_none()) {
            return Self::SecondGame;
        } else if deal_of_day::result(session).is_some_and(|(_, game)| unassisted(&game)) {
            return Self::Share;
        }
        let game = Finished::of(&Summary::of(session.game())).filter(unassisted);
        game.and_then(|game| next_opponent(session, progress, game))
            .map_or(Self::Rematch, Self::Opponent)
    }

    /// The label of the button for this step. A rematch has none here, since the layout names it.
    pub fn name(self, language: Language) -> Option<Message> {
        match self {
            Self::Rematch => None,
            Self::SecondGame => Some(msg!("Second game")),
            Self::Opponent(level) => Some(msg!("Next: {}", level.character().text(language))),
            Self::Share => Some(msg!("Copy the result")),
        }
    }

    /// The start of the next game. The same seat starts, so the player who went second now goes first.
    pub fn start<B: DuelBoard>(self, last: &StartOf<B>) -> StartOf<B> {
        let mut players = B::Game::players(last).clone().swapped();
        if let Self::Opponent(level) = self {
            let computers =
                players.0.iter_mut().filter(|player| player.controller.level().is_some());
            computers.for_each(|computer| computer.controller = Controller::Computer(level));
        }
        let start = if self == Self::SecondGame { last.clone() } else { B::next_start(last) };
        B::Game::with_players(start, players)
    }
}
