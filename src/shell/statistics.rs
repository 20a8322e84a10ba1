//! The Statistics screen. Each game says what its pages hold.

use brav_core::words::Message;
use slint::SharedString;

use super::{Rows, View, model};
use crate::ui::{self, Tone};

pub struct Statistics {
    pub pages: Vec<Page>,
    /// The page for games like the one on the table.
    pub usual_page: Option<usize>,
    /// How many of the pages' names fit side by side in the smallest window.
    pub room: usize,
}

/// The results of one kind of game.
pub struct Page {
    pub name: Message,
    pub figures: Vec<Figure>,
    pub caption: Message,
    pub chart: Chart,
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

pub fn or_dash(figure: Option<impl ToString>) -> String {
    figure.map_or_else(|| "–".to_owned(), |figure| figure.to_string())
}

/// `statistics` is `None` while the saved games are being read.
pub fn draw(
    statistics: Option<Statistics>,
    chosen: Option<usize>,
    tabs: &Rows<SharedString>,
    view: &View,
) {
    let adapter: ui::Statistics = view.adapter();
    adapter.set_is_loading(statistics.is_none());
    let Some(Statistics { pages, usual_page, room }) =
        statistics.filter(|all| !all.pages.is_empty())
    else {
        return adapter.set_tabs(tabs.showing([]));
    };
    let chosen = chosen.or(usual_page).unwrap_or_default().min(pages.len() - 1);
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
    draw_page(&pages[chosen], view);
}

fn draw_page(page: &Page, view: &View) {
    let adapter: ui::Statistics = view.adapter();
    let figure = |Figure(name, value, tone): &Figure| ui::Figure {
        name: view.say(name),
        value: view.figure(value),
        tone: *tone,
    };
    adapter.set_figures(model(page.figures.iter().map(figure)));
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
