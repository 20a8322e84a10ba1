//! The one value that stands for a position, from its deepest search so far.

use super::slips::Prospect;
use super::{Annotation, Chances, Depth, Outlook, Seat, Slips, Solvable};

/// The margin that a game can be expected to end in.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Evaluation {
    seat: Seat,
    margin: f32,
    variance: Option<f32>,
    /// Who moves in the position that is valued, and how many moves are left there.
    mover: Seat,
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
            mover: game.mover(),
            moves_left: game.moves_left(),
            is_exact,
        }
    }

    /// The value of the position in which the annotated move was made.
    pub fn before<G: Solvable>(annotation: &Annotation<G>) -> Self {
        let Annotation { before, judged, .. } = annotation;
        Self::new(before, judged.margin + judged.loss, judged.is_exact)
    }

    /// The value of the position that the annotated move has led to.
    pub fn after<G: Solvable>(annotation: &Annotation<G>) -> Self {
        let Annotation { before, judged, .. } = annotation;
        let after = before.after(annotation.played()).expect("only legal moves are judged");
        let value = Self::new(before, judged.margin, judged.is_exact || after.is_over());
        Self { mover: after.mover(), moves_left: after.moves_left(), ..value }
    }

    /// The value of the outlook's position, where `margin` is that of one of its moves.
    pub fn within<G: Solvable>(outlook: &Outlook<G>, margin: f32) -> Self {
        Self::new(&outlook.game, margin, outlook.depth >= Depth::BestSolved)
    }

    /// The chances of `seat`, after so many `moves` of a game with these `slips`.
    pub fn chances(self, seat: Seat, slips: &Slips, moves: usize) -> Option<Chances> {
        let variance = self.variance.map(|variance| if self.is_exact { 0.0 } else { variance })?;
        let (margin, mover, moves_left) = (self.lead(Seat::First), self.mover, self.moves_left);
        let chances = slips.chances(Prospect { margin, variance, mover, moves_left }, moves);
        Some(if seat == Seat::First { chances } else { chances.of_the_other() })
    }

    /// Whether the game is over, so that not even a slip can change its result.
    pub fn is_final(self) -> bool {
        self.moves_left == 0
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
