//! All of study, for a game with a solver: the way from each mode to the next, and what they share.

use super::drill::DrillRun;
use crate::duel::subtitle;
use brav_core::play::{
    BySeat, Duel, Opening, Progress, PuzzleSource, Record, Seat, Solvable, calendar,
};
use brav_core::words::{Language, Message, msg};
use brav_store::ProgressFile;
use serde::{Deserialize, Serialize};

use super::analysed::AnalysedPositions;
use super::analysis::has_engine;
use super::board::StudyBoard;
use super::explorer::Explorer;
use super::interface::{Study, StudyEvent, StudyStatus};
use super::lesson::{LessonMark, LessonRun};
use super::mode::StudyMode;
use super::pages::Pages;
use super::panel::Panel;
use super::prompt::PromptView;
use super::puzzle::{PuzzleMark, PuzzleRun};
use super::reviewer::Reviewer;
use super::supply::{Origin, Supply};
use super::{commentary, overview};
use crate::duel::board::{DuelBoard, MoveOf, MoveValue};
use crate::shell::{Change, Context, Exercise, Replay, Rush, Tabletop, View};
use crate::ui::{self, Pick, Screen, StudyAction, StudyKind};

type Top<B> = Tabletop<<B as DuelBoard>::Game, StudyMode<B>>;

#[derive(Serialize, Deserialize)]
enum Mark {
    Lesson(LessonMark),
    Puzzle(PuzzleMark),
}

pub struct FullStudy<B: StudyBoard> {
    reviewer: Reviewer<B::Game>,
    explorer: Explorer<B>,
    supply: Supply<B::Game>,
    analysed: AnalysedPositions,
    pages: Pages<B>,
    panel: Panel,
    prompt: PromptView,
}

impl<B: StudyBoard> FullStudy<B> {
    fn play(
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

    fn act(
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
                analysis.act(action, top.session.game(), &self.reviewer.review, board)
            }
            (_, StudyMode::Drill(drill)) => drill.act(action, board, context),
            (_, StudyMode::Lesson(lesson)) => lesson.act(action, board, progress, context),
            (_, StudyMode::Puzzle(puzzle)) => puzzle.act(action, board, progress),
            (_, StudyMode::Playing) => {}
        }
    }

    fn pick(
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
            (Pick::GameMove | Pick::BestMove | Pick::Variation | Pick::VariationToDelete, _) => {}
        }
    }
}

fn has_riddles<B: StudyBoard>() -> bool {
    B::Game::THEMES.len() > 1
}

