//! The squares of a position as people draw them, and the words that say who moves.

use brav_core::words::Choice;

use crate::reversi::Side;

fn is_symbol(character: char) -> bool {
    Side::of_symbol(character).is_some()
}

/// The same line in ASCII, where it has full-width letters or round discs.
pub fn plain(line: &str) -> String {
    let plain = |character: char| match character {
        '\u{ff01}'..='\u{ff5e}' => char::from((u32::from(character) - 0xfee0) as u8),
        '●' | '⚫' => 'X',
        '○' | '◯' | '⚪' => 'O',
        '·' | '・' => '.',
        '│' => '|',
        '[' | ']' => ' ',
        other => other,
    };
    line.chars().map(plain).collect()
}

/// The eight squares of a row that starts with its number, and what stands beside the board.
pub fn numbered_row(line: &str, number: usize) -> Option<(String, &str)> {
    let mut rest =
        line.trim_start_matches(['|', ' ']).strip_prefix(char::from_digit(number as u32, 10)?)?;
    let cells: Vec<&str> = rest.splitn(10, '|').map(str::trim).collect();
    // Between rules, an empty square may be left blank.
    if let ["", cells @ .., beside] = &cells[..]
        && cells.len() == 8
        && cells.iter().all(|cell| cell.len() < 2 && cell.chars().all(is_symbol))
    {
        return Some((
            cells.iter().map(|cell| cell.chars().next().unwrap_or('-')).collect(),
            beside,
        ));
    }
    let mut symbols = String::new();
    while symbols.len() < 8 {
        rest = rest.trim_start_matches([' ', '\t', '|']);
        symbols.push(rest.chars().next().filter(|symbol| is_symbol(*symbol))?);
        rest = &rest[1..];
    }
    (!rest.starts_with(is_symbol)).then_some((symbols, rest))
}

/// The board symbols that a line starts with, leaving out row numbers and rules, and the rest.
pub fn symbols_in(line: &str) -> (String, &str) {
    let (mut symbols, mut rest, mut previous) = (String::new(), line, 0);
    while symbols.len() < 64 && !rest.is_empty() {
        let (word, more) = rest.split_once(char::is_whitespace).unwrap_or((rest, ""));
        let word = word.trim_matches('|');
        let length = word.find(|c: char| !is_symbol(c)).unwrap_or(word.len());
        // One letter after a run of squares says who moves, even if a square is missing.
        if length == 1 && previous > 1 {
            break;
        } else if symbols.len() + length >= 64 && length < word.len() {
            // Moves may follow with no space, and the letter of their b-file is no disc.
            let is_file = word[length..].starts_with(|c: char| c.is_ascii_digit())
                && word[..length].ends_with(['b', 'B']);
            let length = length - usize::from(is_file);
            return (symbols + &word[..length], &rest.trim_start_matches('|')[length..]);
        } else if length == word.len() {
            symbols += word;
        } else if word.parse::<u8>().is_err() {
            break;
        }
        (rest, previous) = (more, length);
    }
    (symbols, rest)
}

/// Whether the line is only the letters above or below a board.
pub fn is_coordinates(line: &str) -> bool {
    let letters = line.chars().filter(|c| c.is_alphanumeric()).map(|c| c.to_ascii_lowercase());
    letters.eq('a'..='h')
}

/// Whether the text gives a move's value, as problem files do after a position: `g8:+18`.
pub fn is_value(text: &str) -> bool {
    let rest = text.trim_start().trim_start_matches(char::is_alphanumeric).trim_start();
    let value = rest.trim_start_matches([':', '=', ' ']).split(' ').next().unwrap_or_default();
    rest.starts_with([':', '=', '+', '-']) && value.parse::<f32>().is_ok()
}

fn side_named(word: &str) -> Option<Side> {
    match word {
        "negras" | "negro" => Some(Side::Black),
        "blancas" | "blanco" => Some(Side::White),
        _ => Side::from_name(word).ok(),
    }
}

/// The side that a phrase such as "White to move" or "Turn: X" names, and the text after that phrase.
pub fn stated_mover(text: &str) -> Option<(Side, &str)> {
    const AFTER: [&str; 9] = [
        " to move",
        " to play",
        " to go",
        "'s turn",
        "’s turn",
        "'s move",
        "’s move",
        " moves",
        " plays",
    ];
    const BEFORE: [&str; 10] =
        ["move", "mover", "play", "player", "turn", "next", "side", "juegan", "mueven", "turno"];
    let lower = text.to_ascii_lowercase();
    let is_gap = |c: char| !c.is_alphanumeric() && c != '*';
    let named_first = AFTER.iter().find_map(|phrase| {
        let at = lower.find(phrase)?;
        Some((side_named(lower[..at].rsplit(is_gap).next()?)?, at + phrase.len()))
    });
    let named_last = || {
        let mut labels = BEFORE.iter().flat_map(|label| lower.match_indices(label));
        labels.find_map(|(at, label)| {
            let rest = lower[at + label.len()..].strip_prefix(is_gap)?;
            let rest = rest.trim_start_matches([' ', ':', '=']).trim_start_matches("is ");
            let name = rest.split(is_gap).next()?;
            Some((side_named(name)?, lower.len() - rest.len() + name.len()))
        })
    };
    let in_japanese = || {
        let words = [(Side::Black, "黒番"), (Side::White, "白番")];
        words.into_iter().find_map(|(side, word)| Some((side, text.find(word)? + word.len())))
    };
    named_first.or_else(named_last).or_else(in_japanese).map(|(side, end)| (side, &text[end..]))
}

/// The side that is the first word of the text, and the rest. A count, as in "Black has 8", names no mover.
pub fn leading_mover(text: &str) -> Option<(Side, &str)> {
    let text = text.trim_start_matches([' ', '|']);
    let (word, rest) = text.split_once([' ', '\t', ';']).unwrap_or((text, ""));
    let words = rest.split([' ', '\t', ':', '=', ',', '(', ')']).filter(|word| !word.is_empty());
    let is_count = words.take(2).any(|word| word.parse::<u8>().is_ok() || word == "discs");
    Some((Side::from_name(word).ok().filter(|_| !is_count)?, rest))
}
