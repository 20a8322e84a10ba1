//! What the player's moves, buttons and choices do in each mode of study.

use brav_core::play::{PuzzleSource, Review, Seat, calendar};
use brav_store::ProgressFile;

use super::analysed::AnalysedPositions;
use super::board::StudyBoard;
use super::drill::DrillRun;
use super::lesson::LessonRun;
use super::mode::StudyMode;
use super::pages::Pages;
use super::supply::{Origin, Supply};
use crate::duel::board::{DuelBoard, MoveOf};
use crate::shell::{Change, Context, Replay, Tabletop};
use crate::ui::{Pick, Screen, StudyAction};

pub type Top<B> = Tabletop<<B as DuelBoard>::Game, StudyMode<B>>;

/// The parts of a study that its modes share, and that an action may need.
pub struct Actor<'a, B: StudyBoard> {
    pub review: &'a Review<B::Game>,
    pub supply: &'a mut Supply<B::Game>,
    pub analysed: &'a AnalysedPositions,
    pub pages: &'a mut Pages<B>,
}

impl<B: StudyBoard> Actor<'_, B> {
    pub fn play(
        &self,
        played: MoveOf<B>,
        top: &mut Top<B>,
        board: &mut B,
        progress: &mut ProgressFile,
        context: &mut Context,
    ) {
        match &mut top.mode {
            StudyMode::Playing => {}
            StudyMode::Analysis(analysis) => {
                analysis.play(played, &mut top.session, board, context)
            }
            StudyMode::Drill(drill) => drill.play(played, board, context),
            StudyMode::Lesson(lesson) => lesson.play(played, board, progress, context),
            StudyMode::Puzzle(puzzle) => {
                if puzzle.is_at_stake(progress.get())
                    && self.analysed.has(puzzle.record.now(), top.session.saves())
                {
                    puzzle.forfeit(progress);
                }
                puzzle.play(played, board, progress, context);
            }
        }
    }

    pub fn act(
        &mut self,
        action: StudyAction,
        top: &mut Top<B>,
        board: &mut B,
        progress: &mut ProgressFile,
        context: &mut Context,
    ) {
        let due = progress.get().due(calendar::today()).next().cloned();
        let returning = due.map_or(Origin::Rated, Origin::Returning);
        match (action, &mut top.mode) {
            (StudyAction::Leave | StudyAction::Play, _) => leave(top, board),
            (StudyAction::PlayOn, StudyMode::Analysis(analysis)) => {
                top.session.seek(analysis.record().played().len());
                leave(top, board);
            }
            (StudyAction::Undelete, StudyMode::Analysis(analysis)) => {
                analysis.undelete(&mut top.session)
            }
            (StudyAction::Puzzles, _) => context.show(Screen::Puzzles),
            (StudyAction::Openings, _) => context.show(Screen::Openings),
            (StudyAction::PuzzleOfDay, _) => {
                self.supply.want(Origin::Daily(calendar::today()), context)
            }
            (StudyAction::ReturningPuzzle, _) => self.supply.want(returning, context),
            (StudyAction::NextPuzzle, StudyMode::Puzzle(puzzle))
                if matches!(puzzle.origin, Origin::Returning(_)) =>
            {
                self.supply.want(returning, context);
            }
            (StudyAction::NextPuzzle, StudyMode::Puzzle(puzzle)) => {
                self.supply.want(puzzle.origin.next(), context)
            }
            (StudyAction::Rush | StudyAction::RushAgain, _) if has_riddles::<B>() => {
                self.supply.want(Origin::Rush { seed: rand::random(), number: 0 }, context)
            }
            (StudyAction::NextPuzzle | StudyAction::RatedPuzzle, _) => {
                self.supply.want(Origin::Rated, context)
            }
            (StudyAction::NextLesson, StudyMode::Lesson(lesson)) => {
                begin_lesson(lesson.index + 1, top, board, progress, context)
            }
            (_, StudyMode::Analysis(analysis)) => {
                analysis.act(action, top.session.game(), self.review, board)
            }
            (_, StudyMode::Drill(drill)) => drill.act(action, board, context),
            (_, StudyMode::Lesson(lesson)) => lesson.act(action, board, progress, context),
            (_, StudyMode::Puzzle(puzzle)) => puzzle.act(action, board, progress),
            (_, StudyMode::Playing) => {}
        }
    }

    pub fn pick(
        &mut self,
        pick: Pick,
        number: usize,
        top: &mut Top<B>,
        board: &mut B,
        progress: &mut ProgressFile,
        context: &mut Context,
    ) {
        match (pick, &mut top.mode) {
            (Pick::Lesson, _) => begin_lesson(number, top, board, progress, context),
            (Pick::OpeningAsFirst | Pick::OpeningAsSecond, _) => {
                let seat = if pick == Pick::OpeningAsFirst { Seat::First } else { Seat::Second };
                if let Some(opening) = B::openings().into_iter().nth(number) {
                    let start = B::first_start(context.settings);
                    begin_drill(
                        DrillRun::new(start, opening, seat, context.now),
                        top,
                        board,
                        context,
                    );
                }
            }
            (Pick::MonthsBack, _) => self.pages.months_back = number as u32,
            (Pick::Theme, _) => {
                if let Some(theme) = B::Game::THEMES.get(number) {
                    self.supply.want(Origin::Themed(*theme), context);
                }
            }
            (Pick::Day, _) => {
                if let Some(origin) = self.pages.puzzle_on(number as u32) {
                    self.supply.want(origin, context);
                }
            }
            (Pick::GameMove, StudyMode::Analysis(analysis)) => {
                analysis.go_to(number, top.session.game(), board)
            }
            (Pick::BestMove, StudyMode::Analysis(analysis)) => analysis.follow_best(number, board),
            (Pick::Variation, StudyMode::Analysis(analysis)) => {
                analysis.go_to_entry(number, top.session.game(), board)
            }
            (Pick::VariationToDelete, StudyMode::Analysis(analysis)) => {
                context.attempt(|_| analysis.delete_entry(number, &mut top.session, board))
            }
            (Pick::VariationToPromote, StudyMode::Analysis(analysis)) => {
                context.attempt(|_| analysis.promote_entry(number, &mut top.session))
            }
            (
                Pick::GameMove
                | Pick::BestMove
                | Pick::Variation
                | Pick::VariationToDelete
                | Pick::VariationToPromote,
                _,
            ) => {}
        }
    }
}

fn has_riddles<B: StudyBoard>() -> bool {
    B::Game::THEMES.len() > 1
}

pub fn analyse<B: StudyBoard>(top: &mut Top<B>, board: &mut B) {
    top.mode = Replay::paused(top.game().clone()).into();
    board.changed(Change::Jump);
}

fn begin_lesson<B: StudyBoard>(
    index: usize,
    top: &mut Top<B>,
    board: &mut B,
    progress: &mut ProgressFile,
    context: &mut Context,
) {
    if let Some(lesson) = LessonRun::begin(index, board, progress, context) {
        top.mode = StudyMode::Lesson(lesson);
        context.show(Screen::Table);
    }
}

pub fn begin_drill<B: StudyBoard>(
    run: DrillRun<B>,
    top: &mut Top<B>,
    board: &mut B,
    context: &mut Context,
) {
    top.mode = StudyMode::Drill(run);
    board.changed(Change::Jump);
    context.show(Screen::Table);
}

fn leave<B: StudyBoard>(top: &mut Top<B>, board: &mut B) {
    top.return_to_game();
    board.changed(Change::Jump);
}
