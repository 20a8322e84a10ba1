//! All that is decided before the first piece.

use std::ops::RangeInclusive;

use brav_core::play::{Dealt, Fields, Level, Rival, Start};
use brav_core::words::{Choice, Result, excerpt, joined, keyword, msg, parse_number};
use serde::{Deserialize, Serialize};

use super::problems::Problem;
use super::{Kind, Piece, VISIBLE_ROWS, Well};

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
    /// A race to clear forty lines.
    Sprint,
    /// Two minutes in which to score.
    Ultra,
    /// A race to clear this many rows of garbage.
    Dig {
        rows: u32,
    },
    Versus(Rival),
    Practice,
    Problem(Problem),
}

impl Mode {
    pub const DIGS: [Self; 4] = [
        Self::Dig { rows: 10 },
        Self::Dig { rows: 20 },
        Self::Dig { rows: 40 },
        Self::Dig { rows: 100 },
    ];

    fn all() -> impl Iterator<Item = Self> {
        let plain = [Self::Marathon, Self::Sprint, Self::Ultra, Self::Practice];
        let versus = Rival::all(Level::STRONGEST).map(Self::Versus);
        plain.into_iter().chain(Self::DIGS).chain(versus).chain(Problem::all().map(Self::Problem))
    }

    /// Whether time stands still in this mode, so that a move is one piece.
    pub fn is_timeless(self) -> bool {
        matches!(self, Self::Practice | Self::Problem(_))
    }

    /// The lines to clear, in a race against the clock.
    pub fn race_lines(self) -> Option<u32> {
        match self {
            Self::Sprint => Some(40),
            Self::Dig { rows } => Some(rows),
            _ => None,
        }
    }

    /// Versus and the problems rest on spins, which the classic rules do not have.
    fn needs_modern_rules(self) -> bool {
        matches!(self, Self::Versus(_) | Self::Problem(_))
    }

    /// The mode's name in a save.
    fn name(self) -> String {
        match self {
            Self::Marathon => "marathon".into(),
            Self::Sprint => "sprint".into(),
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

/// A moment of another game, from which practice goes on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scene {
    pub well: Well,
    pub piece: Kind,
    pub held: Option<Kind>,
    /// How many of the code's pieces have come.
    pub drawn: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    pub rules: Rules,
    pub mode: Mode,
    /// The starting level, from 1 to 20.
    pub level: u32,
    pub dealt: Dealt,
    pub scene: Option<Scene>,
}

impl Setup {
    /// A start at level 1. The modern rules replace `rules` if the mode allows no others.
    pub fn new(rules: Rules, mode: Mode, dealt: Dealt) -> Self {
        let rules = if mode.needs_modern_rules() { Rules::Modern } else { rules };
        Self { rules, mode, level: 1, dealt, scene: None }
    }

    pub fn rival(&self) -> Option<Rival> {
        if let Mode::Versus(rival) = self.mode { Some(rival) } else { None }
    }

    /// The piece with this number. A code must give the same pieces in every version.
    pub(super) fn piece(&self, number: u64) -> Kind {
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
    drawn: Option<u64>,
    level: u32,
    rules: &'static str,
    /// This key is required and written last, so that a file cut short is noticed.
    mode: String,
}

fn read_scene(fields: &mut impl Fields) -> Result<Option<Scene>> {
    let kind = |text: &str| Kind::from_letter(text.parse().unwrap_or('?'));
    let Some(well) = fields.optional("start.field", Well::from_lettered)? else { return Ok(None) };
    Ok(Some(Scene {
        well,
        piece: fields.required("start.piece", kind)?,
        held: fields.optional("start.held", kind)?,
        drawn: fields.required("start.drawn", parse_number)? as u64,
    }))
}

impl Start for Setup {
    fn hidden(&self) -> Option<String> {
        let is_open = matches!(self.mode, Mode::Problem(_));
        (!is_open).then(|| format!("{} {}", self.dealt.code, self.rules.name()))
    }

    fn dealt(&self) -> Option<Dealt> {
        (self.scene.is_none() && !matches!(self.mode, Mode::Problem(_))).then_some(self.dealt)
    }

    fn terms(&self) -> Option<String> {
        let has_level = self.mode == Mode::Marathon || self.level > 1;
        let level = if has_level { self.level.to_string() } else { String::new() };
        let mode = match self.mode {
            Mode::Problem(_) => return None,
            Mode::Dig { rows } => format!("D{rows}"),
            Mode::Versus(rival) => rival.terms(),
            plain => plain.name()[..1].to_uppercase() + &level,
        };
        Some(format!("{mode}{}", if self.rules == Rules::Classic { "C" } else { "" }))
    }

    fn from_terms(dealt: Dealt, terms: &str) -> Result<Option<Self>> {
        let kinds = Mode::all()
            .flat_map(|mode| Rules::all().map(move |rules| Self::new(rules, mode, dealt)));
        let mut all = kinds.flat_map(|setup| LEVELS.map(move |level| Self { level, ..setup }));
        Ok(all.find(|setup| setup.terms().as_deref() == Some(terms)))
    }

    fn written(&self) -> impl Serialize {
        Written {
            dealt: self.dealt,
            field: self.scene.map(|scene| joined(scene.well.lettered(), "\n")),
            piece: self.scene.map(|scene| scene.piece.letter()),
            held: self.scene.and_then(|scene| scene.held).map(Kind::letter),
            drawn: self.scene.map(|scene| scene.drawn),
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
        let scene = if mode == Mode::Practice { read_scene(fields)? } else { None };
        Ok(Self { rules, mode, level, dealt, scene })
    }
}
