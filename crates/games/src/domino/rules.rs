//! A game in progress: the position, and the deck that feeds it.

use std::array;

use brav_core::play::{BySeat, DuelScorecard, Formats, Game, Seat, Variations};

use super::{Board, Card, Deal, Matches, Move, Position, Refusal, Setup, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Domino {
    position: Position,
    deal: Deal,
    last: Option<Laid>,
}

/// A move as it turned out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Laid {
    pub side: Side,
    pub slot: usize,
    pub played: Move,
    pub matches: Matches,
}

impl Domino {
    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn cards_in_deck(&self) -> usize {
        self.position.cards_in_deck()
    }

    /// The card on top of the deck, which no player may see.
    pub(super) fn next_card(&self) -> Option<Card> {
        let used = usize::from(self.position.moves);
        self.deal.cards()[..used].get(used - self.cards_in_deck()).copied()
    }

    pub fn last(&self) -> Option<Laid> {
        self.last
    }
}

impl Game for Domino {
    const NAME: &str = "domino";
    const SEATS: &[(Seat, &str)] = &[(Seat::First, "right"), (Seat::Second, "left")];
    const SAVE_SHOWS_HIDDEN: bool = true;
    type Start = Setup;
    type Move = Move;
    type Refusal = Refusal;
    type Scorecard = DuelScorecard;
    type Notes = Variations<Move>;

    fn begin(setup: &Setup) -> Self {
        // Cards go to each hand in turn, the left one first.
        let hand =
            |offset: usize| array::from_fn(|slot| Some(setup.deal.cards()[2 * slot + offset]));
        let position = Position {
            board: Board::new(),
            hands: [hand(1), hand(0)],
            scores: Seat::BOTH.map(|seat| setup.conditions.head_start_of(seat).into()),
            turn: setup.first,
            moves: setup.moves() as u8,
        };
        Self { position, deal: setup.deal, last: None }
    }

    fn after(&self, played: Move) -> Result<Self, Refusal> {
        let position = self.position.after(played, self.next_card())?;
        let side = self.position.turn;
        let matches = self.position.board.matches(played.face, played.cell);
        let slot = self.position.slot_of(side, played.face.card());
        Ok(Self {
            position,
            deal: self.deal,

            last: slot.map(|slot| Laid { side, slot, played, matches }),
        })
    }

    fn is_over(&self) -> bool {
        self.position.is_over()
    }

    fn scorecard(&self, setup: &Setup) -> DuelScorecard {
        DuelScorecard {
            players: setup.players.clone(),
            scores: BySeat(self.position.scores),
            conditions: setup.conditions,
        }
    }
}

impl Formats for Domino {}
