//! Statistics and records of the games for one.

use std::collections::BTreeSet;
use std::fmt::Debug;

use super::statistics::{Page, or_dash};
use super::table::StartOf;
use super::{App, Table, action, ui};
use crate::play::{Game, Summary};
use crate::words::{Message, msg};

pub trait Solo: Table {
    /// Games are only compared with others of their kind.
    type Kind: Debug + Ord;
    /// How many kinds' names fit side by side in the smallest window.
    const TABS: usize;

    /// `None` for a game that is left out of the statistics.
    fn kind_of(start: &StartOf<Self>) -> Option<Self::Kind>;
    fn name_of(kind: &Self::Kind) -> Message;
    /// Higher is better. `None` for an ending that cannot be a record.
    fn merit(game: &Self::Game) -> Option<i64>;
    fn result_of(game: &Self::Game) -> String;
    /// `best` is the record among `games`, as it is to be shown.
    fn page_of(kind: &Self::Kind, games: &[&Summary<Self::Game>], best: String) -> Page;
}

pub fn connect<T: Solo>(app: &App<T>) {
    app.ui::<ui::Statistics>().on_choose_mode(action!(app, |app, key| present(app, &key)));
}

pub fn prepare_statistics<T: Solo>(app: &App<T>) {
    let kind = T::kind_of(app.session.record().start());
    present(app, &kind.map(|kind| format!("{kind:?}")).unwrap_or_default());
}

fn present<T: Solo>(app: &App<T>, key: &str) {
    let shelf = app.session.shelf();
    let kinds: BTreeSet<T::Kind> =
        shelf.finished().filter_map(|game| T::kind_of(&game.start)).collect();
    app.present_statistics(&kinds, T::TABS, key, T::name_of, &shelf.unreadable, |kind| {
        let games = of_kind::<T>(shelf.finished(), kind);
        T::page_of(kind, &games, or_dash(best::<T>(&games).map(T::result_of)))
    });
}

/// How the game on the table compares with the others of its kind, once it is over.
pub fn remark_on_result<T: Solo>(app: &App<T>) -> Option<Message> {
    let this = Some(app.session.record()).filter(|record| record.end().is_over())?;
    let merit = T::kind_of(this.start()).and(T::merit(this.end()))?;
    if this.assisted {
        return Some(msg!("An assisted game sets no records."));
    }
    let best = &best_of_the_others(app)?;
    Some(match Some(merit) > T::merit(best) {
        true => msg!("A new record!"),
        false => msg!("Your best is {}.", T::result_of(best)),
    })
}

pub fn result_to_beat<T: Solo>(app: &App<T>) -> Option<String> {
    best_of_the_others(app).as_ref().map(T::result_of)
}

fn best_of_the_others<T: Solo>(app: &App<T>) -> Option<T::Game> {
    let kind = T::kind_of(app.session.record().start())?;
    let mut shelf = app.session.shelf();
    shelf.games.remove(app.session.id());
    best::<T>(&of_kind::<T>(shelf.finished(), &kind)).cloned()
}

fn of_kind<'a, T: Solo>(
    games: impl Iterator<Item = &'a Summary<T::Game>>,
    kind: &T::Kind,
) -> Vec<&'a Summary<T::Game>> {
    games.filter(|game| T::kind_of(&game.start).as_ref() == Some(kind)).collect()
}

fn best<'a, T: Solo>(games: &[&'a Summary<T::Game>]) -> Option<&'a T::Game> {
    let own = games.iter().filter(|game| !game.assisted).map(|game| &game.state);
    own.filter(|state| T::merit(state).is_some()).max_by_key(|state| T::merit(state))
}
