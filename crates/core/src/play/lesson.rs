//! A lesson: a few positions on the real table, each with a sentence and something to do.

use super::{Duel, Record};
use crate::words::Message;

/// What the list of lessons shows of a lesson, or of a drill of Mines.
pub struct LessonInfo {
    /// The key names the lesson in the player's progress, so it never changes.
    pub key: &'static str,
    pub title: Message,
    /// What the lesson teaches, in a few words.
    pub about: Message,
}

pub struct Lesson<G: Duel> {
    pub info: LessonInfo,
    pub steps: Vec<LessonStep<G>>,
}

pub struct LessonStep<G: Duel> {
    /// The game so far, between two people. The learner has the move.
    pub scene: Record<G>,
    /// The idea, in a few words.
    pub headline: Message,
    pub text: Message,
    /// The cells or squares that the text speaks of, counted by rows from the top left.
    pub marked: Vec<usize>,
    /// What the learner is to do, or `None` for a step that is only read.
    pub exercise: Option<Exercise<G::Move>>,
}

pub struct Exercise<M> {
    /// Every move that is right.
    pub answers: Vec<M>,
    /// What is said after a right move.
    pub praise: Message,
    /// What is said after a wrong move, which is then taken back.
    pub nudge: Message,
}
