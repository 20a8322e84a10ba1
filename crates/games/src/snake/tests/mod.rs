mod files;
mod goals;
mod portals;
mod rivals;

use brav_core::play::{DealCode, Game, Record, Seated};
use brav_store::save;
use brav_testing::seeded;
use proptest::prelude::*;

use super::autopilot::{Autopilot, benchmark};
use super::*;

const MAZE: &str = "Stones\n2\n7,5\n7,6,9\nSnake\n4\n1,5,2\n2,5,10\n3,5,26\n4,5,8\n2\n0\n";

fn after(food: &[usize], steps: &str) -> Snake {
    Snake::with_food(MAZE.parse().unwrap(), food).after(steps.parse().unwrap()).unwrap()
}

fn usual(maze: usize, code: u64) -> Setup {
    Setup::new(builtin_mazes()[maze].1.clone().into(), 3, DealCode::from_bits(code).into())
}

#[test]
fn walls_and_the_tails_cell_end_the_game_and_edges_wrap() {
    assert_eq!(
        ["..", "...", "DLU", "L"].map(|steps| after(&[], steps).is_over()),
        [false, true, true, false]
    );
    assert_eq!(Field::USUAL.place(after(&[], "U.....").own().head()), [4, 23]);
}

#[test]
fn growth_is_paid_from_the_step_of_eating_and_leaves_a_bulge() {
    let fed = after(&[5 * 32 + 5], ".");
    assert_eq!((fed.own().parts.len(), fed.own().score, fed.own().parts[4].1), (5, 1, true));
    assert_eq!(after(&[5 * 32 + 5], ".U....").own().score, 3);
}

#[test]
fn a_bonus_comes_ages_goes_and_is_worth_less_with_age() {
    let (mut game, mut ages) = (Snake::begin(&usual(0, 3)), Vec::new());
    for _ in 0..400 {
        game.step([None; 2]);
        ages.push(game.bonus.map(|bonus| bonus.age));
    }
    let runs: Vec<_> = ages.chunk_by(|a, b| a.is_some() == b.is_some()).collect();
    assert!((99..149).contains(&runs[0].len()) && (100..150).contains(&runs[2].len()));
    assert_eq!(runs[1], (0..64).map(Some).collect::<Vec<_>>());

    let mut game = after(&[], "U");
    game.bonus = Some(Bonus { cell: 3 * 32 + 4, look: 0, age: 21 });
    (0..20).for_each(|_| game.step([None; 2]));
    assert_eq!(game.own().score, 11);
}

#[test]
fn two_quick_turns_count_in_order_and_more_make_no_backlog() {
    use Direction::{Down, Left, Right, Up};
    let mut steering = super::steering::Steering::default();
    [Left, Right, Up, Up, Down, Left, Down, Right]
        .into_iter()
        .for_each(|way| steering.press(way, Right));
    assert_eq!([0; 3].map(|_| steering.next_turn()), [Some(Up), Some(Left), None]);
}

#[test]
fn a_bad_maze_is_refused_with_its_line() {
    for (from, to, cause) in [
        ("Stones\n2", "Stones\n3", "line 5: wall 3: “Snake” is not a cell"),
        ("Stones\n2", "Stones\n1", "line 4: the snake’s name: “7,6,9” is a cell"),
        ("Snake\n4", "Snake\n3", "line 10: the direction: “4,5,8” is a cell"),
        ("7,5", "32,5", "line 3: wall 1: 32,5 is off a board of 32×24"),
        ("7,5", "2,5", "line 8: snake cell 2: it is in a wall"),
        ("3,5,26", "3,6,26", "line 9: snake cell 3: the snake is in pieces"),
        ("8\n2\n", "8\n8\n", "line 11: the direction: the snake would run back"),
        ("2\n0\n", "2\n", "the growth owed: the file is cut short"),
    ] {
        let refusal = MAZE.replace(from, to).parse::<Maze>().unwrap_err().to_string();
        assert!(refusal.starts_with(cause), "{refusal}");
    }
}

