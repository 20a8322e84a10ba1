//! Transcripts, PGN and positions, among whatever else people write.

use super::building::{check_count, play, setup};
use super::words::{Line, is_disc_count, moves_in, stated_mover};
use crate::games::reversi::{Reversi, Side};
use crate::play::{Game, Record};
use crate::words::{Choice, Result, msg};

#[derive(Default)]
struct Reader {
    games: Vec<Record<Reversi>>,
    /// Further moves may belong to the last of `games`.
    is_open: bool,
    /// The players that tags have named for the next game.
    names: [String; 2],
    /// The squares of a position whose end, or whose mover, is on a line to come.
    squares: String,
    follows_blank: bool,
    in_comment: bool,
}

pub fn read(text: &str) -> Result<Vec<Record<Reversi>>> {
    let mut reader = Reader::default();
    for (index, line) in text.lines().enumerate() {
        reader.line(line.trim()).map_err(|cause| cause.at(msg!("line {}", index + 1)))?;
        reader.follows_blank = line.trim().is_empty();
    }
    reader.end_position("")?;
    Ok(reader.games)
}

/// The board symbols that a line starts with, leaving out row numbers and rules, and the rest.
fn symbols_in(line: &str) -> (String, &str) {
    let (mut symbols, mut rest, mut previous) = (String::new(), line, 0);
    while symbols.len() < 64 && !rest.is_empty() {
        let (word, more) = rest.split_once(char::is_whitespace).unwrap_or((rest, ""));
        let word = word.trim_matches('|');
        let length = word.find(|c: char| Side::of_symbol(c).is_none()).unwrap_or(word.len());
        // One letter after a run of squares says who moves, even if a square is missing.
        if length == 1 && previous > 1 {
            break;
        } else if length == word.len() || symbols.len() + length >= 64 {
            symbols += &word[..length];
        } else if word.parse::<u8>().is_err() {
            break;
        }
        (rest, previous) = (more, length);
    }
    (symbols, rest)
}

impl Reader {
    fn line(&mut self, line: &str) -> Result<()> {
        let mut line = line;
        while let Some((tag, rest)) = line.strip_prefix('[').and_then(|tag| tag.split_once("\"]")) {
            let (key, value) = tag.split_once('"').unwrap_or_default();
            self.tag(key.trim(), value)?;
            line = rest.trim();
        }
        let line = self.without_comments(line);
        let line = line.trim();
        let after_label =
            line.split_once(':').filter(|(label, _)| label.chars().all(char::is_alphabetic));
        let (symbols, rest) = symbols_in(after_label.map_or(line, |(_, rest)| rest));
        let has_discs = symbols.contains(|c: char| c != '-' && c != '.');
        if symbols.len() == 8 && rest.is_empty() && self.squares.len() < 64 {
            self.squares += &symbols;
        } else if symbols.len() > 32 && has_discs {
            self.squares = symbols;
            // Problem files go on after a semicolon with the values of moves.
            let rest = if self.squares.len() > 64 && line.contains(';') {
                ""
            } else {
                rest.split(';').next().unwrap_or_default()
            };
            if self.squares.len() != 64 || !rest.trim().is_empty() {
                let rest = self.end_position(rest)?;
                self.moves(moves_in(rest))?;
            }
        } else if !line.is_empty() {
            let rest = self.end_position(line)?;
            self.moves(moves_in(rest))?;
        }
        Ok(())
    }

    fn tag(&mut self, key: &str, value: &str) -> Result<()> {
        if self.games.last().is_some_and(|game| !game.line().is_empty()) {
            self.is_open = false;
        }
        match (key.to_lowercase().as_str(), Side::from_name(key)) {
            ("fen" | "position", _) => self.begin(value.parse()?)?,
            (_, Ok(side)) => self.names[side as usize] = value.to_owned(),
            _ => {}
        }
        Ok(())
    }

    /// PGN's comments are in braces, and may run across lines.
    fn without_comments(&mut self, line: &str) -> String {
        let keep = |c: char| {
            let was_comment = self.in_comment || c == '{';
            self.in_comment = was_comment && c != '}';
            if was_comment { ' ' } else { c }
        };
        line.chars().map(keep).collect()
    }

    /// Begins a game from the squares read so far, with `text` to say who moves, and gives back
    /// what is left of it. A few dashes were only a rule across the page.
    fn end_position<'a>(&mut self, text: &'a str) -> Result<&'a str> {
        let squares = std::mem::take(&mut self.squares);
        if squares.len() < 32 || squares.chars().all(|c| c == '-') {
            return Ok(text);
        }
        let (turn, rest) = match (squares.len(), stated_mover(text)) {
            (65, _) => ("", text),
            (_, Some((side, rest))) => (side.name(), rest),
            // A count names both sides, so the mover has to come on a later line.
            (64, None) if is_disc_count(text) => {
                self.squares = squares;
                return Ok("");
            }
            _ => text.trim().split_once(char::is_whitespace).unwrap_or((text.trim(), "")),
        };
        self.begin(format!("{squares} {turn}").parse()?)?;
        Ok(rest)
    }

    fn begin(&mut self, position: Reversi) -> Result<()> {
        self.games.push(Record::new(setup(position, &std::mem::take(&mut self.names))));
        self.is_open = true;
        check_count(self.games.len())
    }

    fn moves(&mut self, line: Line) -> Result<()> {
        let current = self.games.last().filter(|_| self.is_open);
        // Two dashes on a line of their own may be just that.
        if line.moves == ["--"] && !current.is_some_and(|game| game.now().must_pass()) {
            return Ok(());
        }
        if current.is_some_and(|game| !game.line().is_empty() && self.is_fresh_start(game, &line)) {
            self.is_open = false;
        }
        for written in line.moves {
            if !self.is_open || self.games.last().is_some_and(|game| game.now().is_over()) {
                self.begin(Reversi::START)?;
            }
            let number = self.games.len();
            play(&mut self.games[number - 1], written)
                .map_err(|cause| cause.at(msg!("game {}", number)))?;
        }
        Ok(())
    }

    /// A line begins another game if it is numbered 1, or plays further from the start than from
    /// where `game` stands. One move alone is taken for a slip, unless a blank line sets it apart.
    fn is_fresh_start(&self, game: &Record<Reversi>, line: &Line) -> bool {
        let reach = |position: Reversi| {
            let mut trial = Record::new(setup(position, &Default::default()));
            line.moves.iter().take_while(|written| play(&mut trial, written).is_ok()).count()
        };
        match line.number {
            Some(number) => number == 1 && !line.moves.is_empty(),
            None => {
                reach(Reversi::START) > reach(*game.now()).max(usize::from(!self.follows_blank))
            }
        }
    }
}
