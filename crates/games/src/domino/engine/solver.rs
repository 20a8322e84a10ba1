//! Perfect play, once no card is left to chance.

use std::cmp::Reverse;

use brav_core::play::{SearchContext, SearchResult};
use fearless_simd::{Simd, dispatch};
use fearless_simd_macros::simd;

use super::bounds::Bounds;
use super::ceiling::Ceiling;
use super::corners::{Corners, EndgameTables, has_places};
use super::lanes::{Hands, Lanes, Play, Tops};
use super::lookahead::{Guess, Lookahead, POINT, take_best};
use crate::domino::{HAND_SIZE, Move, Position};
use crate::simd::vectors;

/// With fewer cards than this, a node is over too soon to be worth remembering.
const REMEMBERED: u32 = 5;
/// From this many cards, a node is worth ordering by a search, and sharing among threads.
const LARGE: u32 = 8;
/// So many cards are solved in a moment on a table that is too empty for the ceilings.
const QUICK_WITHOUT_CEILINGS: usize = 6;
/// A guess this far above the target is proved sooner than a better one is found.
const AMPLE: i32 = 3 * POINT;
/// A guess further than this below the target is not worth trying before the ceilings.
const HOPELESS: i32 = 2 * POINT;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Solution {
    pub best: Move,
    /// The mover's points still to come, less the opponent's.
    pub value: i32,
}

/// Whether solving takes a moment. Without the ceilings, only a shorter ending is in reach.
pub fn is_quick(position: &Position) -> bool {
    position.cards_to_come()
        <= if has_places(position.board()) { 2 * HAND_SIZE } else { QUICK_WITHOUT_CEILINGS }
}

/// Whether nothing is left to chance, and solving takes seconds at most.
pub fn is_solvable(position: &Position) -> bool {
    match has_places(position.board()) {
        true => position.drawable().len() <= 1,
        false => position.cards_to_come() <= QUICK_WITHOUT_CEILINGS + 1,
    }
}

/// Solves a game that [`is_solvable`], and is not over.
pub fn solve(position: &Position, context: &SearchContext) -> SearchResult<Solution> {
    dispatch!(vectors(), simd => solve_with(simd, position, context))
}

#[simd]
fn solve_with<S: Simd>(
    simd: S,
    position: &Position,
    context: &SearchContext,
) -> SearchResult<Solution> {
    let lanes = Lanes::new(position, &position.drawable());
    let (node, bounds) =
        (Node { hands: lanes.hands, key: 1 << 63 }, Bounds::new(lanes.hands.cards()));
    let lookahead = Lookahead::new(simd, position.board(), &lanes, 0);
    let tables = EndgameTables::new(simd, position.board(), &lanes);
    let corners = Corners::new(simd, position.board(), &tables);
    let mut solver = Solver {
        lookahead,
        tables: &tables,
        corners: vec![corners; lanes.hands.cards() as usize + 1],
        ceiling: Ceiling::new(simd, &tables, corners),
        has_ceilings: has_places(position.board()),
        bounds: &bounds,
        context: context.clone(),
        plays: Vec::new(),
        guesses: Vec::new(),
    };
    solver.lookahead.grid.list(node.hands.mine, 0, &mut solver.plays);
    let mut order = solver.ordered(simd, node.hands, 40, &[8, 6, 4, 4, 3, 3, 2, 2, 2]);
    // Each proof asks only whether a target is reached, starting from the likeliest value.
    let mut target = (order[0].value() + POINT / 2).div_euclid(POINT);
    let (mut reached, mut missed) = (None, false);
    loop {
        match solver.first_to_reach(simd, node, &order, target)? {
            Some(index) => {
                // The earlier plays miss this target, and so any higher one too.
                order.drain(..index);
                let best = solver.lookahead.grid.move_of(node.hands.mine, order[0].play());
                reached = Some(Solution { best, value: target });
                target += 1;
            }
            None => (missed, target) = (true, target - 1),
        }
        if let (Some(solution), true) = (reached, missed) {
            return Ok(solution);
        }
    }
}

