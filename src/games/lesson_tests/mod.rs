//! Checks that the lessons can be played, and that what they say is true.

use std::collections::HashSet;

use crate::games::{domino::lessons as domino_lessons, reversi::lessons as reversi_lessons};
use crate::play::{Lesson, Seat, Solvable};

fn check_form<G: Solvable>(lessons: &[Lesson<G>]) {
    let keys: HashSet<&str> = lessons.iter().map(|lesson| lesson.key).collect();
    assert_eq!(keys.len(), lessons.len(), "keys are unique");
    for (index, step) in lessons.iter().flat_map(|lesson| &lesson.steps).enumerate() {
        let (game, name) = (step.scene.now(), &step.headline);
        assert!(game.mover() == Seat::BOTH[0] && !game.is_over(), "{name}: the pupil moves");
        let Some(exercise) = &step.exercise else { continue };
        let legal = game.legal_moves();
        let right = legal.iter().filter(|played| exercise.answers.contains(played)).count();
        assert!(right > 0 && right == exercise.answers.len(), "{name}: answers are legal");
        assert_eq!(right == legal.len(), index == 0, "{name}: only the first takes any move");
    }
}

#[test]
fn every_step_can_be_played() {
    check_form(&domino_lessons::lessons());
    check_form(&reversi_lessons::lessons());
}
