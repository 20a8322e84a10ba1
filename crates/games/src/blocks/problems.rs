//! Practice problems: a pile, a few pieces, and a spin or a perfect clear to make with them.

use std::sync::Arc;

use brav_core::words::{Message, msg};

use super::{Clear, Kind, Spin, Well};
use crate::numbered::{List, Numbered};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// A full T-spin that clears this many lines.
    Spin(u32),
    PerfectClear,
}

/// Each problem's goal, pieces, and rows from the top. Saves hold a problem's number, so new ones
/// go last.
const PROBLEMS: [(Goal, &str, &str); 12] = [
    (Goal::Spin(2), "T", "####...... ###...#### ####.#####"),
    (Goal::PerfectClear, "JJ", "######.... ######...."),
    (Goal::Spin(2), "OT", "###...#### ####.#####"),
    (Goal::Spin(2), "TS", "##....#### ###.######"),
    (Goal::PerfectClear, "JIL", "####...... ####......"),
    (Goal::Spin(3), "T", "##........ #......... #.######## #..####### #.########"),
    (Goal::PerfectClear, "TJI", "###....### ###...#### ###..##### ###...####"),
    (Goal::Spin(2), "TLZ", "##......## ######.###"),
    (Goal::Spin(3), "ST", "###.###### ###..##### ###.######"),
    (Goal::PerfectClear, "SJOT", "###....### ###...#### ###..##### ###...####"),
    (Goal::Spin(2), "ITJS", "#......... #.......## #####.####"),
    (Goal::PerfectClear, "ZLOTS", "######.... ######.... #####..... #######..."),
];

pub type Problem = Numbered<Problems>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Problems {}

impl List for Problems {
    const LENGTH: usize = PROBLEMS.len();
}

impl Goal {
    pub fn is_met_by(self, clear: Clear) -> bool {
        match self {
            Self::Spin(lines) => clear.spin == Spin::Full && clear.lines() == lines,
            Self::PerfectClear => clear.is_perfect,
        }
    }
}

impl Problem {
    pub fn name(self) -> Message {
        let names = [
            msg!("The T-slot"),
            msg!("Two by four"),
            msg!("Build the roof"),
            msg!("Hold the T"),
            msg!("Two by six"),
            msg!("The triple"),
            msg!("The first clear"),
            msg!("Shape the slot"),
            msg!("Roof the triple"),
            msg!("One to spare"),
            msg!("From the ground"),
            msg!("The big gap"),
        ];
        names.into_iter().nth(self.index()).expect("each problem has a name")
    }

    pub fn goal(self) -> Goal {
        PROBLEMS[self.index()].0
    }

    pub fn pieces(self) -> Arc<[Kind]> {
        PROBLEMS[self.index()].1.chars().flat_map(Kind::from_letter).collect()
    }

    pub fn well(self) -> Well {
        PROBLEMS[self.index()].2.replace(' ', "\n").parse().expect("the tests read every problem")
    }
}
