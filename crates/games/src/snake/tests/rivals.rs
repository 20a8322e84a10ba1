//! Two snakes.

use std::time::Duration;

use brav_core::play::{BySeat, Decision, Level, Pilot, RealTime, Rival, Seat, TickLoop};

use super::*;

/// Two snakes of three cells in row 12 and row 11, which start with their heads in these columns.
fn facing(column: usize) -> Snake {
    let mut maze = builtin_mazes()[0].1.clone();
    maze.place_snake(12 * 32 + column, Direction::Right);
    let setup = Setup::new(maze.into(), 3, DealCode::from_bits(0).into());
    Snake::begin(&setup.against(Some(Rival::Person)).unwrap())
}

fn decision(column: usize, tracks: &str) -> Option<Decision> {
    facing(column).after(tracks.parse().unwrap()).unwrap().decision()
}

#[test]
fn heads_that_meet_in_a_cell_or_would_swap_draw() {
    // In one row, with an even number of cells between them, and then with an odd number.
    assert_eq!(decision(13, "UR.|..."), Some(Decision::Drawn));
    assert_eq!(decision(13, "UR|.."), None);
    assert_eq!(decision(15, "U|."), Some(Decision::Drawn));
    assert_eq!(decision(15, ".|D"), Some(Decision::Drawn));
}

#[test]
fn running_into_the_other_snake_loses_from_either_seat_and_its_tail_counts() {
    assert_eq!(decision(15, ".U|.."), Some(Decision::Lost));
    assert_eq!(decision(15, "..|.D"), Some(Decision::Won));
    assert_eq!(decision(17, "U|."), None);
    assert_eq!(decision(16, ".U|.."), None);
    assert_eq!(decision(16, "U|."), Some(Decision::Lost));
}

#[test]
fn the_first_to_the_winning_score_wins_and_both_at_once_draw() {
    for (owed, decision) in
        [([45, 44], Decision::Won), ([44, 45], Decision::Lost), ([45, 45], Decision::Drawn)]
    {
        let mut game = facing(6);
        for (body, owed) in game.bodies.iter_mut().zip(owed) {
            (body.score, body.owed) = (owed - 1, 1);
        }
        game.step([None; 2]);
        assert_eq!((game.end, game.decision()), (Some(End::ReachedTarget), Some(decision)));
    }
}

#[test]
fn in_every_built_in_maze_the_second_snake_is_the_first_turned_round() {
    for (_, maze) in builtin_mazes() {
        let last = maze.walls.len() - 1;
        assert!(maze.walls.iter().eq(maze.walls.iter().rev()));
        assert!(
            maze.second_snake().unwrap().cells().eq(maze.snake.iter().map(|(cell, _)| last - cell)),
            "{}",
            maze.name
        );
    }
}

#[test]
fn a_second_snake_moves_aside_for_walls_and_is_refused_where_there_is_no_room() {
    let mut maze = builtin_mazes()[0].1.clone();
    maze.walls[11 * 32 + 25] = true;
    assert!(maze.second_snake().unwrap().cells().all(|cell| !maze.walls[cell]));
    (0..768).for_each(|cell| maze.set_wall(cell, true));
    let refusal =
        Setup::new(maze.into(), 3, DealCode::from_bits(0).into()).against(Some(Rival::Person));
    assert_eq!(refusal.unwrap_err().to_string(), "this maze has no room for a second snake");
}

#[test]
fn each_level_beats_the_one_below_from_either_seat() {
    for (level, seat) in [2, 3].into_iter().flat_map(|level| Seat::BOTH.map(|seat| (level, seat))) {
        let margin = |seed: u64| {
            let pilot =
                |level: i32| Some(Snake::pilot(Level::new(level).unwrap(), seed, Duration::MAX));
            let pilots = BySeat([pilot(level), pilot(level - 1)]);
            let start = usual(12, seed).against(Some(Rival::Person)).unwrap();
            let ticks = TickLoop::play_out(
                &start,
                if seat == Seat::First { pilots } else { pilots.swapped() },
            );
            ticks.unwrap().game().decision().unwrap().margin_for(seat)
        };
        assert!((0..30).map(margin).sum::<i32>() >= 6, "{level} {seat:?}");
    }
}

/// A pilot that heads for the food with no thought of dead ends or the other snake, and misses
/// every fifth step.
struct Beginner(u32);

impl Pilot<Snake> for Beginner {
    fn taps(&mut self, game: &Snake, _: Seat) -> brav_core::words::Result<Vec<Direction>> {
        let is_new_step = std::mem::replace(&mut self.0, game.steps) != game.steps;
        let (field, body) = (game.maze.field, game.own());
        let free = |way| field.step(body.head(), way).filter(|cell| !game.is_taken(*cell));
        let is_late = game.steps.is_multiple_of(5) && free(body.direction).is_some();
        let [x, y] = field.place(game.food.iter().flatten().copied().next().unwrap_or_default());
        let distance = |cell| field.place(cell)[0].abs_diff(x) + field.place(cell)[1].abs_diff(y);
        let ways = Direction::ALL.into_iter().filter_map(|way| Some((distance(free(way)?), way)));
        let nearest = ways.min_by_key(|(distance, _)| *distance).map(|(_, way)| way);
        Ok(nearest.filter(|_| is_new_step && !is_late).into_iter().collect())
    }
}

#[test]
fn a_beginner_who_only_chases_the_food_often_beats_level_1_and_not_level_3() {
    let wins = |level| {
        let wins = (0..100).filter(|seed| {
            let computer = Snake::pilot(level, *seed, Duration::MAX);
            let pilots = BySeat([Some(Box::new(Beginner(0)) as _), Some(computer)]);
            let start = usual(0, *seed).against(Some(Rival::Person)).unwrap();
            TickLoop::play_out(&start, pilots).unwrap().game().decision() == Some(Decision::Won)
        });
        wins.count()
    };
    let (weakest, third) = (wins(Level::WEAKEST), wins(Level::THIRD));
    assert!(weakest >= 40 && third <= 10, "{weakest} {third}");
}

#[test]
fn the_format_6_sample_opens_whole_with_the_same_food() {
    let sample = include_str!("../../../../../tests/samples/snake-6.brav");
    let record: Record<Snake> = save::from_bytes(sample.as_bytes()).unwrap();
    assert_eq!(save::to_text(&record), brav_store::testing::as_newest(sample));
    let heads = record.now().bodies.map(|body| Field::SMALL.place(body.head()));
    assert_eq!((heads.first, heads.second), ([6, 7], Some([11, 8])));
    assert_eq!(record.now().food, [Some(52), Some(153), Some(165)]);
}
