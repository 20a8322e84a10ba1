//! What both players can see, and the moves that it allows.

use std::fmt;
use std::str::FromStr;

use brav_core::play::{GameOver, Seat};
use brav_core::words::{Choice, Message, Result, excerpt, msg};

use super::{Board, Card, Cell, Face};

pub const HAND_SIZE: usize = 5;

/// The side of the table on which a player sits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Right,
    Left,
}

impl Side {
    /// Both sides, in the order of every array that has an item for each.
    pub const BOTH: [Self; 2] = [Self::Right, Self::Left];

    pub fn other(self) -> Self {
        if self == Self::Right { Self::Left } else { Self::Right }
    }

    pub fn index(self) -> usize {
        self as usize
    }

    pub fn seat(self) -> Seat {
        Seat::BOTH[self.index()]
    }
}

impl Choice for Side {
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    GameOver,
    NotInHand(Face),
    Occupied(Cell),
    Detached(Cell),
}

impl From<Refusal> for Message {
    fn from(refusal: Refusal) -> Self {
        match refusal {
            Refusal::GameOver => GameOver.into(),
            Refusal::NotInHand(face) => msg!("{} is not in the hand of the player to move", face),
            Refusal::Occupied(cell) => msg!("{} already holds a card", cell),
            Refusal::Detached(cell) => msg!("{} shares no side with a card", cell),
        }
    }
}

/// All of a game but the order of the deck.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    pub(super) board: Board,
    pub(super) hands: [[Option<Card>; HAND_SIZE]; 2],
    pub(super) scores: [u32; 2],
    pub(super) turn: Side,
    /// The moves of the whole game.
    pub(super) moves: u8,
}

impl Position {
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The hand's slots from the top, empty ones included.
    pub fn slots(&self, side: Side) -> [Option<Card>; HAND_SIZE] {
        self.hands[side.index()]
    }

    pub fn hand(&self, side: Side) -> impl Iterator<Item = Card> + use<> {
        self.slots(side).into_iter().flatten()
    }

    pub fn slot_of(&self, side: Side, card: Card) -> Option<usize> {
        self.slots(side).iter().position(|held| *held == Some(card))
    }

    pub fn score(&self, side: Side) -> u32 {
        self.scores[side.index()]
    }

    /// How far `side` is ahead.
    pub fn lead(&self, side: Side) -> i32 {
        self.score(side) as i32 - self.score(side.other()) as i32
    }

    pub fn turn(&self) -> Side {
        self.turn
    }

    pub fn is_over(&self) -> bool {
        self.hand(self.turn).next().is_none()
    }

    /// The cards that are still to be laid.
    pub fn cards_to_come(&self) -> usize {
        usize::from(self.moves) + 1 - self.board.cards().count()
    }

    pub fn cards_in_deck(&self) -> usize {
        self.cards_to_come().saturating_sub(2 * HAND_SIZE)
    }

    /// The cards that may yet be drawn. In a short game they outnumber the deck, until that is empty.
    pub fn drawable(&self) -> Vec<Card> {
        if self.cards_in_deck() == 0 { Vec::new() } else { self.unseen() }
    }

    /// The cards that nobody has seen, in an order that tells nothing of the deck's.
    pub fn unseen(&self) -> Vec<Card> {
        let mut seen = [false; Card::COUNT];
        let laid = self.board.cards().map(|(_, face)| face.card());
        for card in laid.chain(self.hand(Side::Right)).chain(self.hand(Side::Left)) {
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
    pub(super) fn after(&self, played: Move, drawn: Option<Card>) -> Result<Self, Refusal> {
        let Move { face, cell } = played;
        if self.is_over() {
            return Err(Refusal::GameOver);
        }
        let Some(slot) = self.slot_of(self.turn, face.card()) else {
            return Err(Refusal::NotInHand(face));
        };
        if self.board.get(cell).is_some() {
            return Err(Refusal::Occupied(cell));
        }
        if !self.board.is_open(cell) {
            return Err(Refusal::Detached(cell));
        }
        let mut next = *self;
        next.scores[self.turn.index()] += self.points(played);
        next.board.put(face, cell);
        next.hands[self.turn.index()][slot] = drawn;
        next.turn = self.turn.other();
        Ok(next)
    }
}
