//! Judges the moves of the game: all of them for the analysis board, and a person's for their rating.

use std::cmp::Reverse;

use brav_core::play::{
    Account, Annotation, BySeat, Grade, Luck, Question, Record, Returning, Review, Seat, Solvable,
    Summary, Theme, calendar,
};
use brav_store::{ProgressFile, save};

use crate::duel::query::Query;
use crate::duel::seats::own_seat;
use crate::shell::Context;

/// At most this many mistakes of one game come back as puzzles.
const KEPT_MISTAKES: usize = 2;

pub struct Reviewer<G: Solvable> {
    pub review: Review<G>,
    judging: Query<Question<G>, Annotation<G>>,
    /// The search that weighs the deal, and the draws after these moves.
    weighing: Query<(G, Vec<G::Move>), Luck>,
    /// The game has been played on since it came to the table. One that is only looked at is not graded.
    pub is_grading: bool,
}

impl<G: Solvable> Reviewer<G> {
    pub fn new(game: &Record<G>) -> Self {
        Self {
            review: Review::new(game),
            judging: Query::default(),
            weighing: Query::default(),
            is_grading: false,
        }
    }

    /// Judges the next move that needs it. `shown` is the number of moves on the analysis board,
    /// while that is in sight.
    pub fn update(
        &mut self,
        game: &Record<G>,
        shown: Option<usize>,
        progress: &mut ProgressFile,
        context: &mut Context,
    ) {
        self.review.follow(game);
        self.weigh(game, shown.is_some(), context);
        self.judging.collect(context);
        if let Some(annotation) = self.judging.answer() {
            self.review.add(annotation.clone());
        }
        let person = own_seat(game.players(), game.imported).filter(|_| self.is_grading);
        let to_grade = person.and_then(|person| self.review.next_question(&[person]));
        if let Some(shown) = shown {
            return self.judging.ask(self.for_analysis(shown), context, Question::answer);
        }
        if let Some(person) =
            person.filter(|_| game.has_ended() && to_grade.is_none() && !self.weighing.is_busy())
        {
            self.grade(game, person, progress);
        }
        // Grade on one thread, to leave the others to the computer's own move and to the window.
        self.judging
            .ask(to_grade, context, |question, search| question.answer(&search.single_threaded()));
    }

    /// The luck is weighed as soon as the deck is empty, so that it is known when the game ends.
    fn weigh(&mut self, game: &Record<G>, is_shown: bool, context: &mut Context) {
        let (line, draws) = (game.line(), G::draws(game.start()));
        let is_due = is_shown || game.has_ended() || (self.is_grading && line.len() >= draws);
        let question = (G::HAS_LUCK && is_due)
            .then(|| (game.state_after(0), line[..line.len().min(draws)].to_vec()));
        self.weighing.ask(question, context, |(start, line), search| {
            Luck::of(start, line, &search.single_threaded())
        });
    }

    pub fn luck(&self) -> Option<&Luck> {
        self.weighing.answer()
    }

    pub fn accounts(&self, game: &Record<G>) -> Option<BySeat<Account>> {
        Account::of(game, self.luck()?)
    }

    fn for_analysis(&self, shown: usize) -> Option<Question<G>> {
        let last = shown.checked_sub(1).and_then(|index| self.review.question(index));
        last.or_else(|| self.review.next_question(&Seat::BOTH)).or_else(|| self.review.next_proof())
    }

    fn grade(&mut self, game: &Record<G>, person: Seat, progress: &mut ProgressFile) {
        self.is_grading = false;
        let (content, accuracy) = (Summary::of(game).content, self.review.telling_accuracy(person));
        if progress.get().grade_of(content).is_some() {
            return;
        }
        let mistakes = self.provable_mistakes(game, person);
        let (scale, account) = (G::SCALES.len() - 1, self.accounts(game).map(|both| both[person]));
        let grade = accuracy.map(|accuracy| Grade { game: content, accuracy, scale, account });
        progress.change(move |progress| {
            grade.into_iter().for_each(|grade| progress.grade(grade));
            mistakes.iter().for_each(|mistake| progress.bring_back(mistake.clone()));
        });
    }

    /// The worst mistakes in the ending, where the solver can prove a puzzle.
    fn provable_mistakes(&self, game: &Record<G>, person: Seat) -> Vec<Returning> {
        let mark = |index: &usize| {
            let annotation = self.review.annotation(*index)?;
            let before = &annotation.before;
            let is_provable = before.mover() == person && before.is_quickly_solved();
            annotation.mark().filter(|_| is_provable)
        };
        let mut mistakes: Vec<usize> =
            (0..game.line().len()).filter(|index| mark(index).is_some()).collect();
        mistakes.sort_by_key(|index| Reverse(mark(index)));
        let puzzle = |index: usize| Returning {
            scene: save::to_text(&game.branch(index, &[])),
            due: calendar::today(),
            is_own_mistake: true,
            theme: Theme::Ending,
        };
        mistakes.into_iter().take(KEPT_MISTAKES).map(puzzle).collect()
    }
}
