//! All that is decided before the first step.

use std::sync::Arc;

use brav_core::play::{Dealt, Fields, Level, Rival, Start};
use brav_core::words::{Choice, Result, excerpt, msg};
use serde::Serialize;

use super::{Maze, Stage, builtin_mazes, code};

/// The time of a step at each speed, slowest first.
const TICKS_A_STEP: [u32; 5] = [14, 10, 8, 6, 4];
pub const STRONGEST_RIVAL: Level = Level::THIRD;

#[derive(Clone, Debug, PartialEq)]
pub struct Setup {
    pub maze: Arc<Maze>,
    pub speed: usize,
    pub apples: usize,
    pub rival: Option<Rival>,
    /// The stage of the journey, if this is one. The maze and the speed are then the stage's own.
    pub stage: Option<Stage>,
    /// The code decides where food and bonuses land.
    pub dealt: Dealt,
    /// Whether food keeps out of the cells that walls seal off. This is false for a maze that has
    /// none, and for a save of format 1, which must replay as it was played.
    pub avoids_sealed_cells: bool,
}

impl Setup {
    pub const USUAL_SPEED: usize = 3;
    pub const APPLES: [usize; 3] = [1, 3, 5];

    /// The classic game, with one snake and one apple.
    pub fn new(maze: Arc<Maze>, speed: usize, dealt: Dealt) -> Self {
        let avoids_sealed_cells = maze.sealed().next().is_some();
        Self { maze, speed, apples: 1, rival: None, stage: None, dealt, avoids_sealed_cells }
    }

    pub fn of_stage(stage: Stage, dealt: Dealt) -> Self {
        Self {
            stage: Some(stage),
            ..Self::new(stage.maze().1.clone().into(), stage.speed(), dealt)
        }
    }

    pub fn against(self, rival: Option<Rival>) -> Result<Self> {
        match rival.is_some() && self.maze.second_snake().is_none() {
            true => Err(msg!("this maze has no room for a second snake")),
            false => Ok(Self { rival, ..self }),
        }
    }

    pub fn ticks_a_step(&self) -> u32 {
        TICKS_A_STEP[self.speed - 1]
    }

    /// What follows the maze's number in a code.
    fn choice_terms(speed: usize, apples: usize, rival: Option<Rival>) -> String {
        let apples = if apples == 1 { String::new() } else { format!("A{apples}") };
        format!("{speed}{apples}{}", rival.map(Rival::terms).unwrap_or_default())
    }

    fn from_parts(dealt: Dealt, maze: Maze, choices: &str) -> Result<Option<Self>> {
        for (speed, apples) in
            (1..=TICKS_A_STEP.len()).flat_map(|speed| Self::APPLES.map(|apples| (speed, apples)))
        {
            for rival in Rival::all(STRONGEST_RIVAL).map(Some).chain([None]) {
                if Self::choice_terms(speed, apples, rival) == choices {
                    return Self { apples, ..Self::new(maze.into(), speed, dealt) }
                        .against(rival)
                        .map(Some);
                }
            }
        }
        Ok(None)
    }
}

fn parse_speed(text: &str) -> Result<usize> {
    let speed = text.parse().ok().filter(|speed| (1..=TICKS_A_STEP.len()).contains(speed));
    speed.ok_or_else(|| msg!("“{}” is not a speed from 1 to 5", excerpt(text)))
}

fn parse_apples(text: &str) -> Result<usize> {
    let apples = text.parse().ok().filter(|apples| Setup::APPLES.contains(apples));
    apples.ok_or_else(|| msg!("“{}” is not one of {}", excerpt(text), "1, 3, 5"))
}

#[derive(Serialize)]
struct Written {
    #[serde(flatten)]
    dealt: Dealt,
    speed: Option<usize>,
    apples: Option<usize>,
    rival: Option<String>,
    avoids_sealed_cells: Option<bool>,
    /// One of these two is required and written last, so that a file cut short is noticed.
    maze: Option<String>,
    stage: Option<usize>,
}

impl Start for Setup {
    fn hidden(&self) -> Option<String> {
        Some(format!("{} {}", self.dealt.code, self.maze.fingerprint()))
    }

    fn dealt(&self) -> Option<Dealt> {
        Some(self.dealt)
    }

    /// A maze of the player's own has the number 0, and follows in full.
    fn terms(&self) -> Option<String> {
        let choices = Self::choice_terms(self.speed, self.apples, self.rival);
        let number = builtin_mazes().iter().position(|(_, maze)| *maze == *self.maze);
        Some(match (self.stage, number) {
            (Some(stage), _) => format!("J{}", stage.number()),
            (None, Some(number)) => format!("{}S{choices}", number + 1),
            (None, None) => format!("0S{choices}M{}", code::encode(&self.maze)),
        })
    }

    fn from_terms(dealt: Dealt, terms: &str) -> Result<Option<Self>> {
        if let Some(stage) = terms.strip_prefix('J') {
            return Ok(stage.parse().ok().map(|stage| Self::of_stage(stage, dealt)));
        }
        let (number, choices) = terms.split_once('S').unwrap_or_default();
        let built_in = number
            .parse::<usize>()
            .ok()
            .and_then(|number| builtin_mazes().get(number.checked_sub(1)?));
        match (built_in, choices.split_once('M')) {
            (Some((_, maze)), _) => Self::from_parts(dealt, maze.clone(), choices),
            (None, Some((choices, packed))) if number == "0" => {
                let maze =
                    code::decode(packed).map_err(|cause| cause.at(msg!("the maze in the code")))?;
                Self::from_parts(dealt, maze, choices)
            }
            (None, _) => Ok(None),
        }
    }

    fn written(&self) -> impl Serialize {
        Written {
            dealt: self.dealt,
            speed: self.stage.is_none().then_some(self.speed),
            apples: Some(self.apples).filter(|apples| *apples > 1),
            rival: self.rival.map(|rival| rival.to_string()),
            avoids_sealed_cells: self.avoids_sealed_cells.then_some(true),
            maze: self.stage.is_none().then(|| self.maze.to_string()),
            stage: self.stage.map(Stage::number),
        }
    }

    fn read(fields: &mut impl Fields) -> Result<Self> {
        let dealt = Dealt::read_required(fields)?;
        if let Some(stage) = fields.optional("start.stage", str::parse)? {
            return Ok(Self::of_stage(stage, dealt));
        }
        let alone = Self {
            speed: fields.required("start.speed", parse_speed)?,
            apples: fields.optional("start.apples", parse_apples)?.unwrap_or(1),
            avoids_sealed_cells: fields
                .optional("start.avoids_sealed_cells", bool::from_name)?
                .unwrap_or(false),
            maze: Arc::new(fields.required("start.maze", str::parse)?),
            rival: None,
            stage: None,
            dealt,
        };
        let against =
            |rival: &str| alone.clone().against(Some(Rival::read(rival, STRONGEST_RIVAL)?));
        Ok(fields.optional("start.rival", against)?.unwrap_or(alone))
    }
}
