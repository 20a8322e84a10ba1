//! The board as text.

use brav_games::reversi::{Reversi, Side, Squares};

pub fn draw(game: &Reversi) -> String {
    let mut text = "  a b c d e f g h".to_owned();
    for square in Squares::ALL {
        if square.index() % 8 == 0 {
            text += &format!("\n{}", square.index() / 8 + 1);
        }
        text.extend([' ', Side::symbol(game.get(square))]);
    }
    text
}
