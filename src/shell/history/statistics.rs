//! The Statistics screen. Each game says what its pages hold.

use std::cmp::Reverse;

use brav_core::words::{Message, joined};
use brav_store::SaveId;
use slint::SharedString;

use super::when::when;
use crate::shell::{Rows, View, model};
use crate::ui::{self, Tone};

pub struct Statistics {
    pub pages: Vec<Page>,
    /// The page for games like the one on the table.
    pub usual_page: Option<usize>,
    /// How many of the pages' names fit side by side in the smallest window.
    pub room: usize,
}

impl Statistics {
    fn index(&self, chosen: Option<usize>) -> Option<usize> {
        Some(chosen.or(self.usual_page).unwrap_or_default().min(self.pages.len().checked_sub(1)?))
    }

    /// The game at a place among the best of the page that shows.
    pub fn best(&self, chosen: Option<usize>, place: usize) -> Option<&SaveId> {
        Some(&self.pages[self.index(chosen)?].best.get(place)?.0)
    }
}

/// The results of one kind of game.
pub struct Page {
    pub name: Message,
    pub figures: Vec<Figure>,
    pub caption: Message,
    pub chart: Chart,
    /// The best games, each with its result.
    pub best: Vec<(SaveId, Message)>,
}

pub struct Figure(Message, String, Tone);

impl Figure {
    pub fn new(name: Message, value: impl ToString, tone: Tone) -> Self {
        Self(name, value.to_string(), tone)
    }
}

pub enum Chart {
    Bars(Vec<ui::Bar>),
    Line(Vec<i32>),
}

/// The latest games, as many as a chart in the smallest window shows clearly.
pub fn latest<Item>(games: &[Item]) -> &[Item] {
    &games[games.len().saturating_sub(40)..]
}

/// The ten of the `games` with the highest merit. Of two equal ones, the earlier comes first.
pub fn ten_best<'a, Game>(
    games: impl Iterator<Item = (&'a SaveId, i64, Game)>,
    result: impl Fn(Game) -> Message,
) -> Vec<(SaveId, Message)> {
    let mut games: Vec<_> = games.collect();
    games.sort_by_key(|(_, merit, _)| Reverse(*merit));
    games.into_iter().take(10).map(|(id, _, game)| (id.clone(), result(game))).collect()
}

pub fn or_dash(figure: Option<impl ToString>) -> String {
    figure.map_or_else(|| "–".to_owned(), |figure| figure.to_string())
}

/// The lists that can be clicked.
#[derive(Default)]
pub struct StatisticsRows {
    tabs: Rows<SharedString>,
    best: Rows<ui::BestGame>,
}

/// `statistics` is `None` while the saved games are being read.
pub fn draw(
    statistics: Option<Statistics>,
    chosen: Option<usize>,
    rows: &StatisticsRows,
    view: &View,
) {
    let tabs = &rows.tabs;
    let adapter: ui::Statistics = view.adapter();
    adapter.set_is_loading(statistics.is_none());
    let shown = statistics.and_then(|statistics| statistics.index(chosen).zip(Some(statistics)));
    let Some((chosen, Statistics { pages, room, .. })) = shown else {
        return adapter.set_tabs(tabs.showing([]));
    };
    // Only the tabs round the chosen one are shown, with an arrow where there are more.
    let first = chosen.saturating_sub(room / 2).min(pages.len().saturating_sub(room));
    let tab = |(index, page): (usize, &Page)| {
        let before = if index == first && first > 0 { "‹ " } else { "" };
        let after = if index + 1 == first + room && index + 1 < pages.len() { " ›" } else { "" };
        format!("{before}{}{after}", view.say(&page.name)).into()
    };
    adapter.set_tabs(tabs.showing(pages.iter().enumerate().skip(first).take(room).map(tab)));
    adapter.set_first_tab(first as i32);
    adapter.set_current((chosen - first) as i32);
    let best = |(id, result): &(SaveId, Message)| ui::BestGame {
        result: view.say(result),
        when: when(id, view.language).into(),
    };
    adapter.set_best(rows.best.showing(pages[chosen].best.iter().map(best)));
    draw_page(&pages[chosen], view);
}

fn draw_page(page: &Page, view: &View) {
    let adapter: ui::Statistics = view.adapter();
    let figure = |Figure(name, value, tone): &Figure| ui::Figure {
        name: view.say(name),
        value: view.figure(value),
        tone: *tone,
    };
    let figures: Vec<_> = page.figures.iter().map(figure).collect();
    let spoken = figures.iter().map(|figure| format!("{}: {}", figure.name, figure.value));
    adapter.set_spoken(joined(spoken, ". ").into());
    adapter.set_figures(model(figures));
    adapter.set_caption(view.say(&page.caption));
    let (bars, line) = match &page.chart {
        Chart::Bars(bars) => (bars.as_slice(), &[][..]),
        Chart::Line(values) => (&[][..], latest(values)),
    };
    let values = || bars.iter().map(|bar| bar.value).chain(line.iter().copied());
    adapter.set_lowest(values().min().unwrap_or_default());
    adapter.set_highest(values().max().unwrap_or_default());
    adapter.set_assisted(bars.iter().filter(|bar| bar.hollow).count() as i32);
    adapter.set_bars(model(bars.to_vec()));
    adapter.set_line(model(line.to_vec()));
}
