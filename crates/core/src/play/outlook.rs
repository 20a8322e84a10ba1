//! What an engine makes of a position: the worth of its moves, and the best line.

use super::{Effort, Level, Rated, SearchContext, SearchResult, Solvable};

/// A line that is not solved shows this many moves, since later ones are ever less sure.
const ESTIMATED_PLIES: usize = 4;
/// With no more moves to choose from than this, each of them is solved.
const FEW_MOVES: usize = 20;

/// How far a position has been searched. A deeper search compares as greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Depth {
    Estimate(u32),
    /// Only the best move is solved.
    BestSolved,
    Solved,
}

impl Depth {
    /// The depth of the first search of a position, which must be quick.
    pub fn first<G: Solvable>(game: &G) -> Self {
        if game.is_quickly_solved() { Self::Solved } else { Self::Estimate(0) }
    }

    pub fn deeper<G: Solvable>(self, game: &G) -> Option<Self> {
        match self {
            Self::Solved => None,
            Self::BestSolved => Some(Self::Solved),
            Self::Estimate(1..) if game.is_slowly_solved() => Some(Self::Solved),
            Self::Estimate(depth) => (depth < G::DEEPEST).then_some(Self::Estimate(depth + 1)),
        }
    }

    /// The next depth, for a player who wants more than `deeper` gives.
    pub fn on_request<G: Solvable>(self) -> Option<Self> {
        let Self::Estimate(depth) = self else { return None };
        G::horizon(depth + 1).map(|_| Self::Estimate(depth + 1))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Outlook<G: Solvable> {
    pub game: G,
    pub depth: Depth,
    /// The moves, best first. Where there are many, only the likeliest are kept.
    pub moves: Vec<Rated<G::Move>>,
    pub line: Vec<G::Move>,
}

impl<G: Solvable> Outlook<G> {
    /// Searches a game that is not over.
    pub fn of(game: &G, depth: Depth, context: &SearchContext) -> SearchResult<Self> {
        let legal = game.legal_moves();
        let mut moves = match depth {
            Depth::Estimate(depth) => game.estimate(depth, context)?,
            Depth::Solved if legal.len() <= FEW_MOVES => context.map(legal.len(), |index| {
                let margin = game.solve_after(legal[index], &context.single_threaded())?;
                Ok(Rated { played: legal[index], margin })
            })?,
            Depth::BestSolved | Depth::Solved => vec![game.solve(context)?],
        };
        moves.sort_by(|a, b| b.margin.total_cmp(&a.margin));
        let line = line_after(game, moves[0].played, depth >= Depth::BestSolved, context)?;
        Ok(Self { game: game.clone(), depth, moves, line })
    }
}

/// `first` and what follows it: perfect play to the end, or else a few good moves. Cards are drawn
/// as this game has them, so the line can be played, but no move is chosen with that knowledge.
pub fn line_after<G: Solvable>(
    game: &G,
    first: G::Move,
    is_exact: bool,
    context: &SearchContext,
) -> SearchResult<Vec<G::Move>> {
    let quick = Effort::Level(Level::new(5).expect("there are six levels"));
    let (mut game, mut line) = (game.clone(), vec![first]);
    loop {
        game = game.after(line[line.len() - 1]).expect("engines play legal moves");
        if game.is_over() || (!is_exact && line.len() == ESTIMATED_PLIES) {
            return Ok(line);
        }
        line.push(match is_exact {
            true => game.solve(context)?.played,
            false => G::choose(&game.observation(), quick, context)?,
        });
    }
}
