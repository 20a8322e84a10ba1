use brav_core::play::{DealCode, SearchContext};
use brav_testing::seeded;
use proptest::prelude::*;

use super::*;
use crate::mines::formats::read_position;
use crate::mines::{Grid, Layout, Promise, Size, generate};

fn odds_of(sight: &Sight) -> Result<Odds, OddsError> {
    Odds::of(sight, &SearchContext::new(Some(1), 0))
}

fn hint_for(sight: &Sight, believed: &[usize]) -> Result<Hint, OddsError> {
    hint(sight, believed, &SearchContext::new(Some(1), 0))
}

fn position(rows: &str, mines: usize) -> Sight {
    read_position(&rows.replace('/', "\n"), Some(mines)).unwrap().sight
}

fn sight_of(layout: &Layout, is_open: impl Fn(usize) -> bool) -> Sight {
    let seen = |cell| {
        if is_open(cell) && !layout.is_mine(cell) {
            Seen::Number(layout.number(cell))
        } else {
            Seen::Covered
        }
    };
    Sight {
        grid: layout.grid().clone(),
        cells: layout.grid().cells().map(seen).collect(),
        mines: Some(layout.size().mines),
    }
}

fn step(rows: &str, mines: usize, believed: &[usize]) -> Step {
    match hint_for(&position(rows, mines), believed) {
        Ok(Hint::Step(step)) => step,
        other => panic!("{other:?}"),
    }
}

#[test]
fn counts_far_beyond_a_float_still_give_exact_odds() {
    let mut sight =
        Sight { grid: Grid::new(100, 100), cells: vec![Seen::Covered; 10_000], mines: Some(4000) };
    sight.cells[5050] = Seen::Number(3);
    let odds = odds_of(&sight).unwrap();
    assert!(
        (odds.of_mine[5051] - 3.0 / 8.0).abs() < 1e-12
            && (odds.of_mine[0] - 3997.0 / 9991.0).abs() < 1e-12
    );
}

#[test]
fn an_impossible_or_too_tangled_position_says_so() {
    assert_eq!(odds_of(&position("4./..", 1)).err(), Some(OddsError::Impossible(Some([0, 0]))));
    assert_eq!(odds_of(&position("1./..", 2)).err(), Some(OddsError::Impossible(None)));
    let layout =
        generate(&Grid::new(60, 60), 1200, Promise::Nothing, 0, DealCode::from_bits(1)).unwrap();
    let lattice = sight_of(&layout, |cell| cell % 2 == 1 && cell / 60 % 2 == 1);
    assert_eq!(odds_of(&lattice).err(), Some(OddsError::TooHard));
}

#[test]
fn a_hint_shows_the_mine_that_a_safe_cell_rests_on_and_then_the_cell() {
    let mine = Step { cells: vec![1], are_mines: true, numbers: vec![0], reason: Reason::Single };
    assert_eq!(step("1.1..", 2, &[]), mine);
    assert_eq!(
        step("1.1..", 2, &[1]),
        Step { cells: vec![3], are_mines: false, numbers: vec![2], ..mine.clone() }
    );
    assert_eq!(step("1.1..", 2, &[3]), mine);
}

#[test]
fn a_hint_uses_a_pair_or_the_count_when_it_must_and_else_guesses() {
    let pair = step("..../11../....", 3, &[]);
    assert_eq!((pair.numbers, pair.cells, pair.are_mines), (vec![4, 5], vec![2, 6, 10], false));
    let counted = step(".1...", 1, &[]);
    assert_eq!(
        (counted.numbers, counted.cells, counted.reason),
        (vec![1], vec![3], Reason::Count(1))
    );
    assert_eq!(hint_for(&position(".1.", 1), &[]), Ok(Hint::Guess(0, 0.5)));
}

fn guess_for(sight: &Sight) -> usize {
    best_guess(sight, &odds_of(sight).unwrap(), &SearchContext::new(Some(1), 0)).unwrap()
}

#[test]
fn a_toss_that_nothing_can_settle_is_taken_before_a_safer_cell() {
    let layout = crate::mines::formats::read_board(&format!(
        "*.*.......\n..*.......\n{}",
        "..........\n".repeat(6) + ".*.*.*.*.*"
    ))
    .unwrap();
    let sight = sight_of(&layout, |cell| [10, 11, 20, 21, 22, 30, 31, 32].contains(&cell));
    let mut marked = sight.clone();
    (marked.cells[2], marked.cells[12]) = (Seen::Mine, Seen::Mine);
    let found =
        tosses::tosses(&marked, &odds_of(&marked).unwrap(), &SearchContext::new(Some(1), 0));
    assert!(found.iter().any(|toss| toss.cells == [0, 1] && (toss.loss - 0.5).abs() < 1e-9));
    assert!([0, 1].contains(&guess_for(&marked)));
}

/// The layouts that are won by opening `bit`, by trying every way on.
fn wins_by_trying(bit: usize, layouts: &[u64], around: &[u64], opened: u64) -> usize {
    let showing = |number: u32| -> Vec<u64> {
        let shows =
            |layout: &u64| layout >> bit & 1 == 0 && (layout & around[bit]).count_ones() == number;
        layouts.iter().copied().filter(shows).collect()
    };
    let opened = opened | 1 << bit;
    let wins = |alike: Vec<u64>| match alike.len() {
        0 | 1 => alike.len(),
        _ => (0..around.len())
            .filter(|next| opened >> next & 1 == 0)
            .map(|next| wins_by_trying(next, &alike, around, opened))
            .max()
            .unwrap(),
    };
    (0..9).map(showing).map(wins).sum()
}

