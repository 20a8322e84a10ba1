//! All that is decided before the first move.

use serde::Serialize;

use super::{Deal, Side};
use crate::play::{BySeat, Dealt, Fields, Player, Start};
use crate::words::{Choice, Result};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    pub deal: Deal,
    /// `None` for a deal that was written out by hand.
    pub dealt: Option<Dealt>,
    pub first: Side,
    pub players: BySeat<Player>,
}

impl Setup {
    /// Two unnamed people, with the right one to move.
    pub fn new(deal: Deal) -> Self {
        Self { deal, dealt: None, first: Side::Right, players: Default::default() }
    }

    pub fn from_code(dealt: impl Into<Dealt>) -> Self {
        let dealt: Dealt = dealt.into();
        Self { dealt: Some(dealt), ..Self::new(Deal::from_code(dealt.code)) }
    }
}

#[derive(Serialize)]
struct Written<'a> {
    right_name: &'a str,
    right_level: Option<u8>,
    left_name: &'a str,
    left_level: Option<u8>,
    first: &'static str,
    #[serde(flatten)]
    dealt: Option<Dealt>,
    /// This key is required and written last, so that a file cut short is noticed.
    deal: String,
}

impl Start for Setup {
    fn hidden(&self) -> Option<String> {
        Some(self.deal.to_string())
    }

    fn dealt(&self) -> Option<Dealt> {
        self.dealt
    }

    fn written(&self) -> impl Serialize {
        let [right, left] = &self.players.0;
        Written {
            right_name: right.name(),
            right_level: right.controller.level().map(|level| level.number()),
            left_name: left.name(),
            left_level: left.controller.level().map(|level| level.number()),
            first: self.first.name(),
            dealt: self.dealt,
            deal: self.deal.to_string(),
        }
    }

    fn read(fields: &mut impl Fields) -> Result<Self> {
        let deal: Deal = fields.required("start.deal", str::parse)?;
        Ok(Self {
            deal,
            dealt: Dealt::read(fields, |code| Deal::from_code(code) == deal)?,
            first: fields.required("start.first", Side::from_name)?,
            players: BySeat([
                Player::read(fields, "start.right_name", "start.right_level")?,
                Player::read(fields, "start.left_name", "start.left_level")?,
            ]),
        })
    }
}
