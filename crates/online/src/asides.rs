//! What packets carry besides the game: greetings and the time on a clock. None of it is kept.

use std::time::{Duration, Instant};

use super::protocol::{Greeting, Packet};

/// A greeting is repeated for this long, since packets get lost. For as long, the friend's next one waits.
const GREETING_TIME: Duration = Duration::from_secs(2);

/// A greeting with its number, and when it was first said or heard.
type Said = Option<((u32, Greeting), Instant)>;

#[derive(Default)]
pub struct Asides {
    said: Said,
    heard: Said,
    pub time_left: Option<u32>,
    pub friends_time: Option<u32>,
}

fn is_fresh(said: Said) -> bool {
    said.is_some_and(|(_, time)| time.elapsed() < GREETING_TIME)
}

impl Asides {
    pub fn greet(&mut self, greeting: Greeting) {
        self.said = Some(((rand::random(), greeting), Instant::now()));
    }

    pub fn is_greeting(&self) -> bool {
        is_fresh(self.said)
    }

    pub fn added_to(&self, packet: Packet) -> Packet {
        let greeting = self.said.map(|(greeting, _)| greeting).filter(|_| self.is_greeting());
        Packet { greeting, time_left: self.time_left, ..packet }
    }

    pub fn hear(&mut self, packet: &Packet) {
        self.friends_time = packet.time_left;
        if packet.greeting.is_some() && packet.greeting != self.heard() && !is_fresh(self.heard) {
            self.heard = packet.greeting.zip(Some(Instant::now()));
        }
    }

    pub fn heard(&self) -> Option<(u32, Greeting)> {
        self.heard.map(|(greeting, _)| greeting)
    }
}
