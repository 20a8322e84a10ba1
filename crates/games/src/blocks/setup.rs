//! All that is decided before the first piece.

use std::ops::RangeInclusive;

use brav_core::play::{Dealt, Fields, Level, Rival, Start};
use brav_core::words::{Choice, Result, excerpt, joined, keyword, msg};
use serde::{Deserialize, Serialize};

use super::problems::{Goal, Problem};
use super::{Kind, Piece, Scene, VISIBLE_ROWS};

const LEVELS: RangeInclusive<u32> = 1..=20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Rules {
    Modern,
    /// No kicks, hold, ghost, preview or lock delay, and pieces by pure chance.
    Classic,
}

impl Choice for Rules {
    const NAMES: &[(Self, &str)] = &[(Self::Modern, "modern"), (Self::Classic, "classic")];
}

impl Rules {
    pub fn appearing(self, kind: Kind) -> Piece {
        Piece::appearing(kind, VISIBLE_ROWS as i8 - if self == Self::Modern { 0 } else { 2 })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Mode {
    Marathon,
    /// A race to clear this many lines.
    Sprint {
        lines: u32,
    },
    /// Two minutes in which to score.
    Ultra,
    /// A race to clear this many rows of garbage.
    Dig {
        rows: u32,
    },
    Versus(Rival),
    Practice,
    Problem(Problem),
    /// A problem that was made by chance, and is held in the scene.
    PerfectClear,
}

impl Mode {
    /// The usual sprint.
    pub const SPRINT: Self = Self::Sprint { lines: 40 };
    pub const SPRINTS: [Self; 3] =
        [Self::Sprint { lines: 20 }, Self::SPRINT, Self::Sprint { lines: 100 }];
    pub const DIGS: [Self; 4] = [
        Self::Dig { rows: 10 },
        Self::Dig { rows: 20 },
        Self::Dig { rows: 40 },
        Self::Dig { rows: 100 },
    ];

    fn all() -> impl Iterator<Item = Self> {
        let plain = [Self::Marathon, Self::Ultra, Self::Practice, Self::PerfectClear];
        let versus = Rival::all(Level::STRONGEST).map(Self::Versus);
        plain
            .into_iter()
            .chain(Self::SPRINTS)
            .chain(Self::DIGS)
            .chain(versus)
            .chain(Problem::all().map(Self::Problem))
    }

    /// Whether time stands still in this mode, so that a move is one piece.
    pub fn is_timeless(self) -> bool {
        self == Self::Practice || self.goal().is_some()
    }

    /// What a problem asks for.
    pub fn goal(self) -> Option<Goal> {
        match self {
            Self::Problem(problem) => Some(problem.goal()),
            Self::PerfectClear => Some(Goal::PerfectClear),
            _ => None,
        }
    }

    /// The lines to clear, in a race against the clock.
    pub fn race_lines(self) -> Option<u32> {
        match self {
            Self::Sprint { lines } => Some(lines),
            Self::Dig { rows } => Some(rows),
            _ => None,
        }
    }

    /// Versus and the problems rest on spins, which the classic rules do not have.
    fn needs_modern_rules(self) -> bool {
        matches!(self, Self::Versus(_)) || self.goal().is_some()
    }

    /// The mode's name in a save.
    fn name(self) -> String {
        match self {
            Self::Marathon => "marathon".into(),
            Self::SPRINT => "sprint".into(),
            Self::Sprint { lines } => format!("sprint_{lines}"),
            Self::PerfectClear => "perfect_clear".into(),
            Self::Ultra => "ultra".into(),
            Self::Dig { rows } => format!("dig_{rows}"),
            Self::Versus(rival) => format!("versus_{rival}"),
            Self::Practice => "practice".into(),
            Self::Problem(problem) => format!("problem_{}", problem.number()),
        }
    }

    fn from_name(typed: &str) -> Result<Self> {
        Self::all().find(|mode| mode.name() == keyword(typed)).ok_or_else(|| {
            let examples =
                "marathon, sprint, ultra, practice, dig_10, versus_3, versus_person, problem_1";
            msg!("“{}” is not one of {}", excerpt(typed), examples)
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    pub rules: Rules,
    pub mode: Mode,
    /// The starting level, from 1 to 20.
    pub level: u32,
    /// The level stays as it began. Every new race has this, and none in a save before format 7.
    pub has_constant_gravity: bool,
    pub dealt: Dealt,
    pub scene: Option<Scene>,
}

impl Setup {
    /// A start at level 1. The modern rules replace `rules` if the mode allows no others.
    pub fn new(rules: Rules, mode: Mode, dealt: Dealt) -> Self {
        let rules = if mode.needs_modern_rules() { Rules::Modern } else { rules };
        Self {
            rules,
            mode,
            level: 1,
            has_constant_gravity: mode.race_lines().is_some(),
            dealt,
            scene: None,
        }
    }

    pub fn rival(&self) -> Option<Rival> {
        if let Mode::Versus(rival) = self.mode { Some(rival) } else { None }
    }

    /// The piece with this number: one of the scene's queue, or after those one of the code's. A
    /// problem has only its queue.
    pub(super) fn piece(&self, number: u64) -> Option<Kind> {
        let queue = self.scene.as_ref().map_or(&[][..], |scene| &scene.queue);
        let dealt = || self.dealt_piece(number - queue.len() as u64);
        queue.get(number as usize).copied().or_else(|| self.mode.goal().is_none().then(dealt))
    }

    /// A code must give the same pieces in every version.
    pub(super) fn dealt_piece(&self, number: u64) -> Kind {
        let dice = |draw: u64| self.dealt.code.dice_for(draw);
        if self.rules == Rules::Classic {
            return Kind::ALL[dice(number).below(7)];
        }
        let mut bag = Kind::ALL;
        dice(number / 7).shuffle(&mut bag);
        bag[(number % 7) as usize]
    }
}

#[derive(Serialize)]
struct Written {
    #[serde(flatten)]
    dealt: Dealt,
    field: Option<String>,
    piece: Option<char>,
    held: Option<char>,
    queue: Option<String>,
    drawn: Option<u64>,
    constant_gravity: Option<bool>,
    level: u32,
    rules: &'static str,
    /// This key is required and written last, so that a file cut short is noticed.
    mode: String,
}

impl Start for Setup {
    fn hidden(&self) -> Option<String> {
        let is_open = self.mode.goal().is_some();
        (!is_open).then(|| format!("{} {}", self.dealt.code, self.rules.name()))
    }

    fn dealt(&self) -> Option<Dealt> {
        (self.scene.is_none() && self.mode.goal().is_none()).then_some(self.dealt)
    }

    fn terms(&self) -> Option<String> {
        let has_level = self.mode == Mode::Marathon || self.level > 1;
        let level = if has_level { self.level.to_string() } else { String::new() };
        let mode = match self.mode {
            Mode::Problem(_) | Mode::PerfectClear => return None,
            Mode::Sprint { lines } if self.has_constant_gravity => format!("R{lines}"),
            Mode::Dig { rows } if self.has_constant_gravity => format!("G{rows}"),
            Mode::Dig { rows } => format!("D{rows}"),
            Mode::Versus(rival) => rival.terms(),
            plain => plain.name()[..1].to_uppercase() + &level,
        };
        Some(format!("{mode}{}", if self.rules == Rules::Classic { "C" } else { "" }))
    }

    fn from_terms(dealt: Dealt, terms: &str) -> Result<Option<Self>> {
        let kinds = Mode::all()
            .flat_map(|mode| Rules::all().map(move |rules| Self::new(rules, mode, dealt)));
        let quickening = [Mode::SPRINT].into_iter().chain(Mode::DIGS).flat_map(|mode| {
            Rules::all().map(move |rules| Self {
                has_constant_gravity: false,
                ..Self::new(rules, mode, dealt)
            })
        });
        let mut all = kinds
            .chain(quickening)
            .flat_map(|setup| LEVELS.map(move |level| Self { level, ..setup }));
        Ok(all.find(|setup| setup.terms().as_deref() == Some(terms)))
    }

    fn written(&self) -> impl Serialize {
        Written {
            dealt: self.dealt,
            field: self.scene.map(|scene| joined(scene.well.lettered(), "\n")),
            piece: self.scene.map(|scene| scene.piece.letter()),
            held: self.scene.and_then(|scene| scene.held).map(Kind::letter),
            queue: self
                .scene
                .map(|scene| scene.queue.to_string())
                .filter(|queue| !queue.is_empty()),
            drawn: self.scene.map(|scene| scene.drawn),
            constant_gravity: self.has_constant_gravity.then_some(true),
            level: self.level,
            rules: self.rules.name(),
            mode: self.mode.name(),
        }
    }

    fn read(fields: &mut impl Fields) -> Result<Self> {
        let level = |text: &str| {
            text.parse()
                .ok()
                .filter(|level| LEVELS.contains(level))
                .ok_or_else(|| msg!("“{}” is not a level from 1 to 20", excerpt(text)))
        };
        let (dealt, level) =
            (Dealt::read_required(fields)?, fields.required("start.level", level)?);
        let rules = fields.required("start.rules", Rules::from_name)?;
        let mode = fields.required("start.mode", |name| match Mode::from_name(name)? {
            mode if mode.needs_modern_rules() && rules == Rules::Classic => {
                Err(msg!("this mode needs the modern rules"))
            }
            mode => Ok(mode),
        })?;
        let scene = match mode {
            Mode::Practice => Scene::read(fields)?,
            Mode::PerfectClear => {
                Some(Scene::read(fields)?.ok_or_else(|| msg!("“{}” is missing", "start.field"))?)
            }
            _ => None,
        };
        let has_constant_gravity = mode.race_lines().is_some()
            && fields.optional("start.constant_gravity", bool::from_name)?.unwrap_or(false);
        Ok(Self { rules, mode, level, has_constant_gravity, dealt, scene })
    }
}
