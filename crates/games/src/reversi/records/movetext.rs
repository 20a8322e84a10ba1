//! The moves of a game in PGN with its variations and comments, to be read or written.

use brav_core::play::{Record, Variations};
use brav_core::words::{excerpt, msg};

use super::diagram::plain;
use super::tree::TreeBuilder;
use super::words::moves_in;
use crate::reversi::{Move, Reversi};

/// PGN keeps its lines under 80 characters.
const LONGEST_LINE: usize = 79;
/// A game with more pieces than this is far past the limits of a tree.
const MOST_PIECES: usize = 50_000;

enum Piece {
    Moves(String),
    Comment(String),
    Open,
    Close,
}

/// What has been read of a game below its tags.
#[derive(Default)]
pub struct Movetext {
    pieces: Vec<Piece>,
}

impl Movetext {
    fn push(&mut self, piece: Piece) {
        if self.pieces.len() <= MOST_PIECES {
            self.pieces.push(piece);
        }
    }

    pub fn add_to_moves(&mut self, character: char) {
        match self.pieces.last_mut() {
            Some(Piece::Moves(text)) => text.push(character),
            _ => self.push(Piece::Moves(character.into())),
        }
    }

    pub fn add_to_comment(&mut self, character: char) {
        match self.pieces.last_mut() {
            Some(Piece::Comment(text)) => text.push(character),
            _ => self.push(Piece::Comment(character.into())),
        }
    }

    pub fn open(&mut self) {
        self.push(Piece::Open);
    }

    pub fn close(&mut self) {
        self.push(Piece::Close);
    }

    pub fn has_notes(&self) -> bool {
        self.pieces.iter().any(|piece| !matches!(piece, Piece::Moves(_)))
    }

    pub fn build(&self, builder: &mut TreeBuilder) {
        let mut depth = 0_usize;
        for piece in &self.pieces {
            match piece {
                Piece::Moves(text) => {
                    let line = moves_in(text);
                    // The words among the game's own moves have had their warning.
                    match line.spare.first().filter(|_| depth > 0) {
                        Some(word) => builder.give_up(msg!("“{}” is not a move", excerpt(word))),
                        None => line.moves.iter().for_each(|written| builder.play(written.parse())),
                    }
                }
                Piece::Comment(text) => builder.comment(text),
                Piece::Open => {
                    depth += 1;
                    builder.open_instead()
                }
                Piece::Close => {
                    depth = depth.saturating_sub(1);
                    builder.close()
                }
            }
        }
        if self.pieces.len() > MOST_PIECES {
            builder.give_up(msg!("it has more than {} parts", MOST_PIECES));
        }
    }
}

/// The game's moves without their passes, with its variations and comments, and then the result.
pub fn written(record: &Record<Reversi>, result: &str) -> String {
    let played = record.played();
    let line = played.strip_suffix(&[Move::Pass]).unwrap_or(played);
    let mut tree = record.notes.around(line);
    let beyond = tree.add(line).take_branches();
    let mut writer = Writer::default();
    writer.comment(tree.comment());
    writer.line(tree.branches(), 0);
    // A variation replaces a move, so one that goes on from the game's end repeats the last.
    let discs = line.iter().filter_map(|played| played.square()).count();
    for branch in beyond.chunks(1) {
        writer.open();
        if let Some(last) = line.last() {
            writer.play(*last, discs - 1);
        }
        writer.line(branch, discs);
        writer.close();
    }
    writer.word(result);
    writer.text + "\n"
}

#[derive(Default)]
struct Writer {
    text: String,
    column: usize,
    /// The last word was a move, so an answer to it needs no number.
    follows_move: bool,
}

impl Writer {
    fn word(&mut self, word: &str) {
        let length = word.chars().count();
        if self.column > 0 && self.column + 1 + length > LONGEST_LINE {
            self.end_line();
        } else if self.column > 0 {
            self.text.push(' ');
            self.column += 1;
        }
        self.text += word;
        (self.column, self.follows_move) = (self.column + length, false);
    }

    fn end_line(&mut self) {
        self.text.push('\n');
        self.column = 0;
    }

    fn open(&mut self) {
        self.word("(");
    }

    fn close(&mut self) {
        self.word(")");
    }

    /// Writes a move that follows so many `discs`.
    fn play(&mut self, played: Move, discs: usize) {
        let Move::Place(square) = played else { return };
        let number = discs / 2 + 1;
        self.word(&match (discs % 2, self.follows_move) {
            (0, _) => format!("{number}. {square}"),
            (_, false) => format!("{number}... {square}"),
            (_, true) => square.to_string(),
        });
        self.follows_move = true;
    }

    /// PGN cannot escape a closing brace, so a comment that has one takes the rest of a line instead.
    fn comment(&mut self, text: &str) {
        if plain(text).contains('}') {
            self.word(&format!("; {text}"));
            self.end_line();
        } else if !text.is_empty() {
            format!("{{{text}}}").split(' ').for_each(|word| self.word(word));
        }
    }

    /// Writes the first of these branches to its end, with the others as variations.
    fn line(&mut self, mut branches: &[(Move, Variations<Move>)], mut discs: usize) {
        while let [(played, next), others @ ..] = branches {
            self.play(*played, discs);
            self.comment(next.comment());
            for other in others.chunks(1) {
                self.open();
                self.line(other, discs);
                self.close();
            }
            branches = next.branches();
            discs += usize::from(played.square().is_some());
        }
    }
}
