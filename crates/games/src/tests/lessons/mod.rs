//! Checks that the lessons can be played, and that what they say is true.

mod domino;
mod reversi;

use std::collections::{BTreeSet, HashSet};

use brav_core::play::{Lesson, SearchContext, Seat, Solvable};
use brav_core::words::Language;

use crate::domino::lessons as domino_lessons;
use crate::reversi::lessons as reversi_lessons;

/// The window has two lines for a text, and cuts off the rest.
const LONGEST_TEXT: usize = 105;

/// A step, as a test of its words needs it.
struct Step<G: Solvable> {
    game: G,
    marked: Vec<usize>,
    answers: Vec<G::Move>,
}

impl<G: Solvable> Step<G> {
    /// A test names every step of its lesson, so that a new one cannot go unchecked.
    fn all<const COUNT: usize>(lessons: Vec<Lesson<G>>, key: &str) -> [Self; COUNT] {
        let lesson = lessons.into_iter().find(|lesson| lesson.info.key == key).unwrap();
        let steps = lesson.steps.into_iter().map(|step| Self {
            game: step.scene.now().clone(),
            marked: step.marked,
            answers: step.exercise.unwrap().answers,
        });
        steps.collect::<Vec<_>>().try_into().unwrap_or_else(|_| panic!("{key} has {COUNT} steps"))
    }

    fn moves_where(&self, test: impl Fn(G::Move) -> bool) -> Vec<G::Move> {
        self.game.legal_moves().into_iter().filter(|played| test(*played)).collect()
    }

    /// The step accepts every move that does what is asked, and no other.
    #[track_caller]
    fn accepts_just(&self, asked: impl Fn(G::Move) -> bool) {
        let written = |moves: &[G::Move]| moves.iter().map(ToString::to_string).collect();
        let accepted: BTreeSet<String> = written(&self.answers);
        assert_eq!(accepted, written(&self.moves_where(asked)));
    }

    fn after(&self, played: G::Move) -> G {
        self.game.after(played).unwrap()
    }

    /// The game after the move that “Show me” gives.
    fn answered(&self) -> G {
        self.after(self.answers[0])
    }

    /// The learner's final margin, with perfect play after `played`.
    fn margin(&self, played: G::Move) -> i32 {
        self.game.solve_after(played, &context()).unwrap() as i32
    }

    /// The answer, and perfect play from there to the end.
    fn best_line(&self) -> Vec<G::Move> {
        let (mut line, mut game) = (vec![self.answers[0]], self.answered());
        while !game.is_over() {
            let played = game.solve(&context()).unwrap().played;
            line.push(played);
            game = game.after(played).unwrap();
        }
        line
    }
}

fn context() -> SearchContext {
    SearchContext::new(Some(1), 0)
}

fn check_form<G: Solvable>(lessons: &[Lesson<G>]) {
    let keys: HashSet<&str> = lessons.iter().map(|lesson| lesson.info.key).collect();
    assert_eq!(keys.len(), lessons.len(), "keys are unique");
    for (index, step) in lessons.iter().flat_map(|lesson| &lesson.steps).enumerate() {
        let (game, name) = (step.scene.now(), &step.headline);
        assert!(game.mover() == Seat::BOTH[0] && !game.is_over(), "{name}: the learner moves");
        let Some(exercise) = &step.exercise else { continue };
        let legal = game.legal_moves();
        let right = legal.iter().filter(|played| exercise.answers.contains(played)).count();
        assert!(right > 0 && right == exercise.answers.len(), "{name}: answers are legal");
        assert_eq!(right == legal.len(), index == 0, "{name}: only the first takes any move");
        for language in Language::all() {
            for message in [&step.text, &exercise.praise, &exercise.nudge] {
                let text = message.text(language);
                assert!(text.chars().count() <= LONGEST_TEXT, "too long: {text}");
            }
        }
    }
}

#[test]
fn every_step_can_be_played_and_read() {
    check_form(&domino_lessons::lessons());
    check_form(&reversi_lessons::lessons());
}

/// The first lesson is left out, since it teaches only the rules.
fn check_advice<G: Solvable>(lessons: &[Lesson<G>]) {
    for step in lessons[1..].iter().flat_map(|lesson| &lesson.steps) {
        let (seen, name) = (step.scene.now().observation(), &step.headline);
        let answers = &step.exercise.as_ref().unwrap().answers;
        for answer in answers {
            let judged = G::judge(&seen, *answer, &context()).unwrap();
            assert!(answers.contains(&judged.best), "{name}: {} is better", judged.best);
            assert!(judged.loss < G::COSTLY, "{name}: {answer} loses {}", judged.loss);
        }
    }
}

#[test]
fn the_review_agrees_with_every_answer() {
    check_advice(&domino_lessons::lessons());
    check_advice(&reversi_lessons::lessons());
}
