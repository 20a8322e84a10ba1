//! A maze that is being drawn.

use std::fmt;
use std::str::FromStr;

use brav_core::play::Fields;
use brav_core::words::{Message, Result, joined};
use brav_games::snake::{Maze, code};
use brav_store::Document;
use serde::Serialize;

use crate::shell::straight_line;

const FORMAT: u32 = 1;

/// Whether each stroke is drawn again on the other side, across and down.
pub type Mirror = [bool; 2];

#[derive(Clone, Debug, PartialEq)]
pub struct Draft {
    /// The maze's name, as far as it has been typed.
    pub name: String,
    maze: Maze,
    /// The maze before each stroke.
    earlier: Vec<Maze>,
}

impl Draft {
    pub fn copy_of(maze: &Maze, name: &str) -> Self {
        Self { name: name.into(), maze: maze.clone(), earlier: Vec::new() }
    }

    pub fn maze(&self) -> &Maze {
        &self.maze
    }

    /// The maze that the draft began as.
    pub fn original(&self) -> &Maze {
        self.earlier.first().unwrap_or(&self.maze)
    }

    fn is_changed(&self) -> bool {
        !self.earlier.is_empty()
    }

    /// Makes the cells from one to another walls, or not. A drag is undone as one stroke.
    pub fn paint(&mut self, from: usize, to: usize, is_wall: bool, [across, down]: Mirror) {
        self.edit(from != to, |maze| {
            let field = maze.field;
            for [x, y] in straight_line(from, to, field.width).map(|cell| field.place(cell)) {
                for x in [x, if across { field.width - 1 - x } else { x }] {
                    for y in [y, if down { field.height - 1 - y } else { y }] {
                        maze.set_wall(y * field.width + x, is_wall);
                    }
                }
            }
        });
    }

    /// Puts the snake's head on a cell, or turns the snake if its head is already there.
    pub fn place_snake(&mut self, cell: usize) {
        let is_head = self.maze.snake.last().is_some_and(|(head, _)| *head == cell);
        self.edit(false, |maze| {
            maze.place_snake(cell, maze.direction.turned(usize::from(is_head)))
        });
    }

    /// Takes away the pair of portals or the apple in a cell, and says whether there was one.
    pub fn take_away(&mut self, cell: usize) -> bool {
        let is_there = self.maze.beyond(cell).is_some() || self.maze.apples.contains(&cell);
        if is_there {
            self.edit(false, |maze| maze.clear(cell));
        }
        is_there
    }

    /// Adds portals or an apple to the maze, as one stroke.
    pub fn add(&mut self, add: impl FnOnce(&mut Maze) -> Result<()>) -> Result<()> {
        let mut added = self.maze.clone();
        add(&mut added).map(|()| self.edit(false, |maze| *maze = added))
    }

    pub fn clear(&mut self) {
        self.edit(false, |maze| maze.walls.fill(false));
    }

    pub fn undo(&mut self) {
        if let Some(earlier) = self.earlier.pop() {
            self.maze = earlier;
        }
    }

    fn edit(&mut self, continues_stroke: bool, change: impl FnOnce(&mut Maze)) {
        let before = self.maze.clone();
        change(&mut self.maze);
        if self.maze != before && !(continues_stroke && self.is_changed()) {
            self.earlier.push(before);
        }
    }
}

#[derive(Serialize)]
struct Written<'a> {
    format: u32,
    name: &'a str,
    /// The maze after each stroke, written as in a code, so that undo outlasts the program too.
    strokes: String,
    original: String,
}

impl fmt::Display for Draft {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let stages = self.earlier.iter().chain([&self.maze]).skip(1);
        let written = Written {
            format: FORMAT,
            name: &self.name,
            strokes: joined(
                stages.map(|maze| code::encode(&Maze { name: String::new(), ..maze.clone() })),
                "\n",
            ),
            original: self.original().to_string(),
        };
        f.write_str(&toml::to_string(&written).expect("a draft is plain strings"))
    }
}

impl FromStr for Draft {
    type Err = Message;

    fn from_str(text: &str) -> Result<Self> {
        let mut file = Document::parse(text.as_bytes())?;
        file.check_format(FORMAT)?;
        let original: Maze = file.required("original", str::parse)?;
        let mut draft = file.required("name", |name| Ok(Self::copy_of(&original, name)))?;
        let stages: Vec<Maze> =
            file.required("strokes", |codes| codes.split_whitespace().map(code::decode).collect())?;
        file.finish()?;
        for stage in stages {
            let stage = Maze { name: original.name.clone(), ..stage };
            draft.earlier.push(std::mem::replace(&mut draft.maze, stage));
        }
        Ok(draft)
    }
}

#[cfg(test)]
mod tests {
    use brav_games::snake::builtin_mazes;
    use brav_testing::seeded;
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(seeded(32))]

        #[test]
        fn a_draft_round_trips(
            maze in 0..builtin_mazes().len(),
            name: String,
            strokes in prop::collection::vec((0..323_usize, 0..323_usize, 0..6), 0..12),
        ) {
            let mut draft = Draft::copy_of(&builtin_mazes()[maze].1, name.trim());
            for (from, to, tool) in strokes {
                match tool {
                    0 => draft.place_snake(from),
                    4 => _ = draft.add(|maze| maze.add_portal([from, to])),
                    5 => _ = draft.add(|maze| maze.add_apple(from)),
                    _ => draft.paint(from, to, tool > 1, [tool == 3; 2]),
                }
            }
            prop_assert_eq!(draft.to_string().parse(), Ok(draft));
        }
    }
}
