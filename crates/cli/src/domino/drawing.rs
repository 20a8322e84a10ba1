//! The table as text.

use brav_games::domino::{Board, COLUMNS, Cell, ROWS};

/// Draws each card as two letters by two, with dots on the cells that can be played.
pub fn draw(board: &Board) -> String {
    let header: String = ('a'..).take(COLUMNS).map(|column| format!("{column}  ")).collect();
    let mut lines = vec![format!("   {header}")];
    for row in 0..ROWS {
        let (mut top, mut bottom) = (format!("{}  ", row + 1), "   ".to_owned());
        for cell in (0..COLUMNS).filter_map(|column| Cell::at(column, row)) {
            let [top_left, top_right, bottom_right, bottom_left] = match board.get(cell) {
                Some(face) => face.colours().map(|colour| colour.letter()),
                None if board.is_open(cell) => ['.'; 4],
                None => [' '; 4],
            };
            top.extend([top_left, top_right, ' ']);
            bottom.extend([bottom_left, bottom_right, ' ']);
        }
        lines.extend([top, bottom]);
    }
    brav_core::words::joined(lines.iter().map(|line| line.trim_end()), "\n")
}
