//! A lesson under way.

use std::time::Duration;

use super::prompt::Prompt;
use crate::app::duel::board::Board;
use crate::app::duel::desk::Desk;
use crate::app::duel::seats::against;
use crate::app::platform::Sound;
use crate::app::shell::Context;
use crate::app::ui::{StudyAction, Tone};
use crate::play::{Lesson, LessonStep};
use crate::words::{Message, msg};

/// The level whose character sits across the table. It never moves.
const TEACHER: i32 = 5;

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    Asked,
    /// The move stays in sight until then.
    Wrong {
        until: Duration,
    },
    AskedAgain,
    Revealed,
    Done,
}

pub struct Pupil<B: Board> {
    /// Its place among the game's lessons.
    pub index: usize,
    lesson: Lesson<B::Game>,
    is_last: bool,
    step: usize,
    stage: Stage,
    /// The wrong moves at this step.
    misses: u32,
}

impl<B: Board> Pupil<B> {
    pub fn begin(index: usize, desk: &mut Desk<B>, context: &mut Context) -> Option<Self> {
        let lessons = B::lessons();
        let is_last = index + 1 == lessons.len();
        let lesson = lessons.into_iter().nth(index)?;
        let mut pupil = Self { index, lesson, is_last, step: 0, stage: Stage::Asked, misses: 0 };
        pupil.begin_step(0, desk, context);
        Some(pupil)
    }

    fn current(&self) -> &LessonStep<B::Game> {
        &self.lesson.steps[self.step]
    }

    fn is_at_last_step(&self) -> bool {
        self.step + 1 == self.lesson.steps.len()
    }

    fn begin_step(&mut self, step: usize, desk: &mut Desk<B>, context: &mut Context) {
        (self.step, self.stage, self.misses) = (step, Stage::Asked, 0);
        desk.set_out(against(&self.current().scene, TEACHER), usize::MAX, context);
        desk.board.straighten();
        if self.current().exercise.is_none() {
            self.finish_step(desk, context);
        }
    }

    fn finish_step(&mut self, desk: &mut Desk<B>, context: &mut Context) {
        self.stage = Stage::Done;
        if self.is_at_last_step() {
            let key = self.lesson.key;
            desk.progress.change(context.waker, move |progress| {
                progress.lessons.insert(key.into());
            });
            context.sound(Sound::Win);
        }
    }

    pub fn awaits_move(&self) -> bool {
        matches!(self.stage, Stage::Asked | Stage::AskedAgain | Stage::Revealed)
    }

    pub fn moved(&mut self, desk: &mut Desk<B>, context: &mut Context) {
        let tried = self.current().exercise.as_ref().zip(desk.session.record().played().last());
        if tried.is_some_and(|(exercise, played)| exercise.answers.contains(played)) {
            self.finish_step(desk, context);
        } else {
            self.misses += 1;
            self.stage = Stage::Wrong { until: context.now + context.timings.replay_step };
        }
    }

    pub fn update(&mut self, desk: &mut Desk<B>, context: &mut Context) {
        match self.stage {
            Stage::Wrong { until } if until <= context.now => {
                self.stage = Stage::AskedAgain;
                desk.take_back(context);
                desk.board.straighten();
            }
            Stage::Wrong { until } => context.wake_at(Some(until)),
            _ => {}
        }
    }

    pub fn act(&mut self, action: StudyAction, desk: &mut Desk<B>, context: &mut Context) {
        match (action, &self.current().exercise) {
            (StudyAction::GoOn, _) if !self.is_at_last_step() => {
                self.begin_step(self.step + 1, desk, context);
            }
            (StudyAction::Reveal, Some(exercise)) if self.awaits_move() => {
                desk.board.announce(exercise.answers[0]);
                self.stage = Stage::Revealed;
            }
            _ => {}
        }
    }

    /// Where the pupil is, for the line above the headline.
    pub fn caption(&self) -> Message {
        msg!("step {} of {}", self.step + 1, self.lesson.steps.len()).at(self.lesson.title.clone())
    }

    pub fn prompt(&self) -> Prompt<B> {
        use StudyAction::{GoOn, Leave, NextLesson, Play, Puzzles, Reveal};
        let step = self.current();
        let asked = Prompt {
            ringed: step.marked.clone(),
            ..Prompt::new(step.headline.clone(), step.text.clone())
        };
        let prompt = match (self.stage, &step.exercise) {
            (Stage::Asked, _) | (_, None) => asked,
            (Stage::Wrong { .. } | Stage::AskedAgain, Some(exercise)) => Prompt {
                headline: msg!("Not quite. Try again"),
                // A nudge gives much away, so one miss only repeats the question.
                text: Some(if self.misses > 1 { &exercise.nudge } else { &step.text }.clone()),
                tone: Tone::Bad,
                ..asked
            },
            (Stage::Revealed, Some(exercise)) => Prompt {
                better: Some((step.scene.now().clone(), exercise.answers[0])),
                headline: msg!("Play the move with the star"),
                ringed: Vec::new(),
                ..asked
            },
            (Stage::Done, Some(exercise)) => {
                let headline =
                    if self.is_at_last_step() { msg!("Lesson done!") } else { msg!("Well done!") };
                Prompt { tone: Tone::Good, ..Prompt::new(headline, exercise.praise.clone()) }
            }
        };
        match self.stage {
            Stage::Done if !self.is_at_last_step() => prompt.offering(Some(GoOn), &[Leave]),
            // Whoever has just learnt the rules wants to use them.
            Stage::Done if self.index == 0 => prompt.offering(Some(Play), &[NextLesson]),
            Stage::Done if self.is_last => prompt.offering(Some(Puzzles), &[Play]),
            Stage::Done => prompt.offering(Some(NextLesson), &[Play]),
            _ => prompt.offering(None, &[Reveal, Leave]),
        }
    }
}
