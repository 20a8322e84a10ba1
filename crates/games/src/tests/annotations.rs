//! An explanation is read back from its words, and checked against the verdict and the rules.

use brav_core::play::{Annotation, Game, Judgement, Mark, Record, Solvable};
use brav_testing::seeded;
use proptest::prelude::*;
use proptest::sample::Index;

use super::brute_force::{margin_after, one_thread, plain_margins};
use super::domino_faults::true_faults;
use crate::domino::{self, Domino};
use crate::reversi::{self, Reversi};

/// Knows whether a game's `fault` sentence is true of two lines.
trait Faulted: Solvable {
    /// A plain search is quick with this many moves left.
    const PLAINLY_SOLVED: u32;

    fn is_true(&self, fault: &str, played: &[Self::Move], better: &[Self::Move]) -> bool;
}

impl Faulted for Domino {
    const PLAINLY_SOLVED: u32 = 2;

    fn is_true(&self, fault: &str, played: &[Self::Move], better: &[Self::Move]) -> bool {
        let truths = true_faults(self, played, better);
        fault.split_inclusive(". ").all(|sentence| truths.contains(&sentence.trim().to_owned()))
    }
}

impl Faulted for Reversi {
    const PLAINLY_SOLVED: u32 = 7;

    fn is_true(&self, fault: &str, played: &[Self::Move], better: &[Self::Move]) -> bool {
        let is_corner =
            |played: Self::Move| ["a1", "h1", "a8", "h8"].contains(&&*played.to_string());
        let [after_played, after_better] =
            [played, better].map(|line| self.after(line[0]).unwrap());
        let [left, could_leave] = [after_played, after_better].map(|game| game.moves().count());
        if fault == "It passes up a corner." {
            is_corner(better[0]) && !is_corner(played[0])
        } else if fault == format!("It leaves {left} moves in answer, against {could_leave}.") {
            left > could_leave
        } else {
            fault == format!("It gives away the corner {}.", played[1])
                && is_corner(played[1])
                && after_better.after(played[1]).is_err()
        }
    }
}

fn check_words<G: Faulted>(annotation: &Annotation<G>) {
    let Annotation { before, judged, played_line, best_line, .. } = annotation;
    let Judgement { best, loss, is_exact, .. } = *judged;
    let text = annotation.explanation().map(|words| words.to_string()).unwrap_or_default();
    let mut sentences: Vec<&str> = text.split_inclusive(". ").map(str::trim).collect();
    let least_loss = annotation.mark().map_or(0.0, |mark| (mark as u8 + 1) as f32 * G::COSTLY);
    assert!(loss >= least_loss, "{text}");
    let is_unexplained = G::MARKS_NEED_FAULTS && !is_exact && annotation.fault.is_none();
    assert!(
        loss < least_loss + G::COSTLY || annotation.mark() == Some(Mark::Blunder) || is_unexplained,
        "{text}"
    );
    let about = if is_exact { "" } else { "about " };
    let cost = annotation
        .mark()
        .map(|_| format!("★{} is better by {about}{loss} in the end.", G::place(best)));
    assert_eq!(sentences.pop(), cost.as_deref());
    assert!(!G::MARKS_NEED_FAULTS || sentences.is_empty() == cost.is_none(), "{text}");
    for fault in sentences {
        assert!(before.is_true(fault, played_line, best_line), "{text}");
    }
}

fn check_lines<G: Faulted>(annotation: &Annotation<G>) {
    let Annotation { before, judged, played_line, best_line, .. } = annotation;
    assert_eq!(best_line[0], judged.best);
    assert_eq!(judged.loss == 0.0, best_line == played_line);
    let ends = [played_line, best_line].map(|line| margin_after(before, line));
    if judged.is_exact {
        assert_eq!(ends, [Some(judged.margin), Some(judged.margin + judged.loss)]);
    }
    if before.moves_left() <= G::PLAINLY_SOLVED {
        let margins = plain_margins(before);
        let best = margins.iter().map(|(_, margin)| *margin).max().unwrap();
        assert!(margins.contains(&(annotation.played(), judged.margin as i32)));
        assert_eq!(judged.margin + judged.loss, best as f32);
    }
}

