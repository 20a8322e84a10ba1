//! One online game, and the checks on each action in it.
//!
//! The two sides' actions can cross on the way. Each rule here gives the same game in either order.

use std::mem;

use brav_core::play::{BySeat, Conditions, Duel, Player, Record, Seat};
use serde::{Deserialize, Serialize};

use super::Refusal;
use super::action::{ByRole, Role};
use super::randomness::{ChainLink, SharedRandom};

/// What has become of a side's latest request for a take-back, while that still matters.
#[derive(Clone)]
enum Request<G: Duel> {
    None,
    Made,
    /// The request was granted. The earlier game is kept, since a withdrawal may be on its way.
    Granted(Record<G>),
    /// The request was withdrawn, which matters until the other side moves, since an answer may be
    /// on its way.
    Withdrawn {
        is_answered: bool,
    },
}

/// All that decides how a game begins.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Opening {
    /// The first links, which pick the hands.
    pub links: [ChainLink; 2],
    /// The links pick the host's seat too, unless it is given.
    pub host_seat: Option<Seat>,
    /// The conditions as they were offered.
    pub conditions: Conditions,
    /// How many offers were called off before this one.
    pub round: u8,
}

#[derive(Clone)]
pub struct OnlineGame<G: Duel> {
    pub opening: Opening,
    host_seat: Seat,
    picks: Vec<usize>,
    /// This record has neither names nor a resignation, so it is the same on both sides.
    record: Record<G>,
    /// The last link that each side has shown.
    links: ByRole<ChainLink>,
    /// The side that has yet to give its link for the last move's card.
    pub owes_link: Option<Role>,
    pub has_resigned: ByRole<bool>,
    /// Counts moves, take-backs and withdrawals, so that a request that crossed one is known to be late.
    pub step: usize,
    pub asker: Option<Role>,
    last_asked: ByRole<Option<usize>>,
    requests: ByRole<Request<G>>,
}

impl<G: Duel> OnlineGame<G> {
    pub fn begin(opening: Opening) -> Self {
        let links = opening.links;
        let mut random = SharedRandom::of(links);
        let drawn_seat = Seat::BOTH[random.below(2)];
        let host_seat = opening.host_seat.unwrap_or(drawn_seat);
        let picks: Vec<usize> = (0..G::DEALT).map(|drawn| random.below(G::DECK - drawn)).collect();
        Self {
            opening,
            host_seat,
            record: Record::new(G::with_conditions(
                G::drawn_start(&picks),
                opening.conditions.seen_from(host_seat),
            )),
            picks,
            links: ByRole(links),
            owes_link: None,
            has_resigned: ByRole::default(),
            step: 0,
            asker: None,
            last_asked: ByRole::default(),
            requests: ByRole([Request::None, Request::None]),
        }
    }

    pub fn seat(&self, role: Role) -> Seat {
        if role == Role::Host { self.host_seat } else { self.host_seat.other() }
    }

    pub fn cards_in_deck(&self) -> usize {
        G::DECK - self.picks.len()
    }

    /// Whether the game has a card still to draw. A short game leaves cards in the deck.
    pub fn draws_again(&self) -> bool {
        self.picks.len() < G::DEALT + G::draws(self.record.start())
    }

    pub fn has_ended(&self) -> bool {
        self.record.has_ended() || self.has_resigned.0.contains(&true)
    }

    /// A move that crosses a resignation still stands. Of two resignations, the host's counts.
    pub fn record(&self, players: BySeat<Player>) -> Record<G> {
        let start = G::with_players(self.record.start().clone(), players);
        let mut record = replayed(start, self.record.line());
        for role in [Role::Host, Role::Guest].into_iter().filter(|role| self.has_resigned[*role]) {
            record.resign(self.seat(role));
        }
        record
    }

