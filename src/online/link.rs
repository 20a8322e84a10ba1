//! A link to a friend, which runs on threads of its own.

use std::sync::mpsc::{self, Receiver, SyncSender};
use std::thread;
use std::time::Duration;

use super::route::{Event, Plan, Route};
use super::station::{Input, Station};
use super::transport::Transport;
use super::{Journal, Status, Wish};
use crate::play::{Duel, Waker};
use crate::words::Result;

/// So many inputs can wait for a slow disk. Datagrams beyond them are lost, and sent again.
const QUEUE: usize = 256;

/// Dropping it takes the side off the network, and keeps the journal for another time.
pub struct Link<G: Duel> {
    inputs: SyncSender<Input<G::Move>>,
    statuses: Receiver<Status<G>>,
    status: Status<G>,
}

impl<G: Duel> Link<G> {
    /// This is the moment at which the program first touches the network.
    pub fn open(journal: Journal<G>, route: Route, waker: &Waker) -> Result<Self> {
        let meeting = &journal.meeting;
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
        let (station, waker) = (Station::new(journal), waker.clone());
        let status = station.status();
        let tell = move |status: Status<G>| {
            if teller.send(status).is_ok() {
                waker.wake();
            }
        };
        thread::Builder::new().spawn(move || station.run(transport, queue, tell))?;
        Ok(Self { inputs, statuses, status })
    }

    pub fn status(&self) -> &Status<G> {
        &self.status
    }

    /// Moves on by one change, if one comes in this time, and gives the status from before it.
    pub fn advance(&mut self, patience: Duration) -> Option<Status<G>> {
        let next = self.statuses.recv_timeout(patience).ok()?;
        Some(std::mem::replace(&mut self.status, next))
    }

    pub fn wish(&self, wish: Wish<G::Move>) {
        self.inputs.send(Input::Wish(wish)).ok();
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
