//! The game as the `.slint` files want it.

use super::{BlocksApp, Play};
use crate::app::clock;
use crate::app::solo::Solo;
use crate::app::ui::{self, BrickLook, Phase};
use crate::games::blocks::{Blocks, Clear, Kind, Mode, Piece, Spin, VISIBLE_ROWS, WIDTH, player};
use crate::play::milliseconds_of;
use crate::words::{Message, msg};

/// A piece appears partly above the well, so one more row is drawn.
const ROWS: usize = VISIBLE_ROWS + 1;

fn shape(kind: Option<Kind>) -> ui::Shape {
    let cells =
        kind.into_iter().flat_map(|kind| Piece { x: 0, ..Piece::appearing(kind, 0) }.cells());
    ui::Shape {
        kind: kind.map_or(0, |kind| kind as i32),
        cells: cells.fold(0, |digits, (x, y)| 8 * digits + i32::from(4 * (1 - y) + x)),
    }
}

/// The pile from the bottom up, then what moves, so that few rows of the list change at a time.
fn bricks(game: &Blocks, suggested: Option<Piece>) -> Vec<ui::PlacedBrick> {
    let placed = |x: usize, y: usize, kind: Kind, look: BrickLook| ui::PlacedBrick {
        column: x as i32,
        row: (ROWS - 1 - y) as i32,
        brick: ui::Brick { kind: kind as i32, look },
    };
    let settled = |index: usize| {
        let (x, y) = (index % WIDTH, index / WIDTH);
        game.well.kind_at(x, y).map(|kind| placed(x, y, kind, BrickLook::Solid))
    };
    let mut bricks: Vec<ui::PlacedBrick> = (0..ROWS * WIDTH).filter_map(settled).collect();
    let ghost = game.piece().filter(|_| game.is_modern()).map(|piece| game.well.dropped(piece));
    for (piece, look) in [
        (ghost, BrickLook::Ghost),
        (suggested, BrickLook::Suggested),
        (game.piece(), BrickLook::Solid),
    ] {
        let Some(piece) = piece else { continue };
        let cells = piece.cells().into_iter().filter(|(_, y)| (*y as usize) < ROWS);
        bricks.extend(cells.map(|(x, y)| placed(x as usize, y as usize, piece.kind, look)));
    }
    bricks
}

/// A line for each thing that the last piece is to be praised for.
fn praise(clear: Clear) -> Vec<Message> {
    let spin = match clear.spin {
        Spin::None => None,
        Spin::Mini => Some(msg!("Mini T-spin")),
        Spin::Full => Some(msg!("T-spin")),
    };
    let lines = match clear.lines() {
        0 => None,
        1 => Some(msg!("Single")),
        2 => Some(msg!("Double")),
        3 => Some(msg!("Triple")),
        _ => Some(msg!("Four lines!")),
    };
    let chain = clear.is_back_to_back.then(|| msg!("Back to back"));
    let combo = (clear.combo > 0).then(|| msg!("Combo {}", clear.combo));
    [spin, lines, chain, combo, clear.is_perfect.then(|| msg!("Perfect clear!"))]
        .into_iter()
        .flatten()
        .collect()
}

impl BlocksApp {
    pub(super) fn present_well(&self) {
        let (game, live, view) = (self.watched(), self.ui::<ui::Live>(), self.ui::<ui::Blocks>());
        let setup = self.session.record().start();
        let is_practice = setup.mode == Mode::Practice;
        let suggested = (is_practice && self.table.suggests && live.get_phase() == Phase::Playing)
            .then(|| player::best_placement(&game));
        self.table
            .cells
            .show_in_place(bricks(&game, suggested.flatten().map(|placement| placement.piece)));
        self.table.coming.show(
            game.coming().take(if game.is_modern() { 5 } else { 0 }).map(|kind| shape(Some(kind))),
        );
        view.set_held(shape(game.held));
        view.set_is_modern(game.is_modern());
        view.set_is_practice(is_practice);
        view.set_suggests(self.table.suggests);
        live.set_title(self.say(&Play::name_of(&(setup.mode, setup.rules))));
        view.set_score(game.score.to_string().into());
        view.set_level(game.level() as i32);
        view.set_lines(game.lines_to_go().unwrap_or(game.lines) as i32);
        view.set_counts_lines_down(game.lines_to_go().is_some());
        view.set_time(
            clock::written(
                milliseconds_of(game.ticks_to_go().unwrap_or(game.ticks)),
                setup.mode == Mode::Sprint,
            )
            .into(),
        );
        view.set_pieces(game.pieces as i32);
        view.set_cleared_rows((game.last.rows % (1 << VISIBLE_ROWS)) as i32);
        view.set_praise(
            crate::words::joined(praise(game.last).iter().map(|line| self.say(line)), "\n").into(),
        );
        live.set_has_met_goal(game.has_met_goal());
        live.set_result(Play::result_of(&game).into());
    }
}
