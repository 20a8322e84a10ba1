//! Scoring a recorded game.

use std::path::PathBuf;

use brav_core::play::{Conditions, Record, Start};
use brav_core::words::{Choice, Message, Result, excerpt, joined, msg};
use brav_games::domino::{Domino, Laid, Setup, Side};
use brav_store::save;
use clap::{ArgGroup, Args};
use serde_json::json;

use super::drawing::draw;
use crate::report::Report;

/// Where a game comes from.
#[derive(Args)]
#[command(group(ArgGroup::new("game").required(true)))]
pub struct Source {
    /// A saved game
    #[arg(group = "game", conflicts_with_all = ["first", "length", "head_start", "moves"])]
    file: Option<PathBuf>,
    /// The 34 cards in the order they are dealt
    #[arg(long, group = "game", value_name = "CARDS")]
    deal: Option<String>,
    /// A deal code, such as K7M2-QX9P or K7M2-QX9P-M10
    #[arg(long, group = "game")]
    code: Option<String>,
    /// Who moves first [default: right]
    #[arg(long, value_name = "right|left", value_parser = Side::from_name)]
    first: Option<Side>,
    /// The moves that each seat has, from 5 to 17 [default: 17]
    #[arg(long, value_name = "N")]
    length: Option<u8>,
    /// The points that one seat begins with, such as left:3
    #[arg(long, value_name = "SEAT:POINTS", value_parser = parse_head_start)]
    head_start: Option<i8>,
    /// The moves, such as "RRGB@f3 WWGB@e4"
    #[arg(long)]
    moves: Option<String>,
}

fn parse_head_start(text: &str) -> Result<i8> {
    let refusal = || msg!("“{}” is not a seat and its points, like left:3", excerpt(text));
    let (side, points) = text.split_once(':').ok_or_else(refusal)?;
    let points: u32 = points.trim().parse().map_err(|_| refusal())?;
    let points = i8::try_from(points).unwrap_or(i8::MAX);
    Ok(if Side::from_name(side)? == Side::Right { points } else { -points })
}

impl Source {
    pub fn record(&self) -> Result<Record<Domino>> {
        if let Some(file) = &self.file {
            return save::read(file);
        }
        let setup = match &self.code {
            Some(code) => Setup::from_typed_code(code, |dealt| Ok(Setup::from_code(dealt)))?,
            None => {
                let deal = self.deal.as_deref().unwrap_or_default().parse();
                Setup::new(deal.map_err(|cause: Message| cause.at(Message::verbatim("--deal")))?)
            }
        };
        let conditions = Setup::ALLOWANCE.check(Conditions {
            length: self.length.or(setup.conditions.length),
            head_start: self.head_start.unwrap_or(setup.conditions.head_start),
            ..setup.conditions
        })?;
        let first = self.first.unwrap_or(Side::Right);
        let mut record = Record::new(Setup { first, conditions, ..setup });
        record.play_written(self.moves.as_deref().unwrap_or_default())?;
        Ok(record)
    }
}

pub fn report(record: &Record<Domino>) -> Report {
    let states = record.states().take(record.played().len() + 1);
    let laid: Vec<Laid> = states.filter_map(|state| state.last()).collect();
    let position = record.now().position();
    let [right, left] = Side::BOTH.map(|side| position.score(side));

    let mut text = String::new();
    for side in Side::BOTH {
        let points = record.conditions().head_start_of(side.seat());
        if points > 0 {
            text += &format!("    {:5} starts with {points}\n", side.name());
        }
    }
    for (number, Laid { side, played, matches, .. }) in (1..).zip(&laid) {
        text += &format!("{number:2}. {:5} {played} +{}\n", side.name(), matches.points());
    }
    text += &format!("\n{}\n\nright {right}, left {left}: ", draw(position.board()));
    let winner = Side::BOTH.into_iter().find(|side| record.winner() == Some(side.seat()));
    text += &match winner {
        _ if !record.is_over() => {
            let hand = joined(position.hand(position.turn()), " ");
            format!("{} to move, holding {hand}", position.turn().name())
        }
        None => "a draw".to_owned(),
        Some(side) if record.resigned.is_some() => format!("{} resigned", side.other().name()),
        Some(side) => format!("{} wins", side.name()),
    };
    let json = json!({
        "points": laid.iter().map(|laid| laid.matches.points()).collect::<Vec<u32>>(),
        "right": right,
        "left": left,
        "over": record.is_over(),
        "first": record.start().first.name(),
        "deal": joined(record.start().known_cards(), " "),
        "moves": record.played().iter().map(ToString::to_string).collect::<Vec<String>>(),
    });
    Report { text, json }
}
