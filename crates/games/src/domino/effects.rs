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

fn chances(game: &Domino, cards: impl Iterator<Item = Card>) -> impl Iterator<Item = Chance> {
    let (position, faces): (_, Vec<Face>) =
        (game.position(), cards.flat_map(Card::faces).collect());
    let moves = move |cell| faces.clone().into_iter().map(move |face| Move { face, cell });
    let chance = |played| Chance { played, points: position.points(played) as i32 };
    position.board().open_cells().flat_map(moves).map(chance)
}

pub fn best_chance(game: &Domino, cards: impl Iterator<Item = Card>) -> Option<Chance> {
    chances(game, cards).max_by_key(|chance| chance.points)
}

/// What the best cell of each card that stays in the hand after `played` gives, in all.
pub fn worth_of_hand(game: &Domino, played: Move, after: &Domino) -> i32 {
    kept(game, played).map(|card| points(best_chance(after, [card].into_iter()))).sum()
}

/// The best that is left to the cards which stay in the hand, after whichever of the other hand's
/// highest-scoring answers leaves them least. It comes with the state that it is played from.
pub fn second_move(game: &Domino, played: Move, effects: &Effects) -> Option<(Domino, Chance)> {
    let (position, after, most) = (game.position(), effects.after, effects.answer?.points);
    let answers =
        chances(&after, position.hand(position.turn().other())).filter(|each| each.points == most);
    let states = answers.filter_map(|answer| after.after(answer.played).ok());
    let seconds =
        states.filter_map(|state| Some((state, best_chance(&state, kept(game, played))?)));
    seconds.min_by_key(|(_, chance)| chance.points)
}

fn kept(game: &Domino, played: Move) -> impl Iterator<Item = Card> {
    let position = game.position();
    position.hand(position.turn()).filter(move |card| *card != played.face.card())
}

impl Effects {
    pub fn of(game: &Domino, played: Move) -> Option<Self> {
        let (position, after) = (game.position(), game.after(played).ok()?);
        Some(Self {
            after,
            points: position.points(played) as i32,
            answer: best_chance(&after, position.hand(position.turn().other())),
            follow_up: best_chance(&after, kept(game, played)),
        })
    }
}
