//! All that is decided before the first move.

use brav_core::play::{BySeat, DealCode, Dealt, Fields, Game, Player, Start};
use brav_core::words::{Choice, Result};
use serde::Serialize;

use super::{Move, Reversi, Side, Square, Squares};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    pub position: Reversi,
    /// The code, if the position is the opening that a code gives.
    pub dealt: Option<Dealt>,
    pub players: BySeat<Player>,
}

impl Setup {
    pub fn new(position: Reversi) -> Self {
        Self { position: position.as_start(), dealt: None, players: Default::default() }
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
    white_name: &'a str,
    white_level: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    remote: Option<&'static str>,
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

    fn is_online(&self) -> bool {
        self.players.remote_seat().is_some()
    }

    fn is_set_up(&self) -> bool {
        self.dealt.is_none() && self.position != Reversi::START
    }

    fn written(&self) -> impl Serialize {
        let [black, white] = &self.players.0;
        Written {
            black_name: black.name(),
            black_level: black.controller.level().map(|level| level.number()),
            white_name: white.name(),
            white_level: white.controller.level().map(|level| level.number()),
            remote: self.players.remote_seat().map(|seat| Side::BOTH[seat as usize].name()),
            dealt: self.dealt,
            position: self.position.to_string(),
        }
    }

    fn read(fields: &mut impl Fields) -> Result<Self> {
        let position: Reversi = fields.required("start.position", str::parse)?;
        Ok(Self {
            position,
            dealt: Dealt::read(fields, |code| opening(code).as_start() == position)?,
            players: BySeat([
                Player::read(fields, "start.black_name", "start.black_level")?,
                Player::read(fields, "start.white_name", "start.white_level")?,
            ])
            .with_remote(fields.optional("start.remote", Side::from_name)?.map(Side::seat)),
        })
    }
}
