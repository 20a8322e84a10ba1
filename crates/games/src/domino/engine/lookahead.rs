//! A narrow search of one possible future by points alone. It plays level 5, and orders the plays
//! for the other searches.

use fearless_simd::Simd;
use fearless_simd_macros::simd;

use super::lanes::{Hands, LANES, Lanes, Play, Tops};
use super::score_grid::ScoreGrid;
use crate::domino::{Board, Card};

/// Values are in sixteenths of a point.
pub const POINT: i32 = 16;
const UNBEATABLE: i32 = 100 * POINT;
/// Entering a node takes about as long as weighing this many plays.
const NODE_WORK: u64 = 8;

/// What a point counts for when it is only in prospect: on the mover's next turn, and on the
/// opponent's turn after that. These and `worth` were tuned by self-play; see `docs/engines/domino.md`.
const FOLLOW_UP: i32 = 6;
const SECOND_REPLY: i32 = 2;

/// What keeping a card is worth. A plain card fits fewest cells, and one whose pair lies on a
/// diagonal has no side of one colour. The worth fades as the deck runs out.
fn worth(card: Card, deck: usize) -> i32 {
    const FADES_FROM: usize = 12;
    let [a, b, c, d] = card.face().colours();
    let worth = match [a == b, b == c, c == d, d == a].into_iter().filter(|same| *same).count() {
        4 => -7,
        0 => 0,
        _ => 4,
    };
    worth * deck.min(FADES_FROM) as i32 / FADES_FROM as i32
}

/// A play, with a guess at what it gains the mover.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Guess(i32);

impl Guess {
    #[inline(always)]
    pub fn new(value: i32, play: Play) -> Self {
        Self((value << 16) | i32::from(play.0))
    }

    #[inline(always)]
    pub fn value(self) -> i32 {
        self.0 >> 16
    }

    #[inline(always)]
    pub fn play(self) -> Play {
        Play(self.0 as u16)
    }
}

#[derive(Clone)]
pub struct Lookahead<S: Simd> {
    pub grid: ScoreGrid<S>,
    /// How many plays have been weighed, which is the measure of work.
    pub work: u64,
    worth: [i32; LANES],
    plays: Vec<Play>,
    /// The guesses of every node from the root to the current one.
    guesses: Vec<Guess>,
}

impl<S: Simd> Lookahead<S> {
    #[inline(always)]
    pub fn new(simd: S, board: &Board, lanes: &Lanes, deck: usize) -> Self {
        let worth = lanes.cards.map(|card| worth(card, deck));
        let grid = ScoreGrid::new(simd, board, lanes);
        Self { grid, work: 0, worth, plays: Vec::new(), guesses: Vec::new() }
    }

    /// What `play` gains, judging by the best reply and what is left after that.
    #[inline(always)]
    pub fn guess(&self, tops: Tops<S>, hands: Hands, play: Play) -> Guess {
        let after = self.grid.tops_after(tops, hands.mine, play);
        let reply = hands.theirs.best(after.first);
        let rest = after.without(reply.spot()).first;
        let follow_up = hands.mine.after(play).best(rest).points();
        let second_reply = hands.theirs.after(reply).best(rest).points();
        let outlook = FOLLOW_UP * follow_up - SECOND_REPLY * second_reply;
        Guess::new(self.gain(hands, play) - POINT * reply.points() + outlook, play)
    }

    #[inline(always)]
    fn gain(&self, hands: Hands, play: Play) -> i32 {
        POINT * play.points() - self.worth[hands.mine.lane_of(play)]
    }

    /// What `play` gains when `widths` says how many plays to try at each ply after it.
    #[inline(always)]
    pub fn value_of(&mut self, hands: Hands, play: Play, widths: &[u8]) -> i32 {
        self.value_within(hands, play, widths, -UNBEATABLE, UNBEATABLE)
    }

    #[inline(always)]
    fn value_within(
        &mut self,
        hands: Hands,
        play: Play,
        widths: &[u8],
        alpha: i32,
        beta: i32,
    ) -> i32 {
        let gain = self.gain(hands, play);
        let before = self.grid.lay(hands.mine, play);
        let answer =
            self.search(self.grid.simd(), hands.after(play), widths, gain - beta, gain - alpha);
        self.grid.lift(hands.mine, play, before);
        gain - answer
    }

    #[simd]
    fn search(&mut self, _: S, hands: Hands, widths: &[u8], mut alpha: i32, beta: i32) -> i32 {
        let tops = self.grid.tops();
        let most = hands.mine.best(tops.first).points();
        if hands.theirs.held() == 0 {
            return POINT * most;
        }
        // A play that gives up two points or more is very seldom best.
        self.grid.list(hands.mine, if most > 2 { most - 1 } else { most }, &mut self.plays);
        self.work += NODE_WORK + self.plays.len() as u64;
        let start = self.guesses.len();
        for index in 0..self.plays.len() {
            self.guesses.push(self.guess(tops, hands, self.plays[index]));
        }
        let mut best = -UNBEATABLE;
        match widths.split_first() {
            None => best = take_best(&mut self.guesses, start).map_or(0, Guess::value),
            Some((width, deeper)) => {
                for _ in 0..*width {
                    let Some(guess) = take_best(&mut self.guesses, start) else { break };
                    best = best.max(self.value_within(hands, guess.play(), deeper, alpha, beta));
                    alpha = alpha.max(best);
                    if alpha >= beta {
                        break;
                    }
                }
            }
        }
        self.guesses.truncate(start);
        best
    }
}

/// Takes out the best of the guesses from `start` on. This beats sorting, since most nodes need
/// only one or two.
#[inline(always)]
pub fn take_best(guesses: &mut Vec<Guess>, start: usize) -> Option<Guess> {
    let best = *guesses[start..].iter().max()?;
    let place = guesses[start..].iter().position(|guess| *guess == best)?;
    Some(guesses.swap_remove(start + place))
}
