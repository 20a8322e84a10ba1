use std::collections::HashSet;

use brav_core::play::{DealCode, Game, Record};
use brav_testing::seeded;
use proptest::prelude::*;

use super::*;
use crate::testing::domino_game as game;

pub fn games(moves: std::ops::RangeInclusive<usize>) -> impl Strategy<Value = Record<Domino>> {
    (any::<u64>(), 0..2_usize, prop::collection::vec(0..9999_usize, moves))
        .prop_map(|(code, first, choices)| game(code, Side::BOTH[first], &choices))
}

/// Counts matches on a grid of quadrants, which shares no logic with `Board::matches`.
fn recount(board: &Board) -> u32 {
    let mut grid = [[None; 2 * COLUMNS + 1]; 2 * ROWS + 1];
    for (cell, face) in board.cards() {
        for (colour, (x, y)) in face.colours().into_iter().zip([(0, 0), (1, 0), (1, 1), (0, 1)]) {
            grid[2 * cell.row() + y][2 * cell.column() + x] = Some(colour);
        }
    }
    let mut pairs = 0;
    for (y, x) in (0..2 * ROWS).flat_map(|y| (0..2 * COLUMNS).map(move |x| (y, x))) {
        if grid[y][x].is_some() {
            pairs += u32::from(x % 2 == 1 && grid[y][x] == grid[y][x + 1]);
            pairs += u32::from(y % 2 == 1 && grid[y][x] == grid[y + 1][x]);
        }
    }
    pairs
}

#[test]
fn the_deck_is_the_35_colour_sets() {
    let colours = [Colour::White, Colour::Red, Colour::Green, Colour::Blue];
    let sorted = |mut set: [Colour; 4]| {
        set.sort();
        set
    };
    let possible: HashSet<_> =
        (0..256).map(|n| sorted([0, 2, 4, 6].map(|shift| colours[n >> shift & 3]))).collect();
    let cards: HashSet<_> = Card::all().map(|card| sorted(card.face().colours())).collect();
    assert_eq!((Card::all().count(), cards.len()), (35, 35));
    assert_eq!(cards, possible);
}

#[test]
fn faces_turn_clockwise_and_read_back() {
    assert_eq!(Card::FIRST.face().turned(1).to_string(), "BWRG");
    for face in Card::all().flat_map(Card::faces) {
        assert_eq!(face.to_string().to_lowercase().parse(), Ok(face));
        assert_eq!(face.turned(3), face.turned(-1));
    }
}

#[test]
fn a_mirrored_card_is_refused() {
    let refusal = "RRBG".parse::<Face>().unwrap_err().to_string();
    assert_eq!(refusal, "there is no card RRBG, and the one with those colours is RRGB");
}

#[test]
fn codes_and_days_keep_their_deals() {
    let deal = Deal::from_code("K7M2-QX9P".parse().unwrap()).to_string();
    assert_eq!(
        deal,
        "WRRB BBGB RRGG WGGB WGGG RRRB WWBB GRGG WWGW WGGW GGGG RRGR RRBB WRGG WRGR WRBB RRRR \
         WBBB WRWW WRWB WRRW WWWW WRRR BGGB BBBB WBGB BRBB GGGB GRGB WWWB BRGB WWGB RRGB WRGW"
    );
    assert_eq!(DealCode::of_day("2026-12-25".parse().unwrap()).to_string(), "91KN-35F1");
}

#[test]
fn a_bad_deal_names_the_card_at_fault() {
    let deal = brav_core::words::joined(Card::all().skip(1), " ");
    for (bad, cause) in [
        (deal.replace("BBBB", "BRRG"), "card 34: BRRG was already dealt, as card 1"),
        (deal.replace("GRGB", "WRGB"), "card 2: WRGB starts on the table"),
        (deal.replace("GRGB", "GRGX"), "card 2: “GRGX” is not a card"),
        (deal.replace("RRRR", ""), "lacks RRRR"),
    ] {
        let refusal = bad.parse::<Deal>().unwrap_err().to_string();
        assert!(refusal.contains(cause), "{refusal}");
    }
}

#[test]
fn a_bad_move_is_refused_with_its_number_and_cause() {
    let deal = brav_core::words::joined(Card::all().skip(1), ",").parse().unwrap();
    for (second, cause) in [
        ("RRGB@f3", "f3 already holds a card"),
        ("RRGB@e5", "e5 shares no side with a card"),
        ("RRGB@l4", "“l4” is off the table"),
        ("WWGB@f5", "WWGB is not in the hand"),
        ("RRGB", "“RRGB” is not a move"),
    ] {
        let mut record = Record::<Domino>::new(Setup::new(deal));
        let refusal = record.play_written(&format!("grgb@F3, {second}")).unwrap_err().to_string();
        assert!(refusal.starts_with(&format!("move 2: {cause}")), "{refusal}");
        assert_eq!(record.played().len(), 1);
    }
}

