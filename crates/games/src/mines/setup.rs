//! All that is decided before the first cell opens.

use std::sync::Arc;

use brav_core::play::{DealCode, Dealt, Fields, Start};
use brav_core::words::{Choice, Result, joined, msg, parse_number, parse_pair};
use serde::{Deserialize, Serialize};

use super::{Layout, Logic, Promise, Size, formats, generate};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Rules {
    /// The first cell is an opening, and logic alone clears the board.
    NoGuess,
    /// The first cell is safe.
    Standard,
    /// Nothing is promised, flags are as few as the mines, and flagging every mine wins too.
    Classic,
    /// Like `NoGuess`, but the board needs this logic and none harder.
    Graded(Logic),
}

impl Choice for Rules {
    const NAMES: &[(Self, &str)] = &[
        (Self::NoGuess, "no_guess"),
        (Self::Standard, "standard"),
        (Self::Classic, "classic"),
        (Self::Graded(Logic::Single), "single"),
        (Self::Graded(Logic::Pairs), "pairs"),
        (Self::Graded(Logic::Sets), "sets"),
        (Self::Graded(Logic::Count), "count"),
    ];
}

/// The letters for each level, and for each set of rules, in a code's terms.
const LEVEL_TERMS: [&str; 3] = ["B", "I", "E"];
const RULES_TERMS: [(Rules, &str); 7] = [
    (Rules::Standard, "S"),
    (Rules::Classic, "C"),
    (Rules::Graded(Logic::Single), "G1"),
    (Rules::Graded(Logic::Pairs), "G2"),
    (Rules::Graded(Logic::Sets), "G3"),
    (Rules::Graded(Logic::Count), "G4"),
    (Rules::NoGuess, ""),
];

fn size_of_terms(terms: &str) -> Option<Size> {
    if let Some(level) = LEVEL_TERMS.iter().position(|level| *level == terms) {
        return Some(Size::LEVELS[level]);
    }
    let (sides, mines) = terms.rsplit_once('X')?;
    let [width, height] = parse_pair(sides).ok()?;
    Size::new(width, height, parse_number(mines).ok()?).ok()
}

/// The lowest bits of a code give the first cell.
const CELL_BITS: u32 = 14;

fn first_of(code: DealCode, size: Size) -> usize {
    (code.bits() % (1 << CELL_BITS)) as usize % (size.width * size.height)
}

#[derive(Clone, Debug, PartialEq)]
pub struct Setup {
    pub size: Size,
    pub rules: Rules,
    /// The mines, or `None` until the player chooses the first cell.
    pub layout: Option<Arc<Layout>>,
    /// The cell that must be opened first.
    pub first: Option<usize>,
    pub dealt: Option<Dealt>,
}

impl Setup {
    pub fn undealt(size: Size, rules: Rules) -> Self {
        Self { size, rules, layout: None, first: None, dealt: None }
    }

    /// The same size and rules, with the board of a code.
    pub fn dealt_by(&self, dealt: Dealt) -> Result<Self> {
        let first = first_of(dealt.code, self.size);
        let promise = match self.rules {
            Rules::NoGuess => Promise::NoGuess,
            Rules::Graded(logic) => Promise::Graded(logic),
            Rules::Standard => Promise::SafeCell,
            Rules::Classic => Promise::Nothing,
        };
        let layout = generate(&self.size.grid(), self.size.mines, promise, first, dealt.code)?;
        let first = (self.rules != Rules::Classic).then_some(first);
        Ok(Self { layout: Some(layout.into()), first, dealt: Some(dealt), ..*self })
    }

    /// A board that starts at `cell`. Its code is made of `cell` and `chance`.
    pub fn dealt_at(&self, cell: usize, chance: u64) -> Result<Self> {
        self.dealt_by(DealCode::from_bits(chance << CELL_BITS | cell as u64).into())
    }

    pub fn is_from_a_file(&self) -> bool {
        self.layout.is_some() && self.dealt.is_none()
    }

    /// A board from elsewhere, of which nothing is promised.
    pub fn of_layout(layout: Layout, first: Option<usize>) -> Result<Self> {
        let size = layout.size();
        if size.width.max(size.height) > Size::LONGEST_SIDE {
            return Err(msg!("a board is from 5×5 to 100×100, not {}×{}", size.width, size.height));
        }
        if size.mines == 0 || size.mines == size.width * size.height {
            return Err(msg!("a board needs at least one mine and one safe cell"));
        }
        let first = first.filter(|cell| !layout.is_mine(*cell));
        Ok(Self { layout: Some(layout.into()), first, ..Self::undealt(size, Rules::Standard) })
    }
}

#[derive(Serialize)]
struct Written {
    size: String,
    mines: usize,
    rules: &'static str,
    first: Option<String>,
    #[serde(flatten)]
    dealt: Option<Dealt>,
    /// This key is required and written last, so that a file cut short is noticed.
    board: String,
}

impl Start for Setup {
    fn hidden(&self) -> Option<String> {
        self.layout.as_ref().map(|layout| layout.rows().join(" "))
    }

    fn dealt(&self) -> Option<Dealt> {
        self.dealt
    }

    fn terms(&self) -> Option<String> {
        let Size { width, height, mines } = self.size;
        let (_, rules) = RULES_TERMS.iter().find(|(rules, _)| *rules == self.rules)?;
        Some(match Size::LEVELS.iter().position(|level| *level == self.size) {
            Some(level) => format!("{}{rules}", LEVEL_TERMS[level]),
            None => format!("{width}X{height}X{mines}{rules}"),
        })
    }

    fn from_terms(dealt: Dealt, terms: &str) -> Result<Option<Self>> {
        let parts =
            RULES_TERMS.iter().find_map(|(rules, end)| Some((terms.strip_suffix(end)?, *rules)));
        let undealt =
            parts.and_then(|(size, rules)| Some(Self::undealt(size_of_terms(size)?, rules)));
        undealt.map(|undealt| undealt.dealt_by(dealt)).transpose()
    }

    fn written(&self) -> impl Serialize {
        let Size { width, height, mines } = self.size;
        Written {
            size: format!("{width}x{height}"),
            mines,
            rules: self.rules.name(),
            first: self.first.map(|cell| format!("{},{}", cell % width, cell / width)),
            dealt: self.dealt,
            board: self
                .layout
                .as_ref()
                .map(|layout| joined(layout.rows(), "\n"))
                .unwrap_or_default(),
        }
    }

    fn read(fields: &mut impl Fields) -> Result<Self> {
        let [width, height] = fields.required("start.size", parse_pair)?;
        let size = Size { width, height, mines: fields.required("start.mines", parse_number)? };
        let layout = fields.required("start.board", |text| {
            if text.is_empty() {
                return Size::new(width, height, size.mines).map(|_| None);
            }
            let found = Self::of_layout(formats::read_board(text)?, None)?;
            let refusal = || msg!("it does not have the size and the mines that this file gives");
            (found.size == size).then_some(found.layout).ok_or_else(refusal)
        })?;
        let first = fields.optional("start.first", |text| size.grid().at(parse_pair(text)?))?;
        Ok(Self {
            size,
            rules: fields.required("start.rules", Rules::from_name)?,
            layout,
            first,
            // Check the code only against the first cell, since dealing each board again would make
            // a long list of games slow to open.
            dealt: Dealt::read(fields, |code| {
                first.is_none_or(|first| first == first_of(code, size))
            })?,
        })
    }
}
