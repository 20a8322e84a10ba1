//! One small game, written in each program's form.

use brav_core::play::{Game, Record};
use brav_core::words::{Result, joined};
use brav_store::save;
use brav_testing::{damaged, import_as, seeded};
use proptest::prelude::*;

use crate::mines::Mines;

/// On a board of 4 by 3 with mines at 0,0 and 3,2, the player opens 1,0, flags 0,0 and chords, and
/// then opens 0,2. Each event has RMV's code, its milliseconds and its cell.
const EVENTS: [(u8, u16, [u8; 2]); 10] = [
    (2, 0, [1, 0]),
    (3, 0, [1, 0]),
    (1, 200, [0, 0]),
    (4, 250, [0, 0]),
    (5, 300, [0, 0]),
    (6, 400, [1, 0]),
    (7, 500, [1, 0]),
    (1, 600, [0, 1]),
    (2, 700, [0, 2]),
    (3, 750, [0, 2]),
];

fn pixels(cell: [u8; 2]) -> [u8; 2] {
    cell.map(|at| 16 * at + 8)
}

fn rawvf() -> Vec<u8> {
    let events = EVENTS.map(|(code, time, cell)| {
        let (name, [x, y]) =
            (["mv", "lc", "lr", "rc", "rr", "mc", "mr"][code as usize - 1], pixels(cell));
        format!("{:.2} {name} {} {} ({x} {y})", f64::from(time) / 1000.0, cell[0] + 1, cell[1] + 1)
    });
    let heading = "RawVF_Version: Rev5\nPlayer: Ana\nWidth: 4\nHeight: 3\nMines: 2";
    format!("{heading}\nBoard:\n*000\n0000\n000*\nEvents:\n{}\n", events.join("\n")).into()
}

fn avf() -> Vec<u8> {
    let events = EVENTS.map(|(code, time, cell)| {
        let (code, [x, y]) = ([1, 3, 5, 9, 17, 33, 65][code as usize - 1], pixels(cell));
        [code, 0, 1, x, (time / 10) as u8, 0, 0, y]
    });
    let board = [0, 0, 0, 0, 0, 6, 3, 2, 0, 2, 1, 1, 3, 4];
    [&board[..], b"xx[3|date]", events.as_flattened(), &[0; 8], b"cs\rAna\rMinesweeper Arbiter"]
        .concat()
}

fn rmv(version: u8) -> Vec<u8> {
    let frame = if version == 1 { [12, 56] } else { [0, 0] };
    let events = EVENTS.map(|(code, time, cell)| {
        let ([high, low], [x, y]) = (time.to_be_bytes(), pixels(cell));
        [code, 0, high, low, 0, 0, x + frame[0], 0, y + frame[1]]
    });
    let sizes: &[u8] = match version {
        1 => &[0, 0, 0, 0, 0, 0, 0, 0, 0, 6, 0, 12, 0, 0, 0, 0],
        _ => &[0, 0, 0, 0, 0, 0, 0, 0, 0, 6, 0, 12, 0, 0, 0, 0, 0, 0],
    };
    let board = [0, 0, 0, 0, 4, 3, 0, 2, 0, 0, 3, 2];
    [
        &b"*rmv\0"[..],
        &[version],
        sizes,
        &[0; 6],
        b"\0\x01\x03Ana",
        &board,
        events.as_flattened(),
        &[16],
    ]
    .concat()
}

fn evf(version: u8) -> Vec<u8> {
    let (mut bytes, mut last) = (vec![version, 0, 0, 3, 4, 0, 2, 16], (0, [0_i16; 2]));
    bytes.extend(match version {
        3 => [&[0; 7][..], b"program\0Ana\0", &[0; 6], &[0x80, 0x10]].concat(),
        _ => [&[0; 26][..], b"program\0Ana\0", &[0; 4], &[0x80, 0x10, 0, 0]].concat(),
    });
    for (code, time, cell) in EVENTS {
        let place = pixels(cell).map(i16::from);
        bytes.push(code);
        match version {
            3 => bytes.extend(&u32::from(time).to_be_bytes()[1..]),
            _ => bytes.push((time - last.0) as u8),
        }
        let from = if version == 3 { [0; 2] } else { last.1 };
        bytes.extend([0, 1].map(|axis| (place[axis] - from[axis]).to_be_bytes()).as_flattened());
        last = (time, place);
    }
    [bytes, vec![0]].concat()
}

