//! What a game for one says of its results, and the statistics that follow from that.

use std::collections::BTreeMap;

use crate::app::shell::{Description, Page, Sketch, Statistics, or_dash};
use crate::play::{Game, Summary};
use crate::store::History;
use crate::words::{Language, Message};

/// How a game for one ranks and names its results.
pub trait Solo: Game {
    /// Games are only compared with others of their category.
    type Category: Ord;
    /// How many categories' names fit side by side in the smallest window.
    const TABS: usize;

    /// `None` for a game that is left out of the statistics.
    fn category(card: &Self::Scorecard) -> Option<Self::Category>;
    fn title(card: &Self::Scorecard) -> Message;
    /// Higher is better. `None` for an ending that cannot be a record.
    fn merit(card: &Self::Scorecard) -> Option<i64>;
    fn result(card: &Self::Scorecard) -> Message;
    /// A difference in merit between two games like this one.
    fn gap(card: &Self::Scorecard, merit: u64) -> Message;
    /// The ways to play that the table offers while a game of this start is on it.
    fn modes(start: &Self::Start) -> Vec<Mode<Self>>;
    /// The page for one or more `games` of a category. `best` is the record among them.
    fn page(games: &[&Summary<Self>], best: String) -> Page;
}

pub struct Mode<G: Game> {
    pub name: Message,
    pub about: Message,
    pub sketch: Option<Sketch>,
    pub start: G::Start,
}

pub fn describe<G: Solo>(card: &G::Scorecard, language: Language) -> Description {
    Description { title: G::title(card).text(language), result: G::result(card).text(language) }
}

pub fn statistics<G: Solo>(
    history: &History<G>,
    on_table: &G::Scorecard,
    language: Language,
) -> Statistics {
    let mut categories: BTreeMap<G::Category, Vec<&Summary<G>>> = BTreeMap::new();
    for game in history.results(None) {
        if let Some(category) = G::category(&game.scorecard) {
            categories.entry(category).or_default().push(game);
        }
    }
    let page = |games: &Vec<&Summary<G>>| {
        G::page(
            games,
            or_dash(best(games.iter().copied()).map(|card| G::result(card).text(language))),
        )
    };
    let usual = G::category(on_table);
    Statistics {
        pages: categories.values().map(page).collect(),
        usual_page: categories.keys().position(|category| Some(category) == usual.as_ref()),
        room: G::TABS,
    }
}

pub fn best<'a, G: Solo>(games: impl Iterator<Item = &'a Summary<G>>) -> Option<&'a G::Scorecard> {
    let own = games.filter(|game| !game.assisted).map(|game| &game.scorecard);
    own.filter(|card| G::merit(card).is_some()).max_by_key(|card| G::merit(card))
}
