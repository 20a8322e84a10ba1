//! A link to a friend, which runs on threads of its own.

use std::sync::mpsc::{self, Receiver, SyncSender};
use std::thread;
use std::time::Duration;

use brav_core::play::{Duel, Waker};
use brav_core::settings::online::Relay;
use brav_core::words::Result;

use super::driver::{Driver, Input};
use super::route::{Event, Plan, Route};
use super::transport::Transport;
use super::{Greeting, Intent, Journal, Status};

/// This many inputs can wait for a slow disk. Datagrams beyond them are lost, and sent again.
const QUEUE: usize = 256;

/// Dropping a link takes the side off the network, and keeps the journal for another time.
pub struct Link<G: Duel> {
    inputs: SyncSender<Input<G::Move>>,
    statuses: Receiver<Status<G>>,
    status: Status<G>,
}

impl<G: Duel> Link<G> {
    /// Opens a link. The program touches the network here for the first time.
    pub fn open(journal: Journal<G>, route: Route, waker: &Waker) -> Result<Self> {
        let meeting = &journal.meeting;
        let lacks_relay = route.relay == Relay::None && meeting.invitation.host.relay.is_some();
        let plan = Plan {
            route,
            secret_key: meeting.secret_key,
            sockets: meeting.sockets.clone(),
            host: (!journal.is_host()).then(|| meeting.invitation.host.clone()),
        };
        let ((inputs, queue), (teller, statuses)) = (mpsc::sync_channel(QUEUE), mpsc::channel());
        let events = inputs.clone();
        let transport = Transport::start(plan, move |event| match event {
            Event::Datagram(..) => drop(events.try_send(Input::Network(event))),
            _ => drop(events.send(Input::Network(event))),
        })?;
        let (driver, waker) = (Driver::new(journal, lacks_relay), waker.clone());
        let status = driver.status();
        let tell = move |status: Status<G>| {
            if teller.send(status).is_ok() {
                waker.wake();
            }
        };
        thread::Builder::new().spawn(move || driver.run(transport, queue, tell))?;
        Ok(Self { inputs, statuses, status })
    }

    pub fn status(&self) -> &Status<G> {
        &self.status
    }

    /// Waits up to `patience` for one change of status, and returns the status from before that
    /// change.
    pub fn advance(&mut self, patience: Duration) -> Option<Status<G>> {
        let next = self.statuses.recv_timeout(patience).ok()?;
        Some(std::mem::replace(&mut self.status, next))
    }

    pub fn submit(&self, intent: Intent<G::Move>) {
        let moves_seen = self.status.record().map(|game| game.line().len());
        self.inputs.send(Input::Intent(intent, moves_seen)).ok();
    }

    /// Starts or stops telling the local network of the free seat, and of the host's name.
    pub fn offer_nearby(&self, is_offered: bool) {
        self.inputs.send(Input::OfferNearby(is_offered)).ok();
    }

    pub fn greet(&self, greeting: Greeting) {
        self.inputs.send(Input::Greet(greeting)).ok();
    }

    /// Tells the friend how many milliseconds the player's clock has left.
    pub fn tell_time(&self, left: Option<u32>) {
        self.inputs.send(Input::TimeLeft(left)).ok();
    }

    /// Answers the visitor.
    pub fn admit(&self, is_welcome: bool) {
        if let Some(name) = self.status.visitor.clone() {
            self.inputs.send(Input::Admit(name, is_welcome)).ok();
        }
    }

    /// Ends the meeting for good, and tells the friend so.
    pub fn leave(&self) {
        self.inputs.send(Input::Leave).ok();
    }
}

impl<G: Duel> Drop for Link<G> {
    fn drop(&mut self) {
        self.inputs.send(Input::Pause).ok();
    }
}
