//! `brav-cli GAME statistics`

use std::path::PathBuf;

use brav_core::play::{Duel, Game, Rating};
use brav_core::words::{Result, print_error};
use brav_store::{History, ProgressFile};
use clap::Args;
use serde_json::json;

use super::players::roster;
use super::report::Report;

#[derive(Args)]
pub struct Whose {
    /// Whose games to count [default: the first player]
    #[arg(long, value_name = "NAME")]
    player: Option<String>,
}

fn history<G: Game>(folder: PathBuf) -> Result<History<G>> {
    let history = History::of_folder(folder)?;
    if let Some((count, cause)) = &history.unreadable {
        print_error(&format!(
            "warning: saved games that cannot be read and are left out ({count}): {cause}"
        ));
    }
    Ok(history)
}

impl Whose {
    fn folder<G: Game>(&self) -> Result<PathBuf> {
        let roster = roster();
        let player =
            self.player.as_deref().map_or(Ok(roster.first()), |name| roster.named(name))?;
        Ok(player.folder.join(G::NAME))
    }

    pub fn count<G: Game>(&self) -> Result<Report> {
        let games = history::<G>(self.folder::<G>()?)?.results(None).count();
        Ok(Report { text: format!("games: {games}"), json: json!({ "games": games }) })
    }

    pub fn with_rating<G: Duel>(&self) -> Result<Report> {
        let folder = self.folder::<G>()?;
        let (progress, games) =
            (ProgressFile::peek(&folder)?, history::<G>(folder)?.finished(None));
        let rating = Rating::of(&games, G::SCALES, progress.grades());
        let (games, rated_games) = (games.len(), rating.games());
        let rating = (rated_games > 0).then(|| rating.now());
        let written = rating.map_or("none yet".to_owned(), |rating| rating.to_string());
        Ok(Report {
            text: format!("games: {games}\nrated games: {rated_games}\nrating: {written}"),
            json: json!({ "games": games, "rated_games": rated_games, "rating": rating }),
        })
    }
}
