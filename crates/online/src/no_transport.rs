//! Stands in for the transport in a build without the feature `transport`. None of its types is
//! ever made.

use brav_core::play::{Conditions, Waker};
use brav_core::words::{Message, Result, msg};

use super::invitation::{Invitation, Key};
use super::protocol::Refusal;
use super::route::{Event, Plan, Route};

pub enum Transport {}

#[derive(Clone, PartialEq)]
pub struct Connection(Key);

pub enum Discovery {}

fn left_out() -> Message {
    msg!("this program was built without online play")
}

impl Transport {
    pub fn start(_: Plan, _: impl Fn(Event<Connection>)) -> Result<Self> {
        Err(left_out())
    }

    pub fn advertise(&self, _: Option<(&str, Conditions, &str)>) {}

    pub fn close(self) {}
}

impl Connection {
    pub fn key(&self) -> Key {
        self.0
    }

    pub fn send(&self, _: Vec<u8>) {}

    pub fn refuse(&self, _: Refusal) {}
}

impl Discovery {
    pub fn start(_: &str, _: &Route, _: &Waker) -> Result<Self> {
        Err(left_out())
    }

    pub fn games(&self) -> Result<Vec<Invitation>> {
        match *self {}
    }
}
