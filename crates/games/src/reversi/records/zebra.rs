//! Zebra's diagram, which leaves an empty square blank, and has the players and the last moves beside it.

use std::borrow::Cow;

/// A longer text is not searched for such diagrams. This is room for a log of many games.
const LIMIT: usize = 1 << 20;
/// After a row's number come two spaces, and then the squares with a space between each two.
const BOARD_ENDS: usize = 18;
/// The players are in the column that ends here, and the moves after it.
const PLAYERS_END: usize = 46;

/// The squares of the row with this number, and what stands beside them.
fn row(line: &str, number: usize) -> Option<(String, String)> {
    let line = format!("{:BOARD_ENDS$}", line.trim());
    let (board, beside) = line.split_at_checked(BOARD_ENDS)?;
    let squares = board.strip_prefix(&format!("{number}  "))?.chars().step_by(2);
    let symbol = |square: char| " *O".find(square).map(|index| ['-', 'X', 'O'][index]);
    Some((squares.map(symbol).collect::<Option<_>>()?, beside.to_owned()))
}

/// The lines of the diagram that `lines` start with, as any other diagram is written.
fn rewritten(lines: &[&str]) -> Option<Vec<String>> {
    let rows = (1..).zip(lines.get(1..9)?).map(|(number, line)| row(line, number));
    let rows: Vec<(String, String)> =
        rows.collect::<Option<_>>().filter(|_| lines[0].trim().is_empty())?;
    let columns = |index: usize| {
        let beside = &rows[index].1;
        beside.split_at(beside.floor_char_boundary(PLAYERS_END - BOARD_ENDS))
    };
    let name = |index: usize, side: &str| Some(columns(index).0.trim().strip_prefix(side)?.trim());
    let mut written = vec![format!("Black: {} White: {}", name(0, "Black")?, name(4, "White")?)];
    let movers = [(2, "(*)", "Black to move"), (6, "(O)", "White to move")];
    for (index, (squares, _)) in rows.iter().enumerate() {
        let (players, moves) = columns(index);
        let mover = movers.iter().find(|(row, mark, _)| *row == index && players.contains(mark));
        written.push(format!(
            "{} {squares} {} {}",
            index + 1,
            mover.map_or("", |(.., words)| words),
            moves.trim()
        ));
    }
    Some(written)
}

/// The text with each of Zebra's diagrams rewritten, on the same lines.
pub fn plain(text: &str) -> Cow<'_, str> {
    if text.len() > LIMIT || !text.contains(" disc") {
        return text.into();
    }
    let (lines, mut written) = (text.lines().collect::<Vec<_>>(), Vec::new());
    while let Some(line) = lines.get(written.len()) {
        written
            .extend(rewritten(&lines[written.len()..]).unwrap_or_else(|| vec![(*line).to_owned()]));
    }
    written.join("\n").into()
}
