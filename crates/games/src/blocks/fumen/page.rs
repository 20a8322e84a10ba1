//! One page of a fumen: a field, a piece in it, and a comment.

use brav_core::play::Dealt;
use brav_core::words::{Result, msg};

use super::{DOES_NOT_LOCK, MIRRORS, Quiz, RISES};
use crate::blocks::{Brick, Kind, Mode, Piece, Playfield, Rules, Scene, Setup, WIDTH, Well};

/// A page has 23 rows, and below them one of garbage that is yet to rise.
pub const ROWS: usize = 23;
pub(super) const CELLS: usize = WIDTH * (ROWS + 1);

#[derive(Clone, Debug, PartialEq)]
pub struct Page {
    /// The cells by rows from the top.
    pub(super) cells: [Option<Brick>; CELLS],
    pub(super) piece: Option<Piece>,
    /// What happens as the page is turned.
    pub(super) flags: usize,
    pub(super) comment: String,
}

impl Default for Page {
    fn default() -> Self {
        Self { cells: [None; CELLS], piece: None, flags: 0, comment: String::new() }
    }
}

/// Each cell's x and y, which counts from the bottom as in a well.
pub(super) fn places() -> impl Iterator<Item = (usize, usize)> {
    (0..ROWS).flat_map(|y| (0..WIDTH).map(move |x| (x, y)))
}

pub(super) fn index_of(x: usize, y: usize) -> usize {
    (ROWS - 1 - y) * WIDTH + x
}

/// The cell by which a fumen places a piece. Pieces that look the same share it, whatever their turns.
pub(super) fn anchor(piece: Piece) -> (i8, i8) {
    // The footprint is sorted by x, and then by y.
    match (piece.kind, piece.turns % 2) {
        (Kind::T | Kind::J | Kind::L, _) => piece.cells()[1],
        (Kind::I, 0) | (Kind::O, _) | (Kind::Z, 1) => piece.footprint()[1],
        (Kind::S, 1) => piece.footprint()[3],
        _ => piece.footprint()[2],
    }
}

impl Page {
    pub fn get(&self, x: usize, y: usize) -> Option<Brick> {
        self.cells[index_of(x, y)]
    }

    pub fn set(&mut self, x: usize, y: usize, brick: Option<Brick>) {
        self.cells[index_of(x, y)] = brick;
    }

    pub fn piece(&self) -> Option<Piece> {
        self.piece
    }

    /// Makes a piece the page's own, unless it lies off the page.
    pub fn lay(&mut self, piece: Option<Piece>) {
        let is_inside = |(x, y): &(i8, i8)| (*x as usize) < WIDTH && (*y as usize) < ROWS;
        self.piece = piece.filter(|piece| piece.cells().iter().all(is_inside));
    }

    pub fn quiz(&self) -> Option<Quiz> {
        Quiz::split(&self.comment).0
    }

    /// The comment, without any quiz.
    pub fn words(&self) -> &str {
        Quiz::split(&self.comment).1
    }

    pub fn set_quiz(&mut self, quiz: Quiz) {
        self.comment = match self.words() {
            words if quiz == Quiz::default() => words.to_owned(),
            "" => quiz.to_string(),
            words => format!("{quiz};{words}"),
        };
    }

    /// The next page, where the fumen says nothing of it.
    pub(super) fn following(&self) -> Self {
        let mut next = Self { piece: None, flags: 0, ..self.clone() };
        if self.flags & DOES_NOT_LOCK != 0 {
            return next;
        }
        if let Some(piece) = self.piece {
            piece
                .cells()
                .iter()
                .for_each(|(x, y)| next.set(*x as usize, *y as usize, Some(Brick::Of(piece.kind))));
            if let Some(mut quiz) = next.quiz() {
                quiz.spend(piece.kind);
                next.set_quiz(quiz);
            }
        }
        next.clear_full_rows();
        if self.flags & RISES != 0 {
            next.cells.copy_within(WIDTH.., 0);
            next.cells[ROWS * WIDTH..].fill(None);
        }
        if self.flags & MIRRORS != 0 {
            next.cells.chunks_mut(WIDTH).take(ROWS).for_each(<[_]>::reverse);
        }
        next
    }

    fn clear_full_rows(&mut self) {
        for start in (0..ROWS).map(|row| row * WIDTH) {
            if !self.cells[start..][..WIDTH].contains(&None) {
                self.cells.copy_within(..start, WIDTH);
                self.cells[..WIDTH].fill(None);
            }
        }
    }

    /// The rows from the highest filled one down, as a well is written.
    pub(crate) fn lettered(&self) -> Vec<String> {
        let letter = |cell: &Option<Brick>| match cell {
            Some(Brick::Of(kind)) => kind.letter(),
            Some(Brick::Garbage) => '#',
            None => '.',
        };
        let rows =
            self.cells.chunks(WIDTH).take(ROWS).skip_while(|row| row.iter().all(Option::is_none));
        rows.map(|row| row.iter().map(letter).collect()).collect()
    }

    /// The pieces to come on the first of these `pages`: its quiz, or else those that the pages lay.
    pub fn pieces(pages: &[Self]) -> Quiz {
        let laid =
            pages.iter().filter(|page| page.flags & DOES_NOT_LOCK == 0).filter_map(Self::piece);
        let of_pages = || Quiz { held: None, pieces: laid.map(|piece| piece.kind).collect() };
        pages[0].quiz().unwrap_or_else(of_pages)
    }

    /// Practice from the first of these `pages`, without its full rows. The code gives the pieces
    /// that follow those of the pages.
    pub fn practice(pages: &[Self], dealt: Dealt) -> Result<Setup> {
        let (mut page, Quiz { held, pieces }) = (pages[0].clone(), Self::pieces(pages));
        page.clear_full_rows();
        let well = Well::from_lettered(&page.lettered().join("\n"))?;
        let start = Setup::new(Rules::Modern, Mode::Practice, dealt);
        let piece = pieces.first().copied().unwrap_or(start.dealt_piece(0));
        let scene = Scene { well, piece, held, queue: pieces.into_iter().collect(), drawn: 1 };
        let start = Setup { scene: Some(scene), ..start };
        match Playfield::new(start).is_over() {
            true => Err(msg!("The first piece has no room to appear.")),
            false => Ok(start),
        }
    }
}
