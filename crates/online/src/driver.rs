//! Joins the protocol to a transport, a disk and a clock: who gets the seat, and when to send.

use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use brav_core::play::{Conditions, Duel};
use brav_core::words::{Message, msg};

use super::asides::Asides;
use super::journal::{Friend, Journal, Unsaved};
use super::protocol::{Greeting, Identity, Intent, Packet, Refusal};
use super::route::Event;
use super::status::{End, Party, Status, network_down};
use super::transport::{Connection, Transport};

/// A packet goes out this often to show that the side is there, and more often while it has news.
const HEARTBEAT: Duration = Duration::from_secs(1);
const RESEND: Duration = Duration::from_millis(200);
/// How long a guest tries a host whom it has never reached.
const PATIENCE: Duration = Duration::from_secs(20);

pub enum Input<M> {
    Network(Event<Connection>),
    /// What the player asks for, with the number of moves in the game as they saw it.
    Intent(Intent<M>, Option<usize>),
    OfferNearby(bool),
    Greet(Greeting),
    TimeLeft(Option<u32>),
    /// The answer to the visitor with this name.
    Admit(String, bool),
    Leave,
    /// Stops for now, and keeps the journal.
    Pause,
}

/// Why the driver stops. `None` is a pause.
type Stop = Option<End>;

pub struct Driver<G: Duel> {
    journal: Journal<G>,
    connection: Option<Connection>,
    is_connected: bool,
    is_network_down: bool,
    asides: Asides,
    visitor: Option<(Connection, Identity)>,
    is_bound: bool,
    wants_visitors: bool,
    /// The invitation names a relay, and this side uses none.
    lacks_relay: bool,
    save_failure: Option<Message>,
    /// The packet to send. It holds only what is on disk, so it falls behind while saving fails.
    packet: Packet,
    started: Instant,
    last_sent: Option<Instant>,
}

impl<G: Duel> Driver<G> {
    pub fn new(journal: Journal<G>, lacks_relay: bool) -> Self {
        Self {
            packet: journal.exchange.packet(&journal.meeting.own),
            journal,
            connection: None,
            is_connected: false,
            is_network_down: false,
            asides: Asides::default(),
            visitor: None,
            is_bound: false,
            wants_visitors: false,
            lacks_relay,
            save_failure: None,
            started: Instant::now(),
            last_sent: None,
        }
    }

    /// Runs until the link stops. `tell` gets every change of status, and last the reason for
    /// stopping.
    pub fn run(
        mut self,
        transport: Transport,
        inputs: Receiver<Input<G::Move>>,
        tell: impl Fn(Status<G>),
    ) {
        let mut told = self.status();
        let stop = loop {
            if let Err(stop) = self.step(&inputs) {
                break stop;
            }
            transport
                .advertise(self.offered().map(|(conditions, name)| (G::NAME, conditions, name)));
            let status = match self.save_failure.clone() {
                None => self.status(),
                save_failure => Status {
                    save_failure,
                    is_connected: self.is_connected,
                    is_offered_nearby: self.offered().is_some(),
                    ..told.clone()
                },
            };
            if status != told {
                told = status.clone();
                tell(status);
            }
        };
        if stop == Some(End::Left(Party::Player)) {
            let visitor = self.visitor.iter().map(|(connection, _)| connection);
            self.connection
                .iter()
                .chain(visitor)
                .for_each(|connection| connection.refuse(Refusal::Left));
        }
        // What came just before a refusal counts, if it can be saved.
        let last = if self.journal.is_on_disk() && self.journal.save().is_ok() {
            self.status()
        } else {
            told
        };
        let is_done_with = match &stop {
            Some(End::Left(Party::Player)) => true,
            Some(End::Left(Party::Friend)) if last.has_ended() => true,
            Some(_) => !self.journal.has_begun(),
            None => !self.journal.is_on_disk(),
        };
        // Free the sockets and the journal before telling of the end, since the listener may try
        // again at once.
        drop(inputs);
        transport.close();
        if is_done_with {
            self.journal.remove()
        } else {
            drop(self.journal)
        }
        tell(Status { end: stop, is_connected: false, visitor: None, save_failure: None, ..last });
    }

