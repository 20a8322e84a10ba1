//! The fumen, in which players share diagrams. It has pages, and each says how it differs from the last.
//!
//! The `fumen` crate does unchecked arithmetic on its input and names no place, so it is not used.

mod comments;
mod digits;
mod page;
mod reading;
mod writing;

use brav_core::play::Record;
pub use comments::Quiz;
pub use page::{Page, ROWS};
pub use reading::{pages, read};
pub use writing::write;

use super::{Blocks, Brick, Kind, PREVIEWS, Playfield, Well};

pub const MOST_PAGES: usize = 1000;
/// What each colour's number stands for. Colour 0 is an empty cell.
const COLOURS: [Option<Brick>; 9] = [
    None,
    Some(Brick::Of(Kind::I)),
    Some(Brick::Of(Kind::L)),
    Some(Brick::Of(Kind::O)),
    Some(Brick::Of(Kind::Z)),
    Some(Brick::Of(Kind::T)),
    Some(Brick::Of(Kind::J)),
    Some(Brick::Of(Kind::S)),
    Some(Brick::Garbage),
];
/// A run gives its cells' change of colour from the page before, with this added.
const NO_CHANGE: usize = 8;
/// A fumen's number for each count of quarter turns, which is also the other way round.
const TURNS: [u8; 4] = [2, 1, 0, 3];

/// The bits of a page's flags.
const RISES: usize = 1;
const MIRRORS: usize = 2;
const USUAL_COLOURS: usize = 4;
const HAS_COMMENT: usize = 8;
const DOES_NOT_LOCK: usize = 16;

fn colour_of(brick: Option<Brick>) -> usize {
    COLOURS.iter().position(|colour| *colour == brick).unwrap_or_default()
}

/// A game with no clock as a quiz: a page for each piece that was laid, and one for the well after them.
pub fn pages_of(record: &Record<Blocks>) -> Vec<Page> {
    let mut fields: Vec<Playfield> = Vec::new();
    for game in record.states().take(record.played().len() + 1) {
        if fields.last().is_none_or(|last| last.pieces < game.own().pieces) {
            fields.push(game.own().clone());
        }
    }
    let fields = &fields[fields.len().saturating_sub(MOST_PAGES)..];
    let (first, now) = (&fields[0], record.now().own());
    let seen = (now.drawn - first.drawn) as usize + if now.is_modern() { PREVIEWS } else { 0 };
    let mut pages = vec![Page::of(first, seen.max(first.queued()))];
    for field in &fields[1..] {
        let last = pages.last_mut().expect("there is a first page");
        last.lay(field.landing.map(|landing| landing.piece));
        let next = last.following().with_well(&field.well);
        pages.push(next);
    }
    pages
}

impl Page {
    /// The well of a game, with the piece in play and so many of those that follow it.
    pub fn of(field: &Playfield, coming: usize) -> Self {
        let in_play = field.piece().map(|piece| piece.kind);
        let mut page = Self::default().with_well(&field.well);
        page.set_quiz(Quiz {
            held: field.held,
            pieces: in_play.into_iter().chain(field.coming().take(coming)).collect(),
        });
        page
    }

    fn with_well(mut self, well: &Well) -> Self {
        for (x, y) in page::places() {
            self.set(x, y, well.brick_at(x, y));
        }
        self
    }
}
