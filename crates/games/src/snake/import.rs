//! A maze file, opened as a new game.

use brav_core::play::{Database, DealCode, Formats, Imported, Record};
use brav_core::words::Result;

use super::{Maze, Setup, Snake};

impl Formats for Snake {
    const EXTENSIONS: &[&str] = &[Maze::EXTENSION];

    fn import(file: Imported) -> Option<Result<Database<Self>>> {
        let dealt = DealCode::from_bits(file.seed).into();
        let maze = file.text.and_then(|text| text.parse::<Maze>());
        Some(
            maze.map(|maze| Record::new(Setup::new(maze.into(), Setup::USUAL_SPEED, dealt)).into()),
        )
    }
}
