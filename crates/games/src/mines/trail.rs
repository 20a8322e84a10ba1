//! Where the pointer went during a game.

use brav_core::play::{Game, Notes};
use brav_core::words::{Result, excerpt, joined, msg};

use super::Move;

/// A trail is kept in these parts of a cell, which are the pixels of the oldest programs.
pub const GRAIN: i32 = 16;
/// Between two clicks, points are at least this many milliseconds apart.
const INTERVAL: u32 = 40;
/// A longer trail keeps only its clicks, so that its save stays small.
const MOST_POINTS: usize = 50_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Point {
    /// The time on the game's clock.
    pub milliseconds: u32,
    /// The distance from the board's top left corner, across and down.
    pub place: [i16; 2],
}

impl Point {
    /// The middle of a move's cell, at its time.
    fn of(played: Move) -> Self {
        let place = played.place.map(|cell| (cell as i32 * GRAIN + GRAIN / 2) as i16);
        Self { milliseconds: played.milliseconds, place }
    }

    pub fn cell(self) -> Option<[usize; 2]> {
        let [x, y] = self.place.map(|at| usize::try_from(i32::from(at).div_euclid(GRAIN)).ok());
        Some([x?, y?])
    }
}

/// The points, in the order of their times.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Trail(Vec<Point>);

impl Trail {
    /// Notes where the pointer is, unless that has only just been noted.
    pub fn pass(&mut self, point: Point) {
        let is_due =
            |last: &Point| point.milliseconds >= last.milliseconds.saturating_add(INTERVAL);
        if self.0.last().is_none_or(is_due) && self.0.len() < MOST_POINTS {
            self.0.push(point);
        }
    }

    /// Notes a move. If the `pointer` is not on its cell, then a key has made it.
    pub fn click(&mut self, played: Move, pointer: Option<Point>) {
        let point = pointer.filter(|point| point.cell() == Some(played.place));
        let place = point.unwrap_or(Point::of(played)).place;
        // A game that goes on after a crash may have lost the last seconds of its clock.
        self.0.truncate(self.0.partition_point(|each| each.milliseconds <= played.milliseconds));
        self.0.push(Point { milliseconds: played.milliseconds, place });
    }

    /// The pointer's places at `count` even times from one move to the next, in cells. Without a
    /// trail it goes straight.
    pub fn between(&self, from: Move, to: Move, count: usize) -> Vec<[f32; 2]> {
        let [first, last] = [from, to].map(|played| self.at_click(played));
        let inner = self.0.partition_point(|each| each.milliseconds <= from.milliseconds);
        let inner = self.0[inner..].iter().take_while(|each| each.milliseconds < to.milliseconds);
        let points: Vec<Point> = [first].into_iter().chain(inner.copied()).chain([last]).collect();
        let whole = (to.milliseconds - from.milliseconds).max(1) as f32;
        let share_of = |index: usize| match index + 1 == points.len() {
            true => 1.0,
            false => (points[index].milliseconds - from.milliseconds) as f32 / whole,
        };
        let place = |step: usize| {
            let share = step as f32 / (count - 1) as f32;
            let next = (1..points.len()).find(|index| share_of(*index) >= share).unwrap_or(1);
            let (start, end) = (share_of(next - 1), share_of(next));
            let part = if end > start { (share - start) / (end - start) } else { 1.0 };
            [0, 1].map(|axis| {
                let [a, b] = [next - 1, next].map(|index| f32::from(points[index].place[axis]));
                (a + part * (b - a)) / GRAIN as f32
            })
        };
        (0..count).map(place).collect()
    }

    fn at_click(&self, played: Move) -> Point {
        let from = self.0.partition_point(|each| each.milliseconds < played.milliseconds);
        let mut then =
            self.0[from..].iter().take_while(|each| each.milliseconds == played.milliseconds);
        then.find(|each| each.cell() == Some(played.place)).copied().unwrap_or(Point::of(played))
    }
}

/// Each point is written as its change from the one before, like `40,-3,12`.
impl<G: Game> Notes<G> for Trail {
    fn written(&self) -> Option<String> {
        let earlier = [Point { milliseconds: 0, place: [0; 2] }].into_iter().chain(self.0.clone());
        let steps = earlier.zip(&self.0).map(|(from, to)| {
            let [right, down] = [0, 1].map(|axis| to.place[axis].wrapping_sub(from.place[axis]));
            format!("{},{right},{down}", to.milliseconds - from.milliseconds)
        });
        (!self.0.is_empty()).then(|| joined(steps, " "))
    }

    fn read(text: &str, _: &G) -> Result<Self> {
        let (mut point, mut points) = (Point { milliseconds: 0, place: [0; 2] }, Vec::new());
        for written in text.split_whitespace() {
            let next = || {
                let mut parts = written.splitn(3, ',');
                let milliseconds = point.milliseconds.checked_add(parts.next()?.parse().ok()?)?;
                let [x, y] =
                    point.place.map(|at| Some(at.wrapping_add(parts.next()?.parse().ok()?)));
                Some(Point { milliseconds, place: [x?, y?] })
            };
            point = next().ok_or_else(|| {
                msg!(
                    "“{}” is not a step of the pointer, which is written like 40,-3,12",
                    excerpt(written)
                )
            })?;
            points.push(point);
        }
        Ok(Self(points))
    }
}
