//! Minesweeper Arbiter's AVF.

use brav_core::words::{Result, msg};

use super::bytes::Bytes;
use super::{Button, Event, Gesture, Recording};
use crate::mines::{Layout, Size};

/// The byte before the heading has this value if question marks were on.
const MARKS_ON: u8 = 17;

pub fn read(mut file: Bytes) -> Result<(Layout, Recording)> {
    file.take(5)?;
    let Size { width, height, mines } = match file.number(1)? {
        level @ 3..=5 => Size::LEVELS[level - 3],
        6 => {
            Size { width: file.number(1)? + 1, height: file.number(1)? + 1, mines: file.number(2)? }
        }
        _ => return Err(file.here(msg!("this is not a replay of {}", "Arbiter"))),
    };
    let grid = file.grid(width, height)?;
    let layout = file.mines(grid, mines, |[y, x]| [x, y].map(|at| at.wrapping_sub(1)))?;
    // A checksum of any length comes before the heading, which starts like `[2|`.
    let is_heading = |bytes: &[u8]| matches!(bytes, [_, _, b'[', b'0'..=b'3', b'|']);
    let heading = file.rest().windows(5).position(is_heading);
    file.take(heading.ok_or_else(|| file.here(msg!("this is not a replay of {}", "Arbiter")))?)?;
    let mut recording =
        Recording { has_marks: file.take(1)?[0] == MARKS_ON, ..Recording::default() };
    file.until(b"]")?;
    // More checksum follows. The first event is the first that is near the left, in second 1.
    let first = file.rest().windows(3).position(|bytes| matches!(bytes, [_, 0 | 1, 1]));
    file.take(first.unwrap_or(usize::MAX))?;
    loop {
        let bytes = file.take(8)?;
        let [code, x, seconds, y] =
            [[0, bytes[0]], [bytes[1], bytes[3]], [bytes[6], bytes[2]], [bytes[5], bytes[7]]]
                .map(u16::from_be_bytes);
        // Arbiter's clock starts at one second, and second 0 ends the events.
        let Some(seconds) = seconds.checked_sub(1) else { break };
        let gesture = match code {
            1 => Gesture::Move,
            3 => Gesture::Press(Button::Left),
            11 => Gesture::ShiftPress,
            5 | 21 => Gesture::Release(Button::Left),
            9 => Gesture::Press(Button::Right),
            17 | 145 => Gesture::Release(Button::Right),
            33 => Gesture::Press(Button::Middle),
            65 | 193 => Gesture::Release(Button::Middle),
            _ => return Err(file.unknown_event(code.into())),
        };
        let milliseconds = 1000 * i64::from(seconds) + 10 * i64::from(bytes[4]);
        recording.events.push(Event {
            gesture,
            milliseconds,
            pixel: [x, y].map(|at| (at as i16).into()),
        });
    }
    // The name is on the last line but one, before the program's own.
    let mut lines = file.rest().trim_ascii_end().rsplit(|byte| *byte == b'\r');
    recording.player = lines.nth(1).filter(|_| lines.next().is_some()).unwrap_or_default().into();
    Ok((layout, recording))
}
