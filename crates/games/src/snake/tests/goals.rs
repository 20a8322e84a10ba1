//! The journey, more apples, and codes.

use std::time::Duration;

use brav_core::play::{BySeat, RealTime, Seat, Start, TickLoop};
use brav_core::words::joined;

use super::*;
use crate::snake::pilot::SnakePilot;

const JOURNEY: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/samples/snake-journey.txt");

fn typed(code: &str) -> brav_core::words::Result<Setup> {
    Setup::from_typed_code(code, |_| unreachable!())
}

#[test]
fn a_recorded_game_wins_the_three_stars_of_each_stage() {
    let games = std::fs::read_to_string(JOURNEY).unwrap();
    assert_eq!(games.lines().count(), Stage::all().count());
    for (stage, (code, steps)) in
        Stage::all().zip(games.lines().map(|line| line.split_once(' ').unwrap()))
    {
        let mut record = Record::<Snake>::new(typed(code).unwrap());
        record.play_written(steps).unwrap();
        let card = record.now().scorecard(record.start());
        assert_eq!(
            (card.stage, card.has_met_goal, stage.stars(card.ticks)),
            (Some(stage), true, 3)
        );
        assert_eq!(save::from_bytes(save::to_text(&record).as_bytes()), Ok(record));
    }
}

#[test]
#[ignore = "it writes tests/samples/snake-journey.txt"]
fn record_the_journey() {
    let line = |stage: Stage| {
        let game = |seed: u64| {
            let start = Setup::of_stage(stage, DealCode::from_bits(seed).into());
            let pilots = BySeat([Some(Snake::pilot(STRONGEST_RIVAL, 0, Duration::MAX)), None]);
            let mut ticks = TickLoop::play_out(&start, pilots).unwrap();
            let card = ticks.game().scorecard(&start);
            (card.has_met_goal && stage.stars(card.ticks) == 3)
                .then(|| format!("{} {}\n", start.code().unwrap(), joined(ticks.take_moves(), "")))
        };
        (0..20).find_map(game).unwrap()
    };
    std::fs::write(JOURNEY, Stage::all().map(line).collect::<String>()).unwrap();
}

#[test]
fn a_star_goes_as_each_limit_passes() {
    let [two, three] = [2, 3].map(|stars| Stage::FIRST.limit(stars).unwrap());
    assert_eq!(
        [three, three + 1, two, two + 1].map(|ticks| Stage::FIRST.stars(ticks)),
        [3, 2, 2, 1]
    );
}

#[test]
fn five_apples_lie_apart_and_each_is_replaced() {
    let mut game = Snake::begin(&typed("K7M2-QX9P-13S3A5").unwrap());
    let mut pilot = SnakePilot::new(STRONGEST_RIVAL, 0);
    while game.own().score < 60 {
        game.step(Seat::BOTH.map(|seat| pilot.steer(&game, seat)));
        let apples: std::collections::HashSet<usize> =
            game.food.iter().flatten().copied().collect();
        assert!(
            !game.is_over() && apples.len() == 5 && apples.iter().all(|cell| !game.is_taken(*cell))
        );
    }
}

#[test]
fn a_code_carries_its_choices_and_a_maze_of_the_players_own() {
    for code in ["K7M2-QX9P-4S2", "K7M2-QX9P-13S5A3V2", "K7M2-QX9P-1S1V", "K7M2-QX9P-J12"] {
        assert_eq!(typed(code).unwrap().code().unwrap(), code);
    }
    let code =
        Setup::new(MAZE.parse::<Maze>().unwrap().into(), 4, usual(0, 0).dealt).code().unwrap();
    assert_eq!(code, "0000-0000-0S4MAAC2OAIBD4A3QBAEUEAQBIQBACRQCANEAEAACAAGKN2G63TFOMAAB7YK");
    assert_eq!(*typed(&code.to_lowercase()).unwrap().maze, MAZE.parse().unwrap());
    let released = typed("0000-0000-0S4MAAC2OAIBD4A3QBAEUEAQBIQBACRQCANEAEAACAAWQA").unwrap();
    assert_eq!(*released.maze, Maze { name: "Shared maze".into(), ..MAZE.parse().unwrap() });
}

#[test]
fn a_code_with_a_bad_maze_is_refused_with_the_cause() {
    let code_of = |change: &dyn Fn(&mut Maze)| {
        let mut maze: Maze = MAZE.parse().unwrap();
        change(&mut maze);
        format!("K7M2-QX9P-0S3M{}", super::super::code::encode(&maze))
    };
    let good = code_of(&|_| {});
    for (code, cause) in [
        (good[..good.len() - 3].to_owned(), "it is mistyped or cut short"),
        (good.replacen("MAA", "MAB", 1), "it is mistyped or cut short"),
        (good + &"A".repeat(9000), "it is longer than any maze"),
        (code_of(&|maze| maze.walls.push(true)), "its walls do not fit a field of 32×24"),
        (code_of(&|maze| maze.walls[5 * 32 + 2] = true), "snake cell 2: it is in a wall"),
        (code_of(&|maze| maze.snake[0].0 = 9000), "snake cell 1: 8,281 is off a board"),
        (code_of(&|maze| maze.snake.clear()), "a snake needs at least one cell"),
        (code_of(&|maze| maze.direction = Direction::Left), "the snake would run back into itself"),
    ] {
        let refusal = typed(&code).unwrap_err().to_string();
        assert!(
            refusal.starts_with("the maze in the code: ")
                && refusal.contains(cause)
                && !refusal.contains("line"),
            "{refusal}"
        );
    }
}
