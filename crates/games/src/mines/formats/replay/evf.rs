//! Metasweeper's EVF, in versions 0 to 4.

use brav_core::words::{Result, msg};

use super::bytes::Bytes;
use super::{Event, Gesture, Recording};
use crate::mines::Layout;

const IS_CONVERTED: usize = 0x08;

pub fn read(mut file: Bytes) -> Result<(Layout, Recording)> {
    let version = file.number(1)?;
    if version > 4 {
        return Err(file.here(msg!("version {} of this format cannot be read", version)));
    }
    let summary = file.number(1)?;
    // An option here is meant to turn question marks off. Metasweeper has none, and does not set it.
    file.take(usize::from(version >= 3))?;
    let (height, width) = (file.number(1)?, file.number(1)?);
    let (grid, count) = (file.grid(width, height)?, file.number(2)?);
    let cell_size = file.number(1)? as i32;
    // The mode, the 3BV and the time follow, and in version 4 the country and two dates.
    file.take(if version == 4 { 26 } else { 7 })?;
    // The player's name stands among other texts.
    let (before, after) = match version {
        4 => (if summary & IS_CONVERTED == 0 { 1 } else { 3 }, 2),
        2 | 3 => (1, 6),
        _ => (1, 5),
    };
    let texts = (0..=before + after).map(|_| file.until(&[0])).collect::<Result<Vec<&[u8]>>>()?;
    if version == 4 {
        file.counted(2)?;
    }
    let bits = file.take(grid.cells().len().div_ceil(8))?;
    let mines = grid.cells().map(|cell| bits[cell / 8] << (cell % 8) >= 0x80).collect();
    let layout = Layout::new(grid, mines);
    if layout.size().mines != count {
        return Err(file.here(msg!("it does not have the size and the mines that this file gives")));
    }
    let events =
        if version == 4 { relative_events(&mut file) } else { absolute_events(&mut file) }?;
    Ok((layout, Recording { player: texts[before].into(), has_marks: false, cell_size, events }))
}

fn absolute_events(file: &mut Bytes) -> Result<Vec<Event>> {
    let mut events = Vec::new();
    loop {
        match file.number(1)? {
            0 | 255 => return Ok(events),
            code @ 1..=12 => events.push(Event {
                gesture: Gesture::NUMBERED[code - 1],
                milliseconds: file.number(3)? as i64,
                pixel: [file.signed()?, file.signed()?],
            }),
            code => return Err(file.unknown_event(code)),
        }
    }
}

/// In version 4, each event has its time and place as changes from the one before.
fn relative_events(file: &mut Bytes) -> Result<Vec<Event>> {
    for _ in 0..file.number(2)? {
        file.until(&[0])?;
    }
    let (mut event, mut events) = (Event::default(), Vec::new());
    loop {
        let code = file.number(1)?;
        let time = match code {
            0 => return Ok(events),
            255 => file.number(2)?,
            _ => file.number(1)?,
        };
        event.milliseconds += time as i64;
        match code {
            1..=12 => {
                event = event.followed_by(
                    Gesture::NUMBERED[code - 1],
                    0,
                    [file.signed()?, file.signed()?],
                );
                events.push(event);
            }
            // The rest are the end of the game, a pause, changes of a cell, and a program's own figures.
            81..=83 | 99 | 255 => {}
            100..=121 => _ = file.take(2)?,
            200 => _ = file.take(10)?,
            201 => _ = file.take(2).and_then(|_| file.until(&[0]))?,
            _ => return Err(file.unknown_event(code)),
        }
    }
}
