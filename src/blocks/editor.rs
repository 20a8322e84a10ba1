//! The editor of a well and its queue, which holds the pages of a fumen.

use std::ops::Range;

use brav_core::play::Dealt;
use brav_core::words::{Message, Result, joined, msg, printable};
use brav_games::blocks::fumen::{self, Page, Quiz};
use brav_games::blocks::{Brick, Kind, Queue, Setup, VISIBLE_ROWS, WIDTH};

use super::view::{brick_view, kind_view};
use crate::shell::{Rows, View, straight_line};
use crate::ui::{self, BrickLook, PieceKind};

/// This many strokes can be undone.
const MOST_STROKES: usize = 200;

pub struct Editor {
    pages: Vec<Page>,
    shown: usize,
    /// The start of the game that the pages belong with. They are kept while it is on the table.
    pub game: Option<Setup>,
    /// For each stroke or paste, the pages that it changed, and those that stood there before.
    earlier: Vec<(Range<usize>, Vec<Page>)>,
    /// What is wrong with the pieces as they are typed.
    mistake: Option<Message>,
    /// Counts the times that the pieces have changed other than by typing.
    loads: i32,
    cells: Rows<ui::Brick>,
}

impl Default for Editor {
    fn default() -> Self {
        let pages = vec![Page::default()];
        Self {
            pages,
            shown: 0,
            game: None,
            earlier: Vec::new(),
            mistake: None,
            loads: 0,
            cells: Rows::default(),
        }
    }
}

/// The editor counts its cells by rows from the top.
fn place_of(cell: usize) -> (usize, usize) {
    (cell % WIDTH, VISIBLE_ROWS - 1 - cell / WIDTH)
}

impl Editor {
    pub fn load(&mut self, pages: Vec<Page>, game: Setup) {
        (self.pages, self.game, self.earlier) = (pages, Some(game), Vec::new());
        self.turn_to(0);
    }

    /// Replaces all the pages, in a way that can be undone.
    pub fn paste(&mut self, pages: Vec<Page>, game: Setup) {
        let before = std::mem::replace(&mut self.pages, pages);
        self.remember_pages(0..self.pages.len(), before);
        self.game = Some(game);
        self.turn_to(0);
    }

    /// Puts the typed pieces back as the page has them.
    pub fn reset_pieces(&mut self) {
        self.turn_to(self.shown as i32);
    }

    pub fn turn_to(&mut self, page: i32) {
        self.shown = (page.max(0) as usize).min(self.pages.len() - 1);
        (self.mistake, self.loads) = (None, self.loads.wrapping_add(1));
    }

    pub fn fumen(&self) -> String {
        fumen::write(&self.pages)
    }

    /// A drag is undone as one stroke.
    pub fn paint(&mut self, cell: i32, kind: PieceKind) {
        self.remember();
        self.stroke(cell, cell, kind);
    }

    /// Fills the cells on the straight way from one to another.
    pub fn stroke(&mut self, from: i32, to: i32, kind: PieceKind) {
        let cell =
            |cell: i32| usize::try_from(cell).ok().filter(|cell| *cell < WIDTH * VISIBLE_ROWS);
        let Some((from, to)) = cell(from).zip(cell(to)) else { return };
        let mut bricks = Kind::ALL.map(Brick::Of).into_iter().chain([Brick::Garbage]);
        let (brick, page) =
            (bricks.find(|brick| brick_view(*brick) == kind), &mut self.pages[self.shown]);
        for (x, y) in straight_line(from, to, WIDTH).map(place_of) {
            page.set(x, y, brick);
            // A brick cannot share a cell with the page's piece.
            page.lay(
                page.piece().filter(|piece| {
                    brick.is_none() || !piece.cells().contains(&(x as i8, y as i8))
                }),
            );
        }
    }

    pub fn replace_page(&mut self, page: Page) {
        self.remember();
        self.pages[self.shown] = page;
        self.reset_pieces();
    }

    fn remember(&mut self) {
        self.remember_pages(self.shown..self.shown + 1, vec![self.pages[self.shown].clone()]);
    }

    fn remember_pages(&mut self, changed: Range<usize>, before: Vec<Page>) {
        self.earlier.push((changed, before));
        self.earlier.drain(..self.earlier.len().saturating_sub(MOST_STROKES));
    }

    pub fn undo(&mut self) {
        if let Some((changed, before)) = self.earlier.pop() {
            self.pages.splice(changed.clone(), before);
            self.turn_to(changed.start as i32);
        }
    }

    pub fn type_pieces(&mut self, held: &str, queue: &str) {
        let read = || {
            let held: Queue = held.parse().map_err(|cause: Message| cause.at(msg!("Hold")))?;
            let queue: Queue = queue.parse().map_err(|cause: Message| cause.at(msg!("Queue")))?;
            match held.len() {
                0 | 1 => Ok(Quiz { held: held.first().copied(), pieces: queue.to_vec() }),
                _ => Err(msg!("Only one piece can be held.")),
            }
        };
        self.mistake = read().map(|quiz| self.pages[self.shown].set_quiz(quiz)).err();
    }

    /// Refuses pieces that are mistyped, since the pages then hold only some of them.
    pub fn check(&self) -> Result<()> {
        self.mistake.clone().map_or(Ok(()), Err)
    }

    pub fn practice(&self) -> Result<Setup> {
        self.check()?;
        Page::practice(&self.pages[self.shown..], Dealt::random())
    }

    pub fn draw(&self, view: &View) {
        let (adapter, page) = (view.adapter::<ui::BlocksEditor>(), &self.pages[self.shown]);
        let cell = |cell: usize| {
            let (x, y) = place_of(cell);
            match page.piece().filter(|piece| piece.cells().contains(&(x as i8, y as i8))) {
                Some(piece) => ui::Brick { kind: kind_view(piece.kind), look: BrickLook::Ghost },
                None => ui::Brick {
                    kind: page.get(x, y).map_or(PieceKind::None, brick_view),
                    look: BrickLook::Solid,
                },
            }
        };
        let Quiz { held, pieces } = Page::pieces(&self.pages[self.shown..]);
        let letters = |kinds: &[Kind]| {
            joined(kinds.iter().take(Queue::LONGEST).map(|kind| kind.letter()), "")
        };
        adapter.set_cells(self.cells.showing((0..WIDTH * VISIBLE_ROWS).map(cell)));
        adapter.set_pieces(ui::TypedPieces {
            held: letters(held.as_slice()).into(),
            queue: letters(&pieces).into(),
        });
        adapter.set_loads(self.loads);
        adapter.set_page(self.shown as i32);
        adapter.set_pages(self.pages.len() as i32);
        adapter.set_comment(printable(page.words()).into());
        adapter.set_can_undo(!self.earlier.is_empty());
        adapter.set_mistake(view.sentence(self.mistake.as_ref()));
    }
}
