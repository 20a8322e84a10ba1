//! Parity: who moves last in each region of empty squares.

use brav_core::play::{Exercise, Lesson, LessonInfo, LessonStep};
use brav_core::words::msg;

use super::script::{moves, scene, squares};
use crate::reversi::Reversi;

pub fn lesson() -> Lesson<Reversi> {
    Lesson {
        info: LessonInfo {
            key: "parity",
            title: msg!("Parity"),
            about: msg!("Have the last move"),
        },
        steps: vec![
            LessonStep {
                scene: scene(
                    "e6 f6 g6 e7 e8 d6 c5 f4 d3 c7 d7 g7 h8 c6 b7 a8 g3 c2 b6 d8 f3 h2 b1 b4 g4 \
                     d2 g2 h1 c8 f7 f5 b2 a6 h7 b8 h3 f8 g8 a3 b5 h6 b3 g5 h5 e3 e2 h4 pass c1 \
                     a2 a1 d1 f2 g1 f1 e1 a5 a7",
                ),
                headline: msg!("Move last in each region"),
                text: msg!(
                    "The empty squares form two regions. Play in the one with an odd number of squares."
                ),
                marked: squares("a4 c3 c4"),
                exercise: Some(Exercise {
                    answers: moves("a4"),
                    praise: msg!(
                        "White must open the pair, and you close it to win by 8. Starting in the pair loses."
                    ),
                    nudge: msg!(
                        "If you open the pair, White has the last move there. Take the lone square."
                    ),
                }),
            },
            LessonStep {
                scene: scene(
                    "c4 e3 f6 c6 f2 e2 e6 g2 f3 g3 h1 h2 g1 e7 f7 c5 c7 b4 e1 g8 c3 g5 h4 b3 d8 \
                     c8 d6 g4 b5 d3 a3 f1 b7 a8 b8 e8 b2 a1 f4 a5 a4 d1 a6 h5 d7 f5 a7 b6 f8 a2 \
                     h8 h3 h6 pass b1 c1",
                ),
                headline: msg!("Leave even regions"),
                text: msg!(
                    "One region has two squares, and the other three. Find the winning move in the odd one."
                ),
                marked: squares("c2 d2 g6 g7 h7"),
                exercise: Some(Exercise {
                    answers: moves("g6"),
                    praise: msg!(
                        "Two pairs are left. With best play you move last in both, and win by 2."
                    ),
                    nudge: msg!("Try the top square of the region of three."),
                }),
            },
            LessonStep {
                scene: scene(
                    "f5 d6 c3 d3 c7 f3 e3 b3 g2 h1 c2 e6 d7 d8 f4 g4 e7 f6 f8 b6 b7 f7 a3 a7 f2 \
                     g6 h6 b2 a1 g8 h8 d2 h2 h3 c5 g5 d1 b1 c1 e2 e8 c6 h5 c4 a8 e1 c8 a2 b5 g7 \
                     a4 h7 b8 h4 g1 f1",
                ),
                headline: msg!("Save a square for last"),
                text: msg!(
                    "White cannot play on the ring, so it can wait. Find the winning move elsewhere."
                ),
                marked: squares("g3"),
                exercise: Some(Exercise {
                    answers: moves("b4"),
                    praise: msg!(
                        "With best play White has to pass, and you end on g3 to win by 10."
                    ),
                    nudge: msg!(
                        "Keep g3 for the end, and try the top square of the region of three."
                    ),
                }),
            },
        ],
    }
}
