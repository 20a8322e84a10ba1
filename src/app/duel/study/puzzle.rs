//! A puzzle under way. Its first move counts for the rating, and the rest is played out.

use super::prompt::Prompt;
use super::supply::Source;
use crate::app::duel::board::{Board, MoveOf};
use crate::app::duel::desk::Desk;
use crate::app::duel::inquiry::Inquiry;
use crate::app::duel::seats::against;
use crate::app::platform::Sound;
use crate::app::shell::Context;
use crate::app::ui::{StudyAction, Tone};
use crate::play::{Annotation, Controller, Puzzle, Question, Turn, calendar};
use crate::store::save;
use crate::words::{Message, msg, signed};

/// This level plays every ending of a puzzle perfectly.
const DEFENDER: i32 = 6;

#[derive(Clone, Copy, PartialEq)]
enum Stage<M> {
    Playing,
    /// The last move is being judged, or was found wanting.
    Judging,
    Revealed(M),
    Over,
}

pub struct Solver<B: Board> {
    puzzle: Puzzle<B::Game>,
    pub source: Source,
    stage: Stage<MoveOf<B>>,
    judging: Inquiry<Question<B::Game>, Annotation<B::Game>>,
    /// Whether the first try was right, once it has been made.
    first_try: Option<bool>,
    /// What that did to the puzzle rating, if it counted.
    gain: Option<i32>,
}

impl<B: Board> Solver<B> {
    pub fn begin(
        puzzle: Puzzle<B::Game>,
        source: Source,
        desk: &mut Desk<B>,
        context: &mut Context,
    ) -> Self {
        desk.set_out(against(&puzzle.scene, DEFENDER), usize::MAX, context);
        let (stage, judging) = (Stage::Playing, Inquiry::default());
        Self { puzzle, source, stage, judging, first_try: None, gain: None }
    }

    pub fn awaits_move(&self, desk: &Desk<B>) -> bool {
        self.stage != Stage::Judging
            && desk.session.record().turn() == Turn::Choice(Controller::Person)
    }

    pub fn awaits_answer(&self) -> bool {
        self.stage == Stage::Playing
    }

    fn moves_made(&self, desk: &Desk<B>) -> usize {
        desk.session.record().played().len().saturating_sub(self.puzzle.scene.played().len())
    }

    pub fn moved(&mut self, desk: &mut Desk<B>, context: &mut Context) {
        let last = desk.session.record().played().last();
        let is_solution = self.moves_made(desk) == 1
            && last.is_some_and(|last| self.puzzle.solutions.contains(last));
        self.count_first_try(is_solution, desk, context);
        self.stage = if is_solution { Stage::Playing } else { Stage::Judging };
    }

    fn count_first_try(&mut self, is_right: bool, desk: &mut Desk<B>, context: &Context) {
        if self.first_try.is_some() {
            return;
        }
        self.first_try = Some(is_right);
        let (source, rating, before) =
            (self.source.clone(), self.puzzle.rating, desk.progress.get().puzzles);
        let (scene, is_own_mistake, is_rated) = match &source {
            Source::Returning(kept) => (kept.scene.clone(), kept.is_own_mistake, false),
            Source::Rated => (save::to_text(&self.puzzle.scene), false, true),
            Source::Daily(day) => {
                let is_new = desk.progress.get().day(*day).puzzle.is_none();
                (save::to_text(&self.puzzle.scene), false, is_new)
            }
        };
        let today = calendar::today();
        desk.progress.change(context.waker, move |progress| {
            if is_rated {
                progress.puzzles = progress.puzzles.after(rating, is_right);
            }
            if let Source::Daily(day) = source {
                progress.days.entry(day).or_default().puzzle.get_or_insert(is_right);
            }
            match is_right {
                true => progress.dismiss(&scene),
                false => progress.bring_back_later(&scene, is_own_mistake, today),
            }
        });
        self.gain = is_rated.then(|| desk.progress.get().puzzles.rating - before.rating);
    }

