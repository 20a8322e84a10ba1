//! Viennasweeper's RMV, in versions 1 and 2.

use brav_core::words::{Result, msg};

use super::bytes::Bytes;
use super::{Event, Gesture, Recording};
use crate::mines::Layout;

pub const SIGNATURE: &[u8] = b"*rmv";
/// Version 1 measures from the corner of the window, which is this far from that of the board.
const FRAME: [i32; 2] = [12, 56];

pub fn read(mut file: Bytes) -> Result<(Layout, Recording)> {
    if file.take(4)? != SIGNATURE {
        return Err(file.here(msg!("this is not a replay of {}", "Viennasweeper")));
    }
    let is_old = match file.number(2)? {
        1 => true,
        2 => false,
        version => return Err(file.here(msg!("version {} of this format cannot be read", version))),
    };
    file.take(if is_old { 4 } else { 6 })?;
    // The sizes of the sections come first. Each version lacks one section.
    let [result, program, players, _, flags, properties, extensions] =
        [is_old, true, true, true, true, true, !is_old]
            .map(|is_there| file.number(if is_there { 2 } else { 0 }));
    file.take(6 + result? + program?)?;
    let mut players = Bytes::new(file.take(players?)?);
    let player = players.take(2).and_then(|_| players.counted(1)).unwrap_or_default();
    file.take(4)?;
    let layout = file.board(0)?;
    let (flags, properties) = (file.take(flags?)?, file.take(properties?)?);
    file.take(extensions?)?;
    let mut recording = Recording {
        player: player.into(),
        has_marks: properties.first() == Some(&1),
        ..Recording::default()
    };
    if let Some(size) = properties.get(6).filter(|_| !is_old) {
        recording.cell_size = (*size).into();
    }
    for place in flags.as_chunks::<2>().0.iter().skip(1) {
        let pixel = place.map(|at| i32::from(at) * recording.cell_size + recording.cell_size / 2);
        recording.events.push(Event { gesture: Gesture::Flag, milliseconds: 0, pixel });
    }
    read_events(&mut file, is_old, &mut recording.events)?;
    Ok((layout, recording))
}

fn read_events(file: &mut Bytes, is_old: bool, events: &mut Vec<Event>) -> Result<()> {
    let frame = if is_old { FRAME } else { [0; 2] };
    let mut event = Event::default();
    loop {
        match file.number(1)? {
            code @ 1..=7 => {
                let gesture = Gesture::NUMBERED[code - 1];
                let milliseconds = (file.number(4)? >> 8) as i64;
                event = Event {
                    gesture,
                    milliseconds,
                    pixel: [file.signed()? - frame[0], file.signed()? - frame[1]],
                };
                events.push(event);
            }
            // A short move has its time in one byte, and its two steps in half a byte each.
            28 if !is_old => {
                let (time, steps) = (file.number(1)?, file.number(1)? as i8);
                event = event.followed_by(
                    Gesture::Move,
                    time,
                    [steps >> 4, steps << 4 >> 4].map(i32::from),
                );
                events.push(event);
            }
            0 if is_old => _ = file.take(4)?,
            // These say how a cell has changed, which follows from the mouse.
            9..=14 | 18..=27 => _ = file.take(2)?,
            15..=17 => return Ok(()),
            code => return Err(file.unknown_event(code)),
        }
    }
}