#[test]
fn the_endgame_picks_a_cell_that_wins_as_often_as_any() {
    for (rows, mines) in
        [(".../...", 2), ("1.../....", 2), (".2./.../...", 3), ("2.../....", 4), ("../../..", 3)]
    {
        let sight = position(rows, mines);
        let layouts = layouts::Layouts::of_board(&sight).unwrap();
        let around: Vec<u64> =
            layouts.cells.iter().map(|cell| layouts.bits(sight.grid.around(*cell))).collect();
        let wins: Vec<usize> =
            (0..around.len()).map(|bit| wins_by_trying(bit, &layouts.all, &around, 0)).collect();
        for favourite in &layouts.cells {
            let chosen = endgame::best(&sight.grid, &layouts, *favourite);
            let bit = layouts.cells.iter().position(|cell| *cell == chosen).unwrap();
            assert_eq!(Some(&wins[bit]), wins.iter().max(), "{rows}");
        }
    }
}

#[test]
fn drawn_layouts_fit_the_position_and_follow_its_odds() {
    let (sight, context) =
        (position("1.2.../....../.3..1./......", 7), SearchContext::new(Some(1), 0));
    let (mut dice, mut counts) = (DealCode::from_bits(3).dice(), [0.0; 24]);
    for _ in 0..4000 {
        let layout = draw_layout(&sight, &mut dice, &context).unwrap();
        let redrawn = sight_of(&layout, |cell| sight.cells[cell] != Seen::Covered);
        assert_eq!((&redrawn.cells, redrawn.mines), (&sight.cells, sight.mines));
        (0..24).filter(|cell| layout.is_mine(*cell)).for_each(|cell| counts[cell] += 1.0 / 4000.0);
    }
    let odds = odds_of(&sight).unwrap().of_mine;
    assert!(
        counts.iter().zip(&odds).all(|(share, chance)| (share - chance).abs() < 0.03),
        "{counts:?} {odds:?}"
    );
}

#[test]
fn the_solver_wins_most_beginner_games() {
    let Size { mines, .. } = Size::LEVELS[0];
    let board = |code| {
        generate(&Size::LEVELS[0].grid(), mines, Promise::Opening, 27, DealCode::from_bits(code))
            .unwrap()
    };
    let context = SearchContext::new(Some(1), 0);
    let won = (0..200).filter(|code| autoplay(&board(*code), 27, &context)).count();
    assert!((170..200).contains(&won));
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn odds_agree_with_trying_every_layout(mines in 0..1_u32 << 16, open in 0..1_u32 << 16) {
        let layout_of = |bits: u32| Layout::new(Grid::new(4, 4), (0..16).map(|cell| (bits >> cell) & 1 == 1).collect());
        let (mines, open) = (mines & (mines >> 3 | 0x1111), open & !mines);
        let (layout, around) = (layout_of(mines), |cell| Grid::new(4, 4).around(cell).map(|other| 1 << other).sum::<u32>());
        let numbers: Vec<u32> = (0..16).filter(|cell| (open >> cell) & 1 == 1).map(around).chain([0xffff]).collect();
        let fits = |bits: &u32| bits & open == 0 && numbers.iter().all(|cells| (bits & cells).count_ones() == (mines & cells).count_ones());
        let all: Vec<u32> = (0..1 << 16).filter(fits).collect();
        let odds = odds_of(&sight_of(&layout, |cell| (open >> cell) & 1 == 1)).unwrap();
        for (cell, chance) in odds.of_mine.into_iter().enumerate() {
            let share = all.iter().filter(|bits| (*bits >> cell) & 1 == 1).count() as f64 / all.len() as f64;
            prop_assert!((chance - share).abs() < 1e-12 && (chance == 0.0, chance == 1.0) == (share == 0.0, share == 1.0));
        }
    }

    /// Each step must follow from its own numbers and the mines shown before it, and nothing else.
    #[test]
    fn every_hint_is_proved_by_what_it_shows(code: u64) {
        let layout = generate(&Grid::new(9, 7), 15, Promise::Opening, 31, DealCode::from_bits(code)).unwrap();
        let (mut open, mut shown) = (vec![31], Vec::new());
        while open.len() < 48 && let Ok(Hint::Step(step)) = hint_for(&sight_of(&layout, |cell| open.contains(&cell)), &shown) {
            let mut alone = sight_of(&layout, |cell| step.numbers.contains(&cell));
            alone.mines = alone.mines.filter(|_| matches!(step.reason, Reason::Count(_)));
            open.iter().filter(|cell| !step.numbers.contains(cell)).for_each(|cell| alone.cells[*cell] = Seen::Spent);
            shown.iter().for_each(|cell| alone.cells[*cell] = Seen::Mine);
            let odds = odds_of(&alone).unwrap();
            for cell in step.cells {
                prop_assert!(!open.contains(&cell) && !shown.contains(&cell));
                prop_assert_eq!(odds.of_mine[cell], f64::from(step.are_mines));
                if step.are_mines { &mut shown } else { &mut open }.push(cell);
            }
        }
        let sight = sight_of(&layout, |cell| open.contains(&cell));
        prop_assert_eq!(odds_of(&sight).unwrap().safe(&sight).count(), 0);
    }
}

#[test]
fn a_hint_obeys_the_stop_signal() {
    let context = SearchContext::new(Some(1), 0);
    context.stop();
    assert_eq!(hint(&position(".1.", 1), &[], &context), Err(OddsError::Stopped));
}
