//! One side's part: what it does, what it sends, and what it makes of what arrives.

use brav_core::play::{BySeat, Controller, Duel, Player, Record, Seat, Start};
use serde::{Deserialize, Serialize};

use super::game::OnlineGame;
use super::randomness::ChainLink;
use super::series::Series;
use super::{Action, Packet, Refusal, Role};

/// What a player can ask for. Every other action follows by itself.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Intent<M> {
    Play(M),
    Resign,
    TakeBack,
    /// Withdraws the player's own request for a take-back. Making a move withdraws it too.
    Withdraw,
    /// Answers the friend's request for a take-back.
    Answer(bool),
    Rematch,
}

/// All that one side needs to go on. A transcript must be on disk before a packet tells of it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Transcript {
    pub role: Role,
    /// The secret from which this side's chains come.
    seed: [u8; 32],
    /// Both sides' actions, in the order in which they took effect here.
    #[serde(rename = "acts")]
    actions: Vec<(Role, Action)>,
    /// How many of this side's actions the other has.
    delivered: usize,
}

impl Transcript {
    fn actions_of(&self, role: Role) -> impl Iterator<Item = &Action> {
        self.actions.iter().filter(move |(by, _)| *by == role).map(|(_, action)| action)
    }

    /// Whether this transcript has every action of `other`, which is then the same transcript at an
    /// earlier time.
    pub fn includes(&self, other: &Self) -> bool {
        [Role::Host, Role::Guest].into_iter().all(|role| {
            self.actions_of(role).take(other.actions_of(role).count()).eq(other.actions_of(role))
        })
    }

    /// Orders the copies of one transcript. If two copies have diverged, the greater is the one
    /// that the friend has followed.
    pub fn progress(&self) -> impl Ord + use<> {
        (self.actions_of(self.role.other()).count(), self.actions.len(), self.delivered)
    }
}

#[derive(Clone)]
pub struct Exchange<G: Duel> {
    transcript: Transcript,
    series: Series<G>,
}

impl<G: Duel> Exchange<G> {
    pub fn new(role: Role, seed: [u8; 32]) -> Self {
        let transcript = Transcript { role, seed, actions: Vec::new(), delivered: 0 };
        let mut exchange = Self { transcript, series: Series::new() };
        exchange.submit(Intent::Rematch).expect("either side may be ready for the first game");
        exchange
    }

    pub fn restore(transcript: Transcript) -> Result<Self, Refusal> {
        let mut actions = transcript.actions.iter();
        let series = actions
            .try_fold(Series::new(), |series, (role, action)| series.after(*role, action))?;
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
        self.series.game.as_ref().is_some_and(OnlineGame::has_ended)
    }

    /// Whether the other side has all of this one's actions.
    pub fn is_delivered(&self) -> bool {
        self.transcript.delivered == self.actions_of(self.role()).count()
    }

    pub fn offers_rematch(&self, role: Role) -> bool {
        self.has_ended() && self.series.anchors[role].is_some()
    }

    /// The side whose request for a take-back is not yet answered.
    pub fn asker(&self) -> Option<Role> {
        self.series.game.as_ref()?.asker.filter(|_| !self.has_ended())
    }

    pub fn has_withdrawn(&self) -> bool {
        self.series.game.as_ref().is_some_and(|game| game.has_withdrawn(self.role()))
    }

    /// The newest game, with the friend in the remote seat.
    pub fn record(&self, own_name: &str, friends_name: &str) -> Option<Record<G>> {
        Some(self.record_of(self.series.game.as_ref()?, own_name, friends_name))
    }

    pub fn previous_record(&self, own_name: &str, friends_name: &str) -> Option<Record<G>> {
        Some(self.record_of(self.series.previous.as_ref()?, own_name, friends_name))
    }

    /// Whether the game with this number, from 1, has at any time stood as in `record`.
    pub fn has_reached(&self, number: usize, record: &Record<G>) -> bool {
        let is_it = |game: &OnlineGame<G>| {
            let own = game.record(record.players().clone());
            (own.start(), own.line(), own.resigned)
                == (record.start(), record.line(), record.resigned)
        };
        let mut actions = self.transcript.actions.iter();
        let next = |series: &Series<G>| {
            actions.next().and_then(|(role, action)| series.after(*role, action).ok())
        };
        let mut past = std::iter::successors(Some(Series::new()), next);
        record.start().is_online()
            && past.any(|series| {
                series.games_begun == number && series.game.as_ref().is_some_and(is_it)
            })
    }

