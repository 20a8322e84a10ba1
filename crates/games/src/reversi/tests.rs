use brav_core::play::{BySeat, DealCode, Duel, Formats, Game, Record, SearchContext};
use brav_testing::seeded;
use proptest::prelude::*;

use super::*;
use crate::testing::reversi_game as game;

pub fn games(moves: std::ops::RangeInclusive<usize>) -> impl Strategy<Value = Record<Reversi>> {
    prop::collection::vec(0..999_usize, moves).prop_map(game)
}

/// Walks square by square, which shares nothing with the bit sets.
fn flips_by_walking(game: &Reversi, square: Square) -> u64 {
    let mut flips = 0;
    for (right, down) in (0..9).map(|n| (n % 3 - 1, n / 3 - 1)).filter(|way| *way != (0, 0)) {
        let (column, row) = (square.index() % 8, square.index() / 8);
        let at = |n: isize| {
            Square::at(column.checked_add_signed(n * right)?, row.checked_add_signed(n * down)?)
        };
        let run: Vec<Square> = (1..)
            .map_while(at)
            .take_while(|next| game.get(*next) == Some(game.turn().other()))
            .collect();
        if at(run.len() as isize + 1).is_some_and(|end| game.get(end) == Some(game.turn())) {
            flips |= run.iter().map(|square| square.bit()).sum::<u64>();
        }
    }
    if game.get(square).is_some() { 0 } else { flips }
}

#[test]
fn the_lines_of_play_number_as_published() {
    let counts: Vec<u64> = (1..=9).map(|depth| engine::perft(&Reversi::START, depth)).collect();
    assert_eq!(counts, [4, 12, 56, 244, 1396, 8200, 55092, 390216, 3005288]);
}

fn played(transcript: &str) -> Record<Reversi> {
    records::read_text(transcript, &|_| Ok(())).unwrap().games.remove(0).record
}

#[test]
fn an_opening_is_named_in_any_symmetry_and_keeps_its_name() {
    let name = |moves: &str| opening_of(&played(moves)).map(|name| name.to_string());
    for moves in ["f5d6c3d3c4", "c4e3f6e6f5", "d3c5f6f5e6", "e6f4c3c4d3", "f5d6c3d3c4b5b4"] {
        assert_eq!(name(moves).as_deref(), Some("Tiger"), "{moves}");
    }
    assert_eq!(name("f5"), None);
    for (moves, expected) in openings::openings() {
        assert_eq!(name(moves), Some(expected.to_string()));
    }
}

#[test]
fn passes_are_not_numbered_and_empty_squares_go_to_the_winner() {
    let wipeout = played("d3c3b3d2e1d6d7e3f4");
    assert_eq!(
        (wipeout.now().scores(), wipeout.shown_scores()),
        (BySeat([13, 0]), BySeat([64, 0]))
    );
    assert_eq!(Reversi::result(BySeat([31, 31])), BySeat([32, 32]));
    let long = (1..)
        .map(|step| game((0..60).map(|n| n * step)))
        .find(|game| game.line().len() > 60)
        .unwrap();
    assert_eq!(long.moves_made(), long.line().iter().filter_map(|played| played.square()).count());
}

#[test]
fn a_random_opening_is_even_by_a_deeper_search_too() {
    let margin = |setup: Setup| {
        let values = engine::rate_moves(
            &setup.position,
            engine::SearchLimits::COACH,
            &SearchContext::new(Some(2), 0),
        );
        values.unwrap().into_iter().map(|(_, value)| value).fold(f32::MIN, f32::max).abs()
    };
    let deals = |first: u64| (100 * first..).map(|bits| DealCode::from_bits(bits).into());
    assert!((0..6).all(|first| margin(engine::balanced(deals(first)).unwrap()) < 4.5));
}

