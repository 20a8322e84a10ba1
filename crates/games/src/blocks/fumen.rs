//! The field on the first page of a fumen, which is how players share diagrams.

use brav_core::words::{Result, msg};
use percent_encoding::percent_decode_str;

const COLUMNS: usize = 10;
/// A page has 23 rows from the top down, and below them one of garbage that is yet to rise.
const ROWS: usize = 23;
const CELLS: usize = COLUMNS * (ROWS + 1);
const DIGITS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
/// What each colour's number stands for, as a well is written.
const COLOURS: &str = ".ILOZTJS#";
/// A run gives its cells' change of colour from the page before, with this added.
const NO_CHANGE: usize = 8;

/// The version and the data of the fumen in a text, which may be a link.
fn parts(text: &str) -> Option<(String, String)> {
    let text = percent_decode_str(text).decode_utf8_lossy();
    let (before, data) = text.split_once('@')?;
    let version = before.get(before.len().checked_sub(4)?..)?.strip_prefix(['v', 'm', 'd'])?;
    version.parse::<u8>().ok().map(|_| (version.to_owned(), data.to_owned()))
}

/// The rows of the field from the highest filled one down, or `None` if the text has no fumen.
pub fn first_field(text: &str) -> Option<Result<String>> {
    let (version, data) = parts(text)?;
    Some(match version.as_str() {
        "115" => rows(&data),
        _ => {
            Err(msg!("only a fumen of version 115 can be read, and this is of version {}", version))
        }
    })
}

fn rows(data: &str) -> Result<String> {
    // Question marks and line ends only break a long fumen up.
    let mut letters =
        (1..).zip(data.chars()).filter(|(_, letter)| *letter != '?' && !letter.is_whitespace());
    let mut cells = String::new();
    while cells.len() < CELLS {
        let ((place, low), (_, high)) =
            letters.next().zip(letters.next()).ok_or_else(|| msg!("the fumen is cut short"))?;
        let run = DIGITS.find(low).zip(DIGITS.find(high)).and_then(|(low, high)| {
            let number = low + DIGITS.len() * high;
            let colour = COLOURS.chars().nth((number / CELLS).checked_sub(NO_CHANGE)?)?;
            Some(vec![colour; number % CELLS + 1]).filter(|run| cells.len() + run.len() <= CELLS)
        });
        cells.extend(
            run.ok_or_else(|| msg!("the fumen is damaged at letter {} after its @", place))?,
        );
    }
    let rows = (0..ROWS).map(|row| &cells[row * COLUMNS..][..COLUMNS]);
    Ok(rows.skip_while(|row| row.chars().all(|cell| cell == '.')).collect::<Vec<_>>().join("\n"))
}