#[test]
fn every_built_in_maze_reads_back_and_has_no_sealed_cell() {
    for (_, maze) in builtin_mazes() {
        assert_eq!(maze.to_string().parse().as_ref(), Ok(maze));
        let (mut reached, mut waiting) = (maze.walls.clone(), vec![maze.snake[0].0]);
        while let Some(cell) = waiting.pop() {
            if !std::mem::replace(&mut reached[cell], true) {
                waiting.extend(Direction::ALL.map(|way| maze.step(cell, way).unwrap()));
            }
        }
        maze.portals.iter().flatten().for_each(|end| reached[*end] = true);
        assert!(reached.iter().all(|reached| *reached), "{}", maze.name);
    }
}

#[test]
fn the_format_1_sample_opens_whole_with_the_same_food() {
    let sample = include_str!("../../../../../tests/samples/snake-1.brav");
    let record: Record<Snake> = save::from_bytes(sample.as_bytes()).unwrap();
    assert_eq!(
        (record.now().steps, record.now().own().score, record.now().food[0]),
        (9, 1, Some(314))
    );
    assert_eq!(save::to_text(&record), brav_store::testing::as_newest(sample));
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn food_and_bonuses_land_on_free_cells_and_a_replay_is_the_same(maze in 0..12_usize, code: u64, whims in prop::collection::vec(0..40_usize, 600)) {
        let mut record = Record::<Snake>::new(usual(maze, code));
        for whim in whims {
            let game = record.now();
            let steps = |way| Seated::alone(Steps([Some(way)].into()));
            let ways = (0..4).map(|quarters| game.own().direction.turned(quarters + if whim < 4 { whim } else { 0 }));
            let Some(way) = { ways }.find(|way| !game.after(steps(*way)).unwrap().is_over()) else { break };
            record.play(steps(way)).unwrap();
            let game = record.now();
            let lying: Vec<usize> = [game.food[0].unwrap()].into_iter().chain(game.bonus.map(|bonus| bonus.cell)).collect();
            prop_assert!(lying.iter().all(|cell| !game.maze.walls[*cell] && !game.own().cells().any(|part| part == *cell)));
            prop_assert_ne!(lying.first(), lying.get(1));
        }
        prop_assert_eq!(save::from_bytes(save::to_text(&record).as_bytes()), Ok(record));
    }

    #[test]
    fn the_autopilot_fills_any_field_and_that_wins(even in 1..6_usize, other in 2..10_usize, is_wide: bool, code: u64) {
        let size = if is_wide { [2 * even, other] } else { [other, 2 * even] };
        let mut game = benchmark(size, DealCode::from_bits(code)).unwrap();
        let mut pilot = Autopilot::new(game.maze.field);
        while !game.is_over() && game.steps < 20_000 {
            game.step([pilot.steer(&game), None]);
        }
        prop_assert_eq!((game.end, game.own().parts.len()), (Some(End::Filled), size[0] * size[1]));
    }
}

#[test]
fn food_keeps_out_of_sealed_cells_but_for_a_save_of_format_1() {
    let sample = include_str!("../../../../../tests/samples/snake-2.brav");
    let record: Record<Snake> = save::from_bytes(sample.as_bytes()).unwrap();
    assert_eq!(save::to_text(&record), brav_store::testing::as_newest(sample));
    let (maze, sealed) = (record.start().maze.clone(), Field::USUAL.at([20, 10]).ok());
    let starts =
        || (0..5000).map(|code| Setup::new(maze.clone(), 3, DealCode::from_bits(code).into()));
    assert!(starts().all(|start| Snake::begin(&start).food != [sealed]));

    let as_played = starts().map(|start| Setup { avoids_sealed_cells: false, ..start });
    let old = Record::<Snake>::new(
        { as_played }.find(|start| Snake::begin(start).food == [sealed]).unwrap(),
    );
    assert_eq!(save::from_bytes(save::to_text(&old).as_bytes()), Ok(old));
}

#[test]
fn no_built_in_maze_has_sealed_cells_so_their_codes_keep_their_food() {
    assert!((0..builtin_mazes().len()).all(|maze| !usual(maze, 0).avoids_sealed_cells));
}
