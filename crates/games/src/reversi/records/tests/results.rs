//! The kind of game and the result that a record states.

use super::*;

fn ggf(properties: &str) -> String {
    format!("(;GM[Othello]{properties}B[f5]W[d6];)")
}

#[test]
fn an_anti_game_is_left_out() {
    let pgn = "[Variant \"Anti\"]\n1. f5 d6\n".to_owned();
    for anti in [ggf("TY[8a]"), ggf("TY[s8r20a]"), ggf("RU[Anti-Reversi]"), pgn] {
        assert!(refusal(&anti).starts_with("game 1: anti-Reversi"), "{anti}");
    }
    let read = import::<Reversi>((ggf("TY[8a]") + &ggf("TY[s8r20]")).as_bytes()).unwrap();
    assert_eq!((read.games.len(), read.left_out.len()), (1, 1));
    assert!(refusal(&ggf("TY[10]")).contains("8 by 8"));
}

#[test]
fn a_game_that_was_given_up_has_its_winner() {
    let quest = r#"{"position":{"moves":[{"m":"f5"},{"s":"WIN:TIMEUP"}]}}"#;
    for text in [
        &ggf("RE[-64.00:r]"),
        &ggf("RE[-2:t]"),
        &ggf("RE[W+Resign]"),
        "(;GM[2];B[fe];W[df];B[resign])",
        "[Result \"0-64\"]\n[Termination \"time forfeit\"]\n1. f5 0-64",
        quest,
    ] {
        let read = import::<Reversi>(text.as_bytes()).unwrap();
        assert_eq!((read.games[0].record.resigned, read.warning()), (Some(Seat::First), None));
        assert_eq!(Reversi::explore(&read, &Reversi::START).continuations[0].wins, [0, 1]);
    }
    for open in ["RE[?]", "RE[+0.00]"] {
        assert_eq!(import::<Reversi>(ggf(open).as_bytes()).unwrap().games[0].result(), None);
    }
}

#[test]
fn a_result_that_the_moves_do_not_give_counts_and_is_named() {
    let record = whole();
    let loser = record.winner().unwrap().other();
    let margin = ["+1", "-1"][loser as usize];
    let text = writing::ggf(&record).replace("TY[8]", &format!("TY[8k]RE[{margin}]"));
    let read = import::<Reversi>(text.as_bytes()).unwrap();
    assert_eq!(Reversi::explore(&read, &Reversi::START).continuations[0].wins[loser as usize], 1);
    assert_eq!(
        read.warning().unwrap().to_string(),
        format!("game 1: the moves do not lead to its result, “{margin}”")
    );
}
