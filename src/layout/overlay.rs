//! A layout's changed files, laid over the built-in ones.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::io;
use std::path::PathBuf;

use brav_slint_support::interpreter::{Files, Merged, merge, syntax};
use brav_store::layout::{Cache, Changes, is_promised};

use super::choice::BUILT_IN;

/// Each game's folder has this file, which leads to all the rest of that game.
const GAME_FILE: &str = "/game.slint";

pub struct Overlay<'a> {
    changes: &'a Changes,
    cache: &'a Cache,
    /// Each changed `.slint` file, with what it lacked.
    pub merged: BTreeMap<&'a str, Merged>,
    /// The games whose tables are replaced by empty ones.
    pub left_out: Vec<&'static str>,
    /// Why a picture was left blank.
    pub cache_failure: RefCell<Option<io::Error>>,
}

impl<'a> Overlay<'a> {
    /// With a `game`, the other games are left out unless the layout changes them.
    pub fn new(changes: &'a Changes, game: Option<&str>, cache: &'a Cache) -> Self {
        let games = BUILT_IN.files.iter().filter_map(|(name, _)| name.strip_suffix(GAME_FILE));
        let others = games.filter(|other| BUILT_IN.file(&format!("{other}/table.slint")).is_some());
        let left_out = others
            .filter(|other| game.is_some_and(|game| game != *other) && !changes.touches(other))
            .collect();
        let merged = changes
            .sources
            .iter()
            .map(|(name, text)| (name.as_str(), completed(name, text, changes)));
        Self {
            changes,
            cache,
            merged: merged.collect(),
            left_out,
            cache_failure: RefCell::default(),
        }
    }
}

/// A file that is whole stands as it is, so that the player can take things out of it.
fn completed(name: &str, text: &str, changes: &Changes) -> Merged {
    let lacks_an_export = |release: &str| {
        let own = syntax::exports(text);
        syntax::exports(release).iter().any(|name| !own.contains(name))
    };
    let release =
        BUILT_IN.text(name).filter(|release| is_promised(name) || lacks_an_export(release));
    let merged = release.and_then(|release| merge(changes.original(name), text, release));
    merged.unwrap_or_else(|| Merged { text: text.into(), ..Merged::default() })
}

impl Files for Overlay<'_> {
    fn source(&self, name: &str) -> Option<String> {
        if let Some(own) = self.merged.get(name) {
            return Some(own.text.clone());
        }
        let is_left_out =
            name.strip_suffix(GAME_FILE).is_some_and(|game| self.left_out.contains(&game));
        BUILT_IN
            .text(name)
            .map(|text| if is_left_out { syntax::hollowed(text) } else { text.into() })
    }

    /// Capitals do not matter, as on Windows and macOS, so that a layout from there works anywhere.
    fn asset(&self, name: &str) -> Option<PathBuf> {
        let own = self.changes.assets.iter().find(|(other, _)| other.eq_ignore_ascii_case(name));
        let bytes = own.map(|(_, bytes)| bytes.as_slice()).or_else(|| BUILT_IN.file(name))?;
        // With a full disk the window must still open, so that the games can be played.
        let kept = self.cache.keep(name, bytes);
        Some(kept.map_err(|failure| self.cache_failure.replace(Some(failure))).unwrap_or_default())
    }
}
