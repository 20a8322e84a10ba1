//! The ways to play Blocks, as New game and Learn offer them.

use std::mem::discriminant;

use brav_core::play::{Dealt, Game, Level, Rival};
use brav_core::words::{Message, msg};
use brav_games::blocks::problems::{Goal, Problem};
use brav_games::blocks::{Blocks, Mode, Rules, Setup};

use super::view;
use crate::realtime::versus;
use crate::solo::{self, Bests, Offers};
use crate::ui::{BlocksChoices, BlocksMode, BlocksRules};

type Offer = solo::Mode<Blocks>;

pub fn title(mode: Mode) -> Message {
    match mode {
        Mode::Marathon => msg!("Marathon"),
        Mode::SPRINT => msg!("Sprint"),
        Mode::Sprint { lines } => msg!("Sprint of {} lines", lines),
        Mode::PerfectClear => msg!("Perfect clears"),
        Mode::Ultra => msg!("Ultra"),
        Mode::Dig { rows } => msg!("Dig {} rows", rows),
        Mode::Versus(rival) => versus::title(rival),
        Mode::Practice => msg!("Practice"),
        Mode::Problem(problem) => problem.name(),
    }
}

/// What a mode asks of the player.
pub fn aim(mode: Mode) -> Message {
    match mode {
        Mode::Marathon => msg!("Faster every ten lines"),
        Mode::Sprint { lines } => msg!("{} lines, on the clock", lines),
        Mode::PerfectClear => msg!("Leave the well empty"),
        Mode::Ultra => msg!("Two minutes to score"),
        Mode::Dig { .. } => msg!("Clear the garbage"),
        Mode::Versus(Rival::Person) => msg!("On one keyboard"),
        Mode::Versus(Rival::Computer(_)) => msg!("Send garbage, and outlast them"),
        Mode::Practice => msg!("No clock, with undo"),
        Mode::Problem(problem) => match problem.goal() {
            Goal::Spin(lines) => msg!("Clear {} lines with a T-spin", lines),
            Goal::PerfectClear => msg!("Leave the well empty"),
        },
    }
}

fn opponents() -> impl Iterator<Item = Mode> {
    Level::all().map(|level| Mode::Versus(Rival::Computer(level)))
}

fn is_of_a_kind(one: Mode, other: Mode) -> bool {
    let two_people = Mode::Versus(Rival::Person);
    discriminant(&one) == discriminant(&other) && (one == two_people) == (other == two_people)
}

fn offer(mode: Mode, start: &Setup, bests: &Bests<Blocks>) -> Offer {
    let level = if mode == start.mode && start.scene.is_none() { start.level } else { 1 };
    let setup = Setup { level, ..Setup::new(start.rules, mode, Dealt::random()) };

    Offer { is_current: mode == start.mode, ..bests.mode(title(mode), aim(mode), setup) }
}

pub fn offers(draft: &Setup, bests: &Bests<Blocks>) -> Offers<Blocks> {
    let problem = |mode: Mode| {
        let start = Setup::new(Rules::Modern, mode, Dealt::random());
        Offer {
            sketch: Some(view::problem_sketch(Blocks::begin(&start).own())),
            ..bests.mode(title(mode), aim(mode), start)
        }
    };
    let (start, sample) =
        (Setup::new(Rules::Modern, Mode::PerfectClear, Dealt::random()), Problem::all().last());
    let endless = Offer {
        sketch: sample.and_then(|sample| problem(Mode::Problem(sample)).sketch),
        best: None,
        ..bests.mode(title(start.mode), msg!("New ones without end"), start)
    };
    Offers {
        modes: modes(draft, bests),
        variants: variants(draft, bests),
        problems: Problem::all().map(Mode::Problem).map(problem).chain([endless]).collect(),
    }
}

