//! All that is decided before the first move.

use chrono::NaiveDate;
use serde::Serialize;

use super::{Deal, Seat};
use crate::play::{DealCode, Fields, Player, Start, parse_day};
use crate::words::{Choice, Result, msg};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    pub deal: Deal,
    /// The code that gives this deal, unless it was written out by hand.
    pub code: Option<DealCode>,
    /// The day of which this is the deal.
    pub day: Option<NaiveDate>,
    pub first: Seat,
    pub players: [Player; 2],
}

impl Setup {
    /// Two unnamed people, with the right one to move.
    pub fn new(deal: Deal) -> Self {
        Self { deal, code: None, day: None, first: Seat::Right, players: Default::default() }
    }

    pub fn from_code(code: DealCode) -> Self {
        Self { code: Some(code), ..Self::new(Deal::from_code(code)) }
    }

    pub fn of_day(day: NaiveDate) -> Self {
        Self { day: Some(day), ..Self::from_code(DealCode::of_day(day)) }
    }

    pub fn player(&self, seat: Seat) -> &Player {
        &self.players[seat.index()]
    }
}

#[derive(Serialize)]
struct Written<'a> {
    right_name: &'a str,
    right_level: Option<u8>,
    left_name: &'a str,
    left_level: Option<u8>,
    first: &'static str,
    day: Option<NaiveDate>,
    code: Option<String>,
    /// Last, and required, so that a file cut short is always noticed.
    deal: String,
}

impl Start for Setup {
    fn same_deal(&self, other: &Self) -> bool {
        self.deal == other.deal
    }

    fn written(&self) -> impl Serialize {
        let [right, left] = &self.players;
        Written {
            right_name: right.name(),
            right_level: right.level.map(|level| level.number()),
            left_name: left.name(),
            left_level: left.level.map(|level| level.number()),
            first: self.first.name(),
            day: self.day,
            code: self.code.map(|code| code.to_string()),
            deal: self.deal.to_string(),
        }
    }

    fn read(fields: &mut impl Fields) -> Result<Self> {
        let deal: Deal = fields.required("start.deal", str::parse)?;
        let gives_deal = |code: DealCode| {
            let refusal = || msg!("it does not give the deal in this file");
            (Deal::from_code(code) == deal).then_some(code).ok_or_else(refusal)
        };
        Ok(Self {
            deal,
            code: fields.optional("start.code", |text| gives_deal(text.parse()?))?,
            day: fields.optional("start.day", |text| {
                let day = parse_day(text)?;
                gives_deal(DealCode::of_day(day)).map(|_| day)
            })?,
            first: fields.required("start.first", Seat::from_name)?,
            players: [
                Player::read(fields, "start.right_name", "start.right_level")?,
                Player::read(fields, "start.left_name", "start.left_level")?,
            ],
        })
    }
}
