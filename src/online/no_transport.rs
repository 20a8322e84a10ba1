//! Takes the transport's place in a build without the feature `online`. None of these is ever made.

use super::invitation::Key;
use super::protocol::Refusal;
use super::route::{Event, NearbyGame, Plan, Route};
use crate::play::Waker;
use crate::words::{Message, Result, msg};

pub enum Transport {}

#[derive(Clone, PartialEq)]
pub struct Line(Key);

pub enum Lookout {}

fn left_out() -> Message {
    msg!("this program was built without online play")
}

impl Transport {
    pub fn start(_: Plan, _: impl Fn(Event<Line>)) -> Result<Self> {
        Err(left_out())
    }

    pub fn advertise(&self, _: Option<(&str, &str)>) {}

    pub fn close(self) {}
}

impl Line {
    pub fn key(&self) -> Key {
        self.0
    }

    pub fn send(&self, _: Vec<u8>) {}

    pub fn refuse(&self, _: Refusal) {}
}

impl Lookout {
    pub fn start(_: &str, _: &Route, _: &Waker) -> Result<Self> {
        Err(left_out())
    }

    pub fn games(&self) -> Result<Vec<NearbyGame>> {
        match *self {}
    }
}
