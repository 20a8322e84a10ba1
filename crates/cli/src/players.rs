//! `brav-cli players …`

use brav_core::words::{Language, Result, joined, print_error};
use brav_store::{Folders, Roster};
use clap::Subcommand;
use serde_json::{Value, json};

use super::report::Report;

#[derive(Subcommand)]
pub enum Command {
    /// Print the players' names, the first player's first
    List,
    /// Add a player, with a face that nobody has yet
    Add { name: String },
}

/// Reads who plays here, and warns of any file that cannot be read.
pub fn roster() -> Roster {
    let (roster, problems) = Roster::read(&Folders::find(None).data);
    problems.iter().for_each(|problem| print_error(&format!("warning: {problem}")));
    roster
}

pub fn run(command: Command) -> Result<Report> {
    let mut roster = roster();
    if let Command::Add { name } = command {
        roster.add(&name, roster.free_face())?;
    }
    let names: Vec<String> =
        roster.players().map(|player| player.called(Language::ENGLISH)).collect();
    let players: Vec<Value> = names.iter().map(|name| json!({ "name": name })).collect();
    Ok(Report { text: joined(&names, "\n"), json: json!({ "players": players }) })
}
