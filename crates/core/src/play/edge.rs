//! How much stronger one of two players is, and the head start that would make their games even.

use super::{Allowance, Conditions, Finished};

/// Each game counts this much of the one after it, since people get better.
const FADING: f32 = 0.8;
/// Two strangers count as having drawn this much of a game, which tempers a first result.
const PRIOR_GAMES: f32 = 0.15;

/// The margin by which a player can expect to win a standard game, in points or corners of a head start.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Edge(pub f32);

impl Edge {
    /// The edge in `games` against one opponent, which are oldest first. The scores of a game that
    /// was given up tell nothing, so it is left out.
    pub fn of(games: &[Finished], allowance: Allowance) -> Self {
        let (mut margins, mut played) = (0.0, 0.0);
        for outcome in games.iter().map(|game| game.outcome) {
            if outcome.won_by_resignation.is_none() {
                let margin = outcome.margin() as f32 / allowance.head_start_worth;
                margins = FADING * margins + margin - f32::from(outcome.conditions.head_start);
                played = FADING * played + allowance.share(outcome.conditions);
            }
        }
        Self(margins / (played + PRIOR_GAMES))
    }

    /// The conditions with the head start that makes up for this edge of the first seat's.
    pub fn evened(self, conditions: Conditions, allowance: Allowance) -> Conditions {
        let most = f32::from(allowance.most_head_start);
        let head_start = (-self.0 * allowance.share(conditions)).round().clamp(-most, most) as i8;
        Conditions { head_start, ..conditions }
    }
}