#[derive(Clone, Copy)]
struct Node {
    hands: Hands,
    /// The position's hash, which is the same for every order of the same plays.
    key: u64,
}

impl Node {
    #[inline(always)]
    fn after(self, play: Play) -> Self {
        let what = (self.hands.mine.lane_of(play) << 9 | play.turn() << 7 | play.spot()) as u64;
        let mixed = (what + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let mixed = (mixed ^ (mixed >> 31)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        Self { hands: self.hands.after(play), key: self.key ^ mixed ^ (mixed >> 29) }
    }
}

#[derive(Clone)]
struct Solver<'a, S: Simd> {
    lookahead: Lookahead<S>,
    tables: &'a EndgameTables<S>,
    /// The table at each node from the root to the current one, by the cards to come.
    corners: Vec<Corners<S>>,
    ceiling: Ceiling<'a, S>,
    has_ceilings: bool,
    bounds: &'a Bounds,
    context: SearchContext,
    /// The plays that are about to be guessed at.
    plays: Vec<Play>,
    /// The guesses of every node from the root to the current one.
    guesses: Vec<Guess>,
}

impl<S: Simd> Solver<'_, S> {
    /// Whether the mover can gain `target` or more on the opponent from here.
    #[simd]
    fn reaches(&mut self, simd: S, node: Node, target: i32) -> SearchResult<bool> {
        let cards = node.hands.cards();
        if cards <= 2 {
            return Ok(self.last_two_reach(node.hands, target));
        }
        if cards < REMEMBERED {
            return self.search(simd, node, target);
        }
        if let Some(known) = self.bounds.reaches(node.key, target) {
            return Ok(known);
        }
        let is_reached = self.search(simd, node, target)?;
        self.bounds.note(node.key, target, is_reached);
        Ok(is_reached)
    }

    #[inline(always)]
    fn play_reaches(&mut self, simd: S, node: Node, play: Play, target: i32) -> SearchResult<bool> {
        let before = self.lookahead.grid.lay(node.hands.mine, play);
        let cards = node.hands.cards() as usize;
        // The last two cards need no ceiling.
        if cards > 3 && self.has_ceilings {
            let (lane, place) = (node.hands.mine.lane_of(play), self.tables.place(play.spot()));
            self.corners.copy_within(cards..=cards, cards - 1);
            self.corners[cards - 1].lay(self.tables, lane, play.turn(), place);
        }
        let is_answered = self.reaches(simd, node.after(play), play.points() - target + 1);
        self.lookahead.grid.lift(node.hands.mine, play, before);
        Ok(!is_answered?)
    }

    #[simd]
    fn search(&mut self, simd: S, node: Node, target: i32) -> SearchResult<bool> {
        let (hands, cards) = (node.hands, node.hands.cards());
        let tops = self.lookahead.grid.tops();
        if cards > REMEMBERED + 1 {
            self.context.check()?;
        }
        let likeliest = self.likeliest(tops, hands, target);
        if let Some(play) = likeliest
            && self.play_reaches(simd, node, play, target)?
        {
            return Ok(true);
        }
        self.collect_hopeful(hands, target);
        self.plays.retain(|play| Some(*play) != likeliest);
        if cards >= LARGE {
            let searched = if likeliest.is_some() { 8 } else { 0 };
            let order = self.ordered(simd, hands, searched, &[3, 2, 2, 1, 1, 1]);
            return Ok(self.first_to_reach(simd, node, &order, target)?.is_some());
        }
        let start = self.guesses.len();
        for play in &self.plays {
            self.guesses.push(self.lookahead.guess(tops, hands, *play));
        }
        let mut is_reached = false;
        for tried in 0..self.plays.len() {
            // Stop sorting after a few plays have failed, since the rest will most likely fail too.
            let guess =
                if tried < 5 { take_best(&mut self.guesses, start) } else { self.guesses.pop() };
            is_reached = self.play_reaches(simd, node, guess.unwrap_or_default().play(), target)?;
            if is_reached {
                break;
            }
        }
        self.guesses.truncate(start);
        Ok(is_reached)
    }

