//! Perfect-clear problems without end, as they arise from the first ten pieces of a game.

use brav_core::play::{DealCode, Dealt, Dice};

use super::problems::Goal;
use super::{Kind, Mode, Piece, Playfield, Rules, Scene, Setup, Well, engine};

const HEIGHT: usize = 4;
/// Ten pieces fill four rows.
const PIECES: usize = 10;

/// A problem of three to five pieces, which the solver has solved.
pub fn problem(dealt: Dealt) -> Setup {
    let mut dice = dealt.code.dice();
    let left = 3 + dice.below(3);
    loop {
        let bags = Setup::new(
            Rules::Modern,
            Mode::Practice,
            DealCode::from_bits(dice.below(1 << 30) as u64).into(),
        );
        let kinds: Vec<Kind> = (0..PIECES as u64).map(|number| bags.dealt_piece(number)).collect();
        let (laid, given) = kinds.split_at(PIECES - left);
        let Some(well) = pile(laid, &mut dice) else { continue };
        let scene = Scene {
            well,
            piece: given[0],
            held: None,
            queue: given[1..].iter().copied().collect(),
            drawn: 0,
        };
        let setup =
            Setup { scene: Some(scene), ..Setup::new(Rules::Modern, Mode::PerfectClear, dealt) };
        if engine::solve(&Playfield::new(setup), Goal::PerfectClear).is_some() {
            return setup;
        }
    }
}

/// Drops the pieces as a player would: toward one wall, with no holes and no lines cleared.
fn pile(kinds: &[Kind], dice: &mut Dice) -> Option<Well> {
    let (mut well, toward) = (Well::EMPTY, [-1, 1][dice.below(2)]);
    for kind in kinds {
        let above =
            (0..4).flat_map(|turns| (-2..9).map(move |x| Piece { kind: *kind, turns, x, y: 10 }));
        let dropped = above.filter(|piece| well.fits(*piece)).map(|piece| well.dropped(piece));
        let is_neat = |piece: &Piece| {
            let cells = piece.cells();
            let rests =
                |(x, y): &(i8, i8)| well.is_filled((*x, y - 1)) || cells.contains(&(*x, y - 1));
            cells.iter().all(|cell| (cell.1 as usize) < HEIGHT && rests(cell))
        };
        let distance =
            |piece: &Piece| piece.cells().iter().map(|(x, _)| toward * i32::from(*x)).sum::<i32>();
        let chosen =
            dropped.filter(is_neat).min_by_key(|piece| distance(piece) + dice.below(24) as i32)?;
        if well.settle(chosen) != 0 {
            return None;
        }
    }
    Some(well)
}
