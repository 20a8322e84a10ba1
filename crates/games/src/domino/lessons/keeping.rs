//! Which card to spend when two score the same.

use brav_core::play::{Exercise, Lesson, LessonInfo, LessonStep};
use brav_core::words::msg;

use super::script::{cells, moves, scene};
use crate::domino::Domino;

/// The first two steps are from one game.
const DEAL: &str = "TERP-3DQ5";
const OPENING: &str = "BGGG@f5 GGRG@g5 GGGG@g4 WBBW@f3 BWBG@g3 BWWG@e3 RWRG@e4 WWWW@h3 BRGB@e5";

pub fn lesson() -> Lesson<Domino> {
    Lesson {
        info: LessonInfo {
            key: "keeping",
            title: msg!("Keeping a card"),
            about: msg!("Plan your next move too"),
        },
        steps: vec![
            LessonStep {
                scene: scene(DEAL, OPENING),
                headline: msg!("Spend one, keep the other"),
                text: msg!(
                    "Two of your cards score 3 on h4. Lay one, so that the other can score 4 on h5 next."
                ),
                marked: cells("h4 h5"),
                exercise: Some(Exercise {
                    answers: moves("GWGG@h4"),
                    praise: msg!("The new corner needs green, and the other hand has none."),
                    nudge: msg!(
                        "The corner on h5 will need red, so keep your fourth card. Score 3 on h4 with your second."
                    ),
                }),
            },
            LessonStep {
                scene: scene(DEAL, &format!("{OPENING} GWGG@h4 RBBR@d5")),
                headline: msg!("Collect your points"),
                text: msg!("They have played elsewhere. Score 4 with the card that you kept."),
                marked: Vec::new(),
                exercise: Some(Exercise {
                    answers: moves("GGWR@h5"),
                    praise: msg!(
                        "That makes 7 in two moves, from a corner that you built for yourself."
                    ),
                    nudge: msg!("Turn your fourth card on h5 until it shows 4."),
                }),
            },
            LessonStep {
                scene: scene("K700-K6N5", "RWBW@e4 RGBG@g4 BGGG@f5 WBGB@e5"),
                headline: msg!("Spend plain cards first"),
                text: msg!(
                    "A card of one colour is hard to place. Two cards score 3 on the ring: spend the plain one."
                ),
                marked: cells("g5"),
                exercise: Some(Exercise {
                    answers: moves("GGGG@g5"),
                    praise: msg!(
                        "The points are the same, and you keep a card with four different sides to match."
                    ),
                    nudge: msg!("Lay your all-green card on g5."),
                }),
            },
        ],
    }
}
