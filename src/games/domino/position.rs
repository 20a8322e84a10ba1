//! What both players can see, and the moves that it allows.

use std::fmt;
use std::str::FromStr;

use super::{Board, Card, Cell, Face};
use crate::words::{Choice, Message, Result, excerpt, msg};

pub const HAND_SIZE: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seat {
    Right,
    Left,
}

impl Seat {
    /// In the order of every array that has an item for each seat.
    pub const BOTH: [Self; 2] = [Self::Right, Self::Left];

    pub fn other(self) -> Self {
        Self::BOTH[1 - self.index()]
    }

    pub fn index(self) -> usize {
        self as usize
    }
}

impl Choice for Seat {
    const NAMES: &[(Self, &str)] = &[(Self::Right, "right"), (Self::Left, "left")];
}

/// A card as it will lie, and where: `RRGB@f3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    pub face: Face,
    pub cell: Cell,
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}@{}", self.face, self.cell)
    }
}

impl FromStr for Move {
    type Err = Message;

    fn from_str(text: &str) -> Result<Self> {
        let Some((face, cell)) = text.split_once('@') else {
            return Err(msg!("“{}” is not a move, which is written like RRGB@f3", excerpt(text)));
        };
        Ok(Self { face: face.parse()?, cell: cell.parse()? })
    }
}

/// All of a game but the order of the deck.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    pub(super) board: Board,
    pub(super) hands: [[Option<Card>; HAND_SIZE]; 2],
    pub(super) scores: [u32; 2],
    pub(super) turn: Seat,
}

impl Position {
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The hand's slots from the top, empty ones included.
    pub fn slots(&self, seat: Seat) -> [Option<Card>; HAND_SIZE] {
        self.hands[seat.index()]
    }

    pub fn hand(&self, seat: Seat) -> impl Iterator<Item = Card> + use<> {
        self.slots(seat).into_iter().flatten()
    }

    pub fn slot_of(&self, seat: Seat, card: Card) -> Option<usize> {
        self.slots(seat).iter().position(|held| *held == Some(card))
    }

    pub fn score(&self, seat: Seat) -> u32 {
        self.scores[seat.index()]
    }

    /// How far `seat` is ahead.
    pub fn lead(&self, seat: Seat) -> i32 {
        self.score(seat) as i32 - self.score(seat.other()) as i32
    }

    pub fn turn(&self) -> Seat {
        self.turn
    }

    pub fn is_over(&self) -> bool {
        self.hand(self.turn).next().is_none()
    }

    /// The cards still in the deck, in an order that tells nothing of the deck's.
    pub fn unseen(&self) -> Vec<Card> {
        let mut seen = [false; Card::COUNT];
        let laid = self.board.cards().map(|(_, face)| face.card());
        for card in laid.chain(self.hand(Seat::Right)).chain(self.hand(Seat::Left)) {
            seen[card.index()] = true;
        }
        Card::all().filter(|card| !seen[card.index()]).collect()
    }

    pub fn moves(&self) -> impl Iterator<Item = Move> {
        self.board.open_cells().flat_map(|cell| {
            self.hand(self.turn).flat_map(Card::faces).map(move |face| Move { face, cell })
        })
    }

    pub fn points(&self, played: Move) -> u32 {
        self.board.matches(played.face, played.cell).points()
    }

    /// The position after a move, with `drawn` in the slot that the played card left.
    pub(super) fn after(&self, played: Move, drawn: Option<Card>) -> Result<Self> {
        let Move { face, cell } = played;
        if self.is_over() {
            return Err(msg!("the game is already over"));
        }
        let Some(slot) = self.slot_of(self.turn, face.card()) else {
            return Err(msg!("{} is not in the hand of the player to move", face));
        };
        if self.board.get(cell).is_some() {
            return Err(msg!("{} already holds a card", cell));
        }
        if !self.board.is_open(cell) {
            return Err(msg!("{} shares no side with a card", cell));
        }
        let mut next = *self;
        next.scores[self.turn.index()] += self.points(played);
        next.board.put(face, cell);
        next.hands[self.turn.index()][slot] = drawn;
        next.turn = self.turn.other();
        Ok(next)
    }
}
