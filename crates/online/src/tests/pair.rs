//! Two sides of the protocol, with nothing between them.

use brav_core::play::{BySeat, Conditions, Controller, Player, Record, Seat, Solvable};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::protocol::{Exchange, Intent, Packet, Refusal, Role};

/// A side's own player, and then the friend.
pub fn players() -> BySeat<Player> {
    BySeat::default().with_remote(Some(Seat::Second))
}

pub const HOST: usize = 0;
pub const GUEST: usize = 1;

#[derive(Clone)]
pub struct Pair<G: Solvable> {
    pub sides: [Exchange<G>; 2],
    pub chance: Xoshiro256PlusPlus,
}

impl<G: Solvable> Pair<G> {
    /// Two sides that have not yet exchanged a packet.
    pub fn strangers(seed: u64) -> Self {
        Self::strangers_on(seed, Conditions::default())
    }

    pub fn strangers_on(seed: u64, conditions: Conditions) -> Self {
        let mut chance = Xoshiro256PlusPlus::seed_from_u64(seed);
        let sides =
            [Role::Host, Role::Guest].map(|role| Exchange::new(role, chance.random(), conditions));
        Self { sides, chance }
    }

    /// Two sides after `moves` random moves.
    pub fn after(seed: u64, moves: usize) -> Self {
        let mut pair = Self::strangers(seed);
        pair.settle();
        for _ in 0..moves {
            if !pair.sides[HOST].has_ended() {
                pair.play();
                pair.settle();
            }
        }
        pair
    }

    pub fn send(&mut self, from: usize) -> Result<(), Refusal> {
        let packet = Packet::read(&self.sides[from].packet(&"".into()).bytes())?;
        self.sides[1 - from].receive(&packet)
    }

    pub fn settle(&mut self) {
        while !self.sides.iter().all(Exchange::is_delivered) {
            self.send(HOST).unwrap();
            self.send(GUEST).unwrap();
        }
    }

    pub fn record(&self, side: usize) -> Record<G> {
        self.sides[side].record(players()).unwrap()
    }

    /// The side that is to move, as the host sees it.
    pub fn mover(&self) -> usize {
        let record = self.record(HOST);
        usize::from(record.players()[record.now().mover()].controller == Controller::Remote)
    }

    /// A legal move, if the side has a game that is not over.
    pub fn any_move(&mut self, side: usize) -> Option<G::Move> {
        let record = self.sides[side].record(players()).filter(|record| !record.has_ended())?;
        let moves = record.now().legal_moves();
        Some(moves[self.chance.random_range(..moves.len())])
    }

    /// The mover makes a move, of which the other side has not yet heard.
    pub fn play(&mut self) -> G::Move {
        let mover = self.mover();
        let played = self.any_move(mover).unwrap();
        self.sides[mover].submit(Intent::Play(played)).unwrap();
        played
    }

    /// The host's record, after checking that the guest's differs only in which seat is the remote
    /// one.
    #[track_caller]
    pub fn agreed(&self) -> Record<G> {
        let [host, guest] = [HOST, GUEST].map(|side| self.record(side));
        assert_eq!(host.players().clone().swapped(), *guest.players());
        assert_eq!(G::with_players(guest.start().clone(), host.players().clone()), *host.start());
        assert_eq!((host.line(), host.resigned), (guest.line(), guest.resigned));
        host
    }
}
