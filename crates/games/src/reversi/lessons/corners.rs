//! Taking a corner, giving none away, and winning one.

use brav_core::play::{Exercise, Lesson, LessonInfo, LessonStep};
use brav_core::words::msg;

use super::script::{moves, scene, squares};
use crate::reversi::Reversi;

pub fn lesson() -> Lesson<Reversi> {
    Lesson {
        info: LessonInfo {
            key: "corners",
            title: msg!("Corners"),
            about: msg!("Discs that never turn"),
        },
        steps: vec![
            LessonStep {
                scene: scene("f5 f6 f7 f4 c3 g6 e3 d3 h6 h7"),
                headline: msg!("A corner is yours for good"),
                text: msg!("Nothing can enclose a disc in a corner. Take the ringed one."),
                marked: squares("h8"),
                exercise: Some(Exercise {
                    answers: moves("h8"),
                    praise: msg!("It turns only one disc, and is still your best move."),
                    nudge: msg!("Play on h8, in the corner."),
                }),
            },
            LessonStep {
                scene: scene("d3 c3 f5 f6 f7 f4 f3 g4 h3 g7 b3 b2"),
                headline: msg!("Give no corner away"),
                text: msg!("Two of your three moves let White take a corner. Play the third."),
                marked: Vec::new(),
                exercise: Some(Exercise {
                    answers: moves("c4"),
                    praise: msg!(
                        "Beware of squares beside an empty corner: b1 and h7 would each have lost one."
                    ),
                    nudge: msg!(
                        "White could then take a corner. Stay away from the squares beside them."
                    ),
                }),
            },
            LessonStep {
                scene: scene("c4 c3 c2 b2"),
                headline: msg!("Win a corner"),
                text: msg!(
                    "White has played beside a1. Get a disc on the ringed diagonal that White cannot turn back."
                ),
                marked: squares("b2 c3 d4 e5"),
                exercise: Some(Exercise {
                    answers: moves("d3"),
                    praise: msg!("Whatever White plays, you can take a1 next."),
                    nudge: msg!("Turn the disc on d4."),
                }),
            },
        ],
    }
}
