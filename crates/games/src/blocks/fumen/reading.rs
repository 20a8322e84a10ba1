//! Reads the pages of a fumen of version 115.

use brav_core::words::{Result, msg};
use percent_encoding::percent_decode_str;

use super::digits::Digits;
use super::page::{CELLS, anchor};
use super::{
    COLOURS, HAS_COMMENT, MOST_PAGES, NO_CHANGE, Page, ROWS, TURNS, USUAL_COLOURS, colour_of,
    comments,
};
use crate::blocks::{Brick, Piece, WIDTH};

/// All the pages of the fumen in a text, or `None` if it has no fumen.
pub fn read(text: &str) -> Option<Result<Vec<Page>>> {
    let numbered = (1..).zip(pages(text)?).map(|(number, page)| match number {
        1 => page,
        ..=MOST_PAGES => page.map_err(|cause| cause.at(msg!("page {}", number))),
        _ => Err(msg!("the fumen has too many pages: the limit is {}", MOST_PAGES)),
    });
    Some(numbered.collect())
}

/// The pages one by one, of which there is at least one. The text may be a link.
pub fn pages(text: &str) -> Option<impl Iterator<Item = Result<Page>> + use<>> {
    let text = percent_decode_str(text).decode_utf8_lossy();
    let (version, data) = text.match_indices('@').find_map(|(at, _)| {
        let version = text.get(at.checked_sub(4)?..at)?.strip_prefix(['v', 'm', 'd'])?;
        Some((version.parse::<u8>().ok().filter(|version| *version >= 100)?, &text[at + 1..]))
    })?;
    let mut reader = Reader { digits: Digits::new(data), unchanged: 0 };
    let first = match version {
        115 => reader.page(Page::default()),
        _ => {
            Err(msg!("only a fumen of version 115 can be read, and this is of version {}", version))
        }
    };
    let mut next = Some(first);
    Some(std::iter::from_fn(move || {
        let page = next.take()?;
        next = page
            .as_ref()
            .ok()
            .filter(|_| !reader.digits.is_empty())
            .map(|last| reader.page(last.following()));
        Some(page)
    }))
}

struct Reader {
    digits: Digits,
    /// This many more pages say nothing of their fields.
    unchanged: usize,
}

impl Reader {
    /// Reads how a page differs from what the one before has left.
    fn page(&mut self, mut page: Page) -> Result<Page> {
        match self.unchanged.checked_sub(1) {
            Some(fewer) => self.unchanged = fewer,
            None => self.field(&mut page)?,
        }
        let action = self.digits.number(3)?;
        let (colour, turns, index, flags) =
            (action % 8, action / 8 % 4, action / 32 % CELLS, action / 32 / CELLS);
        if let Some(Brick::Of(kind)) = COLOURS[colour] {
            let shape = Piece { kind, turns: TURNS[turns], x: 0, y: 0 };
            let ((x, y), place) =
                (anchor(shape), [index % WIDTH, index / WIDTH].map(|at| at as i8));
            page.lay(Some(shape.moved(place[0] - x, ROWS as i8 - 1 - place[1] - y)));
            page.piece.ok_or_else(|| self.digits.damaged())?;
        }
        page.flags = (flags % 32) & !(HAS_COMMENT | USUAL_COLOURS);
        if flags & HAS_COMMENT != 0 {
            page.comment = self.comment()?;
        }
        Ok(page)
    }

    fn field(&mut self, page: &mut Page) -> Result<()> {
        let mut done = 0;
        while done < CELLS {
            let run = self.digits.number(2)?;
            let (change, length) = (run / CELLS, run % CELLS + 1);
            for cell in
                page.cells.get_mut(done..done + length).ok_or_else(|| self.digits.damaged())?
            {
                let colour = (colour_of(*cell) + change)
                    .checked_sub(NO_CHANGE)
                    .and_then(|colour| COLOURS.get(colour));
                *cell = *colour.ok_or_else(|| self.digits.damaged())?;
            }
            done += length;
            if (change, length) == (NO_CHANGE, CELLS) {
                self.unchanged = self.digits.number(1)?;
            }
        }
        Ok(())
    }

    /// Five digits hold four characters, each counted from the space in base 96.
    fn comment(&mut self) -> Result<String> {
        let (length, mut text) = (self.digits.number(2)?, String::new());
        while text.len() < length {
            let number = self.digits.number(5)?;
            text.extend(
                (0..4).map(|place| char::from(b' ' + (number / 96_usize.pow(place) % 96) as u8)),
            );
        }
        Ok(comments::unescaped(&text[..length]))
    }
}
