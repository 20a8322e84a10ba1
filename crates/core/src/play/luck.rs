//! How much of a game's margin came from the deck, and how much from play.

use serde::{Deserialize, Serialize};

use super::{BySeat, Record, SearchContext, SearchResult, Seat, Solvable, tenths};

/// What each chance event of a game was worth, in points of the final margin.
#[derive(Clone, Debug, PartialEq)]
pub struct Luck {
    /// For each move, who made it and their luck in the draw that followed.
    draws: Vec<(Seat, f32)>,
    /// Who moved first, and their luck in the deal.
    deal: (Seat, f32),
}

impl Luck {
    /// Weighs the deal that `start` begins with, and the draw after each move of `line`.
    pub fn of<G: Solvable>(
        start: &G,
        line: &[G::Move],
        context: &SearchContext,
    ) -> SearchResult<Self> {
        let (mut game, mut draws) = (start.clone(), Vec::new());
        for played in line {
            draws.push((game.mover(), game.luck_after(*played, context)?));
            game = game.after(*played).expect("the line was played");
        }
        Ok(Self { draws, deal: (start.mover(), start.luck_of_deal(context)?) })
    }

    /// The mover's luck in the draw after the move at `index`.
    pub fn after(&self, index: usize) -> f32 {
        self.draws.get(index).map_or(0.0, |(_, luck)| *luck)
    }

    /// What the deal and all the draws have added to the margin of `seat`.
    pub fn total(&self, seat: Seat) -> f32 {
        let all = self.draws.iter().chain([&self.deal]);
        tenths(all.map(|(whose, luck)| if *whose == seat { *luck } else { -luck }).sum())
    }
}

/// A seat's final margin, split into what the deck gave and the rest. A head start is in neither.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Account {
    pub play: f32,
    pub luck: f32,
}

impl Account {
    /// Each seat's account of a game that was played to its end.
    pub fn of<G: Solvable>(game: &Record<G>, luck: &Luck) -> Option<BySeat<Self>> {
        let (first, last) = (game.state_after(0).scores(), game.now().scores());
        let earned = |seat: Seat| last[seat] as i32 - first[seat] as i32;
        let account = |seat: Seat| {
            let (margin, luck) = (earned(seat) - earned(seat.other()), luck.total(seat));
            Self { play: tenths(margin as f32 - luck), luck }
        };
        game.is_over().then(|| BySeat(Seat::BOTH.map(account)))
    }

    /// Whether play alone would have led to another result.
    pub fn is_decided_by_luck(self) -> bool {
        let result = |margin: f32| (margin.round() as i32).signum();
        result(self.play) != result(self.play + self.luck)
    }
}
