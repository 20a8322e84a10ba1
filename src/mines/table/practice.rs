//! Drills and the race, which take the place of the game.

use super::MinesTable;
use crate::mines::drill::DrillRun;
use crate::mines::mode::MinesMode;
use crate::mines::race::Race;
use crate::platform::Sound;
use crate::shell::{Change, Context};
use crate::ui::{DrillStage, Screen};

impl MinesTable {
    /// Begins the drill with this place on the page. The race follows the last of them.
    pub(super) fn pick_drill(&mut self, index: usize, context: &mut Context) {
        match DrillRun::new(index) {
            None => self.begin_race(context),
            drill => self.begin_drill(drill, context),
        }
    }

    pub(super) fn drill_on(&mut self, context: &mut Context) {
        match &mut self.top.mode {
            MinesMode::Drill(drill) => {
                let next = drill.next();
                self.begin_drill(next, context)
            }
            MinesMode::Race(race) if race.rush.is_over() => self.begin_race(context),
            MinesMode::Race(race) => race.go_on(context.now),
            _ => {}
        }
    }

    fn begin_race(&mut self, context: &mut Context) {
        let best = self.progress.get().best_rush.unwrap_or(0);
        self.top.mode = MinesMode::Race(Race::new(best, context).into());
        self.changed(Change::Jump, context);
        context.show(Screen::Table);
    }

    pub(super) fn run_race(&mut self, context: &mut Context) {
        let MinesMode::Race(race) = &mut self.top.mode else { return };
        let has_changed = race.next(context).map(|next| **race = next).is_some();
        let was_asking = race.rush.is_asking();
        race.rush.update(context);
        let is_unanswered = was_asking && race.rush.is_over();
        if has_changed {
            self.changed(Change::Jump, context);
        } else if is_unanswered {
            self.ask_for_hint(context);
        }
    }

    /// Puts a drill in the place of the game. After the last drill, the player chooses among them all.
    pub(super) fn begin_drill(&mut self, drill: Option<DrillRun>, context: &mut Context) {
        let Some(drill) = drill else { return context.show(Screen::Learn) };
        self.top.mode = MinesMode::Drill(drill.into());
        self.changed(Change::Jump, context);
        context.show(Screen::Table);
    }

    pub(super) fn note_finished_drill(&mut self, context: &mut Context) {
        if let Some(run) = self.top.mode.drill().filter(|run| run.stage() == DrillStage::Finished) {
            let id = run.drill.info.key;
            self.progress.change(move |progress| {
                progress.lessons.insert(id.into());
            });
            context.sound(Sound::Win);
        }
    }
}
