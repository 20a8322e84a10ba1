//! The rules: enclosing, turning and the end of the game.

use brav_core::play::{Exercise, Lesson, LessonInfo, LessonStep};
use brav_core::words::msg;

use super::script::{moves, scene, squares};
use crate::reversi::Reversi;

pub fn lesson() -> Lesson<Reversi> {
    Lesson {
        info: LessonInfo {
            key: "rules",
            title: msg!("The rules in a minute"),
            about: msg!("Enclose discs and turn them"),
        },
        steps: vec![
            LessonStep {
                scene: scene(""),
                headline: msg!("Enclose a disc"),
                text: msg!(
                    "You are Black. Click a ringed square, to catch a white disc between two of yours."
                ),
                marked: squares("d3 c4 f5 e6"),
                exercise: Some(Exercise {
                    answers: moves("f5 d3 c4 e6"),
                    praise: msg!(
                        "It turned over, and now it is yours. Every move must enclose at least one disc."
                    ),
                    nudge: msg!("Play on one of the four rings."),
                }),
            },
            LessonStep {
                scene: scene("f5 f4 f3 f6 f7 e3"),
                headline: msg!("Every direction counts"),
                text: msg!(
                    "A move encloses across, down and on diagonals. Turn all three ringed discs at once."
                ),
                marked: squares("e3 d4 e4"),
                exercise: Some(Exercise {
                    answers: moves("d3"),
                    praise: msg!(
                        "Three lines at once! Each ran from your new disc to another of yours."
                    ),
                    nudge: msg!("Look for an empty square that touches all three rings."),
                }),
            },
            LessonStep {
                scene: scene("e6 f4 e3 f6 g5 d6 e7 f5"),
                headline: msg!("Passing, and the end"),
                text: msg!(
                    "With no move, you pass. If neither can move, more discs win. Turn all five white discs now."
                ),
                marked: Vec::new(),
                exercise: Some(Exercise {
                    answers: moves("c5"),
                    praise: msg!(
                        "You win! A line can be of any length. Most games go on until the board is full."
                    ),
                    nudge: msg!("Some white discs are left. Start with the three in row 5."),
                }),
            },
        ],
    }
}
