//! Numbers as people type and read them.

use std::cmp::Ordering;
use std::fmt::Display;
use std::ops::Neg;

use chrono::{Datelike, NaiveDate};

use super::{Message, Result, excerpt, msg};

pub fn parse_number(text: &str) -> Result<usize> {
    text.trim()
        .parse::<u32>()
        .map(|number| number as usize)
        .map_err(|_| msg!("“{}” is not a whole number", excerpt(text)))
}

/// Reads two numbers, as in `30x16` or `3,4`.
pub fn parse_pair(text: &str) -> Result<[usize; 2]> {
    let (first, second) = text
        .split_once(['x', 'X', '×', ',', '.'])
        .ok_or_else(|| msg!("“{}” is not two numbers, like 30x16 or 3,4", excerpt(text)))?;
    Ok([parse_number(first)?, parse_number(second)?])
}

/// The number of the cell that was written `x,y`, counting by rows.
pub fn cell_at([x, y]: [usize; 2], [width, height]: [usize; 2]) -> Result<usize> {
    let refusal =
        || msg!("{},{} is off a board of {}×{}, whose cells count from 0", x, y, width, height);
    (x < width && y < height).then(|| y * width + x).ok_or_else(refusal)
}

/// A margin or a change, with its sign.
pub fn signed<N: Copy + Default + Display + Neg<Output = N> + PartialOrd>(number: N) -> String {
    match number.partial_cmp(&N::default()) {
        Some(Ordering::Greater) => format!("+{number}"),
        Some(Ordering::Less) => format!("−{}", -number),
        _ => "0".into(),
    }
}

/// Writes a date. Each catalogue puts the year, the month and the day in its own order.
pub fn written_date(day: NaiveDate) -> Message {
    msg!("{}-{}-{}", day.year(), day.format("%m"), day.format("%d"))
}
