//! The edges: safe moves, wedges and stable discs.

use brav_core::play::{Exercise, Lesson, LessonInfo, LessonStep};
use brav_core::words::msg;

use super::script::{moves, scene, squares};
use crate::reversi::Reversi;

pub fn lesson() -> Lesson<Reversi> {
    Lesson {
        info: LessonInfo {
            key: "edges",
            title: msg!("Edges"),
            about: msg!("Wedges and stable discs"),
        },
        steps: vec![
            LessonStep {
                scene: scene("c4 e3 f3 c5 e6 c3 b4 g3 c6 a5"),
                headline: msg!("Look along the edge"),
                text: msg!(
                    "An edge disc can be turned only along its edge. Play the ring that White cannot turn at once."
                ),
                marked: squares("a3 a4"),
                exercise: Some(Exercise {
                    answers: moves("a3"),
                    praise: msg!(
                        "White cannot turn it now. On a4, you would have been enclosed from a3."
                    ),
                    nudge: msg!("On a4, White encloses you from a3. Try the other ring."),
                }),
            },
            LessonStep {
                scene: scene("e6 d6 c7 f4 c5 b6 g3 g4 b5 b8 d7 a5 c4 d8"),
                headline: msg!("Drive in a wedge"),
                text: msg!(
                    "Play between two white discs on an edge, where White has no room to enclose you."
                ),
                marked: Vec::new(),
                exercise: Some(Exercise {
                    answers: moves("c8"),
                    praise: msg!("That is a wedge. Whatever White plays, you can take a8 next."),
                    nudge: msg!("Look for the gap in the bottom edge."),
                }),
            },
            LessonStep {
                scene: scene("f5 f6 f7 f4 c3 f8 g7 h7 g3 f3 g5 h6 h5 h4 h8 h2"),
                headline: msg!("Build from your corner"),
                text: msg!(
                    "A row of edge discs that starts at your corner can never be turned. Win the ringed ones."
                ),
                marked: squares("h4 h5 h6 h7"),
                exercise: Some(Exercise {
                    answers: moves("h3"),
                    praise: msg!(
                        "Those six discs are stable: they are yours to the end of the game."
                    ),
                    nudge: msg!("Enclose them along the edge, between a new disc and h8."),
                }),
            },
        ],
    }
}
