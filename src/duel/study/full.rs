//! All of study, for a game with a solver: the way from each mode to the next, and what they share.

use brav_core::play::{BySeat, Duel, Opening, Progress, Record, Solvable, calendar};
use brav_core::words::{Language, Message, msg};
use brav_store::ProgressFile;
use serde::{Deserialize, Serialize};

use super::actions::{Actor, Top, analyse, begin_drill};
use super::analysed::AnalysedPositions;
use super::analysis::has_engine;
use super::board::StudyBoard;
use super::drill::DrillRun;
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
use crate::duel::board::{MoveOf, MoveValue};
use crate::duel::subtitle;
use crate::shell::{Change, Context, Exercise, Rush, View};
use crate::ui::{self, Screen, StudyKind};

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
    fn actor(&mut self) -> Actor<'_, B> {
        let Self { reviewer, supply, analysed, pages, .. } = self;
        Actor { review: &reviewer.review, supply, analysed, pages }
    }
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
            StudyEvent::Move(played) => self.actor().play(played, top, board, progress, context),
            StudyEvent::Action(action) => self.actor().act(action, top, board, progress, context),
            StudyEvent::Pick(pick, number) => {
                self.actor().pick(pick, number.max(0) as usize, top, board, progress, context)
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
                    self.actor().play(played, top, board, progress, context);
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
            StudyMode::Drill(drill) => drill.update(&mut top.database, board, progress, context),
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
            Screen::Openings => self.pages.draw_openings(progress, view),
            Screen::Puzzles => self.pages.draw_puzzles(progress, par, view),
            _ => {}
        }
    }
}
