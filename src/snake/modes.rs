//! The ways to play Snake: the journeys, the classic game and two snakes, each with its gallery of mazes.

use brav_core::play::{Dealt, Level, Rival};
use brav_core::words::{Message, Result, msg};
use brav_games::snake::{Maze, STRONGEST_RIVAL, Setup, Snake, Stage};

use super::mazes::name_of;
use super::view;
use crate::solo::{Bests, Mode};

/// The adapters give -1 for no rival, 0 for a person, and otherwise the level.
pub fn rival_of(number: i32) -> Option<Rival> {
    Rival::all(STRONGEST_RIVAL).nth(number.try_into().ok()?)
}

/// A game off the journey, from choices as the adapters give them.
pub fn setup_of(maze: &Maze, [speed, apples, rival]: [i32; 3], dealt: Dealt) -> Result<Setup> {
    let apples = Setup::APPLES.into_iter().find(|count| *count as i32 == apples).unwrap_or(1);
    let alone = Setup::new(maze.clone().into(), speed.clamp(1, 5) as usize, dealt);
    Setup { apples, ..alone }.against(rival_of(rival))
}

pub fn choices_of(start: &Setup) -> [i32; 3] {
    [start.speed as i32, start.apples as i32, start.rival.map_or(-1, Rival::number)]
}

fn stars(stage: Stage, bests: &Bests<Snake>) -> u32 {
    bests.of(&Setup::of_stage(stage, Dealt::random())).map_or(0, |card| stage.stars(card.ticks))
}

/// The stages of a journey, or else these `mazes`.
pub fn gallery<'a>(
    start: &Setup,
    mazes: impl Iterator<Item = &'a Maze>,
    bests: &Bests<Snake>,
) -> Vec<Mode<Snake>> {
    let pictured = |name: &Message, about: Message, start: Setup| Mode {
        sketch: Some(view::maze_sketch(&start.maze)),
        ..bests.mode(name.clone(), about, start)
    };
    let of_stage = |stage: Stage| {
        let about = msg!("Stage {}: reach {} points", stage.number(), stage.target());
        Mode {
            stars: Some(stars(stage, bests)),
            ..pictured(&stage.maze().0, about, Setup::of_stage(stage, Dealt::random()))
        }
    };
    let of_maze = |maze: &Maze| {
        let name = &name_of(&maze.name);
        let about = name.clone().then(msg!("at speed {}", start.speed));
        let mode = pictured(name, about, setup_of(maze, choices_of(start), Dealt::random()).ok()?);
        Some(Mode { is_current: *maze == *start.maze, ..mode })
    };
    match start.stage {
        Some(stage) => stage.journey().map(of_stage).collect(),
        None => mazes.filter_map(of_maze).collect(),
    }
}

/// A journey goes on from the first stage that has no star.
pub fn kinds(start: &Setup, bests: &Bests<Snake>) -> Vec<Mode<Snake>> {
    let kind = |name: Message, about: Message, start: Setup, is_current: bool| Mode {
        is_current,
        ..bests.mode(name, about, start)
    };
    let journey = |(first, (name, about)): (Stage, (Message, Message))| {
        let stage = first.journey().find(|stage| stars(*stage, bests) == 0).unwrap_or(first);
        let earned: u32 = first.journey().map(|stage| stars(stage, bests)).sum();
        let is_current = first.journey().any(|stage| Some(stage) == start.stage);
        Mode {
            best: (earned > 0)
                .then(|| Message::verbatim(format!("{earned}/{}", 3 * Stage::JOURNEY))),
            ..kind(name, about, Setup::of_stage(stage, Dealt::random()), is_current)
        }
    };
    let words = [
        (msg!("Journey"), msg!("Twelve mazes, each with three stars to win")),
        (msg!("Second journey"), msg!("Twelve more, with portals and numbered apples")),
    ];
    let journeys = Stage::all().step_by(Stage::JOURNEY).zip(words).map(journey);
    let alone = Setup {
        apples: start.apples,
        ..Setup::new(start.maze.clone(), start.speed, Dealt::random())
    };
    let rival = start.rival.or(Some(Rival::Computer(Level::WEAKEST)));
    let for_two = alone.clone().against(rival).map(|setup| Mode {
        best: None,
        ..kind(
            msg!("Two snakes"),
            msg!("Against a friend or the computer"),
            setup,
            start.rival.is_some(),
        )
    });
    let is_classic = start.stage.is_none() && start.rival.is_none();
    let classic = Mode {
        best: None,
        ..kind(msg!("Classic"), msg!("Grow for as long as you can"), alone, is_classic)
    };
    journeys.chain([classic]).chain(for_two).collect()
}
