//! Finding a move in a written position.

use brav_core::play::{Duel, Effort, SearchContext};
use brav_core::words::{Choice, Result, msg};
use brav_games::domino::engine::{self, Reasons};
use brav_games::domino::{Domino, Position};
use clap::Args;
use serde_json::json;

use crate::report::{Report, spinner};

#[derive(Args)]
pub struct Written {
    /// The table, the right hand, the left hand, who moves, and the right and left scores
    #[arg(value_name = "POSITION", required = true, allow_negative_numbers = true)]
    fields: Vec<String>,
}

impl Written {
    pub fn read(&self) -> Result<Position> {
        let position: Position = self.fields.join(" ").parse()?;
        if position.is_over() { Err(msg!("the game is already over")) } else { Ok(position) }
    }
}

pub fn best(position: &Position, effort: Effort, context: &SearchContext) -> Result<Report> {
    let Reasons { played, points, reply } =
        Reasons::of(position, Domino::choose(position, effort, context)?);
    let leaves = reply.map(|(_, points)| format!(", and leaves at most {points}"));
    Ok(Report {
        text: format!("{played} scores {points}{}", leaves.unwrap_or_default()),
        json: json!({ "move": played.to_string(), "points": points }),
    })
}

pub fn solve(position: &Position, context: &SearchContext) -> Result<Report> {
    let deck = position.drawable().len();
    if deck > 1 {
        return Err(msg!(
            "the deck has {} cards, and only an ending with one or none can be solved",
            deck
        ));
    }
    if !engine::is_solvable(position) {
        return Err(msg!("too many cards are still to come for so empty a table to be solved"));
    }
    let _spinner = spinner("solving");
    let solution = engine::solve(position, context)?;
    let (best, value, mover) = (solution.best, solution.value, position.turn());
    let margin = position.lead(mover) + value;
    Ok(Report {
        text: format!(
            "{best} is worth {value:+} to {}, for a final margin of {margin:+}",
            mover.name()
        ),
        json: json!({ "move": best.to_string(), "value": value }),
    })
}
