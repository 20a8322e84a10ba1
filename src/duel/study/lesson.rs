//! A lesson under way.

use std::time::Duration;

use brav_core::play::{Fault, Lesson, LessonStep, Mark, Record, Solvable};
use brav_core::words::{Message, msg};
use brav_store::ProgressFile;
use serde::{Deserialize, Serialize};

use super::board::StudyBoard;
use super::prompt::Prompt;
use crate::duel::board::{MoveOf, show_move};
use crate::duel::seats::against;
use crate::platform::Sound;
use crate::shell::{Change, Context};
use crate::ui::{StudyAction, Tone};

/// The level whose character sits across the table. It never moves.
const TEACHER: i32 = 5;
/// How many steps of a replay a wrong move stays on the table, with its reason.
const STEPS_IN_SIGHT: u32 = 3;

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    Asked,
    /// The wrong move stays in sight for a moment.
    Wrong {
        until: Duration,
    },
    AskedAgain,
    Revealed,
    Done,
}

pub struct LessonRun<B: StudyBoard> {
    /// The scene of the step, with any move that the player has made in it.
    pub record: Record<B::Game>,
    /// The lesson's place among the game's lessons.
    pub index: usize,
    lesson: Lesson<B::Game>,
    is_last: bool,
    step: usize,
    stage: Stage,
    /// How many wrong moves the player has made at this step.
    misses: u32,
    /// What was wrong with the last of them.
    fault: Option<Fault<B::Game>>,
}

#[derive(Serialize, Deserialize)]
pub struct LessonMark {
    index: usize,
    step: usize,
}

impl<B: StudyBoard> LessonRun<B> {
    pub fn mark(&self) -> LessonMark {
        LessonMark { index: self.index, step: self.step }
    }

    pub fn at_mark(
        mark: LessonMark,
        board: &mut B,
        progress: &mut ProgressFile,
        context: &mut Context,
    ) -> Option<Self> {
        let mut run = Self::begin(mark.index, board, progress, context)
            .filter(|run| mark.step < run.lesson.steps.len())?;
        run.begin_step(mark.step, board, progress, context);
        Some(run)
    }

    pub fn begin(
        index: usize,
        board: &mut B,
        progress: &mut ProgressFile,
        context: &mut Context,
    ) -> Option<Self> {
        let lessons = B::lessons();
        let is_last = index + 1 == lessons.len();
        let lesson = lessons.into_iter().nth(index)?;
        let record = lesson.steps[0].scene.clone();
        let mut run = Self {
            record,
            index,
            lesson,
            is_last,
            step: 0,
            stage: Stage::Asked,
            misses: 0,
            fault: None,
        };
        run.begin_step(0, board, progress, context);
        Some(run)
    }

    fn current(&self) -> &LessonStep<B::Game> {
        &self.lesson.steps[self.step]
    }

    fn is_at_last_step(&self) -> bool {
        self.step + 1 == self.lesson.steps.len()
    }

    fn begin_step(
        &mut self,
        step: usize,
        board: &mut B,
        progress: &mut ProgressFile,
        context: &mut Context,
    ) {
        (self.step, self.stage, self.misses) = (step, Stage::Asked, 0);
        self.set_scene(board);
        if self.current().exercise.is_none() {
            self.finish_step(progress, context);
        }
    }

    fn set_scene(&mut self, board: &mut B) {
        self.record = against(&self.current().scene, TEACHER);
        board.changed(Change::Jump);
        board.straighten();
    }

    fn finish_step(&mut self, progress: &mut ProgressFile, context: &mut Context) {
        self.stage = Stage::Done;
        if self.is_at_last_step() {
            let key = self.lesson.info.key;
            progress.change(move |progress| {
                progress.lessons.insert(key.into());
            });
            context.sound(Sound::Win);
        }
    }

    pub fn awaits_move(&self) -> bool {
        matches!(self.stage, Stage::Asked | Stage::AskedAgain | Stage::Revealed)
    }

    pub fn play(
        &mut self,
        played: MoveOf<B>,
        board: &mut B,
        progress: &mut ProgressFile,
        context: &mut Context,
    ) {
        if !show_move(board, self.record.now(), played, context)
            || self.record.play(played).is_err()
        {
            return;
        }
        if self
            .current()
            .exercise
            .as_ref()
            .is_some_and(|exercise| exercise.answers.contains(&played))
        {
            self.finish_step(progress, context);
        } else {
            self.misses += 1;
            self.fault = self.fault_of(played);
            self.stage =
                Stage::Wrong { until: context.now + STEPS_IN_SIGHT * context.timings.replay_step };
        }
    }

    fn fault_of(&self, played: MoveOf<B>) -> Option<Fault<B::Game>> {
        let (before, answer) =
            (self.current().scene.now(), self.current().exercise.as_ref()?.answers[0]);
        // Someone who is still learning the rules can make nothing of plans.
        let is_plain = self.index > 0 || before.gain(played) < before.gain(answer);
        before.fault(&[played], &[answer]).filter(|_| is_plain)
    }

    pub fn update(&mut self, board: &mut B, context: &mut Context) {
        match self.stage {
            Stage::Wrong { until } if until <= context.now => {
                self.stage = Stage::AskedAgain;
                self.set_scene(board);
            }
            Stage::Wrong { until } => context.wake_at(Some(until)),
            _ => {}
        }
    }

    pub fn act(
        &mut self,
        action: StudyAction,
        board: &mut B,
        progress: &mut ProgressFile,
        context: &mut Context,
    ) {
        match (action, &self.current().exercise) {
            (StudyAction::GoOn, _) if !self.is_at_last_step() => {
                self.begin_step(self.step + 1, board, progress, context);
            }
            (StudyAction::Reveal, Some(exercise)) if self.awaits_move() => {
                board.announce(exercise.answers[0]);
                self.stage = Stage::Revealed;
            }
            _ => {}
        }
    }

    /// Where the player is, for the line above the headline.
    pub fn caption(&self) -> Message {
        let title = self.lesson.info.title.clone();
        msg!("step {} of {}", self.step + 1, self.lesson.steps.len()).at(title)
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
            (Stage::Wrong { .. } | Stage::AskedAgain, Some(exercise)) => {
                // A nudge gives much away, so one miss that has a reason only repeats the question.
                let is_nudged = self.misses > 1 || self.fault.is_none();
                let task = if is_nudged { &exercise.nudge } else { &step.text }.clone();
                let reason = self.fault.as_ref().map(|fault| fault.words.clone());
                let is_in_sight = self.stage != Stage::AskedAgain;
                Prompt {
                    headline: msg!("Not quite. Try again"),
                    text: reason.into_iter().chain([task]).reduce(Message::then),
                    tone: Tone::Bad,
                    mark: is_in_sight.then_some(Mark::Mistake),
                    witness: self
                        .fault
                        .clone()
                        .and_then(|fault| fault.witness)
                        .filter(|_| is_in_sight),
                    ..asked
                }
            }
            (Stage::Revealed, Some(exercise)) => {
                Prompt::starring(step.scene.now(), exercise.answers[0], step.text.clone())
            }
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