/// Judges the record's last move, and then the move that was called the best.
fn check_last_move<G: Faulted>(record: &Record<G>) {
    let (last, earlier) = record.line().split_last().unwrap();
    let (before, context) = (record.state_after(earlier.len()), one_thread(0));
    let of_last = Annotation::of(&before, *last, &context).unwrap();
    let of_best = Annotation::of(&before, of_last.judged.best, &context).unwrap();
    assert_eq!(of_last.played(), *last);
    assert_eq!(of_last.judged.is_exact, before.is_quickly_solved());
    assert_eq!(of_best.mark(), None);
    if of_last.judged.is_exact {
        assert_eq!(Annotation::proved(&before, *last, &context).as_ref(), Ok(&of_last));
    }
    for annotation in [of_last, of_best] {
        check_words(&annotation);
        check_lines(&annotation);
    }
}

/// Checks a fault on any two lines, which needs no search and so can be done many times.
fn check_fault<G: Faulted>(game: &G, choices: [[Index; 2]; 2]) {
    let line = |[first, second]: [Index; 2]| {
        let pick =
            |game: &G, choice: Index| (!game.is_over()).then(|| *choice.get(&game.legal_moves()));
        let played = pick(game, first)?;
        Some(
            [Some(played), pick(&game.after(played).unwrap(), second)]
                .into_iter()
                .flatten()
                .collect(),
        )
    };
    let [Some(played), Some(better)]: [Option<Vec<G::Move>>; 2] = choices.map(line) else { return };
    if let Some(fault) = game.fault(&played, &better) {
        assert!(game.is_true(&fault.words.to_string(), &played, &better), "{fault:?}");
        if let Some((state, witness)) = fault.witness {
            let words = fault.words.to_string();
            assert!(
                words.contains(&G::place(witness))
                    || words.contains(&state.gain(witness).to_string()),
                "{words}"
            );
        }
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn a_solved_domino_move_is_explained_truly(record in domino::tests::games(29..=34)) {
        check_last_move(&record);
    }

    #[test]
    fn a_solved_reversi_move_is_explained_truly(record in reversi::tests::games(48..=60)) {
        check_last_move(&record);
    }
}

proptest! {
    #![proptest_config(seeded(6))]

    #[test]
    fn an_estimated_domino_move_is_explained_truly(record in domino::tests::games(1..=24)) {
        check_last_move(&record);
    }

    #[test]
    fn an_estimated_reversi_move_is_explained_truly(record in reversi::tests::games(1..=42)) {
        check_last_move(&record);
    }
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn a_domino_fault_is_one_that_the_better_move_avoids(record in domino::tests::games(0..=33), choices: [[Index; 2]; 2]) {
        check_fault(record.now(), choices);
    }

    #[test]
    fn a_reversi_fault_is_one_that_the_better_move_avoids(record in reversi::tests::games(0..=59), choices: [[Index; 2]; 2]) {
        check_fault(record.now(), choices);
    }
}

#[test]
fn every_wrong_move_in_a_lesson_of_domino_has_a_true_reason() {
    for step in domino::lessons::lessons().iter().flat_map(|lesson| &lesson.steps) {
        let (game, Some(exercise)) = (step.scene.now(), &step.exercise) else { continue };
        let better = &exercise.answers[..1];
        for wrong in game.legal_moves().into_iter().filter(|each| !exercise.answers.contains(each))
        {
            let fault = game.fault(&[wrong], better).unwrap().words.to_string();
            assert!(game.is_true(&fault, &[wrong], better), "{wrong}: {fault}");
        }
    }
}
