//! All that is decided before the first move.

use brav_core::play::{BySeat, Dealt, Fields, Player, Start};
use brav_core::words::{Choice, Result, joined};
use serde::Serialize;

use super::deck::read_cards;
use super::{Card, Deal, HAND_SIZE, Side};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    pub deal: Deal,
    /// The deal's code, or `None` for a deal that was written out by hand.
    pub dealt: Option<Dealt>,
    /// In an online game, how many of the deal's cards have been drawn. The rest are stand-ins.
    pub drawn: Option<usize>,
    pub first: Side,
    pub players: BySeat<Player>,
}

impl Setup {
    /// A game between two unnamed people, with the right one to move.
    pub fn new(deal: Deal) -> Self {
        Self { deal, dealt: None, drawn: None, first: Side::Right, players: Default::default() }
    }

    pub fn from_code(dealt: impl Into<Dealt>) -> Self {
        let dealt: Dealt = dealt.into();
        Self { dealt: Some(dealt), ..Self::new(Deal::from_code(dealt.code)) }
    }

    /// The stand-in that is in a hand after `moves` moves, while its card has yet to be drawn.
    pub fn awaited_card(&self, moves: usize) -> Option<Card> {
        let drawn = self.drawn.filter(|drawn| drawn + 1 == 2 * HAND_SIZE + moves)?;
        self.deal.cards().get(drawn).copied()
    }

    /// The deal without its stand-ins.
    pub fn known_cards(&self) -> &[Card] {
        &self.deal.cards()[..self.drawn.unwrap_or(Deal::SIZE)]
    }
}

#[derive(Serialize)]
struct Written<'a> {
    right_name: &'a str,
    right_level: Option<u8>,
    left_name: &'a str,
    left_level: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    remote: Option<&'static str>,
    first: &'static str,
    #[serde(flatten)]
    dealt: Option<Dealt>,
    /// This key is required and written last, so that a file cut short is noticed.
    #[serde(flatten)]
    cards: WrittenCards,
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum WrittenCards {
    Deal(String),
    Draws(String),
}

impl Start for Setup {
    fn hidden(&self) -> Option<String> {
        Some(self.deal.to_string())
    }

    fn dealt(&self) -> Option<Dealt> {
        self.dealt
    }

    fn is_online(&self) -> bool {
        self.players.remote_seat().is_some()
    }

    fn written(&self) -> impl Serialize {
        let ([right, left], cards) = (&self.players.0, joined(self.known_cards(), " "));
        Written {
            right_name: right.name(),
            right_level: right.controller.level().map(|level| level.number()),
            left_name: left.name(),
            left_level: left.controller.level().map(|level| level.number()),
            remote: self.players.remote_seat().map(|seat| Side::BOTH[seat as usize].name()),
            first: self.first.name(),
            dealt: self.dealt,
            cards: match self.drawn {
                Some(_) => WrittenCards::Draws(cards),
                None => WrittenCards::Deal(cards),
            },
        }
    }

    fn read(fields: &mut impl Fields) -> Result<Self> {
        let remote = fields.optional("start.remote", Side::from_name)?.map(Side::seat);
        let draws = remote.map(|_| fields.required("start.draws", read_cards)).transpose()?;
        let deal: Deal = match &draws {
            Some(draws) => Deal::from_draws(draws),
            None => fields.required("start.deal", str::parse)?,
        };
        Ok(Self {
            deal,
            drawn: draws.map(|draws| draws.len()),
            dealt: Dealt::read(fields, |code| Deal::from_code(code) == deal)?,
            first: fields.required("start.first", Side::from_name)?,
            players: BySeat([
                Player::read(fields, "start.right_name", "start.right_level")?,
                Player::read(fields, "start.left_name", "start.left_level")?,
            ])
            .with_remote(remote),
        })
    }
}
