//! A maze as the capitals and digits of a code.

use brav_core::play::fingerprint;
use brav_core::words::{Message, Result, excerpt, msg};
use data_encoding::BASE32_NOPAD as BASE32;
use serde::{Deserialize, Serialize};

use super::{Direction, Field, Maze};

/// The longest code that is read, which is far more than the most tangled maze needs.
const LONGEST: usize = 8000;

/// A maze as a code holds it. This layout may not change, since a code must always give the same
/// maze.
#[derive(Serialize, Deserialize)]
struct Packed {
    is_small: bool,
    /// The lengths of the runs of free cells and of walls, by turns.
    runs: Vec<u16>,
    snake: Vec<(u16, bool)>,
    direction: u8,
    growth: u32,
}

/// What follows `Packed`, unless all of it is empty. This layout may not change either.
#[derive(Default, PartialEq, Serialize, Deserialize)]
struct Extras {
    name: String,
    portals: Vec<[u16; 2]>,
    apples: Vec<u16>,
}

/// The name of a maze whose code has none.
pub fn nameless() -> Message {
    msg!("Shared maze")
}

/// The checksum keeps a mistyped code from being taken for another maze.
fn checksum(bytes: &[u8]) -> [u8; 2] {
    (fingerprint(bytes) as u16).to_le_bytes()
}

pub fn encode(maze: &Maze) -> String {
    let runs = maze.walls.chunk_by(|a, b| a == b).map(|run| run.len() as u16);
    let packed = Packed {
        is_small: maze.field == Field::SMALL,
        runs: maze.walls[0].then_some(0).into_iter().chain(runs).collect(),
        snake: maze.snake.iter().map(|(cell, has_bulge)| (*cell as u16, *has_bulge)).collect(),
        direction: maze.direction as u8,
        growth: maze.growth,
    };
    let extras = Extras {
        name: if maze.name == nameless().to_string() { String::new() } else { excerpt(&maze.name) },
        portals: maze.portals.iter().map(|ends| ends.map(|cell| cell as u16)).collect(),
        apples: maze.apples.iter().map(|cell| *cell as u16).collect(),
    };
    let bytes = match extras == Extras::default() {
        true => postcard::to_allocvec(&packed),
        false => postcard::to_allocvec(&(packed, extras)),
    };
    let bytes = bytes.expect("a maze is plain values");
    BASE32.encode(&[&bytes[..], &checksum(&bytes)].concat())
}

pub fn decode(text: &str) -> Result<Maze> {
    if text.len() > LONGEST {
        return Err(msg!("it is longer than any maze"));
    }
    let unpack = || {
        let bytes = BASE32.decode(text.as_bytes()).ok()?;
        let (bytes, sum) = bytes.split_last_chunk()?;
        let (packed, rest) = postcard::take_from_bytes::<Packed>(bytes).ok()?;
        let (extras, rest) = match rest {
            [] => (Extras::default(), rest),
            _ => postcard::take_from_bytes(rest).ok()?,
        };
        let is_whole = rest.is_empty() && usize::from(packed.direction) < Direction::ALL.len();
        (is_whole && checksum(bytes) == *sum).then_some((packed, extras))
    };
    let (packed, extras) = unpack().ok_or_else(|| msg!("it is mistyped or cut short"))?;
    let field = if packed.is_small { Field::SMALL } else { Field::USUAL };
    if packed.runs.iter().map(|run| usize::from(*run)).sum::<usize>() != field.cells().len() {
        return Err(msg!("its walls do not fit a field of {}×{}", field.width, field.height));
    }
    for (number, (cell, _)) in (1..).zip(&packed.snake) {
        field
            .at(field.place((*cell).into()))
            .map_err(|cause| cause.at(msg!("snake cell {}", number)))?;
    }
    let runs = packed.runs.iter().zip([false, true].into_iter().cycle());
    let maze = Maze {
        name: if extras.name.trim().is_empty() { nameless().to_string() } else { extras.name },
        portals: extras.portals.iter().map(|ends| ends.map(usize::from)).collect(),
        apples: extras.apples.into_iter().map(usize::from).collect(),
        field,
        walls: runs
            .flat_map(|(run, is_wall)| std::iter::repeat_n(is_wall, (*run).into()))
            .collect(),
        snake: packed
            .snake
            .iter()
            .map(|(cell, has_bulge)| (usize::from(*cell), *has_bulge))
            .collect(),
        direction: Direction::Up.turned(packed.direction.into()),
        growth: packed.growth,
    };
    // Check the maze by reading it as a file, since that reader knows every fault a maze can have.
    Maze::read(&maze.to_string(), false)
}
