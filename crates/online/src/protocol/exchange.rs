//! One side's part: what it does, what it sends, and what it makes of what arrives.

use brav_core::play::{BySeat, Conditions, Duel, Player, Record, Seat, Start};

use super::game::OnlineGame;
use super::randomness::ChainLink;
use super::series::Series;
use super::{Action, Identity, Packet, Refusal, Role, Transcript};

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
    /// Offers or accepts the next game. In its conditions the player counts as the first seat.
    Offer(Conditions),
    /// Withdraws the player's offer of a game, or declines the friend's.
    CallOff,
}

#[derive(Clone)]
pub struct Exchange<G: Duel> {
    transcript: Transcript,
    series: Series<G>,
}

impl<G: Duel> Exchange<G> {
    /// A side that is ready for a first game, on conditions that the game allows. In them the host counts as the first seat.
    pub fn new(role: Role, seed: [u8; 32], conditions: Conditions) -> Self {
        let mut exchange = Self { transcript: Transcript::new(role, seed), series: Series::new() };
        let offer = Intent::Offer(conditions.seen_from(role.nominal_seat()));
        exchange.submit(offer).expect("either side may be ready for the first game");
        exchange
    }

    /// `None` if the transcript breaks the rules.
    pub fn restore(transcript: Transcript) -> Option<Self> {
        let series = transcript.past().nth(transcript.actions.len())?;
        Some(Self { transcript, series })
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
        self.transcript.delivered == self.transcript.count(self.role())
    }

    /// The side that offers another game, and its conditions, in which this side counts as the first seat.
    pub fn offer(&self) -> Option<(Role, Conditions)> {
        let offer = |role: Role| {
            Some((role, self.series.offers[role]?.conditions.seen_from(self.role().nominal_seat())))
        };
        offer(self.role()).or_else(|| offer(self.role().other())).filter(|_| self.has_ended())
    }

    /// The side that called the last offer off, until there is another.
    pub fn called_off_by(&self) -> Option<Role> {
        self.series.called_off_by
    }

    /// The side whose request for a take-back is not yet answered.
    pub fn asker(&self) -> Option<Role> {
        self.series.game.as_ref()?.asker.filter(|_| !self.has_ended())
    }

    pub fn has_withdrawn(&self) -> bool {
        self.series.game.as_ref().is_some_and(|game| game.has_withdrawn(self.role()))
    }

    /// The newest game. Of the `players`, this side's is the first.
    pub fn record(&self, players: BySeat<Player>) -> Option<Record<G>> {
        Some(self.record_of(self.series.game.as_ref()?, players))
    }

    pub fn previous_record(&self, players: BySeat<Player>) -> Option<Record<G>> {
        Some(self.record_of(self.series.previous.as_ref()?, players))
    }

    /// Whether the game with this number, from 1, has at any time stood as in `record`.
    pub fn has_reached(&self, number: usize, record: &Record<G>) -> bool {
        let is_it = |game: &OnlineGame<G>| {
            let own = game.record(record.players().clone());
            (own.start(), own.line(), own.resigned)
                == (record.start(), record.line(), record.resigned)
        };

        record.start().is_online()
            && self.transcript.past().any(|series| {
                series.games_begun == number && series.game.as_ref().is_some_and(is_it)
            })
    }

    fn record_of(&self, game: &OnlineGame<G>, players: BySeat<Player>) -> Record<G> {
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
            Intent::Offer(conditions) => {
                let link = self.link_of_next_game(G::DECK - G::DEALT + 1);
                match conditions.seen_from(self.role().nominal_seat()) {
                    standard if standard == Conditions::default() => Action::Ready(link),
                    conditions => Action::ReadyFor { link, conditions },
                }
            }
            Intent::CallOff => self.offer().map(|_| Action::CallOff)?,
        })
    }

    /// The action that follows by itself, if one does.
    fn due_action(&self) -> Option<Action> {
        let Series { game, offers, first_links, .. } = &self.series;
        if let Some(game) = game.as_ref().filter(|game| game.owes_link == Some(self.role())) {
            return self.next_link(game).map(Action::Draw);
        }
        if self.series.is_behind(self.role()) {
            return Some(Action::CallOff);
        }
        let must_open = offers.0.iter().all(Option::is_some) && first_links[self.role()].is_none();
        must_open.then(|| Action::Open(self.link_of_next_game(G::DECK - G::DEALT)))
    }

    /// Each card has its own link, so nothing that happens can have it drawn again.
    fn next_link(&self, game: &OnlineGame<G>) -> Option<ChainLink> {
        let after = game.draws_again().then(|| game.cards_in_deck() - 1)?;
        Some(ChainLink::of(&self.transcript.seed, self.games_begun(), game.opening.round, after))
    }

    fn link_of_next_game(&self, after: usize) -> ChainLink {
        ChainLink::of(
            &self.transcript.seed,
            self.games_begun() + 1,
            self.series.rounds[self.role()],
            after,
        )
    }

    fn apply(&mut self, role: Role, action: Action) -> Result<(), Refusal> {
        let games_before = self.games_begun();
        self.series = self.series.after(role, &action)?;
        self.transcript.actions.push((role, action));
        if self.games_begun() > games_before && games_before > 1 {
            self.transcript.drop_before::<G>(games_before);
        }
        self.due_action().map_or(Ok(()), |due| self.apply(self.role(), due))
    }

    pub fn packet(&self, sender: &Identity) -> Packet {
        let first = self.transcript.delivered;
        Packet {
            received: self.transcript.count(self.role().other()),
            first,
            actions: self
                .transcript
                .since(self.role(), first)
                .take(Packet::MOST_ACTIONS)
                .cloned()
                .collect(),
            ..Packet::new(sender)
        }
    }

    /// An action that is refused changes nothing. Those before it in the packet stand.
    pub fn receive(&mut self, packet: &Packet) -> Result<(), Refusal> {
        let friend = self.role().other();
        let (sent, known) = (self.transcript.count(self.role()), self.transcript.count(friend));
        let is_unchanged = self.transcript.agrees_with(friend, packet.first, packet.actions.iter());
        if packet.received > sent || packet.first > known || !is_unchanged {
            return Err(Refusal::Contradiction);
        }
        self.transcript.delivered = packet.received.max(self.transcript.dropped(self.role()));
        let mut news = packet.actions.iter().skip(known - packet.first);
        news.try_for_each(|action| self.apply(friend, action.clone()))
    }
}
