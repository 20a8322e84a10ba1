//! What the mouse did in a replay, and the moves that this makes.

use std::mem::{replace, take};

use brav_core::play::{Game, Record};
use brav_core::words::{Result, msg};

use crate::mines::{Action, Cover, GRAIN, Mines, Move, Point};

/// With no more moves than this, a game's save fits in a file.
const MOST_MOVES: usize = 100_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Button {
    Left,
    Right,
    Middle,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Gesture {
    #[default]
    Move,
    Press(Button),
    Release(Button),
    /// The button goes down if it is up, and up if it is down.
    Toggle(Button),
    PressBoth,
    /// The left button goes down with Shift, which chords.
    ShiftPress,
    /// A flag was there before the first click.
    Flag,
    /// Question marks are turned on or off.
    SwitchMarks,
}

impl Gesture {
    /// The gestures as RMV and EVF number them, from 1.
    pub const NUMBERED: [Self; 12] = [
        Self::Move,
        Self::Press(Button::Left),
        Self::Release(Button::Left),
        Self::Press(Button::Right),
        Self::Release(Button::Right),
        Self::Press(Button::Middle),
        Self::Release(Button::Middle),
        Self::Flag,
        Self::PressBoth,
        Self::Toggle(Button::Left),
        Self::Toggle(Button::Right),
        Self::Toggle(Button::Middle),
    ];
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Event {
    pub gesture: Gesture,
    pub milliseconds: i64,
    /// The pointer's distance from the board's top left corner.
    pub pixel: [i32; 2],
}

impl Event {
    pub fn followed_by(self, gesture: Gesture, milliseconds: usize, steps: [i32; 2]) -> Self {
        let pixel = [0, 1].map(|axis| self.pixel[axis].saturating_add(steps[axis]));
        Self { gesture, milliseconds: self.milliseconds + milliseconds as i64, pixel }
    }
}

#[derive(Debug, PartialEq)]
pub struct Recording {
    /// The player's name, in whatever encoding the file has.
    pub player: Vec<u8>,
    /// The right button turns a flag into a question mark.
    pub has_marks: bool,
    /// The side of a cell, in pixels.
    pub cell_size: i32,
    pub events: Vec<Event>,
}

impl Default for Recording {
    fn default() -> Self {
        Self { player: Vec::new(), has_marks: false, cell_size: 16, events: Vec::new() }
    }
}

/// What a gesture asks of the cell under the pointer.
#[derive(Clone, Copy)]
enum Click {
    Open,
    Chord,
    Mark,
    /// The right button has come up, and has neither marked nor chorded.
    Idle,
}

/// The buttons, which work as in the Minesweeper of Windows.
#[derive(Default)]
struct Mouse {
    is_down: [bool; 3],
    has_shift: bool,
    /// The left button has been part of a chord, so its release opens nothing.
    is_left_spent: bool,
    /// The right button has done nothing since it went down.
    is_right_idle: bool,
}

impl Mouse {
    fn follow(&mut self, gesture: Gesture) -> Option<Click> {
        let [left, right, _] = self.is_down;
        match gesture {
            Gesture::Move | Gesture::SwitchMarks => None,
            Gesture::Flag => Some(Click::Mark),
            Gesture::Toggle(button) if self.is_down[button as usize] => {
                self.follow(Gesture::Release(button))
            }
            Gesture::Toggle(button) => self.follow(Gesture::Press(button)),
            Gesture::PressBoth => {
                self.is_down[..2].fill(true);
                None
            }
            Gesture::ShiftPress => {
                self.has_shift = true;
                self.follow(Gesture::Press(Button::Left))
            }
            Gesture::Press(button) => {
                self.is_down[button as usize] = true;
                self.is_left_spent &= button != Button::Left;
                (button == Button::Right && !left).then_some(Click::Mark)
            }
            Gesture::Release(button) => {
                self.is_down[button as usize] = false;
                let (has_shift, is_right_idle) =
                    (take(&mut self.has_shift), take(&mut self.is_right_idle));
                let was_spent = replace(&mut self.is_left_spent, button == Button::Right && left);
                match button {
                    Button::Left if right || has_shift => Some(Click::Chord),
                    Button::Left => (!was_spent).then_some(Click::Open),
                    Button::Right if left => Some(Click::Chord),
                    Button::Right => is_right_idle.then_some(Click::Idle),
                    Button::Middle => Some(Click::Chord),
                }
            }
        }
    }
}

impl Recording {
    /// Plays the events in a game that has not begun. Its clock starts as the first cell opens.
    pub fn play(&self, record: &mut Record<Mines>) -> Result<()> {
        let (mut mouse, mut has_marks, mut wasted) = (Mouse::default(), self.has_marks, 0);
        let (mut began, mut clock) = (0, 0);
        for event in &self.events {
            let game = record.now();
            if game.is_over() {
                break;
            } else if !game.has_begun() {
                began = event.milliseconds;
            }
            clock = (event.milliseconds - began).clamp(clock, u32::MAX.into());
            let scaled =
                |at: i32| (at.clamp(-9999, 99_999) * GRAIN).div_euclid(self.cell_size.max(1));
            let place = event.pixel.map(|at| scaled(at).clamp(-GRAIN, i16::MAX.into()) as i16);
            let point = Point { milliseconds: clock as u32, place };
            has_marks ^= event.gesture == Gesture::SwitchMarks;
            let click = mouse.follow(event.gesture);
            let Some(cell) = point.cell().and_then(|place| game.grid().at(place).ok()) else {
                continue;
            };
            let action = match (click, game.cover(cell)) {
                (None, _) => {
                    record.notes.pass(point);
                    continue;
                }
                (Some(Click::Mark), Cover::Open) => {
                    mouse.is_right_idle = true;
                    continue;
                }
                (Some(Click::Idle), _) => None,
                (Some(Click::Open), _) => Some(Action::Open),
                (Some(Click::Chord), _) => Some(Action::Chord),
                (Some(Click::Mark), cover) => cover.next_mark(has_marks),
            };
            let (place, has_begun) = (game.grid().place(cell), game.has_begun());
            let played =
                action.map(|action| Move { action, place, milliseconds: clock as u32, wasted });
            match played.filter(|played| record.play(*played).is_ok()) {
                Some(played) => {
                    record.notes.click(played, Some(point));
                    wasted = 0;
                }
                None => wasted += u32::from(has_begun),
            }
            if record.line().len() > MOST_MOVES {
                return Err(msg!("the replay has too many moves: the limit is {}", MOST_MOVES));
            }
        }
        Ok(())
    }
}
