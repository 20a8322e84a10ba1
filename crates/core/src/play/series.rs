//! A match of a real-time game, which goes to the first to win so many rounds.

use super::{Decision, Game, Notes};
use crate::words::{Result, excerpt, msg, parse_number};

/// Each round is a game of its own, which notes how the match stood before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Series {
    /// The wins that take the match.
    pub goal: usize,
    /// The rounds that each seat has won.
    pub wins: [usize; 2],
}

impl Default for Series {
    fn default() -> Self {
        Self::first_to(1)
    }
}

impl Series {
    pub const LONGEST: usize = 7;

    pub fn first_to(goal: usize) -> Self {
        Self { goal: goal.clamp(1, Self::LONGEST), wins: [0; 2] }
    }

    /// The standing after a round. A drawn round counts for nobody.
    pub fn after(mut self, round: Option<Decision>) -> Self {
        self.wins[0] += usize::from(round == Some(Decision::Won));
        self.wins[1] += usize::from(round == Some(Decision::Lost));
        self
    }

    /// How the match has ended, or `None` until then.
    pub fn decision(self) -> Option<Decision> {
        Decision::of([self.wins[1] >= self.goal, self.wins[0] >= self.goal])
    }

    /// The standing before the next round, which begins a new match if this one is over.
    pub fn continued(self) -> Self {
        if self.decision().is_some() { Self::first_to(self.goal) } else { self }
    }
}

/// A standing is written like `2-1 of 3`.
impl<G: Game> Notes<G> for Series {
    fn written(&self) -> Option<String> {
        (self.goal > 1).then(|| format!("{}-{} of {}", self.wins[0], self.wins[1], self.goal))
    }

    fn read(text: &str, _: &G) -> Result<Self> {
        let read = || {
            let (wins, goal) = text.split_once("of")?;
            let (first, second) = wins.split_once('-')?;
            let [first, second, goal] = [first, second, goal].map(|part| parse_number(part).ok());
            Some(Self { goal: goal?, wins: [first?, second?] })
        };
        read()
            .filter(|series| series.goal <= Self::LONGEST && series.decision().is_none())
            .ok_or_else(|| {
                msg!(
                    "“{}” is not the standing of a match, which is written like 2-1 of 3",
                    excerpt(text)
                )
            })
    }
}
