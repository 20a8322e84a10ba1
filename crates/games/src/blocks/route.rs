//! How keys move a piece, and the fewest that take it to a place.

use std::collections::HashSet;

use super::{Input, Piece, Rules, Spin, Well};

/// A piece, and the spin that it would count as if it locked there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Placement {
    pub piece: Piece,
    pub spin: Spin,
}

/// One press of a key. A key that is held takes the piece as far as it can go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stroke {
    Tap(Input),
    Hold(Input),
}

impl From<Piece> for Placement {
    fn from(piece: Piece) -> Self {
        Self { piece, spin: Spin::None }
    }
}

impl Placement {
    /// The placement after one step or turn, if that can be made.
    pub fn after(self, input: Input, well: &Well, rules: Rules) -> Option<Self> {
        let (piece, is_modern) = (self.piece, rules == Rules::Modern);
        let moved = |right: i8, up: i8| Some(piece.moved(right, up)).filter(|to| well.fits(*to));
        let tries = match input {
            Input::Left => return moved(-1, 0).map(Self::from),
            Input::Right => return moved(1, 0).map(Self::from),
            Input::Down => return moved(0, -1).map(Self::from),
            Input::Anticlockwise => piece.turned(false),
            Input::Clockwise if is_modern => piece.turned(true),
            Input::HalfTurn if is_modern => piece.half_turned(),
            _ => return None,
        };
        let kick =
            tries.iter().take(if is_modern { 5 } else { 1 }).position(|to| well.fits(*to))?;
        // Only a quarter turn has the far kick that makes a full spin.
        let spin = Spin::of(well, tries[kick], if input == Input::HalfTurn { 0 } else { kick });
        Some(Self { piece: tries[kick], spin })
    }

    pub fn dropped(self, well: &Well) -> Self {
        let piece = well.dropped(self.piece);
        if piece == self.piece { self } else { piece.into() }
    }

    fn after_stroke(self, stroke: Stroke, well: &Well, rules: Rules) -> Option<Self> {
        match stroke {
            Stroke::Tap(input) => self.after(input, well, rules),
            Stroke::Hold(input) => {
                let next = |at: &Self| at.after(input, well, rules);
                std::iter::successors(next(&self), next).last()
            }
        }
    }

    /// The fewest of these strokes after which a drop ends at the goal.
    pub fn route(
        self,
        well: &Well,
        rules: Rules,
        strokes: &[Stroke],
        is_goal: impl Fn(Self) -> bool,
    ) -> Option<Vec<Stroke>> {
        let (mut found, mut seen) = (vec![(self, Vec::new())], HashSet::from([self]));
        let mut done = 0;
        while let Some((at, route)) = found.get(done).cloned() {
            if is_goal(at.dropped(well)) {
                return Some(route);
            }
            for &stroke in strokes {
                let next = at.after_stroke(stroke, well, rules).filter(|next| seen.insert(*next));
                found.extend(next.map(|next| (next, [&route[..], &[stroke]].concat())));
            }
            done += 1;
        }
        None
    }
}
