//! The one value that stands for a position, from its deepest search so far.

use super::{Annotation, Chances, Depth, Outlook, Seat, Solvable};

/// The margin that a game can be expected to end in.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Evaluation {
    seat: Seat,
    margin: f32,
    variance: Option<f32>,
    moves_left: u32,
    pub is_exact: bool,
}

impl Evaluation {
    /// `margin` is that of the mover in `game`.
    fn new<G: Solvable>(game: &G, margin: f32, is_exact: bool) -> Self {
        Self {
            seat: game.mover(),
            margin,
            variance: game.variance(),
            moves_left: game.moves_left(),
            is_exact,
        }
    }

    /// The value of the position that the annotated move has led to.
    pub fn after<G: Solvable>(annotation: &Annotation<G>) -> Self {
        let Annotation { before, judged, .. } = annotation;
        let ends_game = before.after(annotation.played()).is_ok_and(|after| after.is_over());
        Self::new(before, judged.margin, judged.is_exact || ends_game)
    }

    /// The value of the outlook's position, where `margin` is that of one of its moves.
    pub fn within<G: Solvable>(outlook: &Outlook<G>, margin: f32) -> Self {
        Self::new(&outlook.game, margin, outlook.depth >= Depth::BestSolved)
    }

    /// The chances of `seat`. The more unevenly the two play, the less an estimate settles.
    pub fn chances(self, seat: Seat, unevenness: f32) -> Option<Chances> {
        let variance = self.variance? + unevenness * self.moves_left as f32;
        Some(match self.is_exact {
            true => Chances::certain(self.lead(seat)),
            false => Chances::around(self.lead(seat), variance),
        })
    }

    pub fn lead(self, seat: Seat) -> f32 {
        if seat == self.seat { self.margin } else { 0.0 - self.margin }
    }
}

/// The deepest outlook of each position that has been looked at.
pub struct Outlooks<G: Solvable>(Vec<Outlook<G>>);

impl<G: Solvable> Default for Outlooks<G> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<G: Solvable> Outlooks<G> {
    pub fn add(&mut self, outlook: &Outlook<G>) {
        match self.0.iter_mut().find(|known| known.game == outlook.game) {
            Some(known) if known.depth < outlook.depth => known.clone_from(outlook),
            Some(_) => {}
            None => self.0.push(outlook.clone()),
        }
    }

    pub fn of(&self, game: &G) -> Option<&Outlook<G>> {
        self.0.iter().find(|known| known.game == *game)
    }

    /// The value of `game`. `last` judges the move that led there: its margin is used until the
    /// position itself has been searched, and always if it is exact.
    pub fn evaluation(&self, game: &G, last: Option<&Annotation<G>>) -> Option<Evaluation> {
        let judged = last.map(Evaluation::after);
        let searched =
            self.of(game).map(|outlook| Evaluation::within(outlook, outlook.moves[0].margin));
        judged.filter(|judged| judged.is_exact).or(searched).or(judged)
    }
}
