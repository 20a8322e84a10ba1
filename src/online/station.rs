//! Joins the protocol to a transport, a disk and a clock: who gets the seat, and when to send.

use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use super::journal::{Friend, Journal};
use super::protocol::{Packet, Refusal, Role, Wish};
use super::route::Event;
use super::status::{End, Party, Status};
use super::transport::{Line, Transport};
use crate::play::{Controller, Duel, Player};
use crate::words::{Message, msg};

/// A packet goes out this often to show that the side is there, and more often while it has news.
const HEARTBEAT: Duration = Duration::from_secs(1);
const RESEND: Duration = Duration::from_millis(200);
/// How long a guest tries a host whom it has never reached.
const PATIENCE: Duration = Duration::from_secs(20);

pub enum Input<M> {
    Network(Event<Line>),
    Wish(Wish<M>),
    /// The answer to the visitor with this name.
    Admit(String, bool),
    Leave,
    /// Stops for now, and keeps the journal.
    Pause,
}

/// `None` is a pause.
type Stop = Option<End>;

pub struct Station<G: Duel> {
    journal: Journal<G>,
    /// The connection to the friend.
    line: Option<Line>,
    is_connected: bool,
    visitor: Option<(Line, String)>,
    is_bound: bool,
    started: Instant,
    last_sent: Option<Instant>,
}

impl<G: Duel> Station<G> {
    pub fn new(journal: Journal<G>) -> Self {
        Self {
            journal,
            line: None,
            is_connected: false,
            visitor: None,
            is_bound: false,
            started: Instant::now(),
            last_sent: None,
        }
    }

