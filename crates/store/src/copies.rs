//! Which saves are only copies of others.
//!
//! Synced folders, backups and second running copies all leave several files of one game. The one
//! that is furthest on stands for the game. The others are kept, but are neither listed nor counted.

use std::cmp::Reverse;
use std::collections::HashMap;

use brav_core::play::{Game, Record, Summary};

use super::SaveId;
use super::library::Library;

/// What the files of one game have in common.
#[derive(PartialEq, Eq, Hash)]
enum Family<'a> {
    Name(&'a str),
    /// The deal or the content, for a file whose name does not tell where it came from.
    Content(u64),
}

/// For each game, whether another file has all that it has. `read` gives a game's record.
pub fn are_superseded<G: Game>(
    games: &[(&SaveId, &Summary<G>)],
    read: impl Fn(&SaveId) -> Option<Record<G>>,
) -> Vec<bool> {
    let by_content = |game: &Summary<G>| Family::Content(game.deal().unwrap_or(game.content));
    let has_renamed = games.iter().any(|(id, _)| id.origin().is_none());
    let mut families: HashMap<Family, Vec<usize>> = HashMap::new();
    for (index, (id, game)) in games.iter().enumerate() {
        let keys = [id.origin().map(Family::Name), has_renamed.then(|| by_content(game))];
        keys.into_iter().flatten().for_each(|key| families.entry(key).or_default().push(index));
    }
    // Only an unfinished game can lead to another, so most copies need no reading.
    let leads_to = |earlier: usize, later: usize| {
        let [(earlier_id, earlier), (later_id, later)] = [games[earlier], games[later]];
        let records = || read(earlier_id).zip(read(later_id));
        earlier.is_same_game(later)
            || !earlier.is_over
                && records().is_some_and(|(earlier, later)| earlier.leads_to(&later))
    };
    // Of equal files, the original stands for the game, unless only a copy knows that it had help.
    let rank = |index: usize| {
        let (id, game) = games[index];
        (id.origin().is_some(), game.assisted, Reverse((id.name().len(), index)))
    };
    let is_superseded = |(index, (id, game)): (usize, &(&SaveId, &Summary<G>))| {
        let family = &families[&id.origin().map_or_else(|| by_content(game), Family::Name)];
        family.iter().any(|&other| {
            other != index
                && leads_to(index, other)
                && (rank(other) > rank(index) || !leads_to(other, index))
        })
    };
    games.iter().enumerate().map(is_superseded).collect()
}

/// The copy of a game that has gone furthest beyond it, if any has. A game that is live is left to
/// its journal, since a move of it may have been taken back.
pub fn further<G: Game>(library: &Library, id: &SaveId, game: &Record<G>) -> Option<Record<G>> {
    let origin = id.origin()?;
    let is_copy = |other: &SaveId| other != id && other.origin() == Some(origin);
    let copies = library.files().map(|(other, _)| other).filter(is_copy);
    let records = copies.filter_map(|copy| library.read::<G>(&copy).ok()).map(|(record, _)| record);
    let reach = |record: &Record<G>| (record.line().len(), record.has_ended(), record.assisted);
    records
        .filter(|copy| game.leads_to(copy) && reach(copy) > reach(game) && !copy.is_live())
        .max_by_key(reach)
}
