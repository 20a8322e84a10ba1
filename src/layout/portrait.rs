//! A layout's picture for the gallery. It is drawn from sample data, so it holds nothing of the player's.

use brav_slint_support::interpreter::Definition;
use brav_slint_support::picture_file::{Area, png_of};
use brav_slint_support::testing::ElementQuery;
use slint::LogicalSize;

use crate::ui::AppWindow;

const WINDOW: LogicalSize = LogicalSize::new(800.0, 560.0);
/// The window is drawn at twice its size, and the picture has half its size.
const DRAWN: f32 = 2.0;
const SHRUNK: f32 = 0.5;
/// The id of the element of `domino/board.slint` that holds the cells.
const GRID: &str = "Board::grid";
/// The sample's cards lie in this part of the grid, given as its left, top and size in shares.
const CARDS: [f32; 3] = [0.35, 0.28, 0.3];

/// Cards would be too small to tell apart, so those in the middle are magnified to fill the board.
pub fn take(definition: &Definition, set_up: impl FnOnce(&AppWindow)) -> Option<Vec<u8>> {
    let (definition, offscreen) = definition.offscreen();
    let window = AppWindow::with_layout(definition).ok()?;
    set_up(&window);
    let pixels = offscreen.draw(WINDOW, DRAWN);

    let whole = [0.0, 0.0, WINDOW.width, WINDOW.height];
    let mut copies = vec![(scaled(whole, DRAWN), scaled(whole, SHRUNK))];
    if let Some(grid) = ElementQuery::from_root(&window).match_id(GRID).find_first() {
        let (corner, LogicalSize { width, height }) = (grid.absolute_position(), grid.size());
        let [left, top, share] = CARDS;
        let cards =
            [corner.x + left * width, corner.y + top * height, share * width, share * height];
        let board = [corner.x, corner.y, width.min(WINDOW.width), height.min(WINDOW.height)];
        copies.push((scaled(cards, DRAWN), scaled(board, SHRUNK)));
    }
    let [_, _, width, height] = scaled(whole, SHRUNK);
    png_of(&pixels, [width, height], &copies)
}

fn scaled(area: [f32; 4], factor: f32) -> Area {
    area.map(|length| (length * factor).round() as u32)
}
