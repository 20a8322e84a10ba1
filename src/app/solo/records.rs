//! Statistics and records of the games for one.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::app::shell::{Description, Page, Statistics, or_dash};
use crate::play::{Game, Summary};
use crate::store::{GameId, History, Session};
use crate::words::{Language, Message, msg};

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
    /// The page for one or more `games` of a category. `best` is the record among them.
    fn page(games: &[&Summary<Self>], best: String) -> Page;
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

fn best<'a, G: Solo>(games: impl Iterator<Item = &'a Summary<G>>) -> Option<&'a G::Scorecard> {
    let own = games.filter(|game| !game.assisted).map(|game| &game.scorecard);
    own.filter(|card| G::merit(card).is_some()).max_by_key(|card| G::merit(card))
}

/// The record that the game on the table has to beat.
pub struct Records<G: Solo> {
    to_beat: Option<G::Scorecard>,
    /// What that was found from. Looking through every game is too slow for each frame.
    source: Option<(Arc<History<G>>, GameId)>,
}

impl<G: Solo> Records<G> {
    pub fn new() -> Self {
        Self { to_beat: None, source: None }
    }

    pub fn update(&mut self, session: &Session<G>) {
        let Some(history) = session.history() else { return };
        if self
            .source
            .as_ref()
            .is_some_and(|(known, id)| Arc::ptr_eq(known, history) && id == session.id())
        {
            return;
        }
        let category = G::category(&session.game().now().scorecard(session.game().start()));
        let rivals = history
            .results(Some(session.id()))
            .filter(|game| G::category(&game.scorecard) == category);
        self.to_beat = best(rivals).filter(|_| category.is_some()).cloned();
        self.source = Some((history.clone(), session.id().clone()));
    }

    pub fn to_beat(&self) -> Option<Message> {
        self.to_beat.as_ref().map(G::result)
    }

    /// How a game that has just ended compares with the others of its category.
    pub fn remark(
        &self,
        card: &G::Scorecard,
        is_assisted: bool,
        language: Language,
    ) -> Option<Message> {
        let merit = G::category(card).and(G::merit(card))?;
        if is_assisted {
            return Some(msg!("An assisted game sets no records."));
        }
        let best = self.to_beat.as_ref()?;
        Some(match Some(merit) > G::merit(best) {
            true => msg!("A new record!"),
            false => msg!("Your best is {}.", G::result(best).text(language)),
        })
    }
}
