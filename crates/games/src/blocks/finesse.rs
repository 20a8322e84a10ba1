//! How sparingly a player uses the keys.

use std::sync::OnceLock;

use super::route::Stroke::{self, Hold, Tap};
use super::{Input, Piece, Placement, Rules, Spin, WIDTH, Well};

/// The half turn is left out, so that nobody is faulted for doing without it.
const STROKES: [Stroke; 6] = [
    Tap(Input::Left),
    Tap(Input::Right),
    Hold(Input::Left),
    Hold(Input::Right),
    Tap(Input::Clockwise),
    Tap(Input::Anticlockwise),
];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Finesse {
    /// How many keys have been pressed.
    pub keys: u32,
    /// How many keys were pressed beyond the fewest that reach each piece's place.
    pub faults: u32,
    /// The faults of the last piece.
    pub last_faults: u32,
    /// The moves and turns of the piece in play.
    steering: u32,
}

impl Finesse {
    pub(super) fn count(&mut self, input: Input) {
        self.keys += 1;
        self.steering += u32::from(!matches!(input, Input::Down | Input::Drop | Input::Hold));
    }

    pub(super) fn begin_piece(&mut self) {
        self.steering = 0;
    }

    /// Counts the faults of a piece that has locked, unless it was spun or tucked under others.
    pub(super) fn judge(
        &mut self,
        Placement { piece, spin }: Placement,
        well: &Well,
        rules: Rules,
    ) {
        let is_covered =
            |(x, y): (i8, i8)| (y..well.height() as i8).any(|y| well.is_filled((x, y)));
        let is_judged =
            self.steering > 0 && spin == Spin::None && !piece.cells().into_iter().any(is_covered);
        self.last_faults =
            if is_judged { self.steering.saturating_sub(fewest_keys(piece, rules)) } else { 0 };
        self.faults += self.last_faults;
    }
}

/// The fewest moves and turns that bring a piece to these columns, this way up, in an open well.
pub(super) fn fewest_keys(piece: Piece, rules: Rules) -> u32 {
    static KNOWN: [[[[OnceLock<u32>; WIDTH]; 4]; 7]; 2] =
        [const { [const { [const { [const { OnceLock::new() }; WIDTH] }; 4] }; 7] }; 2];
    let goal = Well::EMPTY.dropped(piece).footprint();
    let search = || {
        let start = Placement::from(rules.appearing(piece.kind));
        let route = start.route(&Well::EMPTY, rules, &STROKES, |at| at.piece.footprint() == goal);
        route.expect("an open well bars no place").len() as u32
    };
    let column = goal[0].0 as usize;
    *KNOWN[rules as usize][piece.kind as usize][usize::from(piece.turns)][column]
        .get_or_init(search)
}
