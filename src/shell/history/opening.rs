//! Putting a game from History, or from a file, on the table.

use brav_core::play::Game;
use brav_core::words::Result;

use super::browser::{Browser, Opened};
use super::detour::Detour;
use crate::shell::{Context, Table, TableExt, playback};

/// Shows a game that was just opened. A finished one opens as a replay, at its end.
fn show_opened_game<T: Table>(table: &mut T, context: &mut Context) {
    table.arrive(context);
    if table.top().game().is_over() {
        playback::seek(table, usize::MAX, context);
    }
}

pub fn show_opened_file<T: Table>(table: &mut T, opened: Opened, context: &mut Context) {
    if opened.is_on_table {
        show_opened_game(table, context);
    }
    opened.warning.into_iter().for_each(|warning| context.report(warning));
}

/// Opens a game from the list. One that was listed for reaching a position opens at that position.
pub fn open_row<T: Table>(
    table: &mut T,
    browser: &mut Browser<T>,
    detour: &mut Option<Detour>,
    row: usize,
    context: &mut Context,
) -> Result<()> {
    let wanted = table.top().shown().moves_made();
    if !browser.has_row(row) {
        return Ok(());
    }
    *detour = Detour::take(detour.take(), table, context, |table| {
        browser.open(row, &mut table.top_mut().session)
    })?;
    show_opened_game(table, context);
    let is_wanted = |(plies, state): (usize, T::Game)| state.moves_made(plies) == wanted;
    let plies = table.top().game().states().enumerate().position(is_wanted);
    if let Some(plies) = plies.filter(|_| browser.follows_position()) {
        playback::seek(table, plies, context);
    }
    Ok(())
}

/// Plays the replay of one of the best games on a page of the statistics.
pub fn open_best<T: Table>(
    table: &mut T,
    detour: &mut Option<Detour>,
    page: Option<usize>,
    place: usize,
    context: &mut Context,
) -> Result<()> {
    let statistics =
        table.top().session.history().map(|history| table.statistics(history, context.language));
    if let Some(id) = statistics.as_ref().and_then(|statistics| statistics.best(page, place)) {
        *detour =
            Detour::take(detour.take(), table, context, |table| table.top_mut().session.open(id))?;
        table.arrive(context);
        playback::open(table, 0, true, context);
    }
    Ok(())
}
