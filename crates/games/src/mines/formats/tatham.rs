//! The game ids of Simon Tatham's Mines, alone, in links and in saves.

use brav_core::words::{Message, Result, excerpt, msg, parse_number, parse_pair};

use super::BoardFile;
use crate::mines::{Grid, Layout};

/// The game id in a text, in lower case. A link holds the id after its `#`, perhaps with escapes.
fn id_in(text: &str) -> String {
    let text: String = text.to_lowercase().split_whitespace().collect();
    let link = text
        .split_once('#')
        .filter(|(page, _)| page.contains('/') || page.ends_with(".html") || page.is_empty());
    let id = link.map_or(text.as_str(), |(_, id)| id);
    id.replace("%3a", ":").replace("%2c", ",").replace("%23", "#")
}

pub fn is_game_id(text: &str) -> bool {
    id_in(text).split_once([':', '#']).is_some_and(|(parameters, _)| {
        parameters.starts_with(|c: char| c.is_ascii_digit())
            && parameters.chars().all(|c| c.is_ascii_alphanumeric())
    })
}

/// Reads an id: `WxH:X,Y,` then `u` or `m` and a bitmap in hexadecimal. A short id leaves out the
/// height of a square board, the first cell, or the `u`.
pub fn read_game_id(text: &str) -> Result<BoardFile> {
    let id = id_in(text);
    let (parameters, description) = id.split_once(':').ok_or_else(|| {
        msg!("a game id is written like 9x9:4,4,m00b7…, and a seed such as 9x9#123 holds no board")
    })?;
    if description.starts_with('r') {
        return Err(msg!(
            "this game of Tatham’s Mines has no board yet, since no cell had been opened"
        ));
    }
    let (width, rest) = leading_number(parameters)?;
    let (height, rest) = rest.strip_prefix('x').map_or(Ok((width, rest)), leading_number)?;
    let mines = rest.strip_prefix('n').map(leading_number).transpose()?;
    let grid = Grid::checked(width, height)?;
    let (first, bitmap) = match description.rsplit_once(',') {
        Some((first, bitmap)) => (Some(grid.at(parse_pair(first)?)?), bitmap),
        None => (None, description),
    };
    let mut board = BoardFile::from(read_bitmap(grid, bitmap)?);
    // Words may stand before a link.
    let words =
        text.split_once('#').and_then(|(page, _)| page.trim().rsplit_once(char::is_whitespace));
    if let Some((words, _)) = words {
        board.skipped.push_text(words, msg!("line {}", 1));
    }
    let laid = board.layout.size().mines;
    if let Some((counted, _)) = mines.filter(|(counted, _)| *counted != laid) {
        board.skipped.push(msg!("the file counts {} mines, but its board has {}", counted, laid));
    }
    // The option `a` only says how the board was dealt.
    let options = mines.map_or(rest, |(_, options)| options).trim_start_matches('a');
    if !options.is_empty() {
        board.skipped.push_text(options, Message::verbatim(excerpt(parameters)));
    }
    match first.filter(|cell| board.layout.is_mine(*cell)) {
        Some(_) => {
            board.skipped.push(msg!("its first cell holds a mine, so any cell may be opened first"))
        }
        None => board.first = first,
    }
    Ok(board)
}

fn leading_number(text: &str) -> Result<(usize, &str)> {
    let (digits, rest) =
        text.split_at(text.find(|c: char| !c.is_ascii_digit()).unwrap_or(text.len()));
    Ok((parse_number(digits)?, rest))
}

pub fn is_save(text: &str) -> bool {
    text.trim_start().starts_with("SAVEFILE")
}

/// Reads a save, each line of which is `KEY:length:value`.
pub fn read_save(text: &str) -> Result<BoardFile> {
    let value = |key: &str| {
        let found = text.lines().find_map(|line| {
            let (_, rest) = line.split_once(':').filter(|(name, _)| name.trim() == key)?;
            Some(rest.split_once(':')?.1.trim())
        });
        found.ok_or_else(|| msg!("“{}” is missing", key))
    };
    let game = value("GAME")?;
    if game != "Mines" {
        return Err(msg!("“{}” is not a game that this version can open here", excerpt(game)));
    }
    let id = format!("{}:{}", value("CPARAMS").or(value("PARAMS"))?, value("DESC")?);
    let mut board = read_game_id(&id)?;
    if value("MOVE").is_ok() {
        board.skipped.push(msg!("only its board is read, and not its moves"));
    }
    Ok(board)
}

fn read_bitmap(grid: Grid, bitmap: &str) -> Result<Layout> {
    let (digits, bits) = (bitmap.strip_prefix(['m', 'u']).unwrap_or(bitmap), grid.cells().len());
    if digits.chars().count() != bits.div_ceil(4) {
        return Err(msg!(
            "a board of {}×{} takes {} hexadecimal digits, and this has {}",
            grid.width,
            grid.height,
            bits.div_ceil(4),
            digits.chars().count()
        ));
    }
    let mut bytes = vec![0_u8; bits.div_ceil(8)];
    for (index, digit) in digits.chars().enumerate() {
        let value = digit
            .to_digit(16)
            .ok_or_else(|| msg!("“{}” is not a hexadecimal digit", excerpt(&digit.to_string())))?;
        bytes[index / 2] |= (value as u8) << if index % 2 == 0 { 4 } else { 0 };
    }
    if bitmap.starts_with('m') {
        unmask(&mut bytes, bits);
    }
    let mines = (0..bits).map(|bit| (bytes[bit / 8] << (bit % 8)) >= 0x80).collect();
    Ok(Layout::new(grid, mines))
}

/// Undoes the masking of a bitmap: each half is XORed with a stream of SHA-1 digests of the other.
fn unmask(bytes: &mut [u8], bits: usize) {
    let mask = |target: &mut [u8], seed: &[u8]| {
        let digest = |count: usize| {
            sha1_smol::Sha1::from([seed, count.to_string().as_bytes()].concat()).digest().bytes()
        };
        target.iter_mut().zip((0..).flat_map(digest)).for_each(|(byte, mask)| *byte ^= mask);
    };
    let (first, second) = bytes.split_at_mut(bytes.len() / 2);
    mask(second, first);
    if let Some(last) = second.last_mut() {
        *last &= 0xff << (bits.next_multiple_of(8) - bits);
    }
    mask(first, second);
}
