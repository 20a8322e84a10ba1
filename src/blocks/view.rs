//! The game as the `.slint` files want it.

use brav_core::play::milliseconds_of;
use brav_core::words::{Message, joined, msg};
use brav_games::blocks::{
    Brick, Clear, Kind, PREVIEWS, Piece, Playfield, Scorecard, Spin, VISIBLE_ROWS, WIDTH,
};

use super::ending::{Split, attack_a_minute, keys_a_piece, pieces_a_second};
use crate::shell::{Rows, Sketch, View};
use crate::solo::written_time;
use crate::ui::{self, BrickLook, PieceKind};

/// A piece appears partly above the well, so one more row is drawn.
const ROWS: usize = VISIBLE_ROWS + 1;
/// From this height on, a few more pieces could end the game.
const DANGEROUS_HEIGHT: usize = VISIBLE_ROWS - 4;

pub fn brick_view(brick: Brick) -> PieceKind {
    match brick {
        Brick::Of(kind) => kind_view(kind),
        Brick::Garbage => PieceKind::Garbage,
    }
}

pub fn kind_view(kind: Kind) -> PieceKind {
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

/// The bricks to draw: the pile from the bottom up, then what moves, so that few rows of the list
/// change at a time.
fn bricks(game: &Playfield, suggested: Option<Piece>) -> Vec<ui::PlacedBrick> {
    let placed = |x: usize, y: usize, kind: PieceKind, look: BrickLook| ui::PlacedBrick {
        column: x as i32,
        row: row_view(y),
        row_before_clear: row_view(y),
        brick: ui::Brick { kind, look },
    };
    let settled = |index: usize| {
        let (x, y) = (index % WIDTH, index / WIDTH);
        let brick = placed(x, y, brick_view(game.well.brick_at(x, y)?), BrickLook::Solid);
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
        bricks.extend(
            cells.map(|(x, y)| placed(x as usize, y as usize, kind_view(piece.kind), look)),
        );
    }
    bricks
}

/// The words of praise for the last piece. The last of them is written large.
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

pub fn is_in_danger(game: &Playfield) -> bool {
    game.well.height() >= DANGEROUS_HEIGHT && !game.is_over()
}

pub fn sketch(game: &Playfield) -> Sketch {
    lowest_rows(game, (game.well.height() + 2).clamp(7, VISIBLE_ROWS))
}

/// The pile of a problem, under its first two pieces.
pub fn problem_sketch(game: &Playfield) -> Sketch {
    let rows = game.well.height().max(2) + 3;
    let mut sketch = lowest_rows(game, rows);
    let kinds = game.piece().map(|piece| piece.kind).into_iter().chain(game.coming());
    for (kind, left) in kinds.zip([0, 5]) {
        let cells = Piece::appearing(kind, 0).cells();
        let top = cells.into_iter().map(|(_, y)| y).max().unwrap_or_default();
        cells.into_iter().for_each(|(x, y)| {
            sketch.fill(kind as usize, [(left + x - 2) as usize, (top - y) as usize])
        });
    }
    sketch
}

fn lowest_rows(game: &Playfield, rows: usize) -> Sketch {
    let mut sketch = Sketch::new([WIDTH, rows], Kind::ALL.len() + 1).in_tiles_of(1);
    for (x, y) in (0..WIDTH * rows).map(|index| (index % WIDTH, index / WIDTH)) {
        let layer = match game.well.brick_at(x, y) {
            Some(Brick::Of(kind)) => kind as usize,
            Some(Brick::Garbage) => Kind::ALL.len(),
            None => continue,
        };
        sketch.fill(layer, [x, rows - 1 - y]);
    }
    sketch
}

fn landing(game: &Playfield, view: &View) -> ui::Landing {
    let mut words = praise(game.last);
    let landing = game.landing.map(|landing| ui::Landing {
        kind: kind_view(landing.piece.kind),
        rows_dropped: landing.rows_dropped as i32,
        praise: words.pop().map(|word| view.say(&word)).unwrap_or_default(),
        more_praise: joined(words.iter().map(|word| view.say(word)), " · ").into(),
        points: landing.points as i32,
        attack: game.last.attack() as i32,
    });
    landing.unwrap_or_default()
}

fn landed_cells(game: &Playfield) -> impl Iterator<Item = ui::WellCell> {
    let cells = game.landing.into_iter().flat_map(|landing| landing.piece.cells());
    cells.map(|(x, y)| ui::WellCell { column: x.into(), row: row_view(y as usize) })
}

#[derive(Default)]
pub struct WellView {
    bricks: Rows<ui::PlacedBrick>,
    coming: Rows<PieceKind>,
    cleared_rows: Rows<i32>,
    landed_cells: Rows<ui::WellCell>,
}

/// Each well has an adapter of its own with these same properties, so that a change in one redraws
/// nothing of the other.
macro_rules! draw_well {
    ($adapter:expr, $rows:expr, $game:expr, $suggested:expr, $view:expr) => {{
        let (adapter, rows, game) = (&$adapter, $rows, $game);
        let previews = if game.is_modern() { PREVIEWS } else { 0 };
        adapter.set_cells(rows.bricks.showing(bricks(game, $suggested)));
        adapter.set_coming(rows.coming.showing(game.coming().take(previews).map(kind_view)));
        adapter.set_held(game.held.map_or(PieceKind::None, kind_view));
        adapter.set_pieces(game.pieces as i32);
        adapter.set_pieces_a_second($view.figure(&pieces_a_second(game)));
        adapter.set_keys_a_piece($view.figure(&keys_a_piece(game)));
        adapter.set_faults(game.finesse.faults as i32);
        adapter.set_is_in_danger(is_in_danger(game));
        adapter.set_landing(landing(game, $view));
        adapter.set_landed_cells(rows.landed_cells.showing(landed_cells(game)));
        adapter.set_cleared_rows(rows.cleared_rows.showing(game.last.full_rows().map(row_view)));
        adapter.set_waiting_rows(game.garbage.rows() as i32);
        adapter.set_due_rows(game.garbage.rows_due(game.ticks) as i32);
        adapter.set_sent(game.sent as i32);
        adapter.set_attack_a_minute($view.figure(&attack_a_minute(game)));
    }};
}

impl WellView {
    pub fn draw_rival(&self, game: &Playfield, view: &View) {
        draw_well!(view.adapter::<ui::BlocksRival>(), self, game, None, view);
    }

    pub fn draw(
        &self,
        game: &Playfield,
        suggested: Option<Piece>,
        to_beat: Option<&Scorecard>,
        view: &View,
    ) {
        let adapter: ui::Blocks = view.adapter();
        draw_well!(adapter, self, game, suggested, view);
        let time = milliseconds_of(game.ticks_to_go().unwrap_or(game.ticks));
        adapter.set_score(game.score.to_string().into());
        adapter
            .set_has_levels(!game.setup.has_constant_gravity && game.setup.mode.goal().is_none());
        adapter.set_level(game.level() as i32);
        adapter.set_lines(game.lines_to_go().unwrap_or(game.lines) as i32);
        adapter.set_counts_lines_down(game.lines_to_go().is_some());
        adapter.set_time(view.figure(&written_time(time, game.lines_to_go().is_some())));
        adapter.set_has_just_faulted(game.finesse.last_faults > 0);
        adapter.set_combo(game.streaks.combo.saturating_sub(1) as i32);
        adapter.set_back_to_back(game.streaks.back_to_back.saturating_sub(1) as i32);
        let split = Split::all(game, to_beat).pop().map(|split| ui::Split {
            name: view.say(&split.name),
            gap: view.figure(&split.gap()),
            is_ahead: split.behind.is_some_and(|behind| behind <= 0),
            time: view.figure(&split.time),
        });
        adapter.set_split(split.unwrap_or_default());
    }
}
