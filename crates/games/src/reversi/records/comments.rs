//! Splits a line into the game and what is said beside it: comments and variations.

use super::diagram::plain;
use super::movetext::Movetext;
use super::words::moves_in;
use crate::reversi::Move;

#[derive(Default)]
pub struct Comments {
    /// The text has tags, so its signs mean what they do in PGN.
    is_pgn: bool,
    /// Comments in braces, like variations, may run across lines.
    in_braces: bool,
    variations: usize,
    /// What stands below the latest tags, in order.
    pub movetext: Movetext,
}

fn starts_with_square(text: &str) -> bool {
    text.trim_start().get(..2).is_some_and(|start| matches!(start.parse(), Ok(Move::Place(_))))
}

fn starts_with_number(text: &str) -> bool {
    let text = text.trim_start();
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
    rest.len() < text.len() && rest.starts_with(['.', '…'])
}

/// Whether the text starts with a mark with which scripts and problem files begin a comment. `#2`
/// is only a number.
fn starts_with_mark(text: &str) -> bool {
    let rest = ["#", "%", "//"].iter().find_map(|mark| text.strip_prefix(mark));
    rest.is_some_and(|rest| !rest.starts_with(|c: char| c.is_ascii_digit()))
}

impl Comments {
    /// A tag shows that any variation before it was left unclosed.
    pub fn note_tag(&mut self) {
        (self.is_pgn, self.variations) = (true, 0);
    }

    pub fn is_pgn(&self) -> bool {
        self.is_pgn
    }

    pub fn are_open(&self) -> bool {
        self.in_braces
    }

    /// The game's part of the line, and the rest. Outside PGN, brackets may hold the game itself
    /// and semicolons may part its moves. `has_moves` says whether the game has any on earlier lines.
    pub fn split(&mut self, written: &str, has_moves: bool) -> (String, String) {
        let line = &plain(written);
        let (mut kept, mut aside) = (String::new(), String::new());
        let is_numbered = starts_with_number(line);
        let follows_moves = line.split_once('(').is_some_and(|(before, _)| {
            let before = moves_in(before);
            before.is_firm && !before.moves.is_empty()
        });
        let mut characters = line.char_indices().zip(written.chars());
        while let Some(((at, character), as_written)) = characters.next() {
            let rest = &line[at + character.len_utf8()..];
            let leads_to_move = || starts_with_number(rest) || starts_with_square(rest);
            let ends_line = match character {
                _ if self.in_braces => false,
                ';' => self.is_pgn || at == 0 || (is_numbered && !leads_to_move()),
                _ => {
                    starts_with_mark(&line[at..]) && (at == 0 || line[..at].ends_with([' ', '\t']))
                }
            };
            if ends_line {
                aside += &line[at..];
                let comment = characters.map(|(_, as_written)| as_written);
                let comment = comment.skip(usize::from(character == '/')).chain([' ']);
                comment.filter(|_| self.is_pgn).for_each(|each| self.movetext.add_to_comment(each));
                return (kept, aside);
            }
            self.note(character, as_written);
            match character {
                _ if self.in_braces => self.in_braces = character != '}',
                '{' => self.in_braces = true,
                '(' if self.variations > 0 => self.variations += 1,
                '(' if self.is_pgn
                    || (has_moves && starts_with_number(rest))
                    || (is_numbered && leads_to_move())
                    || (follows_moves
                        && rest.split('(').next().is_some_and(|it| it.contains(')'))) =>
                {
                    self.variations = 1
                }
                ')' if self.variations > 0 => self.variations -= 1,
                _ if self.variations > 0 => {}
                _ => {
                    kept.push(character);
                    continue;
                }
            }
            kept.push(' ');
            aside.push(character);
        }
        self.note(' ', ' ');
        (kept, aside)
    }

    /// Adds a character of PGN to the movetext. A comment keeps it as it was written.
    fn note(&mut self, character: char, as_written: char) {
        match character {
            _ if !self.is_pgn => {}
            '}' if self.in_braces => self.movetext.add_to_comment(' '),
            _ if self.in_braces => self.movetext.add_to_comment(as_written),
            '{' => {}
            '(' => self.movetext.open(),
            ')' => self.movetext.close(),
            _ => self.movetext.add_to_moves(character),
        }
    }
}
