//! The field, and a maze as a `.lab` file holds it. A cell is its number, by rows from the top left.

use std::fmt;
use std::str::FromStr;

use brav_core::play::fingerprint;
use brav_core::words::{Message, Result, cell_at, excerpt, items, joined, msg, parse_number};

use super::{Body, Direction};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Field {
    pub width: usize,
    pub height: usize,
    pub wraps: bool,
}

impl Field {
    pub const USUAL: Self = Self { width: 32, height: 24, wraps: true };
    /// The small field, which has 17 by 15 free cells inside a wall.
    pub const SMALL: Self = Self { width: 19, height: 17, wraps: true };

    fn written_size(self) -> String {
        format!("{}x{}", self.width, self.height)
    }

    pub fn cells(self) -> std::ops::Range<usize> {
        0..self.width * self.height
    }

    pub fn at(self, place: [usize; 2]) -> Result<usize> {
        cell_at(place, [self.width, self.height])
    }

    pub fn place(self, cell: usize) -> [usize; 2] {
        [cell % self.width, cell / self.width]
    }

    /// The cell one step away, or `None` at a solid edge.
    pub fn step(self, cell: usize, way: Direction) -> Option<usize> {
        let ([x, y], (right, down)) =
            (self.place(cell), [(0, -1), (1, 0), (0, 1), (-1, 0)][way as usize]);
        let moved = |at: usize, by: isize, side: usize| match at
            .checked_add_signed(by)
            .filter(|at| *at < side)
        {
            None if self.wraps => Some(side - 1 - at),
            inside => inside,
        };
        Some(moved(y, down, self.height)? * self.width + moved(x, right, self.width)?)
    }

    /// The cells of a straight stroke, with both its ends.
    pub fn line(self, from: usize, to: usize) -> impl Iterator<Item = usize> {
        let ([x0, y0], [x1, y1]) = (self.place(from), self.place(to));
        let steps = x0.abs_diff(x1).max(y0.abs_diff(y1)).max(1);
        (0..=steps).map(move |step| {
            let between = |a: usize, b: usize| (a * (steps - step) + b * step + steps / 2) / steps;
            between(y0, y1) * self.width + between(x0, x1)
        })
    }

