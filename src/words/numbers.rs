//! Numbers as people type them.

use super::{Result, excerpt, msg};

pub fn parse_number(text: &str) -> Result<usize> {
    text.trim()
        .parse::<u32>()
        .map(|number| number as usize)
        .map_err(|_| msg!("“{}” is not a whole number", excerpt(text)))
}

/// Two numbers, as in `30x16` or `3,4`.
pub fn parse_pair(text: &str) -> Result<[usize; 2]> {
    let (first, second) = text
        .split_once(['x', 'X', '×', ',', '.'])
        .ok_or_else(|| msg!("“{}” is not two numbers, like 30x16 or 3,4", excerpt(text)))?;
    Ok([parse_number(first)?, parse_number(second)?])
}
