//! A narrow search of one possible future, in which the network orders the plays and values the
//! last of them.

use std::mem;

use fearless_simd::Simd;
use fearless_simd_macros::simd;

use super::lanes::{Hands, Lanes, Play};
use super::lookahead::{Guess, Lookahead, take_best};
use super::network::{Features, Gaps, Network, Sink};
use crate::domino::Position;

/// Values are in these parts of a point.
pub const POINT: i32 = 256;
const UNBEATABLE: i32 = 100 * POINT;
/// A search seldom changes the network's value by more than this.
const DOUBT: i32 = POINT;

/// How widely one ply is searched.
#[derive(Clone, Copy, Debug)]
pub struct Width {
    /// How many of the likeliest plays the network values.
    pub valued: u8,
    /// How many of the best of those are searched further.
    pub searched: u8,
}

impl Width {
    pub const fn new(valued: u8, searched: u8) -> Self {
        Self { valued, searched }
    }
}

/// `Lookahead` holds the table, and picks out the plays that are worth the network's time.
pub struct Foresight<'a, S: Simd> {
    pub lookahead: Lookahead<S>,
    /// How many plays have been valued, which is the measure of work.
    pub work: u64,
    network: Network<'a>,
    features: Features,
    gaps: Gaps,
    /// The cards still to be laid.
    cards: usize,
    plays: Vec<Play>,
    likely: Vec<Guess>,
    /// The valued plays of every node from the root to the current one.
    valued: Vec<Guess>,
}

impl<'a, S: Simd> Foresight<'a, S> {
    #[inline(always)]
    pub fn new(simd: S, network: Network<'a>, position: &Position, lanes: &Lanes) -> Self {
        let lookahead = Lookahead::new(simd, position.board(), lanes, position.cards_in_deck());
        Self {
            gaps: Gaps::new(position.board(), lookahead.grid.free()),
            lookahead,
            work: 0,
            network,
            features: Features::new(lanes),
            cards: position.cards_to_come(),
            plays: Vec::new(),
            likely: Vec::new(),
            valued: Vec::new(),
        }
    }

    /// Lists the features of the position that `play` leads to.
    #[inline(always)]
    pub fn describe(&mut self, hands: Hands, play: Play, sink: &mut impl Sink) {
        let (grid, mut gaps) = (&mut self.lookahead.grid, self.gaps);
        let before = grid.lay(hands.mine, play);
        gaps.lay(grid.edges(hands.mine, play), play.spot(), grid.free());
        self.features.list(
            (grid, &gaps),
            [hands.mine.without(play), hands.theirs],
            self.cards - 1,
            sink,
        );
        grid.lift(hands.mine, play, before);
    }

    /// What `play` gains by the end of the game, as the network sees it.
    #[inline(always)]
    pub fn glance(&mut self, hands: Hands, play: Play) -> i32 {
        if self.cards == 1 {
            return POINT * play.points();
        }
        let mut pools = self.network.pools(self.lookahead.grid.simd());
        self.describe(hands, play, &mut pools);
        self.work += 1;
        let later = (POINT as f32 * pools.value(self.cards - 1)) as i32;
        POINT * play.points() + later.clamp(-50 * POINT, 50 * POINT)
    }

    /// What `play` gains by the end of the game, after a search with a width for each later ply.
    #[inline(always)]
    pub fn value_of(&mut self, hands: Hands, play: Play, widths: &[Width]) -> i32 {
        self.value_within(hands, play, widths, -UNBEATABLE, UNBEATABLE)
    }

    #[inline(always)]
    fn value_within(
        &mut self,
        hands: Hands,
        play: Play,
        widths: &[Width],
        alpha: i32,
        beta: i32,
    ) -> i32 {
        let (gain, gaps, grid) = (POINT * play.points(), self.gaps, &mut self.lookahead.grid);
        let before = grid.lay(hands.mine, play);
        self.gaps.lay(grid.edges(hands.mine, play), play.spot(), grid.free());
        self.cards -= 1;
        let simd = grid.simd();
        let answer = self.search(simd, hands.after(play), widths, gain - beta, gain - alpha);
        self.cards += 1;
        self.gaps = gaps;
        self.lookahead.grid.lift(hands.mine, play, before);
        gain - answer
    }

    #[simd]
    fn search(&mut self, _: S, hands: Hands, widths: &[Width], mut alpha: i32, beta: i32) -> i32 {
        let grid = &self.lookahead.grid;
        let tops = grid.tops();
        let most = hands.mine.best(tops.first).points();
        if self.cards <= 1 {
            return POINT * most;
        }
        self.work += 1;
        // A play that gives up two points or more is very seldom best.
        grid.list(hands.mine, if most > 2 { most - 1 } else { most }, &mut self.plays);
        let (width, deeper) = widths.split_first().expect("a search has a ply");
        // On a small table, each of the few plays for 2 may open a corner.
        if most <= 2 && self.plays.len() < width.valued.into() {
            grid.list(hands.mine, most - 1, &mut self.plays);
        }
        self.likely.clear();
        for play in &self.plays {
            self.likely.push(self.lookahead.guess(tops, hands, *play));
        }
        let doubt = if deeper.is_empty() { 0 } else { DOUBT };
        let (start, mut best) = (self.valued.len(), -UNBEATABLE);
        for _ in 0..width.valued {
            let Some(guess) = take_best(&mut self.likely, 0).filter(|_| best < beta + doubt) else {
                break;
            };
            let value = self.glance(hands, guess.play());
            self.valued.push(Guess::new(value, guess.play()));
            best = best.max(value);
        }
        // A value far outside the window stands, and so does that of the last ply.
        if doubt > 0 && alpha - doubt < best && best < beta + doubt {
            let least = mem::replace(&mut best, -UNBEATABLE) - doubt;
            for _ in 0..width.searched {
                let next = take_best(&mut self.valued, start);
                let Some(guess) = next.filter(|guess| guess.value() >= least && alpha < beta)
                else {
                    break;
                };
                best = best.max(self.value_within(hands, guess.play(), deeper, alpha, beta));
                alpha = alpha.max(best);
            }
        }
        self.valued.truncate(start);
        best
    }
}
