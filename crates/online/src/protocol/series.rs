//! The games that two friends play in a row, as far as their actions have brought them.

use brav_core::play::{Conditions, Duel};

use super::Refusal;
use super::action::{Action, ByRole, Role};
use super::game::{OnlineGame, Opening};
use super::randomness::ChainLink;

/// A side's commitment to a chain, for a game on these conditions.
#[derive(Clone, Copy)]
pub struct Offer {
    anchor: ChainLink,
    pub conditions: Conditions,
}

#[derive(Clone)]
pub struct Series<G: Duel> {
    pub games_begun: usize,
    /// The newest game, which stays here until the next has begun.
    pub game: Option<OnlineGame<G>>,
    /// The game before it, whose last move can arrive in the very packet that begins the next.
    pub previous: Option<OnlineGame<G>>,
    /// What each side has committed to for the next game, and then its first link.
    pub offers: ByRole<Option<Offer>>,
    pub first_links: ByRole<Option<ChainLink>>,
    /// How often each side has called the next game off. A side that is behind has yet to hear of it.
    pub rounds: ByRole<u8>,
    pub called_off_by: Option<Role>,
}

impl<G: Duel> Series<G> {
    pub fn new() -> Self {
        let (offers, first_links, rounds) = Default::default();
        Self {
            games_begun: 0,
            game: None,
            previous: None,
            offers,
            first_links,
            rounds,
            called_off_by: None,
        }
    }

    /// The series as the game with this number begins, or `None` if no game can begin so.
    pub fn at(games_begun: usize, opening: Opening) -> Option<Self> {
        let game = Self::allows(opening.conditions).then(|| OnlineGame::begin(opening))?;
        Some(Self { games_begun, game: Some(game), ..Self::new() })
    }

    fn allows(conditions: Conditions) -> bool {
        G::ALLOWANCE.check(conditions) == Ok(conditions)
    }

    pub fn is_behind(&self, role: Role) -> bool {
        self.rounds[role] < self.rounds[role.other()]
    }

    pub fn after(&self, role: Role, action: &Action) -> Result<Self, Refusal> {
        let mut next = self.clone();
        match action {
            // These have crossed a call-off on the way, and it beats them.
            Action::Ready(_) | Action::ReadyFor { .. } | Action::Open(_)
                if self.is_behind(role) => {}
            Action::Ready(link) => next.ready(role, *link, Conditions::default())?,
            Action::ReadyFor { link, conditions } => next.ready(role, *link, *conditions)?,
            Action::CallOff => next.call_off(role)?,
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
            |game: &&mut OnlineGame<G>| !game.has_resigned[role] && self.offers[role].is_none();
        self.game.as_mut().filter(is_in).ok_or(Refusal::OutOfTurn)
    }

    /// Of two offers that differ, the host's stands, so that no game begins on conditions that a side has not seen.
    fn ready(
        &mut self,
        role: Role,
        anchor: ChainLink,
        conditions: Conditions,
    ) -> Result<(), Refusal> {
        let is_under_way = self.game.as_ref().is_some_and(|game| !game.has_ended());
        if !Self::allows(conditions) {
            return Err(Refusal::Garbled);
        } else if is_under_way || self.offers[role].replace(Offer { anchor, conditions }).is_some()
        {
            return Err(Refusal::OutOfTurn);
        }
        if self.offers[role.other()].is_some_and(|theirs| theirs.conditions != conditions) {
            self.offers[Role::Guest] = None;
        }
        self.called_off_by = None;
        Ok(())
    }

    /// A side that has shown its first link is bound to the game, unless the other calls it off.
    fn call_off(&mut self, role: Role) -> Result<(), Refusal> {
        if !self.is_behind(role) {
            let has_ended = self.game.as_ref().is_some_and(OnlineGame::has_ended);
            if !has_ended || self.first_links[role].is_some() {
                return Err(Refusal::OutOfTurn);
            }
            (self.offers, self.first_links) = Default::default();
            self.called_off_by = Some(role);
        }
        self.rounds[role] = self.rounds[role].checked_add(1).ok_or(Refusal::OutOfTurn)?;
        Ok(())
    }

    fn open(&mut self, role: Role, link: ChainLink) -> Result<(), Refusal> {
        let (Some(Offer { anchor, conditions }), Some(_), None) =
            (self.offers[role], self.offers[role.other()], self.first_links[role].replace(link))
        else {
            return Err(Refusal::OutOfTurn);
        };
        if !link.follows(anchor) {
            return Err(Refusal::WrongLink);
        }
        if let [Some(host), Some(guest)] = self.first_links.0 {
            // A rematch swaps the seats.
            let host_seat = self.game.as_ref().map(|last| last.seat(Role::Guest));
            let opening =
                Opening { links: [host, guest], host_seat, conditions, round: self.rounds[role] };
            let game = Some(OnlineGame::begin(opening));
            let (games_begun, previous) = (self.games_begun + 1, self.game.take());
            *self = Self { games_begun, game, previous, ..Self::new() };
        }
        Ok(())
    }
}
