use proptest::prelude::*;

use super::solver::{Odds, Seen};
use super::*;
use crate::games::domino::tests::seeded;
use crate::play::{DealCode, Game, Record};
use crate::store::save;

pub fn game(rows: &str, rules: Rules, moves: &str) -> Record<Mines> {
    let layout = formats::read_board(&rows.replace('/', "\n")).unwrap();
    let mut record = Record::new(Setup { rules, ..Setup::of_layout(layout, None).unwrap() });
    record
        .play_written(&crate::words::joined(
            moves.split_whitespace().map(|played| format!("{played}@0")),
            " ",
        ))
        .unwrap();
    record
}

fn covers(record: &Record<Mines>) -> String {
    record
        .now()
        .grid()
        .cells()
        .map(|cell| ['#', 'F', '?', '.'][record.now().cover(cell) as usize])
        .collect()
}

#[test]
fn an_opening_spreads_round_flags_and_classic_question_marks() {
    let (board, moves) = (".....*.", "f0.0 q1.0 o3.0");
    assert_eq!(covers(&game(board, Rules::Standard, moves)), "F....##");
    assert_eq!(covers(&game(board, Rules::Classic, moves)), "F?...##");
}

#[test]
fn a_chord_needs_its_flags_and_loses_on_a_mine_even_with_the_last_safe_cell() {
    let mut record = game("*./..", Rules::Standard, "o1.1");
    assert!(record.play_written("c1.1@0").is_err());
    assert_eq!(game("*./..", Rules::Standard, "o1.1 f0.0 c1.1").now().end(), Some(End::Won));
    assert_eq!(game("*./..", Rules::Standard, "o1.1 f1.0 c1.1").now().end(), Some(End::Lost));
    assert_eq!(
        game("*.*/...", Rules::Standard, "o1.1 o1.0 o0.1 f0.0 f2.1 c1.1").now().end(),
        Some(End::Lost)
    );
}

#[test]
fn classic_flags_are_as_few_as_the_mines_and_can_win() {
    assert_eq!(game("*.*", Rules::Classic, "f0.0 f2.0").now().end(), Some(End::Won));
    assert_eq!(game("*.*", Rules::Standard, "f0.0 f2.0 f1.0").now().mines_left(), -1);
    let refusal = game("*.*", Rules::Classic, "f0.0 f1.0").play_written("f2.0@0").unwrap_err();
    assert!(refusal.to_string().contains("only as many flags as mines"));
}

#[test]
fn a_code_fixes_the_board_and_its_first_cell() {
    let setup = Setup::undealt(Size::LEVELS[0], Rules::NoGuess);
    let mine = setup.dealt_at(19, 12345).unwrap();
    assert_eq!(setup.dealt_by(mine.dealt.unwrap()).unwrap(), mine);
    assert_eq!(
        mine.layout.as_ref().unwrap().rows().join("/"),
        "..*...*./......../......../......../....*.../.*.*..*./*......./...*..**"
    );
    let dense =
        Setup::undealt(Size::new(6, 5, 12).unwrap(), Rules::NoGuess).dealt_at(0, 1).unwrap();
    assert_eq!(dense.layout.unwrap().rows().join("/"), "....**/...***/**..**/....**/.....*");
    let mut record = Record::<Mines>::new(mine);
    assert!(record.play_written("o0.0@0").is_err() && record.play_written("o3.2@0").is_ok());
}

#[test]
fn the_three_forms_give_the_same_board() {
    let board = formats::read_board("*....\n.....\n\n. . . * .\n").unwrap();
    assert_eq!((board.bbbv(), board.size().mines), (3, 2));
    assert_eq!(formats::read_mbf(&[5, 3, 0, 2, 0, 0, 3, 2]), Ok(board.clone()));
    assert_eq!(formats::read_game_id("5x3:2,0,u8004"), Ok((board.clone(), 2)));
    assert_eq!(formats::read_game_id("5x3n2:2,0,m1698"), Ok((board, 2)));
}

#[test]
fn a_bad_board_or_size_is_refused_with_its_cause() {
    for (refusal, cause) in [
        (formats::read_board("..*\n\n..").err(), "line 3: this row has 2 cells"),
        (formats::read_board("..x").err(), "line 1: “x” is neither"),
        (formats::read_mbf(&[5, 5, 0, 2, 1, 1, 1, 1]).err(), "mine 2: 1,1 already holds a mine"),
        (formats::read_mbf(&[5, 5, 0, 1, 5, 1]).err(), "mine 1: 5,1 is off a board of 5×5"),
        (formats::read_mbf(&[5, 5, 0, 2, 1]).err(), "2 mines take 4 bytes"),
        (formats::read_game_id("5x3:2,0,u80").err(), "a board of 5×3 takes 4 hexadecimal digits"),
        (formats::read_game_id("9999x9999:2,0,u8").err(), "each side of a board"),
        (Size::new(4, 9, 1).err(), "a board is from 5×5 to 100×100"),
        (Size::new(5, 5, 17).err(), "a board of 5×5 holds from 1 to 16 mines"),
    ] {
        assert!(refusal.as_ref().unwrap().to_string().starts_with(cause), "{refusal:?}");
    }
}

#[test]
fn the_format_1_sample_opens_whole() {
    let sample = include_str!("../../../tests/samples/mines-1.brav");
    let record: Record<Mines> = save::from_bytes(sample.as_bytes()).unwrap();
    assert_eq!((record.now().clicks(), record.end().milliseconds()), (4, 2400));
    assert_eq!(save::to_text(&record), sample);
}

proptest! {
    #![proptest_config(seeded(120))]

    /// The exact solver, which shares nothing with the dealer's, must never need a guess.
    #[test]
    fn every_no_guess_board_is_cleared_by_deduction(
        (width, height) in (5..31_usize, 5..17_usize), per_cent in 3..45_usize, first in 0..480_usize, code: u64,
    ) {
        let size = Size::new(width, height, (width * height * per_cent / 100).max(1)).unwrap();
        let first = first % (width * height);
        let layout = generate(&size.grid(), size.mines, Promise::NoGuess, first, DealCode::from_bits(code)).unwrap();
        prop_assert_eq!((layout.size(), layout.number(first)), (size, 0));
        let mut game = Mines::begin(&Setup::of_layout(layout, None).unwrap());
        let mut safe = vec![first];
        while !safe.is_empty() {
            for place in safe.into_iter().map(|cell| [cell % width, cell / width]) {
                game = game.after(Move { action: Action::Open, place, milliseconds: 0, wasted: 0 }).unwrap_or(game);
            }
            safe = Odds::of(&game.sight(), &crate::play::SearchContext::new(Some(1), 0)).unwrap().safe(&game.sight()).collect();
        }
        prop_assert_eq!(game.end(), Some(End::Won));
        prop_assert_eq!(game.sight().all(Seen::Covered).count(), size.mines);
    }
}