    pub fn play(
        &mut self,
        role: Role,
        played: &str,
        link: Option<ChainLink>,
    ) -> Result<(), Refusal> {
        let is_mover = self.record.now().mover() == self.seat(role);
        if !is_mover || self.owes_link.is_some() || self.asker == Some(role) {
            return Err(Refusal::OutOfTurn);
        }
        let played: G::Move = played.parse().map_err(|_| Refusal::IllegalMove)?;
        self.record.play(played).map_err(|_| Refusal::IllegalMove)?;
        match (link, self.draws_again()) {
            (None, false) => {}
            (Some(link), true) => self.show(role, link)?,
            _ => return Err(Refusal::WrongLink),
        }
        (self.step, self.asker, self.owes_link) = (self.step + 1, None, link.map(|_| role.other()));
        self.close_request(role);
        if self.has_withdrawn(role.other()) {
            self.requests[role.other()] = Request::None;
        }
        Ok(())
    }

    pub fn draw(&mut self, role: Role, link: ChainLink) -> Result<(), Refusal> {
        self.owes_link.take_if(|owing| *owing == role).ok_or(Refusal::OutOfTurn)?;
        self.show(role, link)?;
        self.picks.push(SharedRandom::of(self.links.0).below(self.cards_in_deck()));
        let start = G::with_conditions(G::drawn_start(&self.picks), self.record.conditions());
        self.record = replayed(start, self.record.line());
        Ok(())
    }

    fn show(&mut self, role: Role, link: ChainLink) -> Result<(), Refusal> {
        let earlier = mem::replace(&mut self.links[role], link);
        if link.follows(earlier) { Ok(()) } else { Err(Refusal::WrongLink) }
    }

    /// Each side may ask once at a step, so nobody can be pestered.
    pub fn ask_back(&mut self, role: Role, step: usize) -> Result<(), Refusal> {
        let is_late = step < self.step;
        let is_possible = is_late || self.record.take_back_target(self.seat(role)).is_some();
        if step > self.step || Some(step) <= self.last_asked[role] || !is_possible {
            return Err(Refusal::OutOfTurn);
        }
        (self.last_asked[role], self.requests[role]) = (Some(step), Request::Made);
        // Of two requests that cross, the host's stands.
        if !is_late && self.asker != Some(Role::Host) {
            self.asker = Some(role);
        }
        Ok(())
    }

    pub fn answer(&mut self, role: Role, agrees: bool) -> Result<(), Refusal> {
        self.close_request(role);
        if let Request::Withdrawn { is_answered: is_answered @ false } =
            &mut self.requests[role.other()]
        {
            *is_answered = true;
            return Ok(());
        }
        let asker = self.asker.take_if(|asker| *asker != role).ok_or(Refusal::OutOfTurn)?;
        if let Some(moves) = self.record.take_back_target(self.seat(asker)).filter(|_| agrees) {
            let earlier = self.record.branch(moves, &[]);
            self.requests[asker] = Request::Granted(mem::replace(&mut self.record, earlier));
            self.step += 1;
        }
        Ok(())
    }

    /// A withdrawal beats an answer that crosses it, and ends any request of the other side's too.
    /// A withdrawal counts as two steps in all, so that a request after such an answer is late.
    pub fn withdraw(&mut self, role: Role) -> Result<(), Refusal> {
        match mem::replace(&mut self.requests[role], Request::Withdrawn { is_answered: false }) {
            Request::Made => self.step += 2,
            Request::Granted(before) => (self.record, self.step) = (before, self.step + 1),
            Request::None | Request::Withdrawn { .. } => return Err(Refusal::OutOfTurn),
        }
        (self.asker, self.last_asked[role]) = (None, self.last_asked[role].map(|step| step + 2));
        Ok(())
    }

    /// Whether this side has withdrawn a request since the other last moved.
    pub fn has_withdrawn(&self, role: Role) -> bool {
        matches!(self.requests[role], Request::Withdrawn { .. })
    }

    /// A side that has gone on to something else can no longer withdraw.
    fn close_request(&mut self, role: Role) {
        if !self.has_withdrawn(role) {
            self.requests[role] = Request::None;
        }
    }
}

fn replayed<G: Duel>(start: G::Start, moves: &[G::Move]) -> Record<G> {
    Record::new(start).branch(0, moves)
}