fn analyse<B: StudyBoard>(top: &mut Top<B>, board: &mut B) {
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

fn begin_drill<B: StudyBoard>(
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

impl<B: StudyBoard> Study<B> for FullStudy<B> {
    type Mode = StudyMode<B>;

    const REVIEWS: bool = true;

    fn new(game: &Record<B::Game>) -> Self {
        Self {
            reviewer: Reviewer::new(game),
            explorer: Explorer::default(),
            supply: Supply::default(),
            analysed: AnalysedPositions::default(),
            pages: Pages::default(),
            panel: Panel::default(),
            prompt: PromptView::default(),
        }
    }

    fn status(top: &Top<B>) -> StudyStatus {
        let idle = StudyStatus::default();
        match &top.mode {
            StudyMode::Playing => idle,
            StudyMode::Analysis(analysis) => StudyStatus {
                awaits_person: analysis.awaits_move(top.game()),
                shows_engine: has_engine(top.game()),
                ..idle
            },
            StudyMode::Drill(drill) => StudyStatus {
                awaits_person: drill.awaits_move(),
                is_answered: drill.is_halted(),
                shows_engine: true,
                ..idle
            },
            StudyMode::Lesson(lesson) => {
                StudyStatus { awaits_person: lesson.awaits_move(), ..idle }
            }
            StudyMode::Puzzle(puzzle) => StudyStatus {
                awaits_person: puzzle.awaits_move(),
                awaits_computer: puzzle.awaits_answer(),
                is_answered: !puzzle.awaits_move() && !puzzle.awaits_answer(),
                hides_position: puzzle.awaits_first_try(),
                ..idle
            },
        }
    }

    fn handle(
        &mut self,
        event: StudyEvent<B>,
        top: &mut Top<B>,
        board: &mut B,
        progress: &mut ProgressFile,
        context: &mut Context,
    ) {
        match event {
            StudyEvent::Move(played) => self.play(played, top, board, progress, context),
            StudyEvent::Action(action) => self.act(action, top, board, progress, context),
            StudyEvent::Pick(pick, number) => {
                self.pick(pick, number.max(0) as usize, top, board, progress, context)
            }
            StudyEvent::Analyse => analyse(top, board),
            StudyEvent::Drill => {
                let (start, seat) = (top.game().local_start(), top.game().now().mover());
                let opening = Opening { name: msg!("Your own opening"), line: Vec::new() };
                begin_drill(DrillRun::new(start, opening, seat, context.now), top, board, context);
            }
            StudyEvent::Comment(text) => {
                if let StudyMode::Analysis(analysis) = &top.mode {
                    context.attempt(|_| analysis.comment(&text, &mut top.session));
                }
            }
            StudyEvent::Resume(exercise) => {
                board.changed(Change::Jump);
                let resumed = serde_json::from_value(exercise).ok().and_then(|mark| match mark {
                    Mark::Lesson(mark) => {
                        LessonRun::at_mark(mark, board, progress, context).map(StudyMode::Lesson)
                    }
                    Mark::Puzzle(mark) => PuzzleRun::at_mark(mark).map(StudyMode::Puzzle),
                });
                top.mode = resumed.unwrap_or_default();
            }
            StudyEvent::ShowExplorer(is_shown) => {
                self.explorer.is_shown = is_shown;
                if is_shown && top.is_playing() {
                    analyse(top, board);
                }
            }
            StudyEvent::ExplorerRow(row) => {
                if let Some(played) =
                    self.explorer.move_in(row).filter(|_| Self::status(top).awaits_person)
                {
                    self.play(played, top, board, progress, context);
                }
            }
            StudyEvent::Analysed(positions) => self.analysed.add(&positions, top.session.saves()),
            StudyEvent::GamePlayed => self.reviewer.is_grading = true,
            StudyEvent::OtherGame => self.reviewer.is_grading = false,
        }
    }

    fn exercise(top: &Top<B>) -> Option<Exercise> {
        let mark = match &top.mode {
            StudyMode::Lesson(lesson) => Mark::Lesson(lesson.mark()),
            // A race cannot wait, since its riddle could be solved meanwhile.
            StudyMode::Puzzle(puzzle) if puzzle.rush.is_none() => Mark::Puzzle(puzzle.mark()),
            _ => return None,
        };
        serde_json::to_value(mark).ok()
    }

    fn collect(
        &mut self,
        top: &mut Top<B>,
        board: &mut B,
        progress: &mut ProgressFile,
        context: &mut Context,
    ) {
        let run = top.mode.puzzle();
        let rush = run.and_then(|run| run.rush?.resumed(context.now));
        if let Some(run) = run.filter(|_| rush.is_some() && context.shows_table()) {
            self.supply.want(run.origin.next(), context);
        }
        match self.supply.collect(progress.get().puzzles, context) {
            // The player has left the race while its next riddle was being made.
            Some((Origin::Rush { number: 1.., .. }, _)) if rush.is_none() => {}
            Some((origin, Some(puzzle))) => {
                let mut run = PuzzleRun::new(puzzle, origin);
                run.rush = match run.origin {
                    Origin::Rush { number: 0, .. } => {
                        Some(Rush::new(progress.get().best_rush.unwrap_or(0), context.now))
                    }
                    Origin::Rush { .. } => rush,
                    _ => None,
                };
                top.mode = StudyMode::Puzzle(run);
                board.changed(Change::Jump);
                context.sound(B::OPENING_SOUND);
                context.show(Screen::Table);
            }
            // Postpone a kept puzzle that cannot be made, or it would block all that are due after it.
            Some((Origin::Returning(broken), None)) => {
                let today = calendar::today();
                progress.change(move |progress| {
                    progress.bring_back_later(
                        &broken.scene,
                        broken.theme,
                        broken.is_own_mistake,
                        today,
                    );
                });
            }
            _ => {}
        }
    }

    fn update(
        &mut self,
        top: &mut Top<B>,
        board: &mut B,
        progress: &mut ProgressFile,
        context: &mut Context,
    ) {
        let is_analysed =
            top.mode.analysis().is_some() && has_engine(top.game()) && context.shows_table();
        let shown = is_analysed.then(|| top.shown().played().len());
        let game = top.session.game();
        self.reviewer.update(game, shown, progress, context);
        match &mut top.mode {
            StudyMode::Playing => {}
            StudyMode::Analysis(analysis) => {
                analysis.update(game, &self.reviewer.review, board, context)
            }
            StudyMode::Drill(drill) => drill.update(&mut top.database, board, context),
            StudyMode::Lesson(lesson) => lesson.update(board, context),
            StudyMode::Puzzle(puzzle) => puzzle.update(context),
        }
        let position = top.mode.analysis().map(|analysis| analysis.record().now());
        self.explorer.update(game, position, &mut top.database, context);
        let is_on_page = context.screen == Some(Screen::Puzzles);
        if !is_on_page {
            self.pages.months_back = 0;
        }
        let expected = if is_on_page {
            Some(Origin::Rated)
        } else {
            top.mode.puzzle().map(|run| run.origin.next())
        };
        self.supply.update(progress.get().puzzles, expected, context);
    }

    fn values(&self, top: &Top<B>) -> Vec<MoveValue<MoveOf<B>>> {
        let analysis = top.mode.analysis();
        analysis
            .map(|analysis| analysis.values(top.game(), &self.reviewer.review))
            .unwrap_or_default()
    }

    fn findings(
        &self,
        game: &Record<B::Game>,
        language: Language,
    ) -> Vec<(Message, BySeat<String>)> {
        let is_weighed = B::Game::HAS_LUCK && game.is_over();
        if is_weighed {
            overview::lines(self.reviewer.accounts(game), language)
        } else {
            Vec::new()
        }
    }

    fn draw(
        &self,
        top: &Top<B>,
        progress: &Progress,
        par: Option<i32>,
        names: &BySeat<String>,
        view: &View,
    ) {
        let (game, review) = (top.game(), &self.reviewer.review);
        let (kind, caption, prompt) = match &top.mode {
            StudyMode::Playing => (StudyKind::None, None, None),
            StudyMode::Analysis(analysis) => {
                self.panel.draw(analysis, game, review, names, view);
                let prompt =
                    commentary::prompt(analysis, game, &self.reviewer, names, view.language);
                (StudyKind::Analysis, subtitle::event(game), Some(prompt))
            }
            StudyMode::Drill(drill) => {
                (StudyKind::Drill, Some(drill.caption()), Some(drill.prompt()))
            }
            StudyMode::Lesson(lesson) => {
                (StudyKind::Lesson, Some(lesson.caption()), Some(lesson.prompt()))
            }
            StudyMode::Puzzle(puzzle) => {
                (StudyKind::Puzzle, Some(puzzle.caption(progress)), Some(puzzle.prompt()))
            }
        };
        self.explorer.draw(view);
        self.prompt.draw(prompt, top.shown(), view);
        let adapter: ui::Study = view.adapter();
        adapter.set_kind(kind);
        adapter.set_swaps_seats(
            matches!(kind, StudyKind::Puzzle | StudyKind::Drill)
                && top.shown().players().owners_seat() == Some(B::seating().left),
        );
        adapter.set_caption(caption.map(|caption| view.say(&caption)).unwrap_or_default());
        adapter.set_is_racing(top.mode.puzzle().is_some_and(|run| run.rush.is_some()));
        adapter.set_is_making_puzzle(self.supply.is_awaited());
        let is_new = top.session.history().is_some_and(|all| all.results(None).next().is_none());
        adapter.set_is_newcomer(is_new && progress.lessons.is_empty());
        match view.screen {
            Screen::Learn => self.pages.draw_lessons(progress, view),
            Screen::Openings => self.pages.draw_openings(view),
            Screen::Puzzles => self.pages.draw_puzzles(progress, par, view),
            _ => {}
        }
    }
}
