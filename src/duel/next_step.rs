//! What is offered first when a game has ended.

use brav_core::play::{
    BySeat, Conditions, Controller, Duel, Duplicate, Edge, Finished, Level, Mode, Outcome,
    PersonId, Progress, Seat, Summary,
};
use brav_core::words::{Language, Message, msg};
use brav_store::{ProgressFile, Session};

use super::board::{DuelBoard, StartOf};
use super::{deal_of_day, statistics};

/// Two players of this machine are offered a first head start once it would be this share of the largest.
const CLEAR_GAP: f32 = 0.15;

#[derive(Clone, Copy, PartialEq)]
pub enum NextStep {
    Rematch,
    /// The same deal from the other seats, in a duplicate match.
    SecondGame,
    /// A rematch against another level, which would suit the player.
    Opponent(Level),
    /// A rematch in which the owner has this head start, which should make it even. The opponent's is negative.
    HeadStart(i8),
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

/// Another head start than that of the `latest` of the games, if one should be offered.
fn next_head_start<G: Duel>(games: &[Finished], latest: Finished) -> Option<i8> {
    let Outcome { mode, conditions, .. } = latest.outcome;
    let edge = Edge::of(&statistics::of_mode(games, mode), G::ALLOWANCE);
    let is_clear = edge.0.abs() >= (CLEAR_GAP * f32::from(G::ALLOWANCE.most_head_start)).max(1.0);
    let is_wanted = match mode {
        Mode::TwoPeople | Mode::Watched => false,
        Mode::Partner(id) if id != PersonId::GUEST => conditions.head_start != 0 || is_clear,
        _ => conditions.head_start != 0,
    };
    Some(edge.evened(conditions, G::ALLOWANCE).head_start)
        .filter(|next| is_wanted && *next != conditions.head_start)
}

impl NextStep {
    pub fn of<G: Duel>(session: &Session<G>, progress: &Progress) -> Self {
        let unassisted = |game: &Finished| !game.assisted;
        if duplicate(session, progress).is_some_and(|duplicate| duplicate.carried.is_none()) {
            return Self::SecondGame;
        } else if deal_of_day::result(session).is_some_and(|(_, game)| unassisted(&game)) {
            return Self::Share;
        }
        let Some((game, history)) =
            Finished::of(&Summary::of(session.game())).zip(session.history())
        else {
            return Self::Rematch;
        };
        // The history may not have this game yet.
        let games = [history.finished(Some(session.id())), vec![game]].concat();
        let opponent = || statistics::rating::<G>(&games, progress).opponent_after(game.outcome);
        match next_head_start::<G>(&games, game) {
            Some(head_start) => Self::HeadStart(head_start),
            None => opponent().filter(|_| game.is_ranked()).map_or(Self::Rematch, Self::Opponent),
        }
    }

    /// The label of the button for this step. A plain rematch has none here, since the layout names it.
    pub fn name(self, language: Language) -> Option<Message> {
        match self {
            Self::Rematch => None,
            Self::SecondGame => Some(msg!("Second game")),
            Self::Opponent(level) => Some(msg!("Next: {}", level.character().text(language))),
            Self::HeadStart(_) => Some(msg!("Play again")),
            Self::Share => Some(msg!("Copy the result")),
        }
    }

    /// The label of the button for a rematch under the `last` conditions, where this step would change them.
    pub fn alternative(self, last: Conditions) -> Option<Message> {
        match self {
            Self::HeadStart(_) if last.head_start == 0 => Some(msg!("With no head start")),
            Self::HeadStart(_) => Some(msg!("With the old head start")),
            _ => None,
        }
    }

    /// The conditions of the next game. In these and in the `last`, the owner counts as the first seat.
    pub fn conditions(self, last: Conditions) -> Conditions {
        match self {
            Self::HeadStart(head_start) => Conditions { head_start, ..last },
            _ => last,
        }
    }

    /// The start of the next game. The same seat starts, so the player who went second now goes first.
    pub fn start<B: DuelBoard>(self, last: &StartOf<B>) -> StartOf<B> {
        let players = B::Game::players(last).clone().told_apart();
        let own = players.owners_seat().unwrap_or(Seat::First);
        let (mut players, conditions) =
            (players.swapped(), self.conditions(B::Game::conditions(last).seen_from(own)));
        if let Self::Opponent(level) = self {
            let computers =
                players.0.iter_mut().filter(|player| player.controller.level().is_some());
            computers.for_each(|computer| computer.controller = Controller::Computer(level));
        }
        let start = if self == Self::SecondGame { last.clone() } else { B::next_start(last) };
        B::Game::with_conditions(
            B::Game::with_players(start, players),
            conditions.seen_from(own.other()),
        )
    }
}
