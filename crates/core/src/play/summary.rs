//! What lists and statistics need of a record.

use serde::{Deserialize, Serialize};

use super::{Game, Record, Seat, Start};
use crate::words::joined;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Summary<G: Game> {
    /// The scorecard at the game's end if it has one, or else as the game stands.
    pub scorecard: G::Scorecard,
    pub played: usize,
    pub is_over: bool,
    pub resigned: Option<Seat>,
    pub assisted: bool,
    pub imported: bool,
    /// What an imported game's file calls it: its tournament, or the player of a replay.
    pub name: Option<String>,
    has_begun: bool,
    deal: Option<u64>,
    /// A fingerprint of where a game for two stands, while it is in play.
    position: Option<u64>,
    /// A fingerprint of the start and all the moves.
    pub content: u64,
}

impl<G: Game> Summary<G> {
    pub fn of(record: &Record<G>) -> Self {
        let (start, is_over) = (record.start(), record.has_ended());
        let written = serde_json::to_string(&start.written()).expect("a start is plain values");
        Self {
            scorecard: if is_over { record.end() } else { record.now() }.scorecard(start),
            played: record.moves_made(),
            is_over,
            resigned: record.resigned,
            assisted: record.assisted,
            imported: record.imported,
            name: record.event.name().map(str::to_owned),
            has_begun: !record.line().is_empty(),
            deal: Self::deal_of(start).filter(|_| !record.line().is_empty() || record.assisted),
            position: (!G::SEATS.is_empty() && record.is_in_play())
                .then(|| Self::position_of(record.now())),
            content: fingerprint(written + &joined(record.line(), " ")),
        }
    }

    pub fn deal_of(start: &G::Start) -> Option<u64> {
        start.hidden().map(fingerprint)
    }

    /// A fingerprint of what was hidden, once a move or help has shown any of it.
    pub fn deal(&self) -> Option<u64> {
        self.deal
    }

    /// A fingerprint of a state. `Debug` may change between versions, but the fingerprint is kept
    /// only in the index, which each version makes afresh.
    pub fn position_of(state: &G) -> u64 {
        fingerprint(format!("{:?}", state.canonical()))
    }

    pub fn stands_at_one_of(&self, positions: &[u64]) -> bool {
        self.position.is_some_and(|position| positions.contains(&position))
    }

    /// Whether this game has shown any of the deal with that fingerprint.
    pub fn gives_away(&self, deal: u64) -> bool {
        self.deal == Some(deal)
    }

    pub fn has_begun(&self) -> bool {
        self.has_begun
    }

    /// Whether the game was played here, and far enough to count.
    pub fn is_result(&self) -> bool {
        let counts_unfinished =
            self.has_begun && self.deal.is_some() && G::counts_unfinished(&self.scorecard);
        (self.is_over || counts_unfinished) && !self.imported
    }

    pub fn is_same_game(&self, other: &Self) -> bool {
        (self.content, self.resigned) == (other.content, other.resigned)
    }
}

/// A hash that is the same in every build, unlike the standard library's, so that it can be stored.
pub fn fingerprint(bytes: impl AsRef<[u8]>) -> u64 {
    let digest = sha1_smol::Sha1::from(bytes).digest().bytes();
    u64::from_le_bytes(std::array::from_fn(|index| digest[index]))
}
