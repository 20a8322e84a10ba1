//! The game as the `.slint` files want it.

use brav_core::play::Record;
use brav_core::words::{Message, isolated, msg};
use brav_games::mines::settings::DIM_NUMBERS;
use brav_games::mines::solver::Odds;
use brav_games::mines::{Cover, End, Mines, Rules, Scorecard};

use super::advice::{Advice, per_cent};
use super::ripple::Ripple;
use crate::shell::{CIRCLE, Ending, Rows, Sketch, View, index_or_none, or_dash};
use crate::solo::{Solo, written_time};
use crate::ui::{self, Role, Tile, Verdict};

/// A board of up to this many cells, a little more than Expert has, counts as small.
const MOST_SMALL_CELLS: usize = 600;

fn cell_view(game: &Mines, cell: usize) -> ui::MineCell {
    let is_mine = game.layout().is_some_and(|layout| layout.is_mine(cell));
    let tile = match (game.cover(cell), game.end(), is_mine) {
        (Cover::Open, _, true) => Tile::Blast,
        (Cover::Open, ..) => Tile::Open,
        (Cover::Flag, Some(End::Lost), false) => Tile::WrongFlag,
        (Cover::Flag, ..) | (_, Some(End::Won), true) => Tile::Flag,
        (_, Some(End::Lost), true) => Tile::Mine,
        (Cover::Question, ..) => Tile::Question,
        (Cover::Plain, ..) => Tile::Covered,
    };
    let number =
        game.layout().filter(|_| tile == Tile::Open).map_or(0, |layout| layout.number(cell));
    ui::MineCell { tile, number: number.into(), role: Role::None, odds: -1, ..Default::default() }
}

/// The layers are the covered cells, the mines, the safe cells of a drill, and then each number.
pub fn sketch(game: &Mines) -> Sketch {
    const FLAG: &str = "m.3.18l.48.2l-.38.2v.26h-.1z";
    const DOT: &str = "m.3.3h.4v.4h-.4z";
    /// On a larger board a number is too small to read, and slow to draw.
    const MOST_NUMBERED_CELLS: usize = 600;
    let grid = game.grid();
    let mut sketch = Sketch::new([grid.width, grid.height], 11).in_tiles_of(1);
    for cell in grid.cells() {
        let (view, place) = (cell_view(game, cell), grid.place(cell));
        let layer = 2 + view.number as usize;
        match view.tile {
            Tile::Open if view.number == 0 => {}
            Tile::Open if grid.width * grid.height > MOST_NUMBERED_CELLS => {
                sketch.draw(layer, place, DOT)
            }
            Tile::Open => sketch.write(layer, place, view.number as u8),
            Tile::Covered | Tile::Question => sketch.fill(0, place),
            Tile::Flag | Tile::WrongFlag => {
                sketch.fill(0, place);
                sketch.draw(1, place, FLAG);
            }
            Tile::Mine => sketch.draw(1, place, CIRCLE),
            Tile::Blast => sketch.fill(1, place),
        }
    }
    sketch
}

/// Writes the odds on the cells that touch a number, and returns the one chance that all the others share.
fn show_odds(cells: &mut [ui::MineCell], game: &Mines, odds: &Odds) -> Option<i32> {
    let mut elsewhere = None;
    for (cell, chance) in odds.of_mine.iter().enumerate() {
        if !matches!(cells[cell].tile, Tile::Covered | Tile::Question) {
            continue;
        }
        match game.grid().around(cell).any(|other| cells[other].tile == Tile::Open) {
            true => cells[cell].odds = per_cent(*chance),
            false => elsewhere = Some(per_cent(*chance)),
        }
    }
    elsewhere
}

/// The numbers that still touch an unflagged cell, or if there are none, the covered cells.
fn unfinished(cells: &[ui::MineCell], game: &Mines) -> Vec<i32> {
    let is_covered = |cell: usize| matches!(cells[cell].tile, Tile::Covered | Tile::Question);
    let is_clue = |cell: usize| cells[cell].number > 0 && game.grid().around(cell).any(is_covered);
    let all = |is_wanted: &dyn Fn(usize) -> bool| -> Vec<i32> {
        game.grid().cells().filter(|cell| is_wanted(*cell)).map(|cell| cell as i32).collect()
    };
    let clues = all(&is_clue);
    if clues.is_empty() && game.has_begun() { all(&is_covered) } else { clues }
}

#[derive(Default)]
pub struct FieldView {
    cells: Rows<ui::MineCell>,
    marked: Rows<i32>,
    unfinished: Rows<i32>,
}

