//! Variations and comments, in PGN, in SGF and in a save.

use brav_core::play::{Notes, Solvable, Variations};
use brav_store::save;
use brav_testing::odd_text;
use proptest::sample::Index;

use super::*;
use crate::reversi::tests::games;

/// The notes of the text's first game, and any warning.
fn notes(text: &str) -> (String, String) {
    let read = import::<Reversi>(text.as_bytes()).unwrap();
    let written = Notes::<Reversi>::written(&read.games[0].record.notes).unwrap_or_default();
    (written, joined(read.skipped.messages(), "|"))
}

#[test]
fn a_study_is_read_as_other_programs_write_it() {
    let tree = "# Start\nf5 d6 # Perpendicular, or c4\nf5 f6 e6 f4\nf5 f6 c4 # Rare\n";
    for text in [
        "[Event \"x\"]\n\n{Start} 1. f5 d6 {Perpendicular,\nor c4} (1... f6 2. e6 (2. c4 $6 ; Rare\n) f4) 2. c3 *",
        "(;GM[2]C[Start];B[fe](;C[Perpen\\\ndicular,\nor c4]W[df];B[cc])(;W[ff](;B[ef];W[fd])(;B[cd]C[Rare])))",
    ] {
        assert_eq!(
            (notes(text), transcripts(text)),
            ((tree.into(), String::new()), vec!["f5d6c3".into()])
        );
    }
}

#[test]
fn a_variation_that_cannot_be_played_is_named_and_the_rest_is_kept() {
    for text in [
        "[Event \"x\"]\n1. f5 d6 (1... f6 2. a1 f4) (1... f4) 2. c3 *",
        "(;GM[2];B[fe](;W[df];B[cc])(;W[ff];B[aa];W[fd])(;W[fd]))",
    ] {
        let warning = "game 1: the rest of a variation is passed over: a1 encloses no disc";
        assert_eq!(notes(text), ("f5 f6\nf5 f4\n".into(), warning.into()));
    }
    let (kept, warning) = notes("[Event \"x\"]\n1. f5 {open\nd6 *");
    assert_eq!(kept, "f5 # open d6 *\n");
    assert!(warning.starts_with("line 2: a comment is not closed"), "{warning}");
}

#[test]
fn a_study_past_a_limit_opens_as_its_game_with_a_warning() {
    let long = format!("[Event \"x\"]\n1. f5 {{{}}} *", "word ".repeat(110_000));
    assert!(notes(&long).1.contains("500 kB of comments"));
    let deep = format!("(;GM[2];B[fe]{}{})", "(;".repeat(5000), ")".repeat(5000));
    assert!(notes(&deep).1.contains("inside more than 200 others"));
}

#[test]
fn opening_a_copy_again_repeats_no_comment() {
    let mut own = read("[Event \"x\"]\n1. f5 {Usual} d6 {Sharp} *").unwrap().remove(0).notes;
    let other =
        read("[Event \"x\"]\n1. f5 {Usual indeed} d6 {Calm} (f6) *").unwrap().remove(0).notes;
    (0..2).for_each(|_| Notes::<Reversi>::merge(&mut own, &other));
    let written = Notes::<Reversi>::written(&own).unwrap();
    assert_eq!(written, "f5 # Usual indeed\nf5 d6 # Sharp Calm\nf5 f6\n");
}

prop_compose! {
    /// A game with lines that leave it or each other, each with a comment at its end.
    fn studies()(
        mut record in games(0..=64),
        lines in prop::collection::vec((any::<[Index; 2]>(), prop::collection::vec(any::<Index>(), 0..6), odd_text()), 1..8),
    ) -> Record<Reversi> {
        let mut known = vec![record.clone()];
        for ([which, from], choices, comment) in lines {
            let parent = which.get(&known);
            let mut line = parent.branch(from.index(parent.line().len() + 1), &[]);
            for choice in choices {
                let legal = line.now().legal_moves();
                if !line.is_over() {
                    line.play(*choice.get(&legal)).unwrap();
                }
            }
            let moves = line.line().strip_suffix(&[Move::Pass]).unwrap_or(line.line());
            record.notes.add(moves).set_comment(&comment);
            known.push(line);
        }
        let line = record.line().to_vec();
        record.notes.tidy(&line);
        record
    }
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn a_study_reads_back_the_same(record in studies()) {
        let whole = |record: &Record<Reversi>| -> Variations<Move> {
            record.notes.around(record.line().strip_suffix(&[Move::Pass]).unwrap_or(record.line()))
        };
        for write in [writing::pgn, writing::sgf] {
            let text = write(&record);
            let read = import::<Reversi>(text.as_bytes()).unwrap();
            prop_assert_eq!((read.games.len(), read.warning()), (1, None), "{}", text);
            let again = &read.games[0].record;
            prop_assert_eq!(transcript(again), transcript(&record), "{}", text);
            prop_assert_eq!(whole(again), whole(&record), "{}", text);
        }
        prop_assert_eq!(save::from_bytes(save::to_text(&record).as_bytes()), Ok(record));
    }

    #[test]
    fn a_damaged_study_is_refused_or_can_be_saved(
        bytes in studies().prop_flat_map(|record| damaged(vec![writing::pgn(&record).into(), writing::sgf(&record).into()])),
    ) {
        for record in read(bytes).unwrap_or_default() {
            let saved = save::from_bytes::<Reversi>(save::to_text(&record).as_bytes());
            prop_assert_eq!(saved.map(|saved| saved.notes), Ok(record.notes));
        }
    }
}
