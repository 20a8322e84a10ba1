//! The one value that stands for a position, from its deepest search so far.

use super::{Annotation, Depth, Outlook, Seat, Solvable};

/// The margin that a game can be expected to end in.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Evaluation {
    seat: Seat,
    margin: f32,
    pub is_exact: bool,
}

impl Evaluation {
    /// The value of the position that the annotated move has led to.
    pub fn after<G: Solvable>(annotation: &Annotation<G>) -> Self {
        let Annotation { before, judged, .. } = annotation;
        let ends_game = before.after(annotation.played()).is_ok_and(|after| after.is_over());
        Self { seat: before.mover(), margin: judged.margin, is_exact: judged.is_exact || ends_game }
    }

    /// The value of the outlook's position, where `margin` is that of one of its moves.
    pub fn within<G: Solvable>(outlook: &Outlook<G>, margin: f32) -> Self {
        Self { seat: outlook.game.mover(), margin, is_exact: outlook.depth >= Depth::BestSolved }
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
