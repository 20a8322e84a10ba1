//! The games that two friends play in a row, as far as their acts have brought them.

use super::Refusal;
use super::act::{Act, ByRole, Role};
use super::bout::Bout;
use super::lots::ChainLink;
use crate::play::Duel;

#[derive(Clone)]
pub struct Series<G: Duel> {
    pub games_begun: usize,
    /// The newest game. It stays until the next has begun.
    pub bout: Option<Bout<G>>,
    /// What each side has committed to for the next game, and then its first link.
    pub anchors: ByRole<Option<ChainLink>>,
    pub first_links: ByRole<Option<ChainLink>>,
}

impl<G: Duel> Series<G> {
    pub fn new() -> Self {
        let (anchors, first_links) = Default::default();
        Self { games_begun: 0, bout: None, anchors, first_links }
    }

    pub fn after(&self, role: Role, act: &Act) -> Result<Self, Refusal> {
        let mut next = self.clone();
        match act {
            Act::Ready(anchor) => next.ready(role, *anchor)?,
            Act::Open(link) => next.open(role, *link)?,
            // A card is owed even by a side that has resigned, if a move crossed that.
            Act::Draw(link) => next.bout.as_mut().ok_or(Refusal::OutOfTurn)?.draw(role, *link)?,
            Act::Move { played, link } => next.bout_of(role)?.play(role, played, *link)?,
            Act::Resign => next.bout_of(role)?.has_resigned[role] = true,
            Act::AskBack(step) => next.bout_of(role)?.ask_back(role, *step)?,
            Act::Answer(agrees) => next.bout_of(role)?.answer(role, *agrees)?,
        }
        Ok(next)
    }

    /// The game, if this side has not yet done with it.
    fn bout_of(&mut self, role: Role) -> Result<&mut Bout<G>, Refusal> {
        let is_in = |bout: &&mut Bout<G>| !bout.has_resigned[role] && self.anchors[role].is_none();
        self.bout.as_mut().filter(is_in).ok_or(Refusal::OutOfTurn)
    }

    fn ready(&mut self, role: Role, anchor: ChainLink) -> Result<(), Refusal> {
        let is_under_way = self.bout.as_ref().is_some_and(|bout| !bout.has_ended());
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
            let host_seat = self.bout.as_ref().map(|last| last.seat(Role::Guest));
            let bout = Some(Bout::begin([host, guest], host_seat));
            *self = Self { games_begun: self.games_begun + 1, bout, ..Self::new() };
        }
        Ok(())
    }
}
