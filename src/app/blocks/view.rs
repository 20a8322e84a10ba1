//! The game as the `.slint` files want it.

use crate::app::shell::{Ending, Rows, Sketch, View};
use crate::app::solo::written_time;
use crate::app::ui::{self, BrickLook, PieceKind, Verdict};
use crate::games::blocks::{Blocks, Clear, Kind, Mode, Piece, Spin, VISIBLE_ROWS, WIDTH};
use crate::play::{Game, TICKS_A_SECOND, milliseconds_of};
use crate::words::{Message, joined, msg};

/// A piece appears partly above the well, so one more row is drawn.
const ROWS: usize = VISIBLE_ROWS + 1;
/// From this height on, a few more pieces could end the game.
const DANGEROUS_HEIGHT: usize = VISIBLE_ROWS - 4;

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

/// All that the last piece is to be praised for. The last is written large.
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
    let perfect = clear.is_perfect.then(|| msg!("Perfect clear!"));
    [chain, combo, spin, lines, perfect].into_iter().flatten().collect()
}

pub fn is_in_danger(game: &Blocks) -> bool {
    game.well.height() >= DANGEROUS_HEIGHT && !game.is_over()
}

fn pieces_a_second(game: &Blocks) -> String {
    // The first piece would show a wild figure if it were timed over less than a second.
    let seconds = (f64::from(game.ticks) / f64::from(TICKS_A_SECOND)).floor().max(1.0);
    format!("{:.2}", f64::from(game.pieces) / seconds)
}

pub fn sketch(game: &Blocks) -> Sketch {
    let mut sketch = Sketch::new([WIDTH, VISIBLE_ROWS], 7);
    for (x, y) in (0..WIDTH * VISIBLE_ROWS).map(|index| (index % WIDTH, index / WIDTH)) {
        if let Some(kind) = game.well.kind_at(x, y) {
            sketch.fill(kind as usize, [x, VISIBLE_ROWS - 1 - y]);
        }
    }
    sketch
}

pub fn ending(game: &Blocks) -> Ending {
    let (verdict, headline) = match game.has_met_goal() {
        true => (Verdict::Won, msg!("Finished!")),
        false => (Verdict::Lost, msg!("Game over")),
    };
    let mut breakdown = vec![
        (msg!("Lines cleared"), game.lines.to_string()),
        (msg!("Pieces laid"), game.pieces.to_string()),
    ];
    if game.setup().mode != Mode::Practice {
        breakdown.push((msg!("Pieces a second"), pieces_a_second(game)));
    }
    Ending { verdict, headline, result: None, remark: None, breakdown }
}

#[derive(Default)]
pub struct WellView {
    bricks: Rows<ui::PlacedBrick>,
    coming: Rows<PieceKind>,
    cleared_rows: Rows<i32>,
    landed_cells: Rows<ui::WellCell>,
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
        adapter.set_pieces_a_second(pieces_a_second(game).into());
        adapter.set_is_in_danger(is_in_danger(game));
        self.draw_landing(game, view);
    }

    fn draw_landing(&self, game: &Blocks, view: &View) {
        let (adapter, mut words) = (view.adapter::<ui::Blocks>(), praise(game.last));
        let cells = game.landing.into_iter().flat_map(|landing| landing.piece.cells());
        let cell = |(x, y): (i8, i8)| ui::WellCell { column: x.into(), row: row_view(y as usize) };
        let landing = game.landing.map(|landing| ui::Landing {
            kind: kind_view(landing.piece.kind),
            rows_dropped: landing.rows_dropped as i32,
            praise: words.pop().map(|word| view.say(&word)).unwrap_or_default(),
            more_praise: joined(words.iter().map(|word| view.say(word)), " · ").into(),
            points: landing.points as i32,
        });
        adapter.set_landing(landing.unwrap_or_default());
        adapter.set_landed_cells(self.landed_cells.showing(cells.map(cell)));
        adapter.set_cleared_rows(self.cleared_rows.showing(game.last.full_rows().map(row_view)));
    }
}
