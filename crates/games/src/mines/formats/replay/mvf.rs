//! Minesweeper Clone's MVF. It holds samples of the mouse's state, and not events.

use brav_core::words::{Result, msg};

use super::bytes::Bytes;
use super::{Button, Event, Gesture, Recording};
use crate::mines::Layout;

const SIGNATURE: &[u8] = &[0x11, 0x4d];
/// The heading names a year, whose last digit is at this byte.
const YEAR_DIGIT: usize = 27;

#[derive(Clone, Copy)]
struct Sample {
    /// Whether the left, the right and the middle button are down.
    buttons: [bool; 3],
    milliseconds: i64,
    pixel: [i32; 2],
}

pub fn read(mut file: Bytes) -> Result<(Layout, Recording)> {
    if !file.all.starts_with(SIGNATURE) {
        return read_early(file);
    }
    let is_097 = match file.take(YEAR_DIGIT + 1)?[YEAR_DIGIT] {
        b'5' | b'8' => true,
        b'6' | b'7' => false,
        _ => return Err(file.here(msg!("this is not a replay of {}", "Minesweeper Clone"))),
    };
    // The rest of the heading has the date, the level and the time, and in 0.97 more figures.
    file.take(if is_097 { 68 } else { 55 })?;
    let has_marks = file.number(1)? != 0;
    let (layout, player) = (file.board(1)?, file.counted(1)?.into());
    let length = if is_097 { 5 } else { 6 };
    let (order, count) = (bit_order(file.number(2)?, length), file.number(3)?);
    let sample = |bytes: &[u8]| {
        let mut bits = order.iter().map(|bit| i32::from(bytes[bit / 8] >> (bit % 8) & 1));
        let mut number =
            |width: usize| (0..width).zip(&mut bits).map(|(at, bit)| bit << at).sum::<i32>();
        let [right, middle, left] = [1; 3].map(|width| number(width) == 1);
        let (y, x, milliseconds) = match is_097 {
            true => (number(9), number(9), 10 * number(7) + 1000 * number(10)),
            false => (number(11) - 32, number(11) - 32, number(22)),
        };
        Sample { buttons: [left, right, middle], milliseconds: milliseconds.into(), pixel: [x, y] }
    };
    let events = events(file.take(count * length)?.chunks(length).map(sample));
    Ok((layout, Recording { player, has_marks, events, ..Recording::default() }))
}

/// The bits of a sample are shuffled. A key gives a digit for each, and the digits give the order.
fn bit_order(key: usize, bytes: usize) -> Vec<usize> {
    let [first, second] = [key as f64, key as f64 + 1000.0].map(f64::sqrt);
    let [third, fourth] = [first, second].map(|root| (root + 1000.0).sqrt());
    let waves = [
        (third + 1000.0).cos(),
        second.sqrt().sin(),
        third.cos(),
        (first.sqrt() + 1000.0).sin(),
        fourth.cos(),
        fourth.sin(),
    ];
    let digits = waves.map(|wave| format!("{:08.0}", wave.abs() * 1e8)).concat();
    let mut order: Vec<usize> = (0..8 * bytes).collect();
    order.sort_by_key(|bit| digits.as_bytes()[*bit]);
    order
}

/// Before version 0.97 a file has no heading, and nothing says where its samples end.
fn read_early(mut file: Bytes) -> Result<(Layout, Recording)> {
    let layout = file.board(0)?;
    let has_marks = file.take(2)?[0] != 0;
    let (samples, player) = match file.rest() {
        // Version 0.8 ends in a checksum of 22 bytes, and those before it in one of 10 digits.
        rest @ [.., last] if !last.is_ascii_digit() => split_off_name(rest, 22, 100),
        rest if rest.get(rest.len().wrapping_sub(11)) == Some(&b' ') => {
            split_off_name(rest, 10, 100)
        }
        rest => split_off_name(rest, 10, 0),
    };
    let sample = |bytes: &[u8; 8]| Sample {
        buttons: [1, 4, 2].map(|bit| bytes[2] & bit != 0),
        milliseconds: 1000 * i64::from(bytes[0]) + 10 * i64::from(bytes[1]),
        pixel: [3, 5].map(|at| i16::from_be_bytes([bytes[at], bytes[at + 1]]).into()),
    };
    let mut samples: Vec<Sample> = samples.as_chunks().0.iter().map(sample).collect();
    // The release that ended the game is not stored.
    samples.extend(samples.last().map(|last| Sample { buttons: [false; 3], ..*last }));
    let events = events(samples.into_iter());
    Ok((layout, Recording { player: player.into(), has_marks, events, ..Recording::default() }))
}

/// The samples and the name, in what ends with a time of three bytes, the name and a checksum.
fn split_off_name(rest: &[u8], checksum: usize, name: usize) -> (&[u8], &[u8]) {
    let rest = &rest[..rest.len().saturating_sub(checksum)];
    let (rest, name) = rest.split_at(rest.len().saturating_sub(name));
    (&rest[..rest.len().saturating_sub(3)], name)
}

fn events(samples: impl Iterator<Item = Sample>) -> Vec<Event> {
    let (mut events, mut before) = (Vec::new(), [false; 3]);
    for Sample { buttons, milliseconds, pixel } in samples {
        let changed = |is_down: bool| {
            let all = [Button::Left, Button::Right, Button::Middle].into_iter();
            all.filter(move |button| {
                buttons[*button as usize] == is_down && before[*button as usize] != is_down
            })
        };
        let gestures =
            changed(true).map(Gesture::Press).chain(changed(false).map(Gesture::Release));
        let gestures = gestures.chain((buttons == before).then_some(Gesture::Move));
        events.extend(gestures.map(|gesture| Event { gesture, milliseconds, pixel }));
        before = buttons;
    }
    events
}
