//! Holding the other hand to two points.

use brav_core::play::{Exercise, Lesson, LessonInfo, LessonStep};
use brav_core::words::msg;

use super::script::{cells, moves, scene};
use crate::domino::Domino;

pub fn lesson() -> Lesson<Domino> {
    Lesson {
        info: LessonInfo {
            key: "leaving",
            title: msg!("Leaving nothing good"),
            about: msg!("Hold them to 2 points"),
        },
        steps: vec![
            LessonStep {
                scene: scene("0000-0000", "RRRG@g4 GRGB@g5"),
                headline: msg!("No corner, no big score"),
                text: msg!(
                    "Away from a corner, a card scores 2 at most. Score 2, and leave no corner on the table."
                ),
                marked: Vec::new(),
                exercise: Some(Exercise {
                    answers: moves("BRBB@f5 BBBR@f5 WGGG@f5 GGWG@f5 GGGW@f5 GGRR@f5 RGGR@f5"),
                    praise: msg!(
                        "No empty cell touches two cards now. They had a 4, and are left with 2."
                    ),
                    nudge: msg!("Fill the corner on f5, with any card that scores 2 there."),
                }),
            },
            LessonStep {
                scene: scene("2WAP-17VW", "WWRW@f3 WRGR@g3 RRRR@g4"),
                headline: msg!("Open a poor corner"),
                text: msg!(
                    "Here every move opens a corner. Score 2 on the ring, and leave them no more than 2."
                ),
                marked: cells("f5"),
                exercise: Some(Exercise {
                    answers: moves("BGGG@f5 BGRG@f5"),
                    praise: msg!("The new corner on g5 gives none of their cards more than 2."),
                    nudge: msg!(
                        "Score 2 on f5 with no blue facing g5, or their third card scores 3 there."
                    ),
                }),
            },
            LessonStep {
                scene: scene("MW4A-G97P", "RWWW@g4 BGRG@f5 WWGW@h4 RBWR@g3"),
                headline: msg!("Give one to save two"),
                text: msg!(
                    "A 3 on f3 would leave them 4. Score only 2, and leave them no more than 2."
                ),
                marked: cells("f3"),
                exercise: Some(Exercise {
                    answers: moves("GGGW@h3 RGGW@h3"),
                    praise: msg!(
                        "You gave up 1 point, and they lost 2. Still, the best move usually takes the most points."
                    ),
                    nudge: msg!("Their 4 is on h3. Score 2 there yourself."),
                }),
            },
        ],
    }
}
