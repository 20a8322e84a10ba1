//! All that is decided before the first piece.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::Kind;
use crate::play::{Dealt, Fields, Start};
use crate::words::{Choice, Result, excerpt, msg};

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

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Mode {
    Marathon,
    /// Forty lines.
    Sprint,
    /// Two minutes.
    Ultra,
    /// Time stands still.
    Practice,
}

impl Choice for Mode {
    const NAMES: &[(Self, &str)] = &[
        (Self::Marathon, "marathon"),
        (Self::Sprint, "sprint"),
        (Self::Ultra, "ultra"),
        (Self::Practice, "practice"),
    ];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    pub rules: Rules,
    pub mode: Mode,
    /// The starting level, from 1 to 20.
    pub level: u32,
    pub dealt: Dealt,
}

impl Setup {
    /// The piece with this number. A code must give the same ones for good.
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
    level: u32,
    rules: &'static str,
    /// This key is required and written last, so that a file cut short is noticed.
    mode: &'static str,
}

impl Start for Setup {
    fn hidden(&self) -> Option<String> {
        Some(format!("{} {}", self.dealt.code, self.rules.name()))
    }

    fn dealt(&self) -> Option<Dealt> {
        Some(self.dealt)
    }

    fn terms(&self) -> Option<String> {
        let mode = self.mode.name()[..1].to_uppercase();
        let has_level = self.mode == Mode::Marathon || self.level > 1;
        let level = if has_level { self.level.to_string() } else { String::new() };
        Some(format!("{mode}{level}{}", if self.rules == Rules::Classic { "C" } else { "" }))
    }

    fn from_terms(dealt: Dealt, terms: &str) -> Option<Self> {
        let kinds = Mode::NAMES
            .iter()
            .flat_map(|(mode, _)| [(*mode, Rules::Modern), (*mode, Rules::Classic)]);
        let mut all = kinds
            .flat_map(|(mode, rules)| LEVELS.map(move |level| Self { rules, mode, level, dealt }));
        all.find(|setup| setup.terms().as_deref() == Some(terms))
    }

    fn written(&self) -> impl Serialize {
        Written {
            dealt: self.dealt,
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
        Ok(Self {
            dealt: Dealt::read_required(fields)?,
            level: fields.required("start.level", level)?,
            rules: fields.required("start.rules", Rules::from_name)?,
            mode: fields.required("start.mode", Mode::from_name)?,
        })
    }
}
