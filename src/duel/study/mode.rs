//! What the table of a game with study is doing.

use super::drill::DrillRun;
use brav_core::play::Record;

use super::analysis::Analysis;
use super::board::StudyBoard;
use super::lesson::LessonRun;
use super::puzzle::PuzzleRun;
use crate::shell::{Replay, TableMode};

#[derive(Default)]
pub enum StudyMode<B: StudyBoard> {
    #[default]
    Playing,
    Analysis(Analysis<B>),
    Drill(DrillRun<B>),
    Lesson(LessonRun<B>),
    Puzzle(PuzzleRun<B>),
}

impl<B: StudyBoard> StudyMode<B> {
    pub fn puzzle(&self) -> Option<&PuzzleRun<B>> {
        match self {
            Self::Puzzle(puzzle) => Some(puzzle),
            _ => None,
        }
    }

    pub fn analysis(&self) -> Option<&Analysis<B>> {
        if let Self::Analysis(analysis) = self { Some(analysis) } else { None }
    }
}

/// Every replay is an analysis board.
impl<B: StudyBoard> From<Replay<B::Game>> for StudyMode<B> {
    fn from(replay: Replay<B::Game>) -> Self {
        Self::Analysis(Analysis::new(replay))
    }
}

impl<B: StudyBoard> TableMode<B::Game> for StudyMode<B> {
    fn record(&self) -> Option<&Record<B::Game>> {
        match self {
            Self::Playing => None,
            Self::Analysis(analysis) => Some(analysis.record()),
            Self::Drill(drill) => Some(&drill.record),
            Self::Lesson(lesson) => Some(&lesson.record),
            Self::Puzzle(puzzle) => Some(&puzzle.record),
        }
    }

    fn replay(&self) -> Option<&Replay<B::Game>> {
        Some(&self.analysis()?.replay)
    }

    fn replay_mut(&mut self) -> Option<&mut Replay<B::Game>> {
        if let Self::Analysis(analysis) = self { Some(&mut analysis.replay) } else { None }
    }
}
