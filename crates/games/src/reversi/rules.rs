//! Which moves are allowed, and when the game ends.

use brav_core::play::{BySeat, DuelScorecard, Game, Seat, Variations};
use brav_core::words::{Message, msg};

use super::symmetry::Symmetry;
use super::{Move, Reversi, Setup, Side, Square, Squares};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    GameOver(Move),
    MayNotPass,
    Occupied(Square),
    EnclosesNothing(Square),
}

impl From<Refusal> for Message {
    fn from(refusal: Refusal) -> Self {
        match refusal {
            Refusal::GameOver(played) => msg!("{} comes after the end of the game", played),
            Refusal::MayNotPass => msg!("a player who has a move may not pass"),
            Refusal::Occupied(square) => msg!("{} already holds a disc", square),
            Refusal::EnclosesNothing(square) => msg!("{} encloses no disc", square),
        }
    }
}

impl Game for Reversi {
    const NAME: &str = "reversi";
    const SEATS: &[(Seat, &str)] = &[(Seat::First, "black"), (Seat::Second, "white")];
    type Start = Setup;
    type Move = Move;
    type Refusal = Refusal;
    type Scorecard = DuelScorecard;
    type Notes = Variations<Move>;

    fn begin(setup: &Setup) -> Self {
        setup.position
    }

    fn after(&self, played: Move) -> Result<Self, Refusal> {
        let board = match played {
            _ if self.is_over() => return Err(Refusal::GameOver(played)),
            Move::Pass if self.must_pass() => self.board.passed(),
            Move::Pass => return Err(Refusal::MayNotPass),
            Move::Place(square) if self.get(square).is_some() => {
                return Err(Refusal::Occupied(square));
            }
            Move::Place(square) => match self.flips(square) {
                Squares(0) => return Err(Refusal::EnclosesNothing(square)),
                Squares(flips) => self.board.flipped(square, flips),
            },
        };
        Ok(self.followed_by(played, board))
    }

    fn is_over(&self) -> bool {
        self.moves().0 == 0 && !self.opponent_can_move()
    }

    fn canonical(&self) -> Self {
        let images = Symmetry::all().map(|symmetry| symmetry.board(self.board));
        Self::black_to_move(
            images.min_by_key(|board| (board.own, board.other)).unwrap_or(self.board),
        )
    }

    /// Passes are not numbered, so that the last move on a full board is the 60th.
    fn moves_made(&self, _: usize) -> usize {
        60_usize.saturating_sub(self.board.empties() as usize)
    }

    fn scorecard(&self, setup: &Setup) -> DuelScorecard {
        let scores = BySeat(Side::BOTH.map(|side| self.count(side)));
        DuelScorecard { players: setup.players.clone(), scores, conditions: setup.conditions }
    }
}