    /// Tells of every change, and last of why it has stopped.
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
            transport.advertise(self.offered_name().map(|name| (G::NAME, name)));
            let status = self.status();
            if status != told {
                told = status.clone();
                tell(status);
            }
        };
        if stop == Some(End::Left(Party::Player)) {
            let visitor = self.visitor.iter().map(|(line, _)| line);
            self.line.iter().chain(visitor).for_each(|line| line.refuse(Refusal::Left));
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
        // The sockets and the journal are free before anyone hears of the end, and may try again.
        drop(inputs);
        transport.close();
        if is_done_with {
            self.journal.remove()
        } else {
            drop(self.journal)
        }
        tell(Status { end: stop, is_connected: false, visitor: None, ..last });
    }

    fn step(&mut self, inputs: &Receiver<Input<G::Move>>) -> Result<(), Stop> {
        match inputs.recv_timeout(self.time_to_next_packet()) {
            Ok(Input::Network(event)) => self.follow(event)?,
            // A wish that has just become impossible is dropped, and the status shows why.
            Ok(Input::Wish(wish)) => {
                self.journal.exchange.wish(wish).ok();
                self.last_sent = None;
            }
            Ok(Input::Admit(name, is_welcome)) => self.admit(&name, is_welcome),
            Ok(Input::Leave) => return Err(Some(End::Left(Party::Player))),
            Ok(Input::Pause) | Err(RecvTimeoutError::Disconnected) => return Err(None),
            Err(RecvTimeoutError::Timeout) => {}
        }
        let is_worth_keeping =
            if self.journal.is_host() { self.is_bound } else { self.line.is_some() };
        if is_worth_keeping || self.journal.is_on_disk() {
            let unsaved = |cause: Message| cause.at(msg!("The online game cannot be saved"));
            self.journal.save().map_err(|cause| End::Failed(unsaved(cause)))?;
        } else if self.started.elapsed() > PATIENCE {
            let advice = msg!(
                "Check that their invitation is still open, and that both of you are online or on one network. One that was used or withdrawn does not work again."
            );
            return Err(Some(End::Failed(msg!("Your friend cannot be reached.").then(advice))));
        }
        if self.time_to_next_packet().is_zero() {
            self.send();
        }
        Ok(())
    }

    fn time_to_next_packet(&self) -> Duration {
        let has_news = self.line.is_some() && !self.journal.exchange.is_delivered();
        let interval = if has_news { RESEND } else { HEARTBEAT };
        self.last_sent.map_or(Duration::ZERO, |sent| interval.saturating_sub(sent.elapsed()))
    }

    fn send(&mut self) {
        let meeting = &self.journal.meeting;
        if let Some(line) = &self.line {
            let ticket = meeting.invitation.ticket.filter(|_| !self.journal.is_host());
            line.send(Packet { ticket, ..self.journal.exchange.packet(&meeting.name) }.bytes());
        }
        if let Some((line, _)) = &self.visitor {
            line.send(Packet::new(&meeting.name).bytes());
        }
        self.last_sent = Some(Instant::now());
    }

    fn follow(&mut self, event: Event<Line>) -> Result<(), End> {
        match event {
            Event::Bound(bound) => {
                let (whereabouts, sockets) = bound.map_err(End::Failed)?;
                if self.journal.is_host() {
                    let meeting = &mut self.journal.meeting;
                    (meeting.invitation.host, meeting.sockets) = (whereabouts, sockets);
                }
                self.is_bound = true;
            }
            Event::Unbound => (self.line, self.visitor, self.is_connected) = (None, None, false),
            Event::Called(line) => (self.line, self.last_sent) = (Some(line), None),
            Event::Datagram(line, bytes) => {
                let heard = Packet::read(&bytes).and_then(|packet| self.hear(&line, &packet));
                heard.or_else(|refusal| self.refuse(&line, refusal))?;
            }
            Event::Flooded(line) => self.refuse(&line, Refusal::Flood)?,
            Event::Closed(line, reason) => {
                self.visitor.take_if(|(visitor, _)| *visitor == line);
                if self.line.take_if(|own| *own == line).is_some() {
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
    fn refuse(&self, line: &Line, refusal: Refusal) -> Result<(), End> {
        line.refuse(refusal);
        if self.is_friend(line) { Err(End::Failed(refusal.given())) } else { Ok(()) }
    }

    /// The transport has proved that the other side holds its key.
    fn is_friend(&self, line: &Line) -> bool {
        let friend = self.journal.meeting.friend.as_ref();
        !self.journal.is_host() || friend.is_some_and(|friend| friend.key == line.key())
    }

    fn hear(&mut self, line: &Line, packet: &Packet) -> Result<(), Refusal> {
        let name = Player::shortening(&packet.name, Controller::Remote).name().to_owned();
        if !self.is_friend(line) {
            match packet.ticket {
                _ if self.journal.meeting.friend.is_some() => return Err(Refusal::SeatTaken),
                None => return self.announce(line, name),
                ticket if ticket == self.journal.meeting.invitation.ticket => {}
                Some(_) => return Err(Refusal::WrongTicket),
            }
        }
        self.seat(line, name);
        if !packet.acts.is_empty() {
            self.last_sent = None;
        }
        self.journal.exchange.receive(packet)
    }

    fn announce(&mut self, line: &Line, name: String) -> Result<(), Refusal> {
        match &self.visitor {
            Some((other, _)) if other.key() != line.key() => return Err(Refusal::Busy),
            Some((same, _)) if same == line => {}
            _ => (self.visitor, self.last_sent) = (Some((line.clone(), name)), None),
        }
        Ok(())
    }

    fn admit(&mut self, name: &str, is_welcome: bool) {
        match self.visitor.take_if(|(_, visitor)| visitor == name) {
            Some((line, name)) if is_welcome => self.seat(&line, name),
            Some((line, _)) => line.refuse(Refusal::Declined),
            None => {}
        }
    }

    /// A friend who calls again takes the place of their old connection, which then falls silent.
    fn seat(&mut self, line: &Line, name: String) {
        self.journal.meeting.friend.get_or_insert(Friend { key: line.key(), name });
        if self.line.replace(line.clone()).as_ref() != Some(line) {
            self.last_sent = None;
        }
        self.is_connected = true;
    }

    /// The host's name, while the seat is free.
    fn offered_name(&self) -> Option<&str> {
        let meeting = &self.journal.meeting;
        (self.journal.is_host() && meeting.friend.is_none()).then_some(&meeting.name)
    }

    pub fn status(&self) -> Status<G> {
        let Journal { meeting, exchange, .. } = &self.journal;
        let party =
            |role: Role| if role == exchange.role() { Party::Player } else { Party::Friend };
        let is_host = self.journal.is_host();
        let roles = [exchange.role(), exchange.role().other()];
        Status {
            invitation: (self.is_bound || !is_host).then(|| meeting.invitation.clone()),
            is_host,
            is_connected: self.is_connected,
            visitor: self.visitor.as_ref().map(|(_, name)| name.clone()),
            game: self.journal.game(),
            can_take_back: exchange.allows(Wish::TakeBack),
            asks_take_back: exchange.asker().map(party),
            offers_rematch: roles
                .into_iter()
                .find(|role| exchange.offers_rematch(*role))
                .map(party),
            is_delivered: exchange.is_delivered(),
            end: None,
        }
    }
}