/// The form of Minesweeper Clone before 0.97, which leaves the last release out.
fn mvf() -> Vec<u8> {
    let samples = EVENTS.map(|(code, time, cell)| {
        let (buttons, [x, y]) = ([0, 1, 0, 4, 0, 2, 0][code as usize - 1], pixels(cell));
        [0, (if time == 700 { 750 } else { time } / 10) as u8, buttons, 0, x, 0, y, 0]
    });
    let name = format!("{:100}", "Ana");
    [
        &[4, 3, 0, 2, 0, 0, 3, 2, 0, 0],
        samples[..9].as_flattened(),
        &[0; 3],
        name.as_bytes(),
        &[b'x'; 22],
    ]
    .concat()
}

fn forms() -> [(&'static str, Vec<u8>); 7] {
    [
        ("rawvf", rawvf()),
        ("avf", avf()),
        ("rmv", rmv(1)),
        ("rmv", rmv(2)),
        ("evf", evf(3)),
        ("evf", evf(4)),
        ("mvf", mvf()),
    ]
}

fn read(ending: &str, bytes: &[u8]) -> Result<Record<Mines>> {
    Ok(import_as(Some(ending), bytes)?.games.remove(0).record)
}

#[test]
fn every_form_gives_the_same_game_and_pointer() {
    for (ending, bytes) in forms() {
        let record = read(ending, &bytes).unwrap_or_else(|cause| panic!("{ending}: {cause}"));
        let moves = record.line().iter().map(|played| {
            format!("{:?} {:?} {}", played.action, played.place, played.milliseconds)
        });
        assert_eq!(
            joined(moves, "; "),
            "Open [1, 0] 0; Flag [0, 0] 250; Chord [1, 0] 500; Open [0, 2] 750",
            "{ending}"
        );
        assert!(record.now().is_over() && record.imported, "{ending}");
        assert_eq!(record.event.name(), Some("Ana"), "{ending}");
        // On its way to the last click, the pointer passes 0,1.
        let path = record.notes.between(record.line()[2], record.line()[3], 6);
        assert_eq!([path[0], path[2], path[5]], [[1.5, 0.5], [0.5, 1.5], [0.5, 2.5]], "{ending}");
        assert_eq!(save::from_bytes(save::to_text(&record).as_bytes()), Ok(record));
    }
}

#[test]
fn a_damaged_replay_is_refused_with_the_place_and_the_cause() {
    let changed = |mut bytes: Vec<u8>, at: usize, byte: u8| {
        bytes[at] = byte;
        bytes
    };
    let late_event = String::from_utf8(rawvf()).unwrap().replace("0.25 rc", "soon rc");
    for (ending, bytes, refusal) in [
        ("avf", avf()[..40].to_vec(), "byte 41: the file is cut short"),
        ("avf", changed(avf(), 32, 99), "byte 40: 99 is no kind of event"),
        ("avf", changed(avf(), 5, 9), "byte 6: this is not a replay of Arbiter"),
        ("rmv", changed(rmv(2), 5, 3), "byte 6: version 3 of this format cannot be read"),
        ("evf", changed(evf(3), 6, 5), "it does not have the size and the mines"),
        ("mvf", changed(changed(mvf(), 6, 0), 7, 0), "byte 8: 0,0 already holds a mine"),
        ("rawvf", late_event.into(), "line 14: “soon rc 1 1 (8 8)” is not an event"),
    ] {
        let cause = read(ending, &bytes).unwrap_err().to_string();
        assert!(cause.contains(refusal), "{cause}");
    }
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn a_damaged_replay_is_refused_or_can_be_saved(
        (ending, bytes) in prop::sample::select(forms().to_vec())
            .prop_flat_map(|(ending, bytes)| (Just(ending), damaged(vec![bytes]))),
    ) {
        if let Ok(record) = read(ending, &bytes) {
            let saved = save::from_bytes::<Mines>(save::to_text(&record).as_bytes());
            prop_assert_eq!(saved.map(|saved| saved.line().len()), Ok(record.line().len()));
        }
    }

    #[test]
    fn any_bytes_after_the_heading_of_a_later_mvf_are_refused_or_read(
        year in b'5'..=b'8', key: [u8; 2], samples in prop::collection::vec(any::<u8>(), 0..120),
    ) {
        let heading = [&[0x11, 0x4d][..], &[0; 25], &[year], &vec![0; if matches!(year, b'5' | b'8') { 69 } else { 56 }]].concat();
        let bytes = [&heading[..], &[4, 3, 0, 1, 1, 1, 0], &key, &[0, 0, 10], &samples].concat();
        let is_whole = samples.len() >= if matches!(year, b'5' | b'8') { 50 } else { 60 };
        prop_assert_eq!(read("mvf", &bytes).is_ok(), is_whole);
    }
}