#[test]
fn the_explorer_joins_symmetries_and_other_orders_of_moves() {
    let text = "f5d6c3d3c4f4\nc4e3f6e6f5c5\nf5d6c4d3c3b5\nd3c3b3d2e1d6d7e3f4\nf5f6";
    let database = records::read_text(text, &|_| Ok(())).unwrap();
    let explored = |moves: &str| {
        let found = Reversi::explore(&database, played(moves).now());
        let lines = found
            .continuations
            .iter()
            .map(|line| format!("{} {} {:?}", line.played, line.games, line.wins));
        (found.games, brav_core::words::joined(lines, ", "))
    };
    let first_moves = Reversi::explore(&database, &Reversi::START).continuations;
    assert_eq!(first_moves.iter().map(|line| line.games).collect::<Vec<_>>(), [5]);
    assert_eq!(explored("f5"), (vec![0, 1, 2, 3, 4], "d6 3 [0, 0], f6 2 [1, 0]".into()));
    assert_eq!(explored("f5d6c3d3c4"), (vec![0, 1, 2], "f4 2 [0, 0], b5 1 [0, 0]".into()));
    assert_eq!(explored("e6d6"), (vec![], String::new()));
}

#[test]
fn a_search_minds_neither_case_nor_accents() {
    let text = ["Müller", "Muller", "MU\u{308}LLER", "Miller", "김민준"]
        .map(|name| format!("[Black \"{name}\"]\n[White \"Li\"]\n\n1. f5 d6\n\n"));
    let database = records::read_text(&text.concat(), &|_| Ok(())).unwrap();
    let found = |typed| database.search((0..text.len()).collect(), typed);
    assert_eq!([found("muller"), found("Müller")], [[0, 1, 2], [0, 1, 2]]);
    assert_eq!(found("민준"), [4]);
}

#[test]
fn a_code_keeps_its_opening() {
    let opening = Setup::from_code("K7M2-QX9P".parse::<DealCode>().unwrap()).position;
    assert_eq!(
        opening.to_string(),
        "------------------OOO-----OOXX----OOO--------------------------- X"
    );
}

#[test]
fn a_bad_position_is_refused_with_its_cause() {
    let good = Reversi::START.to_string();
    assert_eq!(
        good.replace('X', "*").replace('-', ".").replace(' ', "").parse(),
        Ok(Reversi::START)
    );
    for (bad, cause) in [
        (good.replacen('-', "", 1), "a position has 64 squares, and this has 63"),
        (good.replacen('-', "0", 1), "a1 is “0”"),
        (good.replace(" X", ""), "a position ends with who moves"),
    ] {
        let refusal = bad.parse::<Reversi>().unwrap_err().to_string();
        assert!(refusal.starts_with(cause), "{refusal}");
    }
}

proptest! {
    #![proptest_config(seeded(32))]

    #[test]
    fn moves_and_flips_agree_with_walking_the_board(record in games(60..=60)) {
        for game in record.states() {
            for square in Squares::ALL {
                let flips = flips_by_walking(&game, square);
                prop_assert_eq!((game.flips(square).0, game.moves().has(square)), (flips, flips != 0));
            }
            prop_assert_eq!(game.to_string().parse(), Ok(game.as_start()));
        }
        prop_assert!(record.now().is_over());
    }

    #[test]
    fn a_stable_disc_is_never_turned(record in games(60..=60)) {
        for (index, game) in record.states().enumerate() {
            let stable = fearless_simd::dispatch!(crate::simd::vectors(), simd => game.board.stable_others(simd));
            let owner = game.turn().other();
            prop_assert_eq!(stable & board::CORNERS, game.discs(owner).0 & board::CORNERS);
            prop_assert!(record.states().skip(index).all(|later| later.discs(owner).0 & stable == stable));
        }
    }
}

#[test]
fn a_search_prefers_whole_words() {
    let games =
        ["Li Wei", "Lindholt Wei", "Wei, Li"].map(|name| format!("[Black \"{name}\"]\nf5d6\n"));
    let database = records::read_text(&games.concat(), &|_| Ok(())).unwrap();
    let found = ["li wei", "\"Li Wei\"", "lin", "li we", "x"]
        .map(|typed| database.search(vec![0, 1, 2], typed));
    assert_eq!(found, [&[0, 2][..], &[0, 2], &[1], &[0, 1, 2], &[]]);
}

#[test]
fn a_mirror_image_with_the_colours_swapped_is_the_same_problem() {
    let position = *game([0, 1, 2, 0, 3]).now();
    let mirror = |square: Square| Square::at(7 - square.index() % 8, square.index() / 8).unwrap();
    let image = Squares::ALL.fold(position.with_turn(position.turn().other()), |image, square| {
        image.with(mirror(square), position.get(square).map(Side::other))
    });
    assert_eq!(image.canonical(), position.canonical());
    assert_ne!(position.with_turn(position.turn().other()).canonical(), position.canonical());
}
