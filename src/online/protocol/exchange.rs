//! One side's part: what it does, what it sends, and what it makes of what arrives.

use serde::{Deserialize, Serialize};

use super::bout::Bout;
use super::lots::ChainLink;
use super::series::Series;
use super::{Act, Packet, Refusal, Role};
use crate::play::{BySeat, Controller, Duel, Player, Record, Seat};

/// What a player can ask for. Every other act follows by itself.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Wish<M> {
    Play(M),
    Resign,
    TakeBack,
    /// To the friend's wish for a take-back.
    Answer(bool),
    Rematch,
}

/// All that one side needs to go on. It must be on disk before a packet tells of it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Transcript {
    pub role: Role,
    /// The secret from which this side's chains come.
    seed: [u8; 32],
    /// Both sides', in the order in which they took effect here.
    acts: Vec<(Role, Act)>,
    /// How many of this side's acts the other has.
    delivered: usize,
}

#[derive(Clone)]
pub struct Exchange<G: Duel> {
    transcript: Transcript,
    series: Series<G>,
}

impl<G: Duel> Exchange<G> {
    pub fn new(role: Role, seed: [u8; 32]) -> Self {
        let transcript = Transcript { role, seed, acts: Vec::new(), delivered: 0 };
        let mut exchange = Self { transcript, series: Series::new() };
        exchange.wish(Wish::Rematch).expect("either side may be ready for the first game");
        exchange
    }

    pub fn restore(transcript: Transcript) -> Result<Self, Refusal> {
        let mut acts = transcript.acts.iter();
        let series =
            acts.try_fold(Series::new(), |series, (role, act)| series.after(*role, act))?;
        Ok(Self { transcript, series })
    }

    pub fn transcript(&self) -> &Transcript {
        &self.transcript
    }

    pub fn role(&self) -> Role {
        self.transcript.role
    }

    pub fn games_begun(&self) -> usize {
        self.series.games_begun
    }

    pub fn has_ended(&self) -> bool {
        self.series.bout.as_ref().is_some_and(Bout::has_ended)
    }

    /// Whether the other side has all of this one's acts.
    pub fn is_delivered(&self) -> bool {
        self.transcript.delivered == self.acts_of(self.role()).count()
    }

    pub fn offers_rematch(&self, role: Role) -> bool {
        self.has_ended() && self.series.anchors[role].is_some()
    }

    /// The side whose wish for a take-back is not yet answered.
    pub fn asker(&self) -> Option<Role> {
        self.series.bout.as_ref()?.asker.filter(|_| !self.has_ended())
    }

    /// The newest game, with the friend in the remote seat.
    pub fn record(&self, own_name: &str, friends_name: &str) -> Option<Record<G>> {
        let bout = self.series.bout.as_ref()?;
        let players = BySeat([
            Player::shortening(own_name, Controller::Person),
            Player::shortening(friends_name, Controller::Remote),
        ]);
        let is_first = bout.seat(self.role()) == Seat::First;
        Some(bout.record(if is_first { players } else { players.swapped() }))
    }

    pub fn allows(&self, wish: Wish<G::Move>) -> bool {
        self.act_for(wish).is_some_and(|act| self.series.after(self.role(), &act).is_ok())
    }

    pub fn wish(&mut self, wish: Wish<G::Move>) -> Result<(), Refusal> {
        self.apply(self.role(), self.act_for(wish).ok_or(Refusal::OutOfTurn)?)
    }

    /// This side is held to more than the other, whose acts may have crossed the end or a request.
    fn act_for(&self, wish: Wish<G::Move>) -> Option<Act> {
        let bout = self.series.bout.as_ref().filter(|bout| !bout.has_ended());
        Some(match wish {
            Wish::Play(played) => {
                Act::Move { played: played.to_string(), link: self.next_link(bout?) }
            }
            Wish::Resign => bout.map(|_| Act::Resign)?,
            Wish::TakeBack => Act::AskBack(bout.filter(|bout| bout.asker.is_none())?.step),
            Wish::Answer(agrees) => bout.map(|_| Act::Answer(agrees))?,
            Wish::Rematch => Act::Ready(self.link_of_next_game(G::DECK - G::DEALT + 1)),
        })
    }

    /// The act that follows by itself, if one does.
    fn due_act(&self) -> Option<Act> {
        let Series { bout, anchors, first_links, .. } = &self.series;
        if let Some(bout) = bout.as_ref().filter(|bout| bout.owes_link == Some(self.role())) {
            return self.next_link(bout).map(Act::Draw);
        }
        let must_open = !anchors.0.contains(&None) && first_links[self.role()].is_none();
        must_open.then(|| Act::Open(self.link_of_next_game(G::DECK - G::DEALT)))
    }

    /// Each card has its own link, so nothing that happens can have it drawn again.
    fn next_link(&self, bout: &Bout<G>) -> Option<ChainLink> {
        let after = bout.cards_in_deck().checked_sub(1)?;
        Some(ChainLink::of(&self.transcript.seed, self.games_begun(), after))
    }

    fn link_of_next_game(&self, after: usize) -> ChainLink {
        ChainLink::of(&self.transcript.seed, self.games_begun() + 1, after)
    }

    fn apply(&mut self, role: Role, act: Act) -> Result<(), Refusal> {
        self.series = self.series.after(role, &act)?;
        self.transcript.acts.push((role, act));
        self.due_act().map_or(Ok(()), |due| self.apply(self.role(), due))
    }

    fn acts_of(&self, role: Role) -> impl Iterator<Item = &Act> {
        self.transcript.acts.iter().filter(move |(by, _)| *by == role).map(|(_, act)| act)
    }

    pub fn packet(&self, name: &str) -> Packet {
        let first = self.transcript.delivered;
        Packet {
            received: self.acts_of(self.role().other()).count(),
            first,
            acts: self.acts_of(self.role()).skip(first).take(Packet::MOST_ACTS).cloned().collect(),
            ..Packet::new(name)
        }
    }

    /// An act that is refused changes nothing. Those before it in the packet stand.
    pub fn receive(&mut self, packet: &Packet) -> Result<(), Refusal> {
        let friend = self.role().other();
        let (sent, known) = (self.acts_of(self.role()).count(), self.acts_of(friend).count());
        let earlier = self.acts_of(friend).skip(packet.first);
        let has_changed = earlier.zip(&packet.acts).any(|(earlier, again)| earlier != again);
        if packet.received > sent || packet.first > known || has_changed {
            return Err(Refusal::Contradiction);
        }
        self.transcript.delivered = packet.received;
        let mut news = packet.acts.iter().skip(known - packet.first);
        news.try_for_each(|act| self.apply(friend, act.clone()))
    }
}
