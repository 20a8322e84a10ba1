//! The game as the `.slint` files want it.

use crate::app::shell::{Rows, View};
use crate::app::solo::written_time;
use crate::app::ui::{self, BrickLook, PieceKind};
use crate::games::blocks::{Blocks, Clear, Kind, Mode, Piece, Spin, VISIBLE_ROWS, WIDTH};
use crate::play::milliseconds_of;
use crate::words::{Message, joined, msg};

/// A piece appears partly above the well, so one more row is drawn.
const ROWS: usize = VISIBLE_ROWS + 1;

fn kind_view(kind: Kind) -> PieceKind {
    match kind {
        Kind::I => PieceKind::I,
        Kind::O => PieceKind::O,
        Kind::T => PieceKind::T,
        Kind::J => PieceKind::J,
        Kind::L => PieceKind::L,
        Kind::S => PieceKind::S,
        Kind::Z => PieceKind::Z,
    }
}

/// The rules count rows from the bottom, and the window from the top.
fn row_view(y: usize) -> i32 {
    ROWS as i32 - 1 - y as i32
}

/// The pile from the bottom up, then what moves, so that few rows of the list change at a time.
fn bricks(game: &Blocks, suggested: Option<Piece>) -> Vec<ui::PlacedBrick> {
    let placed = |x: usize, y: usize, kind: Kind, look: BrickLook| ui::PlacedBrick {
        column: x as i32,
        row: row_view(y),
        row_before_clear: row_view(y),
        brick: ui::Brick { kind: kind_view(kind), look },
    };
    let settled = |index: usize| {
        let (x, y) = (index % WIDTH, index / WIDTH);
        let brick = placed(x, y, game.well.kind_at(x, y)?, BrickLook::Solid);
        let before = game.last.full_rows().fold(y, |y, full| y + usize::from(full <= y));
        Some(ui::PlacedBrick { row_before_clear: row_view(before), ..brick })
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

#[derive(Default)]
pub struct WellView {
    bricks: Rows<ui::PlacedBrick>,
    coming: Rows<PieceKind>,
    cleared_rows: Rows<i32>,
}

impl WellView {
    pub fn draw(&self, game: &Blocks, suggested: Option<Piece>, view: &View) {
        let adapter: ui::Blocks = view.adapter();
        let previews = if game.is_modern() { 5 } else { 0 };
        let time = milliseconds_of(game.ticks_to_go().unwrap_or(game.ticks));
        adapter.set_cells(self.bricks.showing(bricks(game, suggested)));
        adapter.set_coming(self.coming.showing(game.coming().take(previews).map(kind_view)));
        adapter.set_held(game.held.map_or(PieceKind::None, kind_view));
        adapter.set_score(game.score.to_string().into());
        adapter.set_level(game.level() as i32);
        adapter.set_lines(game.lines_to_go().unwrap_or(game.lines) as i32);
        adapter.set_counts_lines_down(game.lines_to_go().is_some());
        adapter.set_time(written_time(time, game.setup().mode == Mode::Sprint).into());
        adapter.set_pieces(game.pieces as i32);
        adapter.set_cleared_rows(self.cleared_rows.showing(game.last.full_rows().map(row_view)));
        adapter
            .set_praise(joined(praise(game.last).iter().map(|line| view.say(line)), "\n").into());
    }
}