    /// The play to try before all others, unless none seems likely to reach the target.
    #[inline(always)]
    fn likeliest(&mut self, tops: Tops<S>, hands: Hands, target: i32) -> Option<Play> {
        let most = hands.mine.best(tops.first).points();
        self.lookahead.grid.list(hands.mine, most, &mut self.plays);
        // A guess lies halfway between the values with and without the last move of the game.
        let last_move = if hands.cards() % 2 == 1 { POINT } else { -POINT };
        let needed = POINT * target - last_move;
        let mut best = Guess::new(-99 * POINT, Play::default());
        for play in &self.plays {
            best = best.max(self.lookahead.guess(tops, hands, *play));
            if hands.cards() < LARGE && best.value() >= needed + AMPLE {
                break;
            }
        }
        (best.value() >= needed - HOPELESS).then_some(best.play())
    }

    /// Leaves in `plays` those that the ceilings do not rule out.
    #[inline(always)]
    fn collect_hopeful(&mut self, hands: Hands, target: i32) {
        let grid = &self.lookahead.grid;
        // While a card is to be drawn, the relaxed game is too long to rule out anything.
        if hands.mine.moves() > HAND_SIZE as u32 || !self.has_ceilings {
            return grid.list(hands.mine, 0, &mut self.plays);
        }
        let corners = &self.corners[hands.cards() as usize];
        self.ceiling.list_hopeful(grid.simd(), grid, corners, hands, target, &mut self.plays);
    }

    /// The solver's `plays`, the likeliest first. The first `searched` are searched to order them
    /// better.
    #[simd]
    fn ordered(&mut self, _: S, hands: Hands, searched: usize, widths: &[u8]) -> Vec<Guess> {
        let tops = self.lookahead.grid.tops();
        let mut order = Vec::new();
        for play in &self.plays {
            order.push(self.lookahead.guess(tops, hands, *play));
        }
        order.sort_unstable_by_key(|guess| Reverse(*guess));
        let searched = searched.min(order.len());
        for guess in &mut order[..searched] {
            *guess = Guess::new(self.lookahead.value_of(hands, guess.play(), widths), guess.play());
        }
        order[..searched].sort_unstable_by_key(|guess| Reverse(*guess));
        order
    }

    /// The index of the first play that reaches `target`. The first is tried alone, since it often
    /// settles the matter, and threads share the rest.
    #[simd]
    fn first_to_reach(
        &mut self,
        simd: S,
        node: Node,
        order: &[Guess],
        target: i32,
    ) -> SearchResult<Option<usize>> {
        let alone =
            if self.context.threads > 1 && node.hands.cards() >= LARGE { 1 } else { order.len() };
        let (own, shared) = order.split_at(alone.min(order.len()));
        for (index, guess) in own.iter().enumerate() {
            if self.play_reaches(simd, node, guess.play(), target)? {
                return Ok(Some(index));
            }
        }
        if shared.is_empty() {
            return Ok(None);
        }
        let helper = || Self { context: self.context.single_threaded(), ..self.clone() };
        let found = self.context.find(shared.len(), helper, |helper, index| {
            Ok(helper.first_to_reach(simd, node, &shared[index..=index], target)?.is_some())
        })?;
        Ok(found.map(|index| index + own.len()))
    }

    #[inline(always)]
    fn last_two_reach(&mut self, hands: Hands, target: i32) -> bool {
        let grid = &self.lookahead.grid;
        let tops = grid.tops();
        if hands.theirs.held() == 0 {
            return hands.mine.best(tops.first).points() >= target;
        }
        let surest_reply = hands.theirs.best(tops.second).points();
        if hands.mine.best(tops.first).points() - surest_reply < target {
            return false;
        }
        grid.list(hands.mine, target + surest_reply, &mut self.plays);
        for play in &self.plays {
            let reply = hands.theirs.best(grid.tops_after(tops, hands.mine, *play).first);
            if play.points() - reply.points() >= target {
                return true;
            }
        }
        false
    }
}
