//! The games that two friends play in a row, as far as their actions have brought them.

use brav_core::play::Duel;

use super::Refusal;
use super::action::{Action, ByRole, Role};
use super::game::OnlineGame;
use super::randomness::ChainLink;

#[derive(Clone)]
pub struct Series<G: Duel> {
    pub games_begun: usize,
    /// The newest game, which stays here until the next has begun.
    pub game: Option<OnlineGame<G>>,
    /// The game before it, whose last move can arrive in the very packet that begins the next.
    pub previous: Option<OnlineGame<G>>,
    /// What each side has committed to for the next game, and then its first link.
    pub anchors: ByRole<Option<ChainLink>>,
    pub first_links: ByRole<Option<ChainLink>>,
}

impl<G: Duel> Series<G> {
    pub fn new() -> Self {
        let (anchors, first_links) = Default::default();
        Self { games_begun: 0, game: None, previous: None, anchors, first_links }
    }

    pub fn after(&self, role: Role, action: &Action) -> Result<Self, Refusal> {
        let mut next = self.clone();
        match action {
            Action::Ready(anchor) => next.ready(role, *anchor)?,
            Action::Open(link) => next.open(role, *link)?,
            // A card is owed even by a side that has resigned, if a move crossed that.
            Action::Draw(link) => {
                next.game.as_mut().ok_or(Refusal::OutOfTurn)?.draw(role, *link)?
            }
            Action::Move { played, link } => next.game_of(role)?.play(role, played, *link)?,
            Action::Resign => next.game_of(role)?.has_resigned[role] = true,
            Action::AskBack(step) => next.game_of(role)?.ask_back(role, *step)?,
            Action::Answer(agrees) => next.game_of(role)?.answer(role, *agrees)?,
            Action::Withdraw => next.game_of(role)?.withdraw(role)?,
        }
        Ok(next)
    }

    /// The game, unless this side has resigned it or is ready for the next.
    fn game_of(&mut self, role: Role) -> Result<&mut OnlineGame<G>, Refusal> {
        let is_in =
            |game: &&mut OnlineGame<G>| !game.has_resigned[role] && self.anchors[role].is_none();
        self.game.as_mut().filter(is_in).ok_or(Refusal::OutOfTurn)
    }

    fn ready(&mut self, role: Role, anchor: ChainLink) -> Result<(), Refusal> {
        let is_under_way = self.game.as_ref().is_some_and(|game| !game.has_ended());
        if is_under_way || self.anchors[role].replace(anchor).is_some() {
            return Err(Refusal::OutOfTurn);
        }
        Ok(())
    }

    fn open(&mut self, role: Role, link: ChainLink) -> Result<(), Refusal> {
        let (Some(anchor), Some(_), None) =
            (self.anchors[role], self.anchors[role.other()], self.first_links[role].replace(link))
        else {
            return Err(Refusal::OutOfTurn);
        };
        if !link.follows(anchor) {
            return Err(Refusal::WrongLink);
        }
        if let [Some(host), Some(guest)] = self.first_links.0 {
            // A rematch swaps the seats.
            let host_seat = self.game.as_ref().map(|last| last.seat(Role::Guest));
            let game = Some(OnlineGame::begin([host, guest], host_seat));
            let (games_begun, previous) = (self.games_begun + 1, self.game.take());
            *self = Self { games_begun, game, previous, ..Self::new() };
        }
        Ok(())
    }
}
