//! A puzzle under way. Its first move counts for the rating, and the rest of an ending is played out.

mod words;

use brav_core::play::{
    Annotation, Controller, Progress, Puzzle, PuzzleSource, Question, Record, Theme, Turn, calendar,
};
use brav_core::words::joined;
use brav_store::{ProgressFile, save};
use serde::{Deserialize, Serialize};

use super::board::StudyBoard;
use super::supply::Origin;
use crate::duel::board::{MoveOf, show_move};
use crate::duel::query::Query;
use crate::duel::seats::against;
use crate::platform::Sound;
use crate::shell::Rush;
use crate::shell::{Change, Context};
use crate::ui::StudyAction;

/// The level of the computer that defends, which plays every ending of a puzzle perfectly.
const DEFENDER: i32 = 6;

#[derive(Clone, Copy, PartialEq)]
enum Stage<M> {
    Playing,
    /// The last move is being judged, or has been judged wrong.
    Judging,
    /// The move does not solve the riddle.
    Refuted,
    Revealed(M),
    Over,
}

pub struct PuzzleRun<B: StudyBoard> {
    puzzle: Puzzle<B::Game>,
    /// The scene, with the moves that have been made in it.
    pub record: Record<B::Game>,
    pub origin: Origin,
    stage: Stage<MoveOf<B>>,
    judging: Query<Question<B::Game>, Annotation<B::Game>>,
    /// Whether the first try was right, once it has been made.
    first_try: Option<bool>,
    /// What the first try did to the puzzle rating, if it counted.
    gain: Option<i32>,
    /// The player had the position analysed before the first try.
    is_forfeited: bool,
    /// The race that the puzzle is part of.
    pub rush: Option<Rush>,
}

/// All that is needed to come back to a puzzle, with no search.
#[derive(Serialize, Deserialize)]
pub struct PuzzleMark {
    origin: Origin,
    scene: String,
    solutions: Vec<String>,
    theme: Theme,
    margin: i32,
    rating: i32,
    moves: String,
    is_judging: bool,
    first_try: Option<bool>,
    gain: Option<i32>,
}

impl<B: StudyBoard> PuzzleRun<B> {
    pub fn new(puzzle: Puzzle<B::Game>, origin: Origin) -> Self {
        let (record, judging) = (against(&puzzle.scene, DEFENDER), Query::default());
        Self {
            puzzle,
            record,
            origin,
            stage: Stage::Playing,
            judging,
            first_try: None,
            gain: None,
            is_forfeited: false,
            rush: None,
        }
    }

    pub fn mark(&self) -> PuzzleMark {
        let (Puzzle { scene, solutions, margin, rating, .. }, played) =
            (&self.puzzle, self.record.played());
        PuzzleMark {
            origin: self.origin.clone(),
            scene: save::to_text(scene),
            solutions: solutions.iter().map(ToString::to_string).collect(),
            theme: self.puzzle.theme(),
            margin: *margin,
            rating: *rating,
            moves: joined(&played[played.len() - self.moves_made()..], " "),
            is_judging: self.stage == Stage::Judging,
            first_try: self.first_try,
            gain: self.gain,
        }
    }

    pub fn at_mark(mark: PuzzleMark) -> Option<Self> {
        let solutions: Vec<MoveOf<B>> =
            mark.solutions.iter().map(|written| written.parse().ok()).collect::<Option<_>>()?;
        let scene: Record<B::Game> =
            save::from_bytes(mark.scene.as_bytes()).ok().filter(|_| !solutions.is_empty())?;
        let riddle = scene.now().riddle(mark.theme).map(|(riddle, _)| riddle);
        let mut run = Self::new(
            Puzzle { scene, solutions, margin: mark.margin, rating: mark.rating, riddle },
            mark.origin,
        );
        run.record.play_written(&mark.moves).ok()?;
        let stage = match run.record.played().last().filter(|_| run.moves_made() > 0) {
            Some(played) if run.puzzle.riddle.is_some() => run.stage_of_answer(*played),
            Some(_) if mark.is_judging => Stage::Judging,
            _ => Stage::Playing,
        };
        Some(Self { stage, first_try: mark.first_try, gain: mark.gain, ..run })
    }

    pub fn awaits_move(&self) -> bool {
        matches!(self.stage, Stage::Playing | Stage::Revealed(_))
            && !self.rush.is_some_and(|rush| rush.is_over())
            && self.record.turn() == Turn::Choice(Controller::Person)
    }

    pub fn awaits_answer(&self) -> bool {
        self.stage == Stage::Playing
    }

    pub fn awaits_first_try(&self) -> bool {
        self.first_try.is_none()
    }

    fn moves_made(&self) -> usize {
        self.record.played().len().saturating_sub(self.puzzle.scene.played().len())
    }

