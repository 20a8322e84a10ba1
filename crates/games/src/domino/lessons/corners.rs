//! Corners: the empty cells that touch two cards.

use brav_core::play::{Exercise, Lesson, LessonInfo, LessonStep};
use brav_core::words::msg;

use super::script::{cells, moves, scene};
use crate::domino::Domino;

pub fn lesson() -> Lesson<Domino> {
    Lesson {
        info: LessonInfo {
            key: "corners",
            title: msg!("Corners that score four"),
            about: msg!("Where the points are"),
        },
        steps: vec![
            LessonStep {
                scene: scene("VPVD-KYYT", "BGBW@f5 RWRG@g4"),
                headline: msg!("A corner touches two cards"),
                text: msg!("The ringed cell is a corner. Find the card that scores 4 there."),
                marked: cells("g5"),
                exercise: Some(Exercise {
                    answers: moves("GRGB@g5"),
                    praise: msg!(
                        "Both sides match in full. Look at the corners first, on every turn."
                    ),
                    nudge: msg!("Turn your fourth card on g5 until it shows 4."),
                }),
            },
            LessonStep {
                scene: scene("0XY8-AJRD", "BWRW@f3 GBWB@f2 WWRG@g4 GRGG@g5"),
                headline: msg!("Not every corner can give 4"),
                text: msg!(
                    "A 4 needs the two quadrants that meet at the corner to be one colour. Score 4 on one of the rings."
                ),
                marked: cells("g3 f5"),
                exercise: Some(Exercise {
                    answers: moves("BGGG@f5"),
                    praise: msg!(
                        "Green meets green at f5. At g3 red meets white, so no card could score 4 there."
                    ),
                    nudge: msg!(
                        "Green meets green at f5. Turn your fourth card there until it shows 4."
                    ),
                }),
            },
            LessonStep {
                scene: scene(
                    "3Q8V-BSAC",
                    "GGGG@g4 RRRW@f3 WWBW@e4 WRWB@e3 BWGG@g3 RRRR@e2 BWBG@d3",
                ),
                headline: msg!("Find it yourself"),
                text: msg!("There are three corners, and one of them gives you 4. Take it."),
                marked: Vec::new(),
                exercise: Some(Exercise {
                    answers: moves("RBRR@f2"),
                    praise: msg!(
                        "That is the habit: find the corners, then try your cards in each."
                    ),
                    nudge: msg!(
                        "Red meets red at f2. Turn your third card there until it shows 4."
                    ),
                }),
            },
        ],
    }
}
