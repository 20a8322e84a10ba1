//! What a move scores, leaves and sets up, counted by the rules alone.

use brav_core::play::Game;

use super::{Card, Domino, Face, Move};

/// What a move does at once, whatever is drawn after it.
pub struct Effects {
    pub after: Domino,
    pub points: i32,
    /// The other hand's highest-scoring answer.
    pub answer: Option<Chance>,
    /// The highest-scoring move that one of the cards which stay in the hand then has.
    pub follow_up: Option<Chance>,
}

#[derive(Clone, Copy)]
pub struct Chance {
    pub played: Move,
    pub points: i32,
}

pub fn points(chance: Option<Chance>) -> i32 {
    chance.map_or(0, |chance| chance.points)
}

pub fn best_chance(game: &Domino, cards: impl Iterator<Item = Card>) -> Option<Chance> {
    let position = game.position();
    let faces: Vec<Face> = cards.flat_map(Card::faces).collect();
    position
        .board()
        .open_cells()
        .flat_map(|cell| faces.iter().map(move |face| Move { face: *face, cell }))
        .map(|played| Chance { played, points: position.points(played) as i32 })
        .max_by_key(|chance| chance.points)
}

impl Effects {
    pub fn of(game: &Domino, played: Move) -> Option<Self> {
        let (position, after) = (game.position(), game.after(played).ok()?);
        let kept = position.hand(position.turn()).filter(|card| *card != played.face.card());
        Some(Self {
            after,
            points: position.points(played) as i32,
            answer: best_chance(&after, position.hand(position.turn().other())),
            follow_up: best_chance(&after, kept),
        })
    }
}