    pub fn way(self, from: usize, to: usize) -> Option<Direction> {
        Direction::ALL.into_iter().find(|way| self.step(from, *way) == Some(to))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Maze {
    pub name: String,
    pub field: Field,
    /// For each cell, whether it is a wall.
    pub walls: Vec<bool>,
    /// The snake's cells, tail first, each with whether it shows a bulge. The snake is in one
    /// piece, and clear of the walls.
    pub snake: Vec<(usize, bool)>,
    pub direction: Direction,
    pub growth: u32,
}

const BULGE: usize = 16;

impl Maze {
    pub const EXTENSION: &str = "lab";

    /// A fingerprint that is equal for mazes that play alike, whatever their names.
    pub fn fingerprint(&self) -> u64 {
        fingerprint(Self { name: String::new(), ..self.clone() }.to_string())
    }

    pub fn plays_like(&self, other: &Self) -> bool {
        (&self.walls, &self.snake, self.direction, self.growth)
            == (&other.walls, &other.snake, other.direction, other.growth)
    }

    /// For each cell, whether the snake can never be there: it is a wall, or walls seal it off.
    pub fn unreachable(&self) -> Vec<bool> {
        let mut unreachable = vec![true; self.walls.len()];
        let mut waiting: Vec<usize> = self.snake.iter().map(|(cell, _)| *cell).collect();
        while let Some(cell) = waiting.pop() {
            if !self.walls[cell] && std::mem::take(&mut unreachable[cell]) {
                waiting.extend(
                    Direction::ALL.into_iter().filter_map(|way| self.field.step(cell, way)),
                );
            }
        }
        unreachable
    }

    /// Where a second snake starts: opposite the first through the middle, or as near to that as
    /// there is room for its body and two steps.
    pub fn second_snake(&self) -> Option<Body> {
        let (mut is_taken, direction) = (self.unreachable(), self.direction.turned(2));
        self.snake.iter().for_each(|(cell, _)| is_taken[*cell] = true);
        let opposite: Vec<usize> =
            self.snake.iter().map(|(cell, _)| is_taken.len() - 1 - cell).collect();
        let ahead = |cell: usize| {
            std::iter::successors(Some(cell), move |cell| self.field.step(*cell, direction))
        };
        let has_room = |cells: &Vec<usize>| {
            let mut needed = cells.iter().copied().chain(ahead(cells[cells.len() - 1]).take(3));
            needed.all(|cell| !is_taken[cell])
        };
        let mut tails: Vec<usize> = self.field.cells().collect();
        let [x, y] = self.field.place(opposite[0]);
        tails.sort_by_key(|tail| {
            x.abs_diff(tail % self.field.width) + y.abs_diff(tail / self.field.width)
        });
        let straight = tails.into_iter().map(|tail| ahead(tail).take(3).collect());
        let cells = [opposite].into_iter().chain(straight).find(has_room)?;
        let parts: Vec<(usize, bool)> = cells.into_iter().map(|cell| (cell, false)).collect();
        Some(Body::new(&parts, direction, self.growth))
    }

    /// Puts a snake of three cells with its head on `head`, and clears the walls under it.
    pub fn place_snake(&mut self, head: usize, direction: Direction) {
        let cells =
            std::iter::successors(Some(head), |cell| self.field.step(*cell, direction.turned(2)));
        self.snake = cells.take(3).map(|cell| (cell, false)).collect();
        self.snake.reverse();
        self.snake.iter().for_each(|(cell, _)| self.walls[*cell] = false);
        self.direction = direction;
    }

    pub fn set_wall(&mut self, cell: usize, is_wall: bool) {
        self.walls[cell] = is_wall && self.snake.iter().all(|(part, _)| *part != cell);
    }
}

impl fmt::Display for Maze {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let walls = || {
            self.field.cells().filter(|cell| self.walls[*cell]).map(|cell| self.field.place(cell))
        };
        writeln!(f, "{}\n{}", written_name(&self.name), walls().count())?;
        walls().try_for_each(|[x, y]| writeln!(f, "{x},{y}"))?;
        writeln!(f, "Snake\n{}", self.snake.len())?;
        for (index, (cell, has_bulge)) in self.snake.iter().enumerate() {
            let beside = [index.wrapping_sub(1), index + 1]
                .into_iter()
                .filter_map(|other| self.snake.get(other));
            let shape: usize = beside
                .filter_map(|(other, _)| self.field.way(*cell, *other))
                .map(Direction::bit)
                .sum();
            let [x, y] = self.field.place(*cell);
            writeln!(f, "{x},{y},{}", shape + if *has_bulge { BULGE } else { 0 })?;
        }
        writeln!(f, "{}\n{}", self.direction.bit(), self.growth)?;
        if self.field == Field::SMALL {
            writeln!(f, "{}", self.field.written_size())
        } else {
            Ok(())
        }
    }
}

/// The line without the separators that spreadsheets pad short rows with.
fn unpadded(line: &str) -> &str {
    line.trim().trim_end_matches([',', ';'])
}

/// A name that would not read back as it stands is quoted, as a spreadsheet quotes a cell.
fn written_name(name: &str) -> String {
    let name = excerpt(name);
    // At the start of a file, U+FEFF would be taken for a byte order mark.
    let is_plain = unpadded(&name).trim_matches(['"', '\u{feff}']) == name;
    if is_plain { name } else { format!("\"{}\"", name.replace('"', "\"\"")) }
}

fn read_name(line: &str) -> String {
    let name = match line.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')) {
        Some(quoted) => quoted.replace("\"\"", "\""),
        None => line.trim_matches('"').to_owned(),
    };
    if name.is_empty() { msg!("My maze").to_string() } else { excerpt(&name) }
}

/// The lines that are not blank, each of which is one item.
struct Lines<'a> {
    items: std::vec::IntoIter<(usize, &'a str)>,
    are_numbered: bool,
}

impl Lines<'_> {
    fn next<T>(&mut self, what: Message, parse: impl FnOnce(&str) -> Result<T>) -> Result<T> {
        let Some((index, line)) = self.items.next() else {
            return Err(msg!("the file is cut short").at(what));
        };
        let item = parse(line).map_err(|cause| cause.at(what));
        if self.are_numbered {
            item.map_err(|cause| cause.at(msg!("line {}", index + 1)))
        } else {
            item
        }
    }
}

/// A cell, and the number after it, if there is one.
fn cell_in(line: &str, field: Field) -> Result<(usize, usize)> {
    let numbers: Result<Vec<usize>> = items(line).map(parse_number).collect();
    match numbers.as_deref() {
        Ok(&[x, y]) => Ok((field.at([x, y])?, 0)),
        Ok(&[x, y, more]) => Ok((field.at([x, y])?, more)),
        _ => Err(msg!("“{}” is not a cell written x,y", excerpt(line))
            .and(msg!("is the count above it too high?"))),
    }
}

