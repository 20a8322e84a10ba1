//! All that is decided before the first move.

use brav_core::play::{
    Allowance, Avatar, BySeat, Conditions, Dealt, Fields, Player, SeatKeys, Start,
};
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
    pub conditions: Conditions,
}

impl Setup {
    pub const STANDARD_LENGTH: u8 = 17;
    pub const ALLOWANCE: Allowance = Allowance {
        lengths: Some([HAND_SIZE as u8, Self::STANDARD_LENGTH]),
        most_head_start: 30,
        head_start_worth: 1.0,
    };

    /// A game between two unnamed people, with the right one to move.
    pub fn new(deal: Deal) -> Self {
        Self {
            deal,
            dealt: None,
            drawn: None,
            first: Side::Right,
            players: Default::default(),
            conditions: Conditions::default(),
        }
    }

    pub fn from_code(dealt: impl Into<Dealt>) -> Self {
        let dealt: Dealt = dealt.into();
        Self { dealt: Some(dealt), ..Self::new(Deal::from_code(dealt.code)) }
    }

    pub fn on(self, conditions: Conditions) -> Self {
        Self { conditions, ..self }
    }

    /// The moves of the whole game, which is also how many of the deal's cards it uses.
    pub fn moves(&self) -> usize {
        2 * usize::from(self.conditions.length.unwrap_or(Self::STANDARD_LENGTH))
    }

    /// The stand-in that is in a hand after `moves` moves, while its card has yet to be drawn.
    pub fn awaited_card(&self, moves: usize) -> Option<Card> {
        let drawn = self.drawn.filter(|drawn| drawn + 1 == 2 * HAND_SIZE + moves)?;
        self.deal.cards()[..self.moves()].get(drawn).copied()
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
    #[serde(skip_serializing_if = "Option::is_none")]
    right_id: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    right_face: Option<Avatar>,
    left_name: &'a str,
    left_level: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    left_id: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    left_face: Option<Avatar>,
    #[serde(skip_serializing_if = "Option::is_none")]
    remote: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    conditions: Option<String>,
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

    fn terms(&self) -> Option<String> {
        self.conditions.written()
    }

    fn from_terms(dealt: Dealt, terms: &str) -> Result<Option<Self>> {
        let conditions = Self::ALLOWANCE.of_terms(terms)?;
        Ok(conditions.map(|conditions| Self::from_code(dealt).on(conditions)))
    }

    fn is_online(&self) -> bool {
        self.players.remote_seat().is_some()
    }

    fn written(&self) -> impl Serialize {
        let ([right, left], cards) = (&self.players.0, joined(self.known_cards(), " "));
        Written {
            right_name: right.name(),
            right_level: right.controller.level().map(|level| level.number()),
            right_id: right.id().map(|id| id.to_string()),
            right_face: right.face(),
            left_name: left.name(),
            left_level: left.controller.level().map(|level| level.number()),
            left_id: left.id().map(|id| id.to_string()),
            left_face: left.face(),
            remote: self.players.remote_seat().map(|seat| Side::BOTH[seat as usize].name()),
            conditions: self.conditions.written(),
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
            conditions: Self::ALLOWANCE.read(fields)?,
            players: BySeat([
                Player::read(
                    fields,
                    SeatKeys {
                        name: "start.right_name",
                        level: "start.right_level",
                        id: "start.right_id",
                        face: "start.right_face",
                    },
                )?,
                Player::read(
                    fields,
                    SeatKeys {
                        name: "start.left_name",
                        level: "start.left_level",
                        id: "start.left_id",
                        face: "start.left_face",
                    },
                )?,
            ])
            .with_remote(remote),
        })
    }
}
