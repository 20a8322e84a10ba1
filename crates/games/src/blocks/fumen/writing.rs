//! Writes pages as a fumen of version 115.

use super::digits::push;
use super::page::{CELLS, anchor, index_of};
use super::{HAS_COMMENT, NO_CHANGE, Page, TURNS, USUAL_COLOURS, colour_of, comments};
use crate::blocks::Brick;

pub fn write(pages: &[Page]) -> String {
    let (mut text, mut unchanged) = ("v115@".to_owned(), 0);
    let earlier: Vec<Page> =
        [Page::default()].into_iter().chain(pages.iter().map(Page::following)).collect();
    let pairs: Vec<(&Page, &Page)> = earlier.iter().zip(pages).collect();
    for (index, (before, page)) in pairs.iter().enumerate() {
        if unchanged > 0 {
            unchanged -= 1;
        } else {
            write_field(&mut text, before, page);
            if before.cells == page.cells {
                let later = pairs[index + 1..].iter().take(63);
                unchanged = later.take_while(|(before, page)| before.cells == page.cells).count();
                push(&mut text, unchanged, 1);
            }
        }
        let has_comment = page.comment != before.comment;
        let flags = page.flags
            + USUAL_COLOURS * usize::from(index == 0)
            + HAS_COMMENT * usize::from(has_comment);
        let piece = page.piece.map_or(0, |piece| {
            let ((x, y), turns) = (anchor(piece), usize::from(TURNS[usize::from(piece.turns)]));
            colour_of(Some(Brick::Of(piece.kind)))
                + 8 * turns
                + 32 * index_of(x as usize, y as usize)
        });
        push(&mut text, piece + 32 * CELLS * flags, 3);
        if has_comment {
            write_comment(&mut text, &comments::escaped(&page.comment));
        }
    }
    text
}

fn write_field(text: &mut String, before: &Page, page: &Page) {
    let change =
        |index: usize| NO_CHANGE + colour_of(page.cells[index]) - colour_of(before.cells[index]);
    for run in (0..CELLS).map(change).collect::<Vec<usize>>().chunk_by(usize::eq) {
        push(text, run[0] * CELLS + run.len() - 1, 2);
    }
}

fn write_comment(text: &mut String, escaped: &str) {
    push(text, escaped.len(), 2);
    for four in escaped.as_bytes().chunks(4) {
        push(
            text,
            four.iter().rev().fold(0, |number, byte| 96 * number + usize::from(byte - b' ')),
            5,
        );
    }
}
