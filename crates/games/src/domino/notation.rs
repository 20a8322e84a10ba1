//! A position as one line of text, and the checks that a written one could come about in a game.

use std::fmt;
use std::str::FromStr;

use brav_core::play::GameOver;
use brav_core::words::{Choice, Message, Result, excerpt, items, joined, msg};

use super::{Board, Card, Cell, Face, HAND_SIZE, Move, Position, Setup, Side};

/// No move makes more than eight points, each seat has 17, and a head start is 30 at most.
const HIGHEST_SCORE: u32 = 8 * 17 + 30;

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let table = joined(self.board.cards().map(|(cell, face)| Move { face, cell }), ",");
        let [right, left] = Side::BOTH.map(|seat| match joined(self.hand(seat), ",") {
            hand if hand.is_empty() => "-".to_owned(),
            hand => hand,
        });
        let [right_score, left_score] = self.scores;
        write!(f, "{table} {right} {left} {} {right_score} {left_score}", self.turn.name())?;
        match self.moves / 2 {
            Setup::STANDARD_LENGTH => Ok(()),
            length => write!(f, " {length}"),
        }
    }
}

impl FromStr for Position {
    type Err = Message;

    fn from_str(text: &str) -> Result<Self> {
        // A space beside a comma parts two items, not two fields.
        let text = joined(text.split(',').map(str::trim), ",");
        let mut fields: Vec<&str> = text.split_whitespace().collect();
        // A short game adds the moves that each seat has.
        let length = (fields.len() == 7).then(|| fields.remove(6));
        let [table, right, left, turn, right_score, left_score] = fields[..] else {
            let count = msg!("a position has six fields, and this has {}", fields.len());
            return Err(count.and(msg!("they are the table, the right and left hands, who moves, and the right and left scores")));
        };
        let mut seen = SeenCards::default();
        let position = Self {
            moves: 2 * length.map_or(Ok(Setup::STANDARD_LENGTH), moves_each)?,
            board: board(table, &mut seen).map_err(|cause| cause.at(msg!("the table")))?,
            hands: [
                hand(right, &mut seen).map_err(|cause| cause.at(hand_name(Side::Right)))?,
                hand(left, &mut seen).map_err(|cause| cause.at(hand_name(Side::Left)))?,
            ],
            turn: Side::from_name(turn).map_err(|cause| cause.at(msg!("who moves")))?,
            scores: [
                score(right_score).map_err(|cause| cause.at(msg!("the right score")))?,
                score(left_score).map_err(|cause| cause.at(msg!("the left score")))?,
            ],
        };
        check_hand_sizes(&position)?;
        Ok(position)
    }
}

fn hand_name(seat: Side) -> Message {
    match seat {
        Side::Right => msg!("the right hand"),
        Side::Left => msg!("the left hand"),
    }
}

#[derive(Default)]
struct SeenCards(Vec<Face>);

impl SeenCards {
    fn admit(&mut self, face: Face) -> Result<()> {
        match self.0.iter().find(|earlier| earlier.card() == face.card()) {
            Some(earlier) if *earlier == face => return Err(msg!("{} is there twice", face)),
            Some(earlier) => {
                return Err(msg!("{} is there twice, also turned as {}", face, earlier));
            }
            None => self.0.push(face),
        }
        Ok(())
    }
}

fn board(text: &str, seen: &mut SeenCards) -> Result<Board> {
    let first = Move { face: Card::FIRST.face(), cell: Cell::CENTRE };
    let mut waiting: Vec<Move> = Vec::new();
    for item in items(text) {
        let laid: Move = item.parse()?;
        seen.admit(laid.face)?;
        if waiting.iter().any(|other| other.cell == laid.cell) {
            return Err(msg!("{} already holds a card", laid.cell));
        }
        waiting.push(laid);
    }
    if !waiting.contains(&first) {
        return Err(msg!("every game starts with {}, which is missing", first));
    }
    waiting.retain(|laid| *laid != first);
    // The cards may be listed in any order, so each is laid once it has a neighbour.
    let mut board = Board::new();
    while let Some(index) = waiting.iter().position(|laid| board.is_open(laid.cell)) {
        let Move { face, cell } = waiting.remove(index);
        board.put(face, cell);
    }
    match waiting.first() {
        Some(laid) => Err(msg!("{} is adrift: no chain of cards joins it to f4", laid)),
        None => Ok(board),
    }
}

fn hand(text: &str, seen: &mut SeenCards) -> Result<[Option<Card>; HAND_SIZE]> {
    let mut slots = [None; HAND_SIZE];
    let cards: Vec<&str> = items(text).filter(|_| text != "-").collect();
    if cards.len() > HAND_SIZE {
        return Err(msg!("its size is {}, and no hand has over five cards", cards.len()));
    }
    for (slot, item) in slots.iter_mut().zip(cards) {
        let face: Face = item.parse()?;
        seen.admit(face)?;
        *slot = Some(face.card());
    }
    Ok(slots)
}

fn moves_each(text: &str) -> Result<u8> {
    let (least, most) = (HAND_SIZE as u8, Setup::STANDARD_LENGTH);
    let length = text.parse().ok().filter(|length| (least..=most).contains(length));
    length.ok_or_else(|| {
        msg!("“{}” is not a number from {} to {}", excerpt(text), least, most)
            .at(msg!("the moves each"))
    })
}

fn score(text: &str) -> Result<u32> {
    let score = text.parse().ok().filter(|score| *score <= HIGHEST_SCORE);
    score.ok_or_else(|| msg!("“{}” is not a number from 0 to {}", excerpt(text), HIGHEST_SCORE))
}

/// The mover plays every second one of the cards to come, and holds all of those once the deck is
/// empty.
fn check_hand_sizes(position: &Position) -> Result<()> {
    let laid = position.board.cards().count();
    let Some(to_come) = (usize::from(position.moves) + 1).checked_sub(laid) else {
        return Err(GameOver.into());
    };
    for (seat, moves) in
        [(position.turn, to_come.div_ceil(2)), (position.turn.other(), to_come / 2)]
    {
        let (held, due) = (position.hand(seat).count(), moves.min(HAND_SIZE));
        if held != due {
            let turn = position.turn.name();
            let cause = msg!(
                "its size is {}, but must be {} when the table has {} and {} moves",
                held,
                due,
                laid,
                turn
            );
            return Err(cause.at(hand_name(seat)));
        }
    }
    Ok(())
}
