//! The part of the new-game dialog that every game has.

use brav_core::play::{Dealt, Game, Record, Start, calendar};
use brav_core::words::{Result, written_date};

use super::View;
use crate::ui::{self, DealSource};

/// The start that the dialog asks for. `chosen` makes one of a deal and the dialog's other choices.
pub fn dealt_start<S: Start>(
    deal: &ui::Deal,
    chosen: impl FnOnce(Dealt) -> Result<S>,
) -> Result<S> {
    match deal.source {
        DealSource::Random => chosen(Dealt::random()),
        DealSource::Daily => chosen(Dealt::of_day(calendar::today())),
        DealSource::Code => S::from_typed_code(&deal.code, chosen),
    }
}

pub fn draw<G: Game>(game: &Record<G>, view: &View) {
    let dialog: ui::NewGame = view.adapter();
    dialog.set_today(view.say(&written_date(calendar::today())));
    dialog.set_leaves_a_game(!game.line().is_empty() && !game.has_ended());
}
