//! Opening, running and closing the replay of any table.

use std::time::Duration;

use brav_core::words::msg;

use super::{Change, Context, Replay, Table, TableEvent, TableMode, View};
use crate::ui;

/// A replay makes up for slow frames, but not for a longer stall, which would hide many moves.
const LONGEST_CATCH_UP: Duration = Duration::from_millis(500);

/// Opens a replay of the player's own game after `moves` moves, whatever mode the table was in.
pub fn open<T: Table>(table: &mut T, moves: usize, runs: bool, context: &mut Context) {
    if table.top().can_replay() {
        close(table, context);
        show(table, moves, runs.then_some(context.now), Change::Jump, context);
    } else {
        context.announce(msg!("There is no game to replay yet."));
    }
}

pub fn seek<T: Table>(table: &mut T, moves: usize, context: &mut Context) {
    show(table, moves, None, Change::Jump, context);
}

/// Pauses the replay or runs it on. From its end, a replay runs again from the start.
pub fn toggle<T: Table>(table: &mut T, context: &mut Context) {
    let (top, shown) = (table.top(), table.top().shown());
    let is_running = top.mode.replay().is_some_and(Replay::is_running);
    let moves = if shown.undone().is_empty() { 0 } else { shown.played().len() };
    show(table, moves, (!is_running).then_some(context.now), Change::Jump, context);
}

/// Brings the game back, from a replay or from any other mode.
pub fn close<T: Table>(table: &mut T, context: &mut Context) {
    if !table.top().is_playing() {
        table.top_mut().return_to_game();
        table.handle(TableEvent::Changed(Change::Jump), context);
    }
}

/// Makes the next move of a running replay, if it is due.
pub fn update<T: Table>(table: &mut T, speed: f32, context: &mut Context) {
    let Some(replay) = table.top_mut().mode.replay_mut() else { return };
    replay.speed = speed;
    if context.screen.is_none() {
        replay.pause();
    }

    while let Some(due) = next_move(table, context).filter(|due| *due <= context.now) {
        // Time the next move from when this one was due, or each would begin with a jerk.
        let since = due.max(context.now.saturating_sub(LONGEST_CATCH_UP));
        let moves = table.top().shown().played().len() + 1;
        show(table, moves, Some(since), Change::Move, context);
    }
    context.wake_at(next_move(table, context));
}

pub fn draw<T: Table>(table: &T, speed: f32, view: &View) {
    let (top, adapter) = (table.top(), view.adapter::<ui::Replay>());
    adapter.set_active(!top.is_playing());
    adapter.set_speed(speed);
    adapter.set_running(top.mode.replay().is_some_and(Replay::is_running));
    adapter.set_move(top.shown().played().len() as i32);
    adapter.set_moves(top.game().line().len() as i32);
}

fn next_move<T: Table>(table: &T, context: &Context) -> Option<Duration> {
    let replay = table.top().mode.replay()?;
    replay.deadline(table.steps().replay.unwrap_or(context.timings.replay_step))
}

fn show<T: Table>(
    table: &mut T,
    moves: usize,
    running_since: Option<Duration>,
    change: Change,
    context: &mut Context,
) {
    if table.top().is_playing() {
        table.handle(TableEvent::Suspended, context);
        table.top_mut().mode = Replay::paused(table.top().game().clone()).into();
    }
    if let Some(replay) = table.top_mut().mode.replay_mut() {
        replay.seek(moves, running_since);
        table.handle(TableEvent::Changed(change), context);
    }
}