    fn step(&mut self, inputs: &Receiver<Input<G::Move>>) -> Result<(), Stop> {
        let input = inputs.recv_timeout(self.time_to_next_packet());
        if let Some(expiry) = self.journal.expiry() {
            return Err(Some(End::Failed(expiry)));
        }
        match input {
            Ok(Input::Network(event)) => self.follow(event)?,
            Ok(Input::Intent(intent, moves_seen)) => self.submit(intent, moves_seen),
            Ok(Input::OfferNearby(is_offered)) => self.wants_visitors = is_offered,
            Ok(Input::Admit(name, is_welcome)) => self.admit(&name, is_welcome),
            Ok(Input::Greet(greeting)) => {
                self.asides.greet(greeting);
                self.last_sent = None;
            }
            Ok(Input::TimeLeft(time)) => (self.asides.time_left, self.last_sent) = (time, None),
            Ok(Input::Leave) => return Err(Some(End::Left(Party::Player))),
            Ok(Input::Pause) | Err(RecvTimeoutError::Disconnected) => return Err(None),
            Err(RecvTimeoutError::Timeout) => {}
        }
        let is_worth_keeping =
            if self.journal.is_host() { self.is_bound } else { self.connection.is_some() };
        if is_worth_keeping || self.journal.is_on_disk() {
            self.save()?;
        } else if self.started.elapsed() > PATIENCE && self.is_network_down {
            return Err(Some(End::Failed(network_down())));
        } else if self.started.elapsed() > PATIENCE {
            let advice = match self.lacks_relay {
                true => msg!(
                    "You use no relay, so this invitation works only if you are both on one network."
                ),
                false => msg!(
                    "Check that their invitation is still open, and that both of you are online or on one network. One that was used or withdrawn does not work again."
                ),
            };
            return Err(Some(End::Failed(msg!("Your friend cannot be reached.").then(advice))));
        }
        if self.time_to_next_packet().is_zero() {
            self.send();
        }
        Ok(())
    }

    /// An intent that has just become impossible is dropped, and the status shows why. So is a move
    /// that was chosen in a position that a take-back has just replaced.
    fn submit(&mut self, intent: Intent<G::Move>, moves_seen: Option<usize>) {
        let moves = self.journal.game().map(|(_, game)| game.line().len());
        if moves == moves_seen || !matches!(intent, Intent::Play(_)) {
            self.journal.exchange.submit(intent).ok();
            self.last_sent = None;
        }
    }

    /// A write that fails is tried again at every step, of which there is one a second at least.
    fn save(&mut self) -> Result<(), End> {
        match self.journal.save() {
            Ok(()) => {
                self.packet = self.journal.exchange.packet(&self.journal.meeting.own);
                self.save_failure = None;
            }
            Err(failure @ Unsaved::Failed(_)) if self.journal.is_on_disk() => {
                self.save_failure.get_or_insert(failure.into());
            }
            Err(failure) => return Err(End::Failed(failure.into())),
        }
        Ok(())
    }

    fn time_to_next_packet(&self) -> Duration {
        let is_pressing = !self.journal.exchange.is_delivered() || self.asides.is_greeting();
        let has_news = self.connection.is_some() && is_pressing;
        let interval = if has_news { RESEND } else { HEARTBEAT };
        self.last_sent.map_or(Duration::ZERO, |sent| interval.saturating_sub(sent.elapsed()))
    }

    fn send(&mut self) {
        let meeting = &self.journal.meeting;
        if let Some(connection) = &self.connection {
            let ticket = meeting.invitation.ticket.filter(|_| !self.journal.is_host());
            connection.send(self.asides.added_to(Packet { ticket, ..self.packet.clone() }).bytes());
        }
        if let Some((connection, _)) = &self.visitor {
            connection.send(Packet::new(&meeting.own).bytes());
        }
        self.last_sent = Some(Instant::now());
    }