proptest! {
    #![proptest_config(seeded(32))]

    #[test]
    fn scores_agree_with_a_recount(record in games(34..=34)) {
        for pair in record.states().collect::<Vec<_>>().windows(2) {
            let (before, after) = (pair[0].position(), pair[1].position());
            let gained = recount(after.board()) - recount(before.board());
            let mover = before.turn();
            prop_assert_eq!(after.score(mover), before.score(mover) + gained);
            prop_assert_eq!(after.score(mover.other()), before.score(mover.other()));
            prop_assert!(!before.is_over());
        }
        let end = record.now().position();
        prop_assert_eq!(end.score(Side::Right) + end.score(Side::Left), recount(end.board()));
        prop_assert_eq!(end.board().cards().count(), 35);
        prop_assert!(record.now().is_over());
    }

    #[test]
    fn the_drawn_card_takes_the_played_slot(record in games(34..=34)) {
        let mut deck = record.start().deal.cards()[10..].iter().copied();
        for pair in record.states().collect::<Vec<_>>().windows(2) {
            let laid = pair[1].last().unwrap();
            let mut slots = pair[0].position().slots(laid.side);
            prop_assert_eq!(slots[laid.slot], Some(laid.played.face.card()));
            slots[laid.slot] = deck.next();
            prop_assert_eq!(pair[1].position().slots(laid.side), slots);
            prop_assert_eq!(pair[1].position().unseen().len(), pair[1].cards_in_deck());
        }
    }

    #[test]
    fn every_position_of_a_game_reads_back(record in games(0..=34)) {
        let written = record.now().position().to_string();
        prop_assert_eq!(written.parse::<Position>().unwrap().to_string(), written);
    }

    #[test]
    fn exactly_the_listed_moves_are_legal(record in games(0..=34)) {
        let listed: HashSet<Move> = record.now().position().moves().collect();
        for face in Card::all().flat_map(Card::faces) {
            for played in Cell::all().map(|cell| Move { face, cell }) {
                prop_assert_eq!(record.now().after(played).is_ok(), listed.contains(&played));
            }
        }
    }

    #[test]
    fn undo_and_redo_round_trip(record in games(1..=34), back in 0..34_usize) {
        let kept = back % record.line().len();
        let mut short = Record::<Domino>::new(record.start().clone());
        record.line()[..kept].iter().for_each(|played| short.play(*played).unwrap());
        let mut undone = record.clone();
        undone.seek(kept);
        prop_assert_eq!(undone.now(), short.now());
        undone.play(record.line()[kept]).unwrap();
        undone.seek(usize::MAX);
        prop_assert_eq!(undone, record);
    }

    #[test]
    fn another_move_after_undo_is_assistance(mut record in games(2..=34)) {
        record.seek(1);
        let other = record.now().position().moves().find(|m| *m != record.line()[1]).unwrap();
        prop_assert!(!record.assisted);
        record.play(other).unwrap();
        prop_assert!(record.assisted && record.undone().is_empty());
    }
}

#[test]
fn an_impossible_position_is_refused_with_its_cause() {
    let good = "WRGB@f4,RRGB@f3 WWWW,GRGB,WRRW,BBGB,WGGG BRGB,WWGB,RRRR,WBBB,RRGG left 0 0";
    assert!(good.to_lowercase().replace(',', " , ").parse::<Position>().is_ok());
    for (from, to, cause) in [
        ("RRRR", "BRRG", "the left hand: BRRG is there twice, also turned as RRGB"),
        ("WWWW,", "", "the right hand: its size is 4, but must be 5"),
        ("WWWW,", "WWWW,GGGG,", "the right hand: its size is 6"),
        ("@f3", "@e3", "the table: RRGB@e3 is adrift"),
        ("@f3", "@f3,GGGG@a1,BBBB@a2", "the table: GGGG@a1 is adrift"),
        ("@f3", "@f4", "the table: f4 already holds a card"),
        ("WRGB@f4", "BWRG@f4", "the table: every game starts with WRGB@f4"),
        ("left", "up", "who moves: “up” is not one of"),
        ("0 0", "0 -1", "the left score: “-1” is not a number"),
        (" 0 0", "", "a position has six fields, and this has 4"),
    ] {
        let refusal = good.replace(from, to).parse::<Position>().unwrap_err().to_string();
        assert!(refusal.starts_with(cause), "{refusal}");
    }
}
