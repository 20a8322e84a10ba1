//! The one-piece player. It sees only the piece in play, and places it by turning, sliding and dropping.
//!
//! The player uses the eight features and published weights of Thiery and Scherrer's controller.

use super::well::FULL;
use super::{Input, Piece, Playfield, VISIBLE_ROWS, WIDTH, Well};

#[derive(Clone, Copy, Debug)]
pub struct Plan {
    /// Where the piece comes to rest.
    pub piece: Piece,
    turn: Input,
    turns: usize,
    slide: Input,
    slides: usize,
}

impl Plan {
    pub fn inputs(self) -> impl Iterator<Item = Input> {
        let turns = std::iter::repeat_n(self.turn, self.turns);
        turns.chain(std::iter::repeat_n(self.slide, self.slides)).chain([Input::Drop])
    }
}

pub fn best_plan(game: &Playfield) -> Option<Plan> {
    let (mut turned, mut best) = (game.clone(), None::<(i32, Plan)>);
    for turns in 0..4 {
        let start = turned.piece()?;
        for (slide, step, first) in [(Input::Left, -1, 0), (Input::Right, 1, 1)] {
            let places = (first..).map(|slides| (slides, start.moved(step * slides, 0)));
            for (slides, piece) in places.take_while(|(_, piece)| game.well.fits(*piece)) {
                let piece = game.well.dropped(piece);
                let worth = worth(game, piece);
                if best.is_none_or(|(best, _)| worth > best) {
                    best = Some((
                        worth,
                        Plan {
                            piece,
                            turn: Input::Anticlockwise,
                            turns,
                            slide,
                            slides: slides as usize,
                        },
                    ));
                }
            }
        }
        // Turn anticlockwise, which both sets of rules allow.
        if !turned.input(Input::Anticlockwise) {
            break;
        }
    }
    best.map(|(_, plan)| plan)
}

/// Plays on until the game is over or has cleared `lines` lines.
pub fn autoplay(game: &mut Playfield, lines: u32) {
    while game.lines < lines && !game.is_over() {
        for input in best_plan(game).into_iter().flat_map(Plan::inputs) {
            game.input(input);
        }
    }
}

/// How good the placement is, in hundredths.
fn worth(game: &Playfield, piece: Piece) -> i32 {
    let mut well = game.well;
    let (cleared, rows) = (well.settle(piece), piece.cells().map(|(_, y)| i32::from(y)));
    if game.tops_out(piece, &well) {
        return i32::MIN;
    }
    let twice_height = rows.iter().min().unwrap_or(&0) + rows.iter().max().unwrap_or(&0);
    let eroded = cleared.count_ones() as usize
        * rows.iter().filter(|row| (cleared >> **row) & 1 == 1).count();
    660 * eroded as i32 - 1263 * twice_height / 2 - roughness(&well)
}

fn roughness(well: &Well) -> i32 {
    let rows = &well.rows[..well.height()];
    // An empty row has a change from filled to empty at each wall.
    let mut cost = 922 * 2 * VISIBLE_ROWS.saturating_sub(rows.len()) as u32;
    let (mut above, mut covered, mut shafts) = (0_u16, 0_u16, [0_u32; WIDTH]);
    for &row in rows.iter().rev() {
        let (walled, holes) = (row << 1 | 1 | 1 << (WIDTH + 1), covered & !row);
        cost += 922 * ((walled ^ (walled >> 1)) & (2 * FULL + 1)).count_ones();
        cost += 1977 * (row ^ above).count_ones()
            + 1308 * holes.count_ones()
            + 2404 * u32::from(holes != 0);
        // A shaft costs more for each row of its depth.
        let in_shaft = !row & walled & (walled >> 2);
        for (column, depth) in shafts.iter_mut().enumerate() {
            *depth = if (row >> column) & 1 == 1 {
                0
            } else {
                *depth + u32::from((in_shaft >> column) & 1)
            };
            cost += 1049 * *depth;
        }
        (above, covered) = (row, covered | row);
    }
    cost += 1977 * (above ^ FULL).count_ones();
    let mut gaps = 0;
    for &row in rows {
        cost += 161 * (row & gaps).count_ones();
        gaps |= !row;
    }
    cost as i32
}
