use proptest::prelude::*;

use super::*;
use crate::games::domino::tests::seeded;
use crate::play::{DealCode, Game, Record};
use crate::store::save;

fn setup(rules: Rules, mode: Mode, level: u32) -> Setup {
    Setup { rules, mode, level, dealt: "K7M2-QX9P".parse::<DealCode>().unwrap().into() }
}

fn game(rules: Rules, level: u32, field: &str, pieces: &str) -> Blocks {
    let pieces = pieces.chars().map(|letter| Kind::from_letter(letter).unwrap()).collect();
    Blocks::with(
        setup(rules, Mode::Marathon, level),
        field.replace('/', "\n").parse().unwrap(),
        Some(pieces),
    )
}

fn play(game: &mut Blocks, inputs: &str) {
    inputs.split(' ').for_each(|inputs| game.play(&inputs.parse().unwrap(), u32::MAX));
}

fn bottom(game: &Blocks) -> i8 {
    game.piece().unwrap().cells().iter().map(|(_, y)| *y).min().unwrap()
}

#[test]
fn gravity_follows_the_level() {
    for (level, ticks, row) in
        [(1, "59", 19), (1, "60", 18), (5, "60", 17), (10, "60", 4), (19, "1", 0)]
    {
        let mut game = game(Rules::Modern, level, "", "TO");
        play(&mut game, ticks);
        assert_eq!(bottom(&game), row, "level {level}");
    }
}

#[test]
fn a_grounded_piece_locks_after_half_a_second_and_fifteen_resets() {
    let mut game = game(Rules::Modern, 20, "", "TOO");
    play(&mut game, "29");
    assert_eq!(game.pieces, 0);
    play(&mut game, "1");
    assert_eq!(game.pieces, 1);
    play(&mut game, "llll");
    (0..15).for_each(|step| play(&mut game, if step % 2 == 0 { "29r" } else { "29l" }));
    play(&mut game, "29l");
    assert_eq!(game.pieces, 1);
    play(&mut game, "1");
    assert_eq!(game.pieces, 2);
}

#[test]
fn a_side_key_right_after_a_hard_drop_moves_the_next_piece() {
    let mut game = game(Rules::Modern, 1, "", "OO");
    play(&mut game, "hl");
    assert_eq!((game.well.written()[0].as_str(), game.piece().unwrap().x), ("....##....", 3));
}

#[test]
fn spins_chains_and_perfect_clears_score() {
    let mut spin = game(Rules::Modern, 1, "####....../###...####/####.#####", "TO");
    play(&mut spin, &format!("x{}xh", "d".repeat(18)));
    assert_eq!((spin.last.spin, spin.lines, spin.score), (Spin::Full, 2, 1200 + 18));
    let mut chain = game(Rules::Modern, 2, &["#########."; 8].join("/"), "IIO");
    play(&mut chain, "xrrrrh xrrrrh");
    assert_eq!(chain.score, 2 * (800 + 1200 + 50 + 3200) + 2 * 2 * 17);
}

#[test]
fn hold_works_once_a_piece_and_gives_it_back_unturned() {
    let mut game = game(Rules::Modern, 1, "", "TOI");
    play(&mut game, "xcchc");
    assert_eq!(
        (game.held, game.piece().map(|piece| (piece.kind, piece.turns))),
        (Some(Kind::I), Some((Kind::T, 0)))
    );
}

#[test]
fn classic_pieces_neither_kick_nor_hold_and_settle_when_a_step_down_fails() {
    let mut game = game(Rules::Classic, 1, "", "IO");
    assert_eq!(bottom(&game), 18);
    assert!(!game.input(Input::Clockwise) && !game.input(Input::Hold));
    play(&mut game, "zllll");
    assert!(!game.input(Input::Anticlockwise));
    play(&mut game, &format!("{} 59r", "d".repeat(16)));
    assert_eq!((bottom(&game), game.pieces), (0, 0));
    play(&mut game, "1");
    assert_eq!((game.well.written(), game.score), (vec![".#........".to_owned(); 4], 0));
}

#[test]
fn each_rule_set_ends_in_its_own_way() {
    for (rules, column, height, moves, is_over) in [
        (Rules::Classic, "....#.....", 16, "h", false),
        (Rules::Classic, "....#.....", 17, "h", true),
        (Rules::Classic, "#.........", 18, "llllh", false),
        (Rules::Modern, "#.........", 19, "llllh", false),
        (Rules::Modern, "....#.....", 19, "h", true),
        (Rules::Modern, "#...#.....", 20, "llllh", true),
    ] {
        let mut game = game(rules, 1, &vec![column; height].join("/"), "OO");
        play(&mut game, moves);
        assert_eq!(game.is_over(), is_over, "{rules:?} {column} {height}");
    }
}

#[test]
fn sprint_ends_at_forty_lines_and_ultra_at_two_minutes() {
    let mut sprint = Blocks::begin(&setup(Rules::Modern, Mode::Sprint, 1));
    player::autoplay(&mut sprint, 99);
    assert!(sprint.is_over() && (40..44).contains(&sprint.lines));
    let mut ultra = Blocks::begin(&setup(Rules::Modern, Mode::Ultra, 1));
    for lines in 1..=15 {
        player::autoplay(&mut ultra, lines);
        (0..599).for_each(|_| ultra.tick());
    }
    assert_eq!((ultra.is_over(), ultra.ticks), (true, 7200));
}

#[test]
fn the_player_clears_a_thousand_lines_under_both_rules() {
    for rules in [Rules::Modern, Rules::Classic] {
        let mut game = Blocks::begin(&setup(rules, Mode::Practice, 1));
        player::autoplay(&mut game, 1000);
        assert!(!game.is_over());
    }
}

#[test]
fn a_code_keeps_its_pieces_and_the_format_1_sample_opens_whole() {
    let pieces = |rules| {
        (0..14)
            .map(|number| format!("{:?}", setup(rules, Mode::Ultra, 1).piece(number)))
            .collect::<String>()
    };
    assert_eq!([Rules::Modern, Rules::Classic].map(pieces), ["OZLSJITTZSLJIO", "TOTJIZTZJOTJLZ"]);
    let sample = include_str!("../../../tests/samples/blocks-1.brav");
    let record: Record<Blocks> = save::from_bytes(sample.as_bytes()).unwrap();
    assert_eq!((record.now().pieces, record.now().ticks, record.now().level()), (2, 140, 3));
    assert_eq!(save::to_text(&record), sample);
}

proptest! {
    #![proptest_config(seeded(32))]

    #[test]
    fn recorded_inputs_give_the_same_game(steps in prop::collection::vec(0..30_usize, 2000), level in 1..=20_u32, is_modern: bool) {
        let setup = setup(if is_modern { Rules::Modern } else { Rules::Classic }, Mode::Marathon, level);
        let (mut live, mut record, mut recorder) = (Blocks::begin(&setup), Record::<Blocks>::new(setup), Recorder::default());
        for step in steps.into_iter().chain([0]) {
            match <Input as crate::words::Choice>::NAMES.get(step) {
                Some((input, _)) if live.input(*input) => recorder.input(*input),
                None if !live.is_over() => {
 live.tick();
 recorder.tick();
 }
                _ => {}
            }
            if (recorder.is_full() || step == 0) && let Some(inputs) = recorder.take() {
                record.play(inputs).unwrap();
            }
        }
        let replayed: Record<Blocks> = save::from_bytes(save::to_text(&record).as_bytes()).unwrap();
        prop_assert_eq!(replayed.now(), &live);
    }
}
