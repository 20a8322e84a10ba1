//! The openings that players know by name.

use std::sync::LazyLock;

use brav_core::play::{Game, Opening, Record};
use brav_core::words::{Message, Result, msg};

use super::board::Board;
use super::{Move, Reversi, Symmetry};

/// Each opening's moves from f5, and its name. Openings that are named after people are not
/// translated.
pub(super) fn openings() -> Vec<(&'static str, Message)> {
    let after = Message::verbatim;
    vec![
        ("f5f4", msg!("Parallel opening")),
        ("f5f6", msg!("Diagonal opening")),
        ("f5f6e6f4c3", msg!("Buffalo")),
        ("f5f6e6f4e3", msg!("Cow")),
        ("f5f6e6f4e3d6", msg!("Chimney")),
        ("f5f6e6f4e3c5g5", msg!("Bat")),
        ("f5f6e6f4e3c5c4e7", after("Tanida")),
        ("f5f6e6f4g4", msg!("Raccoon dog")),
        ("f5f6e6f4g5", after("Heath")),
        ("f5f6e6f4g6", msg!("Peasant")),
        ("f5d6", msg!("Perpendicular opening")),
        ("f5d6c4d3c5", msg!("Cat")),
        ("f5d6c5f4d3", msg!("Horse")),
        ("f5d6c5f4e3c6e6", after("Inoue")),
        ("f5d6c5f4e3c6f3", after("Shaman")),
        ("f5d6c5f4e3c6d3f6e6d7", after("Rose")),
        ("f5d6c3d3c4", msg!("Tiger")),
        ("f5d6c3d3c4b3", after("Aubrey")),
        ("f5d6c3d3c4f4c5b3c2", after("Rose-Bill")),
        ("f5d6c3d3c4f4e3", after("Brightwell")),
        ("f5d6c3d3c4f4e6", msg!("Leader’s Tiger")),
        ("f5d6c3d3c4f4f6", after("Stephenson")),
        ("f5d6c3d3c4f4f6b4", after("Kung")),
        ("f5d6c3d3c4f4f6f3", after("Comp’Oth")),
        ("f5d6c3d3c4f4f6g5", after("No-Kung")),
    ]
}

pub fn named_openings() -> Vec<Opening<Reversi>> {
    let line = |moves: &str| {
        let written = (0..moves.len()).step_by(2).map(|at| moves[at..at + 2].parse());
        written.collect::<Result<Vec<Move>>>().expect("each opening is a list of squares")
    };
    openings().into_iter().map(|(moves, name)| Opening { name, line: line(moves) }).collect()
}

static NAMED: LazyLock<Vec<(Board, Message)>> = LazyLock::new(|| {
    let named = |Opening { name, line }: Opening<Reversi>| {
        let game = line.into_iter().try_fold(Reversi::START, |game, played| game.after(played));
        (game.expect("each opening is legal").board, name)
    };
    named_openings().into_iter().map(named).collect()
});

/// The last named position that the moves have passed through, in any symmetry.
pub fn opening_of(record: &Record<Reversi>) -> Option<Message> {
    let name = |game: Reversi| {
        let is_it =
            |board: &Board| Symmetry::all().any(|symmetry| symmetry.board(game.board) == *board);
        let mut as_full = NAMED.iter().filter(|(board, _)| board.empties() == game.board.empties());
        as_full.find(|(board, _)| is_it(board)).map(|(_, name)| name.clone())
    };
    record.states().take(record.played().len() + 1).filter_map(name).last()
}
