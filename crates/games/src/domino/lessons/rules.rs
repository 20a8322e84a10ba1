//! The rules, in the first moves of one game.

use brav_core::play::{Exercise, Lesson, LessonInfo, LessonStep, Solvable};
use brav_core::words::msg;

use super::script::{cells, moves, scene};
use crate::domino::Domino;

/// The learner's first three cards fit in turn, and only the second needs turning.
const DEAL: &str = "T3KA-TB1B";

pub fn lesson() -> Lesson<Domino> {
    Lesson {
        info: LessonInfo {
            key: "rules",
            title: msg!("The rules in a minute"),
            about: msg!("Lay, match and turn"),
        },
        steps: vec![
            LessonStep {
                scene: scene(DEAL, ""),
                headline: msg!("Lay a card beside another"),
                text: msg!("Click any card in your hand, then click a ringed cell."),
                marked: cells("f3 e4 g4 f5"),
                exercise: Some(Exercise {
                    answers: scene(DEAL, "").now().legal_moves(),
                    praise: msg!(
                        "That is a move! Any card may go beside any other, and you draw a new one. Now start again, for points."
                    ),
                    nudge: msg!("A card must share a side with one on the table."),
                }),
            },
            LessonStep {
                scene: scene(DEAL, ""),
                headline: msg!("Matching colours score"),
                text: msg!(
                    "Each quadrant that touches its own colour is a point. Lay your card 1 on the ring, to score 2."
                ),
                marked: cells("g4"),
                exercise: Some(Exercise {
                    answers: moves("RRGG@g4"),
                    praise: msg!("Both quadrants on that side match, so you score 2."),
                    nudge: msg!("Lay your first card on g4, turned so that it shows 2 points."),
                }),
            },
            LessonStep {
                scene: scene(DEAL, "RRGG@g4 BWBG@e4"),
                headline: msg!("Turn a card to fit"),
                text: msg!(
                    "Click your second card, and turn it with Turn, R or a right-click. Lay it on the ring for 2."
                ),
                marked: cells("d4"),
                exercise: Some(Exercise {
                    answers: moves("BBGG@d4"),
                    praise: msg!(
                        "It fits! Hold a card over a cell at any time to see what it would score."
                    ),
                    nudge: msg!(
                        "Hold your second card over d4, and turn it until it shows 2 points."
                    ),
                }),
            },
            LessonStep {
                scene: scene(DEAL, "RRGG@g4 BWBG@e4 BBGG@d4 GBBB@d3"),
                headline: msg!("Two neighbours, more points"),
                text: msg!(
                    "The ringed cell touches two cards, and both sides count. Lay your third card there for 3."
                ),
                marked: cells("e3"),
                exercise: Some(Exercise {
                    answers: moves("BRBB@e3 BBRB@e3"),
                    praise: msg!(
                        "Now you know the rules! The game ends after 17 cards each, and more points win."
                    ),
                    nudge: msg!(
                        "Hold your third card over e3, and turn it until it shows 3 points."
                    ),
                }),
            },
        ],
    }
}
