//! The last cards, which can be counted exactly.

use brav_core::play::{Exercise, Lesson, LessonInfo, LessonStep};
use brav_core::words::msg;

use super::script::{cells, moves, scene};
use crate::domino::Domino;

/// The first two steps are from one game.
const DEAL: &str = "0G60-0Y8J";
const GAME: &str = "BGBW@f5 WBWW@f6 RGRW@f3 WWGG@f7 GGGG@g3 RGWW@g4 WRRB@g5 RRRR@h5 RRWR@e3 BBBB@g6 RWWW@e4 \
    WWGB@e5 GGWG@e6 WWGW@e7 BRRB@h6 WWRR@e2 GGBW@h4 GRRG@h3 BBRG@g7 BRBB@h7 BWRB@d2 BWRW@d3 \
    WWWW@d4 RRGR@f2 RGBG@g2 GWRG@d5 GGGB@d6 BGBB@d7 BRRG@h2 RGGG@c5 BBWB@c3";

pub fn lesson() -> Lesson<Domino> {
    Lesson {
        info: LessonInfo {
            key: "ending",
            title: msg!("Counting the ending"),
            about: msg!("Win with the last cards"),
        },
        steps: vec![
            LessonStep {
                scene: scene(DEAL, GAME),
                headline: msg!("Some points can wait"),
                text: msg!(
                    "Your green and blue card scores 4 on c6, and can wait. First score 2 on c4 with your other card."
                ),
                marked: cells("c4 c6"),
                exercise: Some(Exercise {
                    answers: moves("BRRR@c4"),
                    praise: msg!(
                        "Their last card would have scored 4 on c4. On c6 it scores only 1."
                    ),
                    nudge: msg!("Turn your red and blue card on c4 until it shows 2."),
                }),
            },
            LessonStep {
                scene: scene(DEAL, &format!("{GAME} BRRR@c4 WBBW@c2")),
                headline: msg!("The last card"),
                text: msg!(
                    "You are 3 behind, and yours is the last card of the game. Win with it."
                ),
                marked: Vec::new(),
                exercise: Some(Exercise {
                    answers: moves("GGBB@c6"),
                    praise: msg!("You win by 1. Taking the 4 first would only have drawn."),
                    nudge: msg!("Your 4 is still waiting on c6."),
                }),
            },
            LessonStep {
                scene: scene(
                    "G68P-6ZSR",
                    "WWBW@e4 BGRG@f5 GBWG@e5 GGGG@g5 WWWG@g4 WBBW@h4 GGGW@d5 BWBG@d4 RRBW@h3 \
                     BBWB@g3 GBWW@f3 WBWR@e3 WWGG@h5 WWWW@d3 RRWW@d2 RGBB@e2 GRRG@f2 GWRG@f1 \
                     WRGW@e1 GGGR@g6 RRBR@g2 RRRR@g1 GBRR@h6 WWWR@d1 RWRR@h2 RGRR@h1 BRRB@i4 \
                     GBBB@i3 GRWR@c2 GBBG@i2",
                ),
                headline: msg!("Count to the end"),
                text: msg!(
                    "The scores are level, with two cards each. Count both rings for both hands, and find the win."
                ),
                marked: cells("c1 i1"),
                exercise: Some(Exercise {
                    answers: moves("BBBR@i1"),
                    praise: msg!(
                        "Your 2 now and 3 on c1 make 5, against their 4. Starting on c1 would only draw."
                    ),
                    nudge: msg!(
                        "They score 1 on c1, but 3 on i1. Score 2 on i1 with your first card."
                    ),
                }),
            },
        ],
    }
}
