//! The Statistics screen. Each game says what its pages hold.

use std::collections::BTreeSet;
use std::fmt::Debug;

use super::files::unreadable_summary;
use super::{App, Table, model, ui};
use crate::words::Message;

/// The results of one kind of game.
pub struct Page {
    /// Each with its name and value.
    pub figures: Vec<(Message, String, ui::Tone)>,
    pub caption: Message,
    pub chart: Chart,
}

pub enum Chart {
    Bars(Vec<ui::Bar>),
    Line(Vec<i32>),
}

/// As many as the smallest window charts clearly.
pub fn latest<Item>(games: &[Item]) -> &[Item] {
    &games[games.len().saturating_sub(40)..]
}

impl<T: Table> App<T> {
    /// Shows the page of the tab whose `Debug` form is `key`, or else of the first. There is `room`
    /// for only so many tabs, which are the ones round it.
    pub(super) fn present_statistics<Tab: Debug>(
        &self,
        tabs: &BTreeSet<Tab>,
        room: usize,
        key: &str,
        name_of: impl Fn(&Tab) -> Message,
        unreadable: &[Message],
        page_of: impl FnOnce(&Tab) -> Page,
    ) {
        let view: ui::Statistics = self.ui();
        let key_of = |tab: &Tab| format!("{tab:?}");
        view.set_problem(
            unreadable_summary(unreadable).map(|problem| self.say(&problem)).unwrap_or_default(),
        );
        let chosen = tabs.iter().position(|tab| key_of(tab) == key).unwrap_or_default();
        let first = chosen.saturating_sub(room / 2).min(tabs.len().saturating_sub(room));
        let choice = |(index, tab): (usize, &Tab)| {
            let before = if index == first && first > 0 { "‹ " } else { "" };
            let after =
                if index + 1 == first + room && index + 1 < tabs.len() { " ›" } else { "" };
            let text = format!("{before}{}{after}", self.say(&name_of(tab))).into();
            ui::Alternative { value: key_of(tab).into(), text }
        };
        view.set_modes(model(tabs.iter().enumerate().skip(first).take(room).map(choice)));
        let Some(tab) = tabs.iter().nth(chosen) else { return };

        let Page { figures, caption, chart } = page_of(tab);
        let figure = |(name, value, tone): (Message, String, ui::Tone)| ui::Figure {
            name: self.say(&name),
            value: value.into(),
            tone,
        };
        view.set_mode(key_of(tab).into());
        view.set_figures(model(figures.into_iter().map(figure)));
        view.set_caption(self.say(&caption));
        let (bars, line) = match &chart {
            Chart::Bars(bars) => (bars.as_slice(), &[][..]),
            Chart::Line(values) => (&[][..], latest(values)),
        };
        let values = || bars.iter().map(|bar| bar.value).chain(line.iter().copied());
        view.set_lowest(values().min().unwrap_or_default());
        view.set_highest(values().max().unwrap_or_default());
        view.set_assisted(bars.iter().filter(|bar| bar.hollow).count() as i32);
        view.set_bars(model(bars.to_vec()));
        view.set_line(model(
            line.iter().map(|value| ui::Dot { value: *value as f32, marked: false }),
        ));
    }
}

pub fn or_dash(figure: Option<String>) -> String {
    figure.unwrap_or_else(|| "–".to_owned())
}
