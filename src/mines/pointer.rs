//! The pointer in a replay.

use std::time::Duration;

use brav_games::mines::Mines;

use crate::shell::{Replay, Rows, View};
use crate::ui;

/// The pointer's way between two moves is drawn with a dot for each of these times.
const MILLISECONDS_A_DOT: u32 = 20;
const MOST_DOTS: u32 = 48;

#[derive(Default)]
pub struct PointerView(Rows<ui::Footprint>);

impl PointerView {
    /// A replay that runs shows the way to the next move, which takes `step`. One that stands
    /// still shows the way to the last.
    pub fn draw(&self, replay: Option<&Replay<Mines>>, step: Option<Duration>, view: &View) {
        let way = replay.and_then(|replay| {
            let (record, line) = (&replay.record, replay.record.line());
            let goal = (record.played().len() + usize::from(replay.is_running())).checked_sub(1)?;
            let (from, to) = (line[goal.saturating_sub(1)], *line.get(goal)?);
            let dots =
                ((to.milliseconds - from.milliseconds) / MILLISECONDS_A_DOT).clamp(4, MOST_DOTS);
            Some(record.notes.between(from, to, dots as usize))
        });
        let adapter: ui::Mines = view.adapter();
        let dots = way.into_iter().flatten().map(|[column, row]| ui::Footprint { column, row });
        adapter.set_way(self.0.showing(dots));
        let running = replay.filter(|replay| replay.is_running()).zip(step);
        adapter.set_way_time(
            running.map_or(0, |(replay, step)| step.div_f32(replay.speed).as_millis() as i64),
        );
    }
}
