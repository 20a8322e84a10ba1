//! Mobility: how many moves each side has.

use brav_core::play::{Exercise, Lesson, LessonInfo, LessonStep};
use brav_core::words::msg;

use super::script::{moves, scene, squares};
use crate::reversi::Reversi;

pub fn lesson() -> Lesson<Reversi> {
    Lesson {
        info: LessonInfo {
            key: "mobility",
            title: msg!("Mobility"),
            about: msg!("Leave White few moves"),
        },
        steps: vec![
            LessonStep {
                scene: scene("c4 c3 d3 e3 f4 g3 f5 f6 d2 c2"),
                headline: msg!("Moves matter more than discs"),
                text: msg!(
                    "Early on, turning many discs often helps White. Play the ring that leaves White fewer moves."
                ),
                marked: squares("e2 g5"),
                exercise: Some(Exercise {
                    answers: moves("e2"),
                    praise: msg!(
                        "You turned one disc, and White has 6 moves. Turning four from g5 would leave 13."
                    ),
                    nudge: msg!(
                        "Your outer discs are what White encloses. Try the ring that turns only one."
                    ),
                }),
            },
            LessonStep {
                scene: scene("d3 e3 f4 c5 d2 d1 c1 e2 e1 g5"),
                headline: msg!("Stay behind their wall"),
                text: msg!(
                    "White needs black discs to enclose. Find the move that leaves White only two answers."
                ),
                marked: Vec::new(),
                exercise: Some(Exercise {
                    answers: moves("f2"),
                    praise: msg!("White has only f1 and g1, and can play nowhere below the wall."),
                    nudge: msg!("Leave the white wall whole, and play in row 2."),
                }),
            },
            LessonStep {
                scene: scene("c4 c3 e6 b4 a4 a5 a6 c5 d2 c2 b5 e1"),
                headline: msg!("Force a bad move"),
                text: msg!(
                    "A player who can move must move. Leave White nothing but the ringed square."
                ),
                marked: squares("b2"),
                exercise: Some(Exercise {
                    answers: moves("c1"),
                    praise: msg!("White must play b2, and then you can take a1."),
                    nudge: msg!("White still has a choice. Look at the top edge."),
                }),
            },
        ],
    }
}