    pub fn update(&mut self, desk: &Desk<B>, context: &mut Context) {
        let question =
            Question::of_last_move(desk.session.record()).filter(|_| self.stage == Stage::Judging);
        let question = question.map(|question| Question { wants_proof: true, ..question });
        self.judging.ask(question, context, Question::answer);
        if self.judging.answer().is_some_and(|tried| tried.judged.loss == 0.0) {
            self.stage = Stage::Playing;
        }
        if self.stage == Stage::Playing && desk.session.record().is_over() {
            self.stage = Stage::Over;
            context.sound(if self.first_try == Some(true) { Sound::Win } else { Sound::Draw });
        }
    }

    fn wrong_try(&self) -> Option<&Annotation<B::Game>> {
        self.judging.answer().filter(|_| self.stage == Stage::Judging)
    }

    pub fn act(&mut self, action: StudyAction, desk: &mut Desk<B>, context: &mut Context) {
        let best = match self.wrong_try().map(|tried| tried.judged.best) {
            _ if !matches!(action, StudyAction::Retry | StudyAction::Reveal) => return,
            Some(best) => {
                desk.take_back(context);
                best
            }
            None if self.moves_made(desk) == 0 => self.puzzle.solutions[0],
            None => return,
        };
        self.stage = Stage::Playing;
        if action == StudyAction::Reveal {
            self.count_first_try(false, desk, context);
            self.stage = Stage::Revealed(best);
            desk.board.announce(best);
        }
    }

    /// What the puzzle is and what it has done to the rating, for the line above the headline.
    pub fn caption(&self, desk: &Desk<B>) -> Message {
        let name = match &self.source {
            Source::Rated => msg!("A puzzle rated {}.", self.puzzle.rating),
            Source::Daily(_) => msg!("The puzzle of the day, rated {}.", self.puzzle.rating),
            Source::Returning(kept) if kept.is_own_mistake => msg!("From a game of yours."),
            Source::Returning(_) => msg!("One that got away before."),
        };
        let rating = desk.progress.get().puzzles.rating;
        name.then(match self.gain {
            Some(gain) => msg!("Your puzzle rating is {} ({}).", rating, signed(gain)),
            None => msg!("Your puzzle rating is {}.", rating),
        })
    }

    pub fn prompt(&self, desk: &Desk<B>) -> Prompt<B> {
        use StudyAction::{Leave, NextPuzzle, Puzzles, Retry, Reveal};
        let goal = match self.puzzle.margin {
            margin @ 1.. => msg!("With perfect play you win by {}.", margin),
            0 => msg!("With perfect play you draw."),
            margin => msg!("With perfect play you lose by only {}.", -margin),
        };
        let good = |headline, text| Prompt { tone: Tone::Good, ..Prompt::new(headline, text) };
        match (self.stage, self.wrong_try()) {
            (_, Some(tried)) => {
                Prompt::refuting(tried).offering(Some(Retry), &[Reveal, NextPuzzle, Leave])
            }
            (Stage::Judging, None) => {
                Prompt::new(msg!("Judging the move…"), goal).offering(None, &[Leave])
            }
            (Stage::Revealed(best), _) => Prompt {
                better: Some((desk.session.record().now().clone(), best)),
                ..Prompt::new(msg!("Play the move with the star"), goal)
                    .offering(None, &[NextPuzzle, Leave])
            },
            (Stage::Playing, _) if self.moves_made(desk) == 0 => {
                Prompt::new(msg!("Find the best move"), goal).offering(None, &[Reveal, Leave])
            }
            (Stage::Playing, _) => {
                good(msg!("Right! Now play it out"), goal).offering(None, &[NextPuzzle, Leave])
            }
            (Stage::Over, _) => match self.first_try {
                Some(true) => good(msg!("Solved!"), msg!("No defence could have done better.")),
                _ => Prompt::new(
                    msg!("Played out"),
                    msg!("This puzzle will come back in a few days."),
                ),
            }
            .offering(Some(NextPuzzle), &[Puzzles, Leave]),
        }
    }
}
