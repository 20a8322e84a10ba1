//! Portals, and apples that are eaten in order.

use std::time::Duration;

use brav_core::play::{BySeat, Level, RealTime, TickLoop};
use brav_testing::damaged;

use super::*;

fn maze_with(extras: &str) -> brav_core::words::Result<Maze> {
    format!("{MAZE}{extras}").parse()
}

fn after_on(extras: &str, steps: &str) -> Snake {
    let start = Setup::new(maze_with(extras).unwrap().into(), 3, DealCode::from_bits(1).into());
    Snake::begin(&start).after(steps.parse().unwrap()).unwrap()
}

fn head(game: &Snake) -> [usize; 2] {
    Field::USUAL.place(game.own().head())
}

#[test]
fn a_portal_leads_beyond_its_twin_from_either_end() {
    assert_eq!(head(&after_on("portal,5,5,20,9", ".")), [21, 9]);
    assert_eq!(head(&after_on("portal,20,9,4,4", "U")), [20, 8]);
    assert_eq!(head(&after_on("portal,5,5,20,9\nportal,21,9,12,1", ".")), [13, 1]);
    assert!(after_on("portal,5,5,6,6", ".").is_over(), "a wall stands beyond the twin");
}

#[test]
fn only_the_next_apple_can_be_eaten_and_the_usual_food_follows_the_last() {
    assert!(after_on("apple,6,5\napple,5,5", ".").is_over());
    let first = after_on("apple,5,5\napple,6,5", ".");
    assert_eq!((first.own().score, &first.food[..]), (1, &[Some(5 * 32 + 6)][..]));
    let both = after_on("apple,5,5\napple,6,5", "..");
    assert!(both.ordered.is_empty() && both.food[0].is_some_and(|cell| cell != 5 * 32 + 6));
}

#[test]
fn a_bad_portal_or_apple_is_refused_with_its_line() {
    for (line, cause) in [
        ("portal,7,5,1,1", "7,5 is already taken"),
        ("apple,4,5", "4,5 is already taken"),
        ("portal,1,1,1,1", "a portal needs two cells"),
        ("portal,1,1", "“portal,1,1” is written neither like"),
    ] {
        let refusal = maze_with(line).unwrap_err().to_string();
        assert!(refusal.starts_with("line 13: ") && refusal.contains(cause), "{refusal}");
    }
}

#[test]
fn every_computer_snake_crosses_a_wall_that_only_a_portal_passes() {
    let doorway = Stage::all().nth(Stage::JOURNEY).unwrap();
    for level in Level::all().take_while(|level| *level <= STRONGEST_RIVAL) {
        let start = Setup::of_stage(doorway, DealCode::from_bits(2).into());
        let pilots = BySeat([Some(Snake::pilot(level, 0, Duration::MAX)), None]);
        let mut ticks = TickLoop::play_out(&start, pilots).unwrap();
        let mut record = Record::<Snake>::new(start.clone());
        ticks.take_moves().into_iter().for_each(|played| record.play(played).unwrap());
        let crossings = record.states().filter(|game| head(game)[0] > 16).count();
        assert!(crossings > 0, "{level:?}");
    }
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn a_damaged_maze_is_refused_or_can_be_played(
        bytes in damaged(vec![format!("{MAZE}portal,5,5,20,9\nportal,21,9,6,5\napple,9,9\napple,1,1\n").into()]),
    ) {
        if let Ok(maze) = String::from_utf8_lossy(&bytes).parse::<Maze>() {
            prop_assert_eq!(maze.to_string().parse::<Maze>().map(|again| again.plays_like(&maze)), Ok(true));
            let mut game = Snake::begin(&Setup::new(maze.into(), 3, DealCode::from_bits(1).into()));
            (0..40).for_each(|_| game.step([None; 2]));
        }
    }
}
