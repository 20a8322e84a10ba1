//! All that is decided before the first move.

use brav_core::play::{
    Allowance, Avatar, BySeat, Conditions, DealCode, Dealt, Fields, Game, Player, SeatKeys, Start,
};
use brav_core::words::{Choice, Result};
use serde::Serialize;

use super::{Move, Reversi, Side, Square, Squares};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    /// The discs, with the corners of any head start among them.
    pub position: Reversi,
    /// The code, if the position is the opening that a code gives.
    pub dealt: Option<Dealt>,
    pub players: BySeat<Player>,
    pub conditions: Conditions,
}

/// The corners of a head start, in the order in which they are given.
const CORNERS: [usize; 4] = [0, 63, 7, 56];

/// The position with the corners of a head start filled, or else with them emptied.
fn with_corners(position: Reversi, conditions: Conditions, are_filled: bool) -> Reversi {
    let side = if conditions.head_start > 0 { Side::Black } else { Side::White };
    let corners = CORNERS.into_iter().take(conditions.head_start.unsigned_abs().into());
    corners
        .filter_map(Square::from_index)
        .fold(position, |position, corner| position.with(corner, are_filled.then_some(side)))
}

impl Setup {
    /// Matches between the levels gave the worth of a corner; see `docs/engines/reversi.md`.
    pub const ALLOWANCE: Allowance =
        Allowance { lengths: None, most_head_start: 4, head_start_worth: 9.0 };

    pub fn new(position: Reversi) -> Self {
        Self {
            position: position.as_start(),
            dealt: None,
            players: Default::default(),
            conditions: Conditions::default(),
        }
    }

    pub fn on(self, conditions: Conditions) -> Self {
        let position = with_corners(self.without_head_start(), conditions, true);
        Self { position, conditions, ..self }
    }

    fn without_head_start(&self) -> Reversi {
        with_corners(self.position, self.conditions, false)
    }

    pub fn from_code(dealt: impl Into<Dealt>) -> Self {
        let dealt: Dealt = dealt.into();
        Self { dealt: Some(dealt), ..Self::new(opening(dealt.code)) }
    }
}

/// The position after six random moves. No engine picks them, since a code must give the same
/// opening in every version. They stay in the middle 16 squares, which keeps the opening close to
/// even.
fn opening(code: DealCode) -> Reversi {
    const MIDDLE: Squares = Squares(0x0000_3c3c_3c3c_0000);
    let mut order: Vec<Square> = MIDDLE.collect();
    code.shuffle(&mut order);
    (0..6).fold(Reversi::START, |game, _| {
        order.iter().find_map(|square| game.after(Move::Place(*square)).ok()).unwrap_or(game)
    })
}

#[derive(Serialize)]
struct Written<'a> {
    black_name: &'a str,
    black_level: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    black_id: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    black_face: Option<Avatar>,
    white_name: &'a str,
    white_level: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    white_id: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    white_face: Option<Avatar>,
    #[serde(skip_serializing_if = "Option::is_none")]
    remote: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    conditions: Option<String>,
    #[serde(flatten)]
    dealt: Option<Dealt>,
    /// This key is required and written last, so that a file cut short is noticed.
    position: String,
}

impl Start for Setup {
    fn hidden(&self) -> Option<String> {
        None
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

    fn is_set_up(&self) -> bool {
        self.dealt.is_none() && self.without_head_start() != Reversi::START
    }

    fn written(&self) -> impl Serialize {
        let [black, white] = &self.players.0;
        Written {
            black_name: black.name(),
            black_level: black.controller.level().map(|level| level.number()),
            black_id: black.id().map(|id| id.to_string()),
            black_face: black.face(),
            white_name: white.name(),
            white_level: white.controller.level().map(|level| level.number()),
            white_id: white.id().map(|id| id.to_string()),
            white_face: white.face(),
            remote: self.players.remote_seat().map(|seat| Side::BOTH[seat as usize].name()),
            conditions: self.conditions.written(),
            dealt: self.dealt,
            position: self.position.to_string(),
        }
    }

    fn read(fields: &mut impl Fields) -> Result<Self> {
        let position: Reversi = fields.required("start.position", str::parse)?;
        let conditions = Self::ALLOWANCE.read(fields)?;
        Ok(Self {
            position,
            conditions,
            dealt: Dealt::read(fields, |code| {
                Self::from_code(code).on(conditions).position == position
            })?,
            players: BySeat([
                Player::read(
                    fields,
                    SeatKeys {
                        name: "start.black_name",
                        level: "start.black_level",
                        id: "start.black_id",
                        face: "start.black_face",
                    },
                )?,
                Player::read(
                    fields,
                    SeatKeys {
                        name: "start.white_name",
                        level: "start.white_level",
                        id: "start.white_id",
                        face: "start.white_face",
                    },
                )?,
            ])
            .with_remote(fields.optional("start.remote", Side::from_name)?.map(Side::seat)),
        })
    }
}