/// Versus goes on from the first rival who is not yet beaten.
fn modes(start: &Setup, bests: &Bests<Blocks>) -> Vec<Offer> {
    let offer = |mode: Mode| Offer {
        is_current: is_of_a_kind(mode, start.mode),
        ..offer(mode, start, bests)
    };
    let is_beaten =
        |mode: &Mode| bests.of(&Setup::new(Rules::Modern, *mode, start.dealt)).is_some();
    let strongest =
        Level::all().filter(|level| is_beaten(&Mode::Versus(Rival::Computer(*level)))).max();
    let next_level = Level::all().find(|level| strongest.is_none_or(|beaten| beaten < *level));

    vec![
        offer(Mode::Marathon),
        Offer {
            name: msg!("Sprint"),
            ..offer(if matches!(start.mode, Mode::Sprint { .. }) {
                start.mode
            } else {
                Mode::SPRINT
            })
        },
        offer(Mode::Ultra),
        Offer {
            name: msg!("Dig"),
            ..offer(if matches!(start.mode, Mode::Dig { .. }) { start.mode } else { Mode::DIGS[0] })
        },
        Offer {
            name: msg!("Versus"),
            about: msg!("Six rivals to beat"),
            best: strongest.map(Level::character),
            ..offer(Mode::Versus(Rival::Computer(next_level.unwrap_or(Level::STRONGEST))))
        },
        offer(Mode::Versus(Rival::Person)),
        offer(Mode::Practice),
    ]
}

fn variants(start: &Setup, bests: &Bests<Blocks>) -> Vec<Offer> {
    let variant = |mode: Mode| {
        let name = match mode {
            Mode::Dig { rows } => msg!("{} rows", rows),
            Mode::Sprint { lines } => msg!("{} lines", lines),
            Mode::Versus(Rival::Computer(level)) => level.character(),
            _ => title(mode),
        };
        Offer { name, ..offer(mode, start, bests) }
    };
    let all = Mode::SPRINTS.into_iter().chain(Mode::DIGS).chain(opponents());
    all.filter(|mode| is_of_a_kind(*mode, start.mode)).map(variant).collect()
}

pub fn setup_of(choices: &BlocksChoices, dealt: Dealt) -> Setup {
    let mode = match choices.mode {
        BlocksMode::Marathon => Mode::Marathon,
        BlocksMode::Sprint => Mode::SPRINTS
            .into_iter()
            .find(|mode| mode.race_lines() == Some(choices.lines as u32))
            .unwrap_or(Mode::SPRINT),
        BlocksMode::Ultra => Mode::Ultra,
        BlocksMode::Dig => Mode::DIGS[choices.dig.clamp(0, 3) as usize],
        BlocksMode::Versus => {
            Mode::Versus(Level::new(choices.rival).map_or(Rival::Person, Rival::Computer))
        }
        BlocksMode::Practice | BlocksMode::Problem => Mode::Practice,
    };
    let rules = if choices.rules == BlocksRules::Modern { Rules::Modern } else { Rules::Classic };
    let level = if mode == Mode::Marathon { choices.level.clamp(1, 20) as u32 } else { 1 };
    Setup { level, ..Setup::new(rules, mode, dealt) }
}

pub fn choices_of(setup: &Setup) -> BlocksChoices {
    let mode = match setup.mode {
        Mode::Marathon => BlocksMode::Marathon,
        Mode::Sprint { .. } => BlocksMode::Sprint,
        Mode::Ultra => BlocksMode::Ultra,
        Mode::Dig { .. } => BlocksMode::Dig,
        Mode::Versus(_) => BlocksMode::Versus,
        Mode::Practice => BlocksMode::Practice,
        Mode::Problem(_) | Mode::PerfectClear => BlocksMode::Problem,
    };
    BlocksChoices {
        mode,
        rules: if setup.rules == Rules::Modern {
            BlocksRules::Modern
        } else {
            BlocksRules::Classic
        },
        level: setup.level as i32,
        lines: setup.mode.race_lines().unwrap_or(0) as i32,
        dig: Mode::DIGS.iter().position(|dig| *dig == setup.mode).unwrap_or(0) as i32,
        rival: setup.rival().map_or(1, Rival::number),
    }
}