/// The item after a list. If it is a cell, the list's count was too low.
fn after_list(line: &str) -> Result<&str> {
    match cell_in(line, Field::USUAL) {
        Ok(_) => Err(msg!("“{}” is a cell, so the count above it is too low", excerpt(line))),
        Err(_) => Ok(line),
    }
}

impl FromStr for Maze {
    type Err = Message;

    fn from_str(text: &str) -> Result<Self> {
        Self::read(text, true)
    }
}

impl Maze {
    /// Reads a maze. A refusal names the line only with `names_lines`, for text that the player can
    /// see.
    pub(super) fn read(text: &str, names_lines: bool) -> Result<Self> {
        let mut lines = text.lines().map(unpadded).enumerate();
        let Some((index, name)) = lines.find(|(_, line)| !line.is_empty()) else {
            return Err(msg!("the file is cut short").at(msg!("the name")));
        };
        let named = Self::read_items(read_name(name), lines.clone(), names_lines);
        // A blank first line may be the name itself, which was only spaces.
        named.or_else(|refusal| {
            let lines = [(index, name)].into_iter().chain(lines);
            let nameless = (index > 0).then(|| Self::read_items(read_name(""), lines, names_lines));
            nameless.and_then(Result::ok).ok_or(refusal)
        })
    }

    /// Reads all that follows the name.
    fn read_items<'a>(
        name: String,
        lines: impl Iterator<Item = (usize, &'a str)>,
        names_lines: bool,
    ) -> Result<Self> {
        let lines = lines.map(|(index, line)| (index, line.trim_matches('"')));
        let mut lines: Vec<(usize, &str)> = lines.filter(|(_, line)| !line.is_empty()).collect();
        let size =
            lines.pop_if(|(_, line)| line.eq_ignore_ascii_case(&Field::SMALL.written_size()));
        let field = if size.is_some() { Field::SMALL } else { Field::USUAL };
        let mut lines = Lines { items: lines.into_iter(), are_numbered: names_lines };
        let mut walls = vec![false; field.cells().len()];
        for number in 1..=lines.next(msg!("the number of walls"), parse_number)? {
            // A third field means nothing here, whatever it is.
            let place = |line: &str| match items(line).nth(3) {
                Some(more) => Err(msg!("“{}” is left over", excerpt(more))),
                None => cell_in(&joined(items(line).take(2), ","), field),
            };
            walls[lines.next(msg!("wall {}", number), place)?.0] = true;
        }
        lines.next(msg!("the snake’s name"), |line| after_list(line).map(drop))?;
        let length = |line: &str| {
            Some(parse_number(line)?)
                .filter(|length| *length > 0)
                .ok_or_else(|| msg!("a snake needs at least one cell"))
        };
        let mut snake: Vec<(usize, bool)> = Vec::new();
        for number in 1..=lines.next(msg!("the number of snake cells"), length)? {
            let part =
                lines.next(msg!("snake cell {}", number), |line| match cell_in(line, field)? {
                    (cell, _) if walls[cell] => Err(msg!("it is in a wall")),
                    (cell, _) if snake.iter().any(|(other, _)| *other == cell) => {
                        Err(msg!("the snake crosses itself here"))
                    }
                    (cell, _)
                        if snake
                            .last()
                            .is_some_and(|(last, _)| field.way(*last, cell).is_none()) =>
                    {
                        Err(msg!(
                            "the snake is in pieces, since this cell does not touch the one before"
                        ))
                    }
                    (cell, shape) => Ok((cell, shape & BULGE != 0)),
                })?;
            snake.push(part);
        }
        let direction = lines.next(msg!("the direction"), |line| {
            let bit = parse_number(after_list(line)?)?;
            let way = Direction::ALL.into_iter().find(|way| way.bit() == bit);
            match (way, &snake[..]) {
                (Some(way), [.., (neck, _), (head, _)])
                    if field.step(*head, way) == Some(*neck) =>
                {
                    Err(msg!("the snake would run back into itself"))
                }
                _ => {
                    way.ok_or_else(|| msg!("it is 1 for up, 2 for right, 4 for down or 8 for left"))
                }
            }
        })?;
        let growth = lines.next(msg!("the growth owed"), parse_number)? as u32;
        if lines.items.len() > 0 {
            lines.next(msg!("after the growth owed"), |line| {
                Err::<(), _>(msg!("“{}” is left over", excerpt(line)))
            })?;
        }
        Ok(Self { name, field, walls, snake, direction, growth })
    }
}
