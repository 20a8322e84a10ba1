//! A RAWVF replay: lines of `Key: value`, then `Board:` and its rows, then `Events:`.

use brav_core::words::{Message, Result, excerpt, msg, parse_number};

use super::BoardFile;
use super::replay::{Button, Event, Gesture, Recording};
use super::text::{check_mines, check_size, number_under, read_rows, value_of};
use crate::mines::Layout;

pub fn is_rawvf(text: &str) -> bool {
    text.lines()
        .any(|line| ["Board", "RawVF_Version"].iter().any(|key| value_of(line, key).is_some()))
}

pub fn read_rawvf(text: &str) -> Result<BoardFile> {
    let size = [number_under(text, "Width")?, number_under(text, "Height")?];
    let mines =
        text.lines().find_map(|line| value_of(line, "Mines")).map(parse_number).transpose()?;
    let mut lines = text.lines().enumerate();
    lines
        .find(|(_, line)| value_of(line, "Board").is_some())
        .ok_or_else(|| msg!("“{}” is missing", "Board"))?;
    let is_row = |(_, line): &(usize, &str)| {
        !line.contains(':')
            && line.split_whitespace().all(|word| !word.starts_with(char::is_alphabetic))
    };
    let (grid, cells) = read_rows(lines.clone().take_while(is_row), |symbol| match symbol {
        '*' | '0'..='8' | '.' => Ok(symbol == '*'),
        _ => Err(msg!("“{}” is neither * for a mine nor 0 for a safe cell", symbol.escape_debug())),
    })?;
    check_size(&grid, size)?;
    let layout = Layout::new(grid, cells);
    mines.map_or(Ok(()), |mines| check_mines(&layout, mines))?;
    let value = |key: &str| text.lines().find_map(|line| value_of(line, key)).unwrap_or_default();
    let mut recording = Recording {
        player: value("Player").into(),
        has_marks: ["Marks", "QuestionMarks"]
            .iter()
            .any(|key| value(key).eq_ignore_ascii_case("on")),
        ..Recording::default()
    };
    recording.cell_size = value("SquareSize").parse().unwrap_or(recording.cell_size);
    for (index, line) in lines.skip_while(is_row) {
        let here = |cause: Message| cause.at(msg!("line {}", index + 1));
        recording.events.extend(event(line).map_err(here)?);
    }
    Ok(BoardFile { recording: Some(recording), ..BoardFile::from(layout) })
}

/// Reads a line such as `0.05 lr 4 3 (56 40)`. Other lines say how the board or the game has
/// changed, which follows from the mouse.
fn event(line: &str) -> Result<Option<Event>> {
    let mut words = line.split_whitespace();
    let (Some(time), Some(name)) = (words.next(), words.next()) else { return Ok(None) };
    let gesture = match name.to_ascii_lowercase().as_str() {
        "mv" => Gesture::Move,
        "lc" => Gesture::Press(Button::Left),
        "lr" => Gesture::Release(Button::Left),
        "rc" => Gesture::Press(Button::Right),
        "rr" => Gesture::Release(Button::Right),
        "mc" => Gesture::Press(Button::Middle),
        "mr" => Gesture::Release(Button::Middle),
        "sc" => Gesture::ShiftPress,
        "mt" => return Ok(Some(Event { gesture: Gesture::SwitchMarks, ..Event::default() })),
        _ => return Ok(None),
    };
    let read = || {
        let seconds = time.replace(',', ".").parse::<f64>().ok().filter(|time| time.abs() < 1e6)?;
        let (x, y) = line.split_once('(')?.1.split_once(')')?.0.trim().split_once([' ', '\t'])?;
        let pixel = [x.parse().ok()?, y.trim().parse().ok()?];
        Some(Event { gesture, milliseconds: (1000.0 * seconds).round() as i64, pixel })
    };
    let refusal = || {
        msg!(
            "“{}” is not an event, which is written like 0.05 lr 4 3 (56 40)",
            excerpt(line.trim())
        )
    };
    read().map(Some).ok_or_else(refusal)
}