    fn record_of(&self, game: &OnlineGame<G>, own_name: &str, friends_name: &str) -> Record<G> {
        let players = BySeat([
            Player::shortening(own_name, Controller::Person),
            Player::shortening(friends_name, Controller::Remote),
        ]);
        let is_first = game.seat(self.role()) == Seat::First;
        game.record(if is_first { players } else { players.swapped() })
    }

    pub fn allows(&self, intent: Intent<G::Move>) -> bool {
        self.action_for(intent)
            .is_some_and(|action| self.series.after(self.role(), &action).is_ok())
    }

    pub fn submit(&mut self, intent: Intent<G::Move>) -> Result<(), Refusal> {
        let mut next = self.clone();
        if matches!(intent, Intent::Play(_)) && self.asker() == Some(self.role()) {
            next.apply(self.role(), Action::Withdraw)?;
        }
        next.apply(self.role(), next.action_for(intent).ok_or(Refusal::OutOfTurn)?)?;
        *self = next;
        Ok(())
    }

    /// The action for an intent, if it is allowed. The rules are stricter here than for the other
    /// side, whose actions may have crossed the game's end or a request on the way.
    fn action_for(&self, intent: Intent<G::Move>) -> Option<Action> {
        let game = self.series.game.as_ref().filter(|game| !game.has_ended());
        Some(match intent {
            Intent::Play(played) => {
                Action::Move { played: played.to_string(), link: self.next_link(game?) }
            }
            Intent::Resign => game.map(|_| Action::Resign)?,
            // An answer to a withdrawn request may still come, and must not pass for one to a new request.
            Intent::TakeBack if self.asker().is_some() || self.has_withdrawn() => return None,
            Intent::TakeBack => Action::AskBack(game?.step),
            Intent::Withdraw => (self.asker()? == self.role()).then_some(Action::Withdraw)?,
            Intent::Answer(agrees) => {
                (self.asker()? != self.role()).then_some(Action::Answer(agrees))?
            }
            Intent::Rematch => Action::Ready(self.link_of_next_game(G::DECK - G::DEALT + 1)),
        })
    }

    /// The action that follows by itself, if one does.
    fn due_action(&self) -> Option<Action> {
        let Series { game, anchors, first_links, .. } = &self.series;
        if let Some(game) = game.as_ref().filter(|game| game.owes_link == Some(self.role())) {
            return self.next_link(game).map(Action::Draw);
        }
        let must_open = !anchors.0.contains(&None) && first_links[self.role()].is_none();
        must_open.then(|| Action::Open(self.link_of_next_game(G::DECK - G::DEALT)))
    }

    /// Each card has its own link, so nothing that happens can have it drawn again.
    fn next_link(&self, game: &OnlineGame<G>) -> Option<ChainLink> {
        let after = game.draws_again().then(|| game.cards_in_deck() - 1)?;
        Some(ChainLink::of(&self.transcript.seed, self.games_begun(), after))
    }

    fn link_of_next_game(&self, after: usize) -> ChainLink {
        ChainLink::of(&self.transcript.seed, self.games_begun() + 1, after)
    }

    fn apply(&mut self, role: Role, action: Action) -> Result<(), Refusal> {
        self.series = self.series.after(role, &action)?;
        self.transcript.actions.push((role, action));
        self.due_action().map_or(Ok(()), |due| self.apply(self.role(), due))
    }

    fn actions_of(&self, role: Role) -> impl Iterator<Item = &Action> {
        self.transcript.actions_of(role)
    }

    pub fn packet(&self, name: &str) -> Packet {
        let first = self.transcript.delivered;
        Packet {
            received: self.actions_of(self.role().other()).count(),
            first,
            actions: self
                .actions_of(self.role())
                .skip(first)
                .take(Packet::MOST_ACTIONS)
                .cloned()
                .collect(),
            ..Packet::new(name)
        }
    }

    /// An action that is refused changes nothing. Those before it in the packet stand.
    pub fn receive(&mut self, packet: &Packet) -> Result<(), Refusal> {
        let friend = self.role().other();
        let (sent, known) = (self.actions_of(self.role()).count(), self.actions_of(friend).count());
        let earlier = self.actions_of(friend).skip(packet.first);
        let has_changed = earlier.zip(&packet.actions).any(|(earlier, again)| earlier != again);
        if packet.received > sent || packet.first > known || has_changed {
            return Err(Refusal::Contradiction);
        }
        self.transcript.delivered = packet.received;
        let mut news = packet.actions.iter().skip(known - packet.first);
        news.try_for_each(|action| self.apply(friend, action.clone()))
    }
}
