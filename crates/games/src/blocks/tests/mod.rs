mod engine;
mod fumens;
mod training;
mod versus;

use std::time::Duration;

use brav_core::play::{Controls, DealCode, Game, RealTime, Record, Seat, Seated, TickLoop};
use brav_core::settings::Settings;
use brav_core::words::Choice;
use brav_store::save;
use brav_testing::seeded;
use proptest::prelude::*;

use super::problems::Problem;
use super::*;

fn setup(rules: Rules, mode: Mode, level: u32) -> Setup {
    Setup { level, ..Setup::new(rules, mode, "K7M2-QX9P".parse::<DealCode>().unwrap().into()) }
}

fn field_of(setup: Setup, rows: &str, pieces: &str) -> Playfield {
    let pieces = pieces.chars().map(|letter| Kind::from_letter(letter).unwrap()).collect();
    Playfield::with_pieces(setup, rows.replace('/', "\n").parse().unwrap(), pieces)
}

fn game(rules: Rules, level: u32, rows: &str, pieces: &str) -> Playfield {
    field_of(setup(rules, Mode::Marathon, level), rows, pieces)
}

fn play_both(game: &mut Blocks, moves: &str) {
    moves.split(' ').for_each(|tracks| game.play(&tracks.parse().unwrap(), u32::MAX));
}

fn play(field: &mut Playfield, moves: &str) {
    let mut game = Blocks { fields: Seated::alone(field.clone()), decision: None };
    play_both(&mut game, moves);
    *field = game.fields.first;
}

fn bottom(game: &Playfield) -> i8 {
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
    let mut sprint = Playfield::new(setup(Rules::Modern, Mode::SPRINT, 1));
    player::autoplay(&mut sprint, 99);
    assert!(sprint.is_over() && (40..44).contains(&sprint.lines));
    let mut ultra = Playfield::new(setup(Rules::Modern, Mode::Ultra, 1));
    for lines in 1..=15 {
        player::autoplay(&mut ultra, lines);
        (0..599).for_each(|_| ultra.tick());
    }
    assert_eq!((ultra.is_over(), ultra.ticks), (true, 7200));
}

#[test]
fn the_player_clears_a_thousand_lines_under_both_rules() {
    for rules in [Rules::Modern, Rules::Classic] {
        let mut game = Playfield::new(setup(rules, Mode::Practice, 1));
        player::autoplay(&mut game, 1000);
        assert!(!game.is_over());
    }
}

#[test]
fn a_code_keeps_its_pieces_and_the_format_1_sample_opens_whole() {
    let pieces = |rules| {
        (0..14)
            .map(|number| format!("{:?}", setup(rules, Mode::Ultra, 1).dealt_piece(number)))
            .collect::<String>()
    };
    assert_eq!([Rules::Modern, Rules::Classic].map(pieces), ["OZLSJITTZSLJIO", "TOTJIZTZJOTJLZ"]);
    let sample = include_str!("../../../../../tests/samples/blocks-1.brav");
    let record: Record<Blocks> = save::from_bytes(sample.as_bytes()).unwrap();
    assert_eq!(
        (record.now().own().pieces, record.now().own().ticks, record.now().own().level()),
        (2, 140, 3)
    );
    assert_eq!(save::to_text(&record), brav_store::testing::as_newest(sample));
}

#[test]
fn the_format_6_samples_open_whole() {
    let [versus, scene] = [
        include_str!("../../../../../tests/samples/blocks-6.brav"),
        include_str!("../../../../../tests/samples/blocks-6-scene.brav"),
    ]
    .map(|sample| {
        let record: Record<Blocks> = save::from_bytes(sample.as_bytes()).unwrap();
        assert_eq!(save::to_text(&record), brav_store::testing::as_newest(sample));
        record.now().fields.map(|field| field.well.lettered().join("/"))
    });
    assert_eq!(
        versus.to_string(),
        "...OO...../...OO.....|...ZZ...../....ZZ..../....OO..../....OO...."
    );
    assert_eq!(scene.first, "...TTT..../S...T...../#########.");
}

#[test]
fn a_code_gives_its_mode_back() {
    use brav_core::play::Start;
    for terms in ["M7C", "S", "U", "PC", "D10", "D100C", "V", "V6"] {
        let code = format!("K7M2-QX9P-{terms}");
        assert_eq!(Setup::from_typed_code(&code, |_| unreachable!()).unwrap().code(), Some(code));
    }
    assert!(Setup::from_typed_code("K7M2-QX9P-V3C", |_| unreachable!()).is_err());
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn recorded_keys_give_the_same_game(steps in prop::collection::vec(0..80_usize, 2500), level in 1..=20_u32, is_modern: bool, mode in 0..3_usize) {
        let mode = [Mode::Marathon, Mode::DIGS[1], Mode::Versus(brav_core::play::Rival::Person)][mode];
        let setup = setup(if is_modern { Rules::Modern } else { Rules::Classic }, mode, level);
        let (mut live, mut record) = (Blocks::begin(&setup), Record::<Blocks>::new(setup));
        let mut controls = <Blocks as RealTime>::Controls::new(&setup);
        for (index, step) in steps.iter().enumerate() {
            let (seat, input) = (Seat::BOTH[step / 8 % 2], Input::NAMES[step % 8].0);
            match step / 16 {
                0 => controls.press(seat, input, &mut live, true),
                1 => controls.release(seat, input),
                _ => controls.tick(&mut live, &Settings::default()),
            }
            if controls.has_whole_move() || live.is_over() || index + 1 == steps.len() {
                controls.take_move().into_iter().for_each(|tracks| record.play(tracks).unwrap());
            }
            if live.is_over() {
                break;
            }
        }
        let replayed: Record<Blocks> = save::from_bytes(save::to_text(&record).as_bytes()).unwrap();
        prop_assert_eq!(replayed.now(), &live);
    }
}

#[test]
fn a_demonstration_plays_the_mode_and_the_rules_that_are_on_the_table() {
    let dealt = DealCode::from_bits(7).into();
    let problem = Mode::Problem(Problem::all().next().unwrap());
    for setup in [
        Setup::new(Rules::Classic, Mode::SPRINT, dealt),
        Setup::new(Rules::Modern, Mode::Dig { rows: 10 }, dealt),
        Setup::new(Rules::Modern, problem, dealt),
    ] {
        let mut ticks = TickLoop::<Blocks>::demonstration(&setup, 1, Duration::ZERO);
        while let Some(now) = ticks.next_tick() {
            // The engine thinks on another thread, and the piece falls meanwhile.
            std::thread::sleep(Duration::from_micros(500));
            ticks.advance(now, &Settings::default()).unwrap();
        }
        assert!(ticks.game().own().has_met_goal(), "{setup:?}");
    }
}
