//! What History searches, filters and sorts, worked out once for all of a player's games.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use brav_core::play::Game;
use brav_core::words::Language;
use brav_store::{History, SaveId};

use super::when::{names_of, when};
use crate::shell::{Description, People, Results};
use crate::ui::{GameFilter, GameKind, Verdict};

struct Entry {
    /// All that the game's row says, and other names of its mode and day, in lower case.
    words: Box<str>,
    verdict: Option<Verdict>,
    /// How many games of its mode are better, if it can be a record.
    rank: Option<u32>,
}

/// A game's place in a catalogue is the number of newer games.
pub struct Catalogue<G: Game> {
    pub history: Arc<History<G>>,
    entries: Vec<Entry>,
}

impl<G: Game> Catalogue<G> {
    pub fn of<T: Results<Game = G>>(
        history: Arc<History<G>>,
        are_deleted: bool,
        people: &People,
        language: Language,
    ) -> Self {
        let mut entries = Vec::with_capacity(history.games().len());
        let mut modes: HashMap<String, Vec<(i64, usize)>> = HashMap::new();
        let mut days = HashMap::new();
        for (place, (id, game)) in history.games().rev().enumerate() {
            let description = T::describe(game, people, language);
            let day = id.begun().map(|begun| {
                days.entry(begun.date())
                    .or_insert_with(|| names_of(begun.date(), language))
                    .as_str()
            });
            let Description { title, result, note, mode, .. } = &description;
            let words =
                [title, result, note, mode, &when(id, language), day.unwrap_or_default()].join(" ");
            entries.push(Entry {
                words: words.to_lowercase().into(),
                verdict: description.verdict,
                rank: None,
            });
            if let Some((mode, merit)) = description.merit.filter(|_| !are_deleted) {
                modes.entry(mode).or_default().push((merit, place));
            }
        }
        for mut games in modes.into_values() {
            // Of two equal results the older is the record.
            games.sort_unstable_by_key(|game| Reverse(*game));
            (0..).zip(games).for_each(|(rank, (_, place))| entries[place].rank = Some(rank));
        }
        Self { history, entries }
    }

    pub fn is_best(&self, place: usize) -> bool {
        let Entry { rank, verdict, .. } = self.entries[place];
        rank == Some(0) && verdict != Some(Verdict::Lost)
    }

    /// The places of the games that fit, in the filter's order. A table that was only set is no game.
    pub fn select(&self, filter: &GameFilter, stars: &HashSet<SaveId>) -> Vec<usize> {
        let typed = filter.words.to_lowercase();
        let words: Vec<&str> = typed.split_whitespace().collect();
        let games = self.history.games().rev().zip(&self.entries).enumerate();
        let fitting = games.filter(|(_, ((id, game), entry))| {
            let is_of_kind = match filter.kind {
                GameKind::All | GameKind::Deleted => true,
                GameKind::Won => entry.verdict == Some(Verdict::Won),
                GameKind::Lost => entry.verdict == Some(Verdict::Lost),
                GameKind::Unfinished => !game.is_over,
                GameKind::Starred => stars.contains(id),
            };
            // Only a game that counts has a place among the best.
            let is_good = entry.rank.is_some()
                && (entry.verdict != Some(Verdict::Lost) || filter.kind == GameKind::Lost);
            (is_good || !filter.best_first)
                && (game.has_begun() || game.is_over || game.assisted)
                && is_of_kind
                && words.iter().all(|word| entry.words.contains(word))
        });
        let mut places: Vec<usize> = fitting.map(|(place, _)| place).collect();
        if filter.best_first {
            places.sort_by_key(|place| self.entries[*place].rank);
        }
        places
    }
}
