//! A maze as a `.lab` file holds it. `docs/snake.md` describes the file.

use std::fmt;
use std::str::FromStr;

use brav_core::words::{Message, Result, excerpt, items, joined, keyword, msg, parse_number};

use super::{Direction, Field, Maze};

const BULGE: usize = 16;
/// The last line of a maze on the small field.
const SMALL: &str = "19x17";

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
        let place = |cell: &usize| joined(self.field.place(*cell), ",");
        for ends in &self.portals {
            writeln!(f, "portal,{}", joined(ends.iter().map(place), ","))?;
        }
        self.apples.iter().try_for_each(|cell| writeln!(f, "apple,{}", place(cell)))?;
        if self.field == Field::SMALL { writeln!(f, "{SMALL}") } else { Ok(()) }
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
        let size = lines.pop_if(|(_, line)| line.eq_ignore_ascii_case(SMALL));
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
        let mut maze = Self { snake, direction, growth, ..Self::new(name, field, walls) };
        while lines.items.len() > 0 {
            lines.next(msg!("after the growth owed"), |line| maze.read_extra(line))?;
        }
        Ok(maze)
    }

    /// Reads a line such as `portal,3,4,20,4` or `apple,5,6`.
    fn read_extra(&mut self, line: &str) -> Result<()> {
        let mut words = items(line).map(|word| word.trim_matches('"'));
        let name = words.next().map(keyword).unwrap_or_default();
        let numbers = words.take(5).map(parse_number).collect::<Result<Vec<usize>>>();
        match (name.as_str(), numbers.as_deref()) {
            ("portal", Ok(&[x, y, other_x, other_y])) => {
                self.add_portal([self.field.at([x, y])?, self.field.at([other_x, other_y])?])
            }
            ("apple", Ok(&[x, y])) => self.add_apple(self.field.at([x, y])?),
            ("portal" | "apple", _) => Err(msg!(
                "“{}” is written neither like {} nor like {}",
                excerpt(line),
                "portal,3,4,20,4",
                "apple,5,6"
            )),
            _ => Err(msg!("“{}” is left over", excerpt(line))),
        }
    }
}
