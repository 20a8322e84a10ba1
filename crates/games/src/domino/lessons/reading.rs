//! Choosing between equal scores by what the other hand holds.

use brav_core::play::{Exercise, Lesson, LessonInfo, LessonStep};
use brav_core::words::msg;

use super::script::{cells, moves, scene};
use crate::domino::Domino;

pub fn lesson() -> Lesson<Domino> {
    Lesson {
        info: LessonInfo {
            key: "reading",
            title: msg!("Reading the other hand"),
            about: msg!("See their points coming"),
        },
        steps: vec![
            LessonStep {
                scene: scene("6B93-TQS1", "BGGG@f5 RGRW@f3 BWBB@e4"),
                headline: msg!("Their cards are face up"),
                text: msg!(
                    "You can score 3 on either ring. The other hand could score 4 on one of them. Take that one first."
                ),
                marked: cells("e3 e5"),
                exercise: Some(Exercise {
                    answers: moves("RRWW@e3 GBWB@e3"),
                    praise: msg!("You have your 3, and their 4 is gone."),
                    nudge: msg!("Their fifth card scores 4 on e3. Score 3 there first."),
                }),
            },
            LessonStep {
                scene: scene("3CGP-264E", "GWWW@e4 GGGG@g4 WWWR@e5 GRGG@h4"),
                headline: msg!("Your card makes their corner"),
                text: msg!(
                    "Two of your cards score 3 on the ring. Lay the one that leaves the other hand no 4."
                ),
                marked: cells("f5"),
                exercise: Some(Exercise {
                    answers: moves("BGBW@f5"),
                    praise: msg!(
                        "Now they score 3 at most. Your other card would have given them 4 on g5."
                    ),
                    nudge: msg!(
                        "Your second card gives them 4 on g5. Score 3 on f5 with your fifth."
                    ),
                }),
            },
            LessonStep {
                scene: scene("36EA-QXPP", "RRRG@g4 WWRG@e4 GRGB@g5 GGWW@e3 BGBW@f5"),
                headline: msg!("Find the colour that they lack"),
                text: msg!(
                    "The other hand has no green. Score 3 on the ring, with only green on the open sides."
                ),
                marked: cells("f3"),
                exercise: Some(Exercise {
                    answers: moves("GGGW@f3"),
                    praise: msg!("They can match nothing on your card, and score 2 at most."),
                    nudge: msg!("Turn your fourth card on f3 until it shows 3."),
                }),
            },
        ],
    }
}