    /// Whether the next move counts for the puzzle rating.
    pub fn is_at_stake(&self, progress: &Progress) -> bool {
        self.awaits_first_try() && self.origin.is_rated(progress)
    }

    /// Makes a move for either side.
    pub fn play(
        &mut self,
        played: MoveOf<B>,
        board: &mut B,
        progress: &mut ProgressFile,
        context: &mut Context,
    ) {
        let is_players = self.awaits_move();
        let is_made = show_move(board, self.record.now(), played, context)
            && self.record.play(played).is_ok();
        if is_made && is_players {
            let is_solution = self.moves_made() == 1 && self.puzzle.solutions.contains(&played);
            if let Some(rush) = &mut self.rush {
                rush.count(is_solution, progress, context.now);
            }
            self.count_first_try(is_solution, progress);
            self.stage = match (&self.puzzle.riddle, is_solution) {
                (Some(_), _) => self.stage_of_answer(played),
                (None, true) => Stage::Playing,
                (None, false) => Stage::Judging,
            };
            if self.stage == Stage::Over && self.rush.is_none() {
                self.sound_the_end(context);
            }
        }
    }

    fn stage_of_answer(&self, played: MoveOf<B>) -> Stage<MoveOf<B>> {
        if self.puzzle.solutions.contains(&played) { Stage::Over } else { Stage::Refuted }
    }

    fn sound_the_end(&self, context: &mut Context) {
        context.sound(if self.first_try == Some(true) { Sound::Win } else { Sound::Draw });
    }

    pub fn forfeit(&mut self, progress: &mut ProgressFile) {
        self.count_first_try(false, progress);
        self.is_forfeited = true;
    }

    fn count_first_try(&mut self, is_right: bool, progress: &mut ProgressFile) {
        if self.first_try.is_some() {
            return;
        }
        self.first_try = Some(is_right);
        let (origin, before) = (self.origin.clone(), progress.get().puzzles);
        let (theme, rating) = (self.puzzle.theme(), self.puzzle.rating);
        let (scene, is_own_mistake) = match &origin {
            Origin::Returning(kept) => (kept.scene.clone(), kept.is_own_mistake),
            // A slip in haste says little, so it does not come back.
            Origin::Rush { .. } => return,
            _ => (save::to_text(&self.puzzle.scene), false),
        };
        let (today, is_rated) = (calendar::today(), origin.is_rated(progress.get()));
        progress.change(move |progress| {
            // Another running copy may have tried the day's puzzle first, so check again in the
            // stored progress.
            match origin {
                Origin::Daily(_) if !origin.is_rated(progress) => return,
                Origin::Daily(day) => progress.days.entry(day).or_default().puzzle = Some(is_right),
                _ => {}
            }
            if is_rated {
                progress.count_puzzle(theme, rating, is_right);
            }
            match is_right {
                true => progress.dismiss(&scene),
                false => progress.bring_back_later(&scene, theme, is_own_mistake, today),
            }
        });
        self.gain = is_rated.then(|| progress.get().puzzles.rating - before.rating);
    }

    pub fn update(&mut self, context: &mut Context) {
        if let Some(rush) = &mut self.rush {
            rush.update(context);
        }
        let question =
            Question::of_last_move(&self.record).filter(|_| self.stage == Stage::Judging);
        let question = question.map(|question| Question { wants_proof: true, ..question });
        self.judging.ask(question, context, Question::answer);
        if self.judging.answer().is_some_and(|tried| tried.judged.loss == 0.0) {
            self.stage = Stage::Playing;
        }
        if self.stage == Stage::Playing && self.record.is_over() {
            self.stage = Stage::Over;
            self.sound_the_end(context);
        }
    }

    fn wrong_try(&self) -> Option<&Annotation<B::Game>> {
        self.judging.answer().filter(|_| self.stage == Stage::Judging)
    }

    pub fn act(&mut self, action: StudyAction, board: &mut B, progress: &mut ProgressFile) {
        let instead = match self.stage {
            Stage::Refuted => Some(self.puzzle.solutions[0]),
            _ => self.wrong_try().map(|tried| tried.judged.best),
        };
        let best = match instead {
            _ if self.rush.is_some()
                || !matches!(action, StudyAction::Retry | StudyAction::Reveal) =>
            {
                return;
            }
            Some(best) => {
                self.record.seek(self.record.played().len() - 1);
                board.changed(Change::Jump);
                best
            }
            None if self.moves_made() == 0 => self.puzzle.solutions[0],
            None => return,
        };
        self.stage = Stage::Playing;
        if action == StudyAction::Reveal {
            self.count_first_try(false, progress);
            self.stage = Stage::Revealed(best);
            board.announce(best);
        }
    }
}
