//! Keeps the window's layout the same as the player's folder and setting.

use std::path::Path;
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use brav_core::play::{Task, Waker};
use brav_core::settings::Settings;
use brav_core::words::{Result, msg};
use slint::{ComponentHandle, Timer};

use super::View;
use super::context::Timings;
use super::notices::{Notices, Topic};
use crate::layout::{self, Layout, Redrawn, Wanted};
use crate::platform::{FileWatcher, Watched};
use crate::ui::{self, AppWindow};

/// The layout with which the window was opened.
pub struct FirstLayout {
    pub layout: Layout,
    pub wanted: Wanted,
    pub outcome: Result<Redrawn>,
}

pub struct LayoutReloader {
    layout: Layout,
    waker: Waker,
    watcher: FileWatcher,
    is_on: bool,
    has_folder: bool,
    /// The layout that was last asked for, whether or not it could be drawn.
    tried: Wanted,
    outcome: Receiver<Result<Redrawn>>,
    export: Option<Task<()>>,
    wants_restart: bool,
}

impl LayoutReloader {
    pub fn new(first: FirstLayout, settings: &Settings, waker: Waker) -> Self {
        let (sender, outcome) = mpsc::channel();
        sender.send(first.outcome).ok();
        let folder = Watched::Folder(first.layout.folder.path().into());
        let mut watcher = FileWatcher::new(folder, waker.clone());
        // A file may have been saved while the window was opening.
        watcher.mark_changed();
        Self {
            watcher,
            waker,
            is_on: first.layout.is_on(settings),
            has_folder: first.layout.folder.path().is_dir(),
            layout: first.layout,
            tried: first.wanted,
            outcome,
            export: None,
            wants_restart: false,
        }
    }

    pub fn folder(&self) -> &Path {
        self.layout.folder.path()
    }

    /// From now on the setting decides, whatever the command line said.
    pub fn obey_setting(&mut self) {
        self.layout.is_forced_on = None;
    }

    pub fn start_export(&mut self) {
        let folder = self.layout.folder.clone();
        let export = move |_: &_| folder.export().map(drop);
        self.export.get_or_insert_with(|| Task::spawn(&self.waker, export));
    }

    /// The export's result, once it has ended. An export gives a layout that crashed another chance.
    pub fn finished_export(&mut self) -> Option<Result<()>> {
        let result = Task::finished(&mut self.export)?;
        self.layout.mark.clear();
        self.watcher.mark_changed();
        Some(result)
    }

    /// Reloads the layout if another one is now wanted, and reports the outcome of the last reload.
    pub fn update(
        &mut self,
        now: Duration,
        settings: &Settings,
        window: &AppWindow,
        notices: &mut Notices,
    ) {
        if let Ok(outcome) = self.outcome.try_recv() {
            self.wants_restart = outcome == Ok(Redrawn::NeedsRestart);
            tell_of_outcome(outcome, now + Timings::of(&window.global()).news, notices);
        }
        let is_due = self.watcher.poll(now);
        let is_on = self.layout.is_on(settings);
        if self.export.is_none() && (is_due || is_on != self.is_on) {
            (self.is_on, self.has_folder) = (is_on, self.folder().is_dir());
            self.watcher.renew(Watched::Folder(self.folder().into()));
            let wanted = self.layout.wanted(settings, Some(&self.tried));
            if wanted != self.tried {
                self.redraw(wanted, window);
            }
        }
    }

    pub fn wants_restart(&self) -> bool {
        self.wants_restart
    }

    pub fn tell_of_folder(&self, notices: &mut Notices) {
        let tip =
            msg!("Your layout is in {}, where README.html is its guide.", self.folder().display());
        notices.report(Topic::Tip, tip);
    }

    fn redraw(&mut self, wanted: Wanted, window: &AppWindow) {
        let (sender, outcome) = mpsc::channel();
        (self.tried, self.outcome) = (wanted.clone(), outcome);
        let (layout, window, waker) = (self.layout.clone(), window.as_weak(), self.waker.clone());
        // A layout cannot be replaced from within one of its own callbacks.
        Timer::single_shot(Duration::ZERO, move || {
            if let Some(window) = window.upgrade() {
                sender.send(layout::redraw(&layout, &wanted, &window)).ok();
                waker.wake();
            }
        });
    }

    pub fn next_update(&self) -> Option<Duration> {
        self.watcher.due()
    }

    pub fn draw(&self, view: &View) {
        let adapter: ui::Settings = view.adapter();
        let folder = self.has_folder.then(|| self.folder().display().to_string());
        adapter.set_layout_folder(folder.unwrap_or_default().into());
        adapter.set_uses_own_layout(self.is_on);
    }
}

fn tell_of_outcome(outcome: Result<Redrawn>, news_ends: Duration, notices: &mut Notices) {
    notices.clear(Topic::Layout);
    match outcome {
        Ok(Redrawn::Custom) => notices.announce(msg!("Your layout is loaded"), news_ends),
        Ok(Redrawn::BuiltIn | Redrawn::NeedsRestart) => {}
        Err(problem) => {
            notices.withdraw_news();
            notices.report(Topic::Layout, problem);
        }
    }
}
