use brav_core::play::{DealCode, Game, Record, SearchContext, Start};
use brav_store::save;
use brav_testing::seeded;
use proptest::prelude::*;

use super::solver::{Odds, Seen};
use super::*;

pub fn game(rows: &str, rules: Rules, moves: &str) -> Record<Mines> {
    let layout = formats::read_board(&rows.replace('/', "\n")).unwrap();
    let mut record = Record::new(Setup { rules, ..Setup::of_layout(layout, None).unwrap() });
    record
        .play_written(&brav_core::words::joined(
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
fn a_size_is_refused_with_its_limits() {
    let refusal = |width, height, mines| Size::new(width, height, mines).unwrap_err().to_string();
    assert!(refusal(4, 9, 1).starts_with("a board is from 5×5 to 100×100"));
    assert!(refusal(5, 5, 17).starts_with("a board of 5×5 holds from 1 to 16 mines"));
}

#[test]
fn a_lost_game_has_the_3bv_that_it_solved_and_a_projected_time() {
    let mut record = game("..*.*./..*...", Rules::Standard, "o0.0");
    record.play_written("o3.1@2000 o2.0@3000").unwrap();
    let card = record.now().scorecard(record.start());
    assert_eq!((card.solved, card.bbbv, card.projected_milliseconds()), (2, 6, Some(9000)));
    assert!(!card.has_flagged);
}

#[test]
fn a_review_finds_the_pause_the_needless_guess_and_the_wasted_clicks() {
    let mut record = game(".*..*./....../......", Rules::Standard, "o3.2");
    record.play_written("f1.0@200 f4.0@4700+2 c4.1@4900 o0.0@5000").unwrap();
    let context = brav_core::play::SearchContext::new(Some(1), 0);
    let review = review::Review::of(&record, &context).unwrap();
    assert_eq!(
        review.pauses.iter().map(|(moment, time)| (moment.moves, *time)).collect::<Vec<_>>(),
        [(2, 4500)]
    );
    assert_eq!(review.wastes, [(2, review::Waste::Idle(2)), (1, review::Waste::Flag)]);
    assert_eq!((review.wasted_clicks, review.guesses.len()), (3, 0));

    let hasty = game(".*..../*....*/.*..../....../......", Rules::Standard, "o4.4 o0.0");
    let review = review::Review::of(&hasty, &context).unwrap();
    let [(moment, risk)] = &review.guesses[..] else { panic!("{review:?}") };
    assert!(moment.moves == 1 && matches!(moment.hint, solver::Hint::Step(_)) && *risk == 0.5);
}

#[test]
fn each_drill_pattern_proves_just_its_targets() {
    for (drill, code) in
        drills::drills().iter().flat_map(|drill| (0..30).map(move |code| (drill, code)))
    {
        let exercise = drill.exercise(DealCode::from_bits(code));
        let (game, context) =
            (exercise.scene.now(), brav_core::play::SearchContext::new(Some(1), 0));
        let sight = exercise.sight(game);
        let safe: Vec<usize> = Odds::of(&sight, &context).unwrap().safe(&sight).collect();
        assert_eq!(safe, exercise.targets, "{}", drill.info.key);
        let open = |cell: usize| Move::untimed(Action::Open, game.grid().place(cell));
        assert!(
            drills::risk_of(game, open(safe[0])) == Some(0.0)
                && drills::risk_of(game, open(exercise.mines[0])) > Some(0.0)
        );
    }
}

#[test]
fn the_format_5_sample_opens_whole_and_its_code_gives_its_board() {
    let sample = include_str!("../../../../tests/samples/mines-5.brav");
    let record: Record<Mines> = save::from_bytes(sample.as_bytes()).unwrap();
    assert_eq!(
        (record.start().rules, save::to_text(&record)),
        (Rules::Graded(Logic::Sets), brav_store::testing::as_newest(sample))
    );
    let from_code = Setup::from_typed_code(&record.start().code().unwrap(), |_| unreachable!());
    assert_eq!(from_code.as_ref(), Ok(record.start()));
}

#[test]
fn the_format_1_sample_opens_whole() {
    let sample = include_str!("../../../../tests/samples/mines-1.brav");
    let record: Record<Mines> = save::from_bytes(sample.as_bytes()).unwrap();
    assert_eq!((record.now().clicks(), record.end().milliseconds()), (4, 2400));
    assert_eq!(save::to_text(&record), brav_store::testing::as_newest(sample));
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
            safe = Odds::of(&game.sight(), &brav_core::play::SearchContext::new(Some(1), 0)).unwrap().safe(&game.sight()).collect();
        }
        prop_assert_eq!(game.end(), Some(End::Won));
        prop_assert_eq!(game.sight().all(Seen::Covered).count(), size.mines);
    }
}

#[test]
fn a_position_of_the_race_has_a_safe_cell_that_no_single_number_proves() {
    for seed in 0..40 {
        let record = spotting::position(DealCode::from_bits(seed), seed % 2 == 0);
        let mut sight = record.now().sight();
        let odds = solver::Odds::of(&sight, &SearchContext::new(Some(1), 0)).unwrap();
        assert!(odds.safe(&sight).next().is_some(), "{seed}");
        sight.simplify().unwrap();
        assert_eq!(sight.all(solver::Seen::Safe).next(), None, "{seed}");
    }
}