    fn follow(&mut self, event: Event<Connection>) -> Result<(), End> {
        match event {
            Event::Bound(bound) => {
                let (address, sockets) = bound.map_err(End::Failed)?;
                if self.journal.is_host() {
                    let meeting = &mut self.journal.meeting;
                    (meeting.invitation.host, meeting.sockets) = (address, sockets);
                }
                self.is_bound = true;
            }
            Event::NetworkDown(is_down) => self.is_network_down = is_down,
            Event::Unbound => {
                (self.connection, self.visitor) = (None, None);
                (self.is_connected, self.is_network_down) = (false, false);
            }
            Event::Called(connection) => {
                (self.connection, self.last_sent) = (Some(connection), None)
            }
            Event::Datagram(connection, bytes) => {
                let heard = Packet::read(&bytes).and_then(|packet| self.hear(&connection, &packet));
                heard.or_else(|refusal| self.refuse(&connection, refusal))?;
            }
            Event::Flooded(connection) => self.refuse(&connection, Refusal::Flood)?,
            Event::Closed(connection, reason) => {
                self.visitor.take_if(|(visitor, _)| *visitor == connection);
                if self.connection.take_if(|own| *own == connection).is_some() {
                    self.is_connected = false;
                    match reason {
                        Some(Refusal::Left) => return Err(End::Left(Party::Friend)),
                        Some(refusal) => return Err(End::Failed(refusal.received())),
                        None => {}
                    }
                }
            }
        }
        Ok(())
    }

    /// A stranger's fault costs only the stranger's connection.
    fn refuse(&self, connection: &Connection, refusal: Refusal) -> Result<(), End> {
        connection.refuse(refusal);
        if self.is_friend(connection) { Err(End::Failed(refusal.given())) } else { Ok(()) }
    }

    /// Whether the connection is the friend's. The transport has proved that the other side holds
    /// its key.
    fn is_friend(&self, connection: &Connection) -> bool {
        let friend = self.journal.meeting.friend.as_ref();
        !self.journal.is_host() || friend.is_some_and(|friend| friend.key == connection.key())
    }

    fn hear(&mut self, connection: &Connection, packet: &Packet) -> Result<(), Refusal> {
        let sender = packet.sender.shortened();
        if !self.is_friend(connection) {
            match packet.ticket {
                _ if self.journal.meeting.friend.is_some() => return Err(Refusal::SeatTaken),
                None => return self.announce(connection, sender),
                ticket if ticket == self.journal.meeting.invitation.ticket => {}
                Some(_) => return Err(Refusal::WrongTicket),
            }
        }
        self.seat(connection, sender);
        self.asides.hear(packet);
        if !packet.actions.is_empty() {
            self.last_sent = None;
        }
        self.journal.exchange.receive(packet)
    }

    fn announce(&mut self, connection: &Connection, visitor: Identity) -> Result<(), Refusal> {
        match &self.visitor {
            Some((same, _)) if same == connection => {}
            // A visitor is sent the host's name, which strangers may hear only while the game is
            // offered nearby.
            _ if !self.wants_visitors => return Err(Refusal::Declined),
            Some((other, _)) if other.key() != connection.key() => return Err(Refusal::Busy),
            _ => (self.visitor, self.last_sent) = (Some((connection.clone(), visitor)), None),
        }
        Ok(())
    }

    fn admit(&mut self, name: &str, is_welcome: bool) {
        match self.visitor.take_if(|(_, visitor)| visitor.name == name) {
            Some((connection, visitor)) if is_welcome => self.seat(&connection, visitor),
            Some((connection, _)) => connection.refuse(Refusal::Declined),
            None => {}
        }
    }

    /// A friend who calls again takes the place of their old connection, which then falls silent.
    /// With each call they may bring another name or face.
    fn seat(&mut self, connection: &Connection, identity: Identity) {
        let is_new = self.connection.replace(connection.clone()).as_ref() != Some(connection);
        if is_new || !self.is_connected {
            self.journal.meeting.friend = Some(Friend { key: connection.key(), identity });
            (self.is_connected, self.last_sent) = (true, None);
        }
    }

    /// The game's conditions and the host's name, while the seat is free and offered nearby.
    fn offered(&self) -> Option<(Conditions, &str)> {
        let meeting = &self.journal.meeting;
        let is_free = self.journal.is_host() && meeting.friend.is_none();
        (is_free && self.wants_visitors)
            .then_some((meeting.invitation.conditions, meeting.own.name.as_str()))
    }

    pub fn status(&self) -> Status<G> {
        let is_reachable = self.is_bound || !self.journal.is_host();
        Status {
            invitation: is_reachable.then(|| self.journal.meeting.invitation.clone()),
            is_connected: self.is_connected,
            is_network_down: self.is_network_down && !self.is_connected,
            is_offered_nearby: self.offered().is_some(),
            visitor: self.visitor.as_ref().map(|(_, visitor)| visitor.name.clone()),
            greeting: self.asides.heard(),
            friends_time: self.asides.friends_time,
            ..self.journal.status()
        }
    }
}
