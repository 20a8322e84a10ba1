//! Positions as chess programs write them: rows from 8 down to 1, with `p` for black and `P` for white.

/// The squares of the FEN that a text starts with, and the text from its mover on. The counters
/// that mean something only in chess are left out.
pub fn split(text: &str) -> Option<(String, String)> {
    let mut words = text.split_whitespace().peekable();
    let rows: Vec<&str> = words.next()?.splitn(9, '/').collect();
    let squares = |symbol: char| match symbol {
        'p' => Some("X".to_owned()),
        'P' => Some("O".to_owned()),
        _ => symbol.to_digit(9).map(|empty| "-".repeat(empty as usize)),
    };
    let row = |row: &&str| {
        row.chars().map(squares).collect::<Option<String>>().filter(|row| row.len() == 8)
    };
    let squares =
        rows.iter().rev().map(row).collect::<Option<String>>().filter(|all| all.len() == 64)?;
    let mover = words.next();
    for _ in 0..4 {
        words.next_if(|word| *word == "-" || word.parse::<u32>().is_ok());
    }
    Some((squares, mover.into_iter().chain(words).collect::<Vec<_>>().join(" ")))
}
