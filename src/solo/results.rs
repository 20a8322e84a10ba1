//! What a game for one says of its results, and the statistics that follow from that.

use std::collections::BTreeMap;

use brav_core::play::{Game, Summary};
use brav_core::words::{Language, Message, isolated, msg};
use brav_store::SaveId;

use crate::shell::{Chart, Description, Figure, Page, Statistics, latest, or_dash, ten_best};
use crate::ui::{self, Tone, Verdict};

/// How a game for one ranks and names its results.
pub trait Solo: Game {
    /// Games are only compared with others of their category.
    type Category: Ord;
    /// How many categories' names fit side by side in the smallest window.
    const TABS: usize;

    /// The category of a game, or `None` if it is left out of the statistics.
    fn category(card: &Self::Scorecard) -> Option<Self::Category>;
    fn title(card: &Self::Scorecard) -> Message;
    /// A number that ranks a result, where higher is better. `None` for an ending that cannot be a record.
    fn merit(card: &Self::Scorecard) -> Option<i64>;
    fn result(card: &Self::Scorecard) -> Message;
    /// Whether the player won, lost or drew. A game for points has no verdict.
    fn verdict(card: &Self::Scorecard) -> Option<Verdict>;

    /// The page for one or more `games` of a category. `best` is the record among them.
    fn page(games: &[&Summary<Self>], best: String) -> Page;

    /// What New game calls the mode, if the title does not say.
    fn mode_name(_card: &Self::Scorecard) -> Option<Message> {
        None
    }

    /// False for a game that is only done or not done, and so has no records and no statistics.
    fn is_ranked(_card: &Self::Scorecard) -> bool {
        true
    }
}

/// The player's best game in each category.
pub struct Bests<'a, G: Solo> {
    cards: BTreeMap<G::Category, &'a G::Scorecard>,
    chosen: Option<G::Category>,
}

fn category_of<G: Solo>(start: &G::Start) -> Option<G::Category> {
    G::category(&G::begin(start).scorecard(start))
}

impl<'a, G: Solo> Bests<'a, G> {
    pub fn new(games: impl Iterator<Item = &'a Summary<G>>, chosen: &G::Start) -> Self {
        let cards = by_category(games, |game| game).into_iter();
        let cards =
            cards.filter_map(|(category, games)| Some((category, best(games.into_iter())?)));
        Self { cards: cards.collect(), chosen: category_of::<G>(chosen) }
    }

    pub fn of(&self, start: &G::Start) -> Option<&'a G::Scorecard> {
        self.cards.get(&category_of::<G>(start)?).copied()
    }

    pub fn is_chosen(&self, start: &G::Start) -> bool {
        category_of::<G>(start) == self.chosen
    }
}

fn by_category<G: Solo, Item>(
    items: impl Iterator<Item = Item>,
    game: impl Fn(&Item) -> &Summary<G>,
) -> BTreeMap<G::Category, Vec<Item>> {
    let mut categories: BTreeMap<G::Category, Vec<Item>> = BTreeMap::new();
    for item in items {
        if let Some(category) = G::category(&game(&item).scorecard) {
            categories.entry(category).or_default().push(item);
        }
    }
    categories
}

/// The number that ranks a game, if it can be a record.
fn merit_of<G: Solo>(game: &Summary<G>) -> Option<i64> {
    let card = &game.scorecard;
    G::category(card)
        .and(G::merit(card))
        .filter(|_| game.is_result() && !game.assisted && G::is_ranked(card))
}

pub fn describe<G: Solo>(game: &Summary<G>, language: Language) -> Description {
    let (card, title) = (&game.scorecard, G::title(&game.scorecard).text(language));
    Description {
        note: match &game.name {
            Some(player) => msg!("Played by {}", isolated(player)).text(language),
            None if game.imported => msg!("From a file").text(language),
            None => String::new(),
        },
        mode: G::mode_name(card).map(|name| name.text(language)).unwrap_or_default(),
        result: G::result(card).text(language),
        verdict: G::category(card).and(G::verdict(card)).filter(|_| game.is_over && !game.imported),
        merit: merit_of(game).map(|merit| (title.clone(), merit)),
        title,
    }
}

pub fn statistics<'a, G: Solo>(
    results: impl Iterator<Item = (&'a SaveId, &'a Summary<G>)>,
    on_table: &G::Scorecard,
    language: Language,
) -> Statistics {
    let categories =
        by_category(results.filter(|(_, game)| G::is_ranked(&game.scorecard)), |(_, game)| game);
    let page = |named: &Vec<(&SaveId, &Summary<G>)>| {
        let ranked =
            named.iter().filter_map(|(id, game)| Some((*id, merit_of(game)?, &game.scorecard)));
        let best = ten_best(ranked, G::result);
        let games: Vec<&Summary<G>> = named.iter().map(|(_, game)| *game).collect();
        let page = G::page(&games, or_dash(best.first().map(|(_, result)| result.text(language))));
        Page { best, ..page }
    };
    let usual = G::category(on_table);
    Statistics {
        pages: categories.values().map(page).collect(),
        usual_page: categories.keys().position(|category| Some(category) == usual.as_ref()),
        room: G::TABS,
    }
}

/// The statistics page for games that are won against the clock or a rival. `seconds` gives the
/// time of a win.
pub fn page_of_wins<G: Solo>(
    games: &[&Summary<G>],
    best: String,
    seconds: fn(&G::Scorecard) -> u32,
) -> Page {
    let wins: Vec<&Summary<G>> =
        games.iter().copied().filter(|game| G::merit(&game.scorecard).is_some()).collect();
    let bar = |game: &&Summary<G>| ui::Bar {
        value: seconds(&game.scorecard) as i32,
        hollow: game.assisted,
    };
    Page {
        name: G::title(&games[0].scorecard),
        figures: vec![
            Figure::new(msg!("Games"), games.len(), Tone::Plain),
            Figure::new(msg!("Won"), wins.len(), Tone::Good),
            Figure::new(msg!("Best time"), best, Tone::Accent),
        ],
        caption: msg!("The seconds that the latest wins took"),
        chart: Chart::Bars(latest(&wins).iter().map(bar).collect()),
        best: Vec::new(),
    }
}

/// The statistics page for games that are played for points, where a game's merit is its score.
pub fn page_of_scores<G: Solo>(games: &[&Summary<G>], best: String) -> Page {
    let bar = |game: &&Summary<G>| ui::Bar {
        value: G::merit(&game.scorecard).map_or(0, |score| score.try_into().unwrap_or(i32::MAX)),
        hollow: game.assisted,
    };
    Page {
        name: G::title(&games[0].scorecard),
        figures: vec![
            Figure::new(msg!("Games"), games.len(), Tone::Plain),
            Figure::new(msg!("Best score"), best, Tone::Accent),
        ],
        caption: msg!("The scores of the latest games"),
        chart: Chart::Bars(latest(games).iter().map(bar).collect()),
        best: Vec::new(),
    }
}

fn best<'a, G: Solo>(games: impl Iterator<Item = &'a Summary<G>>) -> Option<&'a G::Scorecard> {
    let own = games.filter(|game| !game.assisted).map(|game| &game.scorecard);
    own.filter(|card| G::merit(card).is_some()).max_by_key(|card| G::merit(card))
}