impl FieldView {
    pub fn draw(
        &self,
        game: &Mines,
        advice: &Advice,
        ripple: &Ripple,
        odds: Option<&Odds>,
        is_paused: bool,
        view: &View,
    ) {
        let mut cells: Vec<ui::MineCell> =
            game.grid().cells().map(|cell| cell_view(game, cell)).collect();
        let first = game.first().map(|cell| (cell, Role::Start));
        let roles: Vec<(usize, Role)> = advice.roles.iter().copied().chain(first).collect();
        roles.iter().for_each(|(cell, role)| cells[*cell].role = *role);
        ripple.cells.iter().for_each(|cell| cells[*cell].is_new = true);
        if view.settings.get(&DIM_NUMBERS) {
            cells.iter_mut().enumerate().for_each(|(cell, shown)| {
                shown.is_dim = shown.number > 0 && game.is_finished(cell)
            });
        }
        let other_odds = odds.and_then(|odds| show_odds(&mut cells, game, odds));
        // A paused board is hidden from screen readers as well as from the eye.
        if is_paused {
            cells.fill(ui::MineCell { odds: -1, ..Default::default() });
        }
        let replayed = game
            .last()
            .filter(|_| !view.shows_game)
            .and_then(|last| game.grid().at(last.place).ok());
        let adapter: ui::Mines = view.adapter();
        let is_marked = |cell: &ui::MineCell| {
            cell.role != Role::None || cell.odds >= 0 || cell.tile == Tile::WrongFlag
        };
        let marked = (0..).zip(&cells).filter(|(_, cell)| is_marked(cell)).map(|(index, _)| index);
        adapter.set_marked(self.marked.showing(marked));
        adapter.set_unfinished(self.unfinished.replaced_by(unfinished(&cells, game)));
        let opened = ripple.cells.iter().filter(|cell| cells[**cell].tile == Tile::Open);
        adapter.set_opened(opened.count() as i32);
        let is_small = cells.len() <= MOST_SMALL_CELLS;
        adapter.set_is_small(is_small);
        adapter.set_cells(if is_small {
            self.cells.showing(cells)
        } else {
            self.cells.replaced_by(cells)
        });
        adapter.set_columns(game.grid().width as i32);
        adapter.set_rows(game.grid().height as i32);
        adapter.set_pointed(index_or_none(roles.last().map(|(cell, _)| *cell).or(replayed)));
        adapter.set_other_odds(other_odds.filter(|_| !is_paused).unwrap_or(-1));
        adapter.set_origin(ripple.origin as i32);
        adapter.set_reach(ripple.reach.max(1.0));
        adapter.set_mines_left(game.mines_left());
    }
}

/// The two lines above the board, when the coach has nothing to say.
pub fn status(
    record: &Record<Mines>,
    card: &Scorecard,
    is_replay: bool,
) -> (Message, Option<Message>) {
    let (game, start) = (record.now(), record.start());
    let name = match record.event.name() {
        Some(player) => msg!("Played by {}", isolated(player)),
        None if start.is_from_a_file() => msg!("A board from elsewhere"),
        None => Mines::title(card),
    };
    match (game.end(), start.rules) {
        (Some(End::Won), _) => (
            msg!("Cleared in {}", written_time(card.milliseconds, true)).with_figures(),
            Some(if is_replay { name.then(figures(game, card)) } else { name }),
        ),
        (Some(End::Lost), _) => (name, None),
        _ if game.has_begun() => (name, None),
        _ if game.first().is_some() => (name, Some(msg!("This board starts on the marked cell."))),
        (None, Rules::NoGuess | Rules::Graded(_)) if start.layout.is_none() => {
            (name, Some(msg!("Open any cell. From there, logic alone clears the board.")))
        }
        (None, Rules::Standard) if start.layout.is_none() => {
            (name, Some(msg!("Open any cell. The first is always safe.")))
        }
        (None, _) => (name, Some(msg!("Open any cell. Even the first may be a mine."))),
    }
}

fn efficiency(game: &Mines, card: &Scorecard) -> String {
    format!("{}%", 100 * card.bbbv / game.clicks().max(1))
}

/// The figures of the ending, for a replay, which hides that.
fn figures(game: &Mines, card: &Scorecard) -> Message {
    let speed = format!("{:.2}", card.speed());
    msg!("· 3BV {} · {} a second · efficiency {}", card.bbbv, speed, efficiency(game, card))
}

pub fn ending(game: &Mines, card: &Scorecard) -> Ending {
    if card.is_won() {
        let breakdown = vec![
            (msg!("Fewest clicks (3BV)"), card.bbbv.to_string()),
            (msg!("3BV a second"), format!("{:.2}", card.speed())),
            (msg!("Efficiency"), efficiency(game, card)),
        ];
        return Ending {
            stars: None,
            comparisons: Vec::new(),
            verdict: Verdict::Won,
            headline: if card.has_flagged {
                msg!("Cleared!")
            } else {
                msg!("Cleared without flags!")
            },
            result: None,
            remark: None,
            breakdown,
        };
    }
    Ending {
        stars: None,
        comparisons: Vec::new(),
        verdict: Verdict::Lost,
        headline: msg!("You hit a mine"),
        result: Some(msg!("{}% open", card.progress)),
        remark: None,
        breakdown: vec![
            (msg!("Clicks done"), format!("{} / {}", card.solved, card.bbbv)),
            (msg!("Time taken"), written_time(card.milliseconds, true)),
            (
                msg!("Time at this pace"),
                or_dash(card.projected_milliseconds().map(|time| written_time(time, true))),
            ),
        ],
    }
}
