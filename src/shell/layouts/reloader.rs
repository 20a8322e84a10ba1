//! Keeps the window's layout the same as the one that is chosen, and as its files.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use brav_core::play::{Task, Waker};
use brav_core::settings::Settings;
use brav_core::settings::general::ChosenLayout;
use brav_core::words::Result;
use brav_store::layout::Gallery;
use slint::{ComponentHandle, LogicalPosition, Timer};

use crate::layout::{Drawing, Layout, Part, Redrawn, Wanted};
use crate::platform::{FileWatcher, Watched};
use crate::shell::{GameEntry, helpers};
use crate::ui::{self, AppWindow};

/// The layout with which the window was opened.
pub struct FirstLayout {
    pub layout: Layout,
    pub drawing: Drawing,
    pub wanted: Wanted,
    pub outcome: Result<Redrawn>,
}

/// What has come of a job.
pub enum Outcome {
    Redrawn(Result<Redrawn>),
    OtherGamesAdded(Result<()>),
    PortraitTaken,
}

pub struct LayoutReloader {
    layout: Layout,
    drawing: Rc<RefCell<Drawing>>,
    waker: Waker,
    watcher: FileWatcher,
    chosen: ChosenLayout,
    has_folder: bool,
    /// The layout that was last asked for, whether or not it could be drawn.
    tried: Wanted,
    /// The job in hand, which runs once the present event is over.
    job: Option<Receiver<Outcome>>,
    export: Option<Task<bool>>,
    /// The last layout of which a picture was taken.
    portrayed: Option<String>,
}

impl LayoutReloader {
    pub fn new(first: FirstLayout, settings: &Settings, waker: Waker) -> Self {
        let (sender, outcome) = mpsc::channel();
        sender.send(Outcome::Redrawn(first.outcome)).ok();
        let folder = first.layout.gallery.own.path();
        let mut watcher = FileWatcher::new(Watched::Folder(folder.into()), waker.clone());
        // A file may have been saved while the window was opening.
        watcher.mark_changed();
        Self {
            watcher,
            waker,
            chosen: first.layout.chosen(settings),
            has_folder: folder.is_dir(),
            layout: first.layout,
            drawing: Rc::new(first.drawing.into()),
            tried: first.wanted,
            job: Some(outcome),
            export: None,
            portrayed: None,
        }
    }

    pub fn gallery(&self) -> &Gallery {
        &self.layout.gallery
    }

    pub fn chosen(&self) -> &ChosenLayout {
        &self.chosen
    }

    pub fn has_folder(&self) -> bool {
        self.has_folder
    }

    /// The layout that the window has. `None` for the built-in one.
    pub fn drawn(&self) -> Option<ChosenLayout> {
        Some(self.drawing.try_borrow().ok()?.custom()?.chosen.clone())
    }

    /// From now on the setting decides, whatever the command line said.
    pub fn obey_setting(&mut self) {
        self.layout.forced = None;
    }

    pub fn start_export(&mut self) {
        let (folder, start) =
            (self.layout.gallery.own.clone(), self.drawing.borrow().starting_point());
        let export = move |_: &_| folder.export().and_then(|_| folder.start_from(&start));
        self.export.get_or_insert_with(|| Task::spawn(&self.waker, export));
    }

    /// Once the export has ended, whether the player's layout now has the changes of the one that was
    /// in use. An export gives a layout that crashed another chance.
    pub fn finished_export(&mut self) -> Option<Result<bool>> {
        let result = Task::finished(&mut self.export)?;
        self.layout.mark.clear();
        self.watcher.mark_changed();
        Some(result)
    }

    /// The outcome of the job in hand, once it has ended.
    pub fn finished_job(&mut self) -> Option<Outcome> {
        let outcome = self.job.as_ref()?.try_recv().ok()?;
        self.job = None;
        Some(outcome)
    }

    /// Starts the job that is due, if there is one.
    pub fn update(
        &mut self,
        now: Duration,
        settings: &Settings,
        game: &'static GameEntry,
        window: &AppWindow,
    ) {
        if self.job.is_some() || self.export.is_some() {
            return;
        }
        let chosen = self.layout.chosen(settings);
        if self.watcher.poll(now) || chosen != self.chosen {
            let folder = self.layout.gallery.own.path();
            (self.chosen, self.has_folder) = (chosen, folder.is_dir());
            self.watcher.renew(Watched::Folder(folder.into()));
            let wanted = self.layout.wanted(settings, Some(&self.tried));
            if wanted != self.tried {
                self.tried = wanted.clone();
                return self.start(window, move |drawing, layout, window| {
                    Outcome::Redrawn(drawing.redraw(layout, &wanted, game.name, window))
                });
            }
        }
        if !self.drawing.borrow().has_game(game.name) {
            self.start(window, |drawing, layout, window| {
                Outcome::OtherGamesAdded(drawing.add_other_games(layout, window))
            });
        }
    }

    /// Takes a picture of the player's own layout or a friend's, unless that has been done.
    pub fn take_portrait(
        &mut self,
        games: &'static [GameEntry],
        showing: &'static GameEntry,
        window: &AppWindow,
    ) {
        let custom = self.job.is_none().then(|| self.drawing.borrow().custom().cloned()).flatten();
        let Some(custom) = custom.filter(|custom| {
            !matches!(custom.chosen, ChosenLayout::Example(_)) && !custom.changes.is_empty()
        }) else {
            return;
        };
        if self.portrayed.replace(custom.fingerprint.clone()).as_ref() == Some(&custom.fingerprint)
        {
            return;
        }
        let game =
            games.iter().find(|game| custom.changes.touches(game.name)).unwrap_or(showing).id;
        self.start(window, move |drawing, layout, _| {
            let png = drawing.portrait(|window| {
                helpers::connect(&window.global());
                window.global::<ui::Theme>().set_motion(false);
                window.global::<ui::Games>().set_current(game);
            });
            if let Some(Err(cause)) =
                png.map(|png| layout.gallery.cache.keep_portrait(&custom.fingerprint, &png))
            {
                log::warn!("the layout's picture cannot be kept: {cause}");
            }
            Outcome::PortraitTaken
        });
    }

    /// A layout cannot be replaced from within one of its own callbacks, so the job waits for a timer.
    fn start(
        &mut self,
        window: &AppWindow,
        job: impl FnOnce(&mut Drawing, &Layout, &AppWindow) -> Outcome + 'static,
    ) {
        let (sender, outcome) = mpsc::channel();
        self.job = Some(outcome);
        let (drawing, layout, window, waker) =
            (self.drawing.clone(), self.layout.clone(), window.as_weak(), self.waker.clone());
        Timer::single_shot(Duration::ZERO, move || {
            if let Some(window) = window.upgrade() {
                sender.send(job(&mut drawing.borrow_mut(), &layout, &window)).ok();
                waker.wake();
            }
        });
    }

    pub fn next_update(&self) -> Option<Duration> {
        self.watcher.due().filter(|_| self.job.is_none() && self.export.is_none())
    }

    /// Whether the player's `.slint` files have changed since they last worked.
    pub fn can_undo_edit(&self) -> bool {
        let Wanted::Custom(tried) = &self.tried else { return false };
        self.layout.gallery.last_working().is_some_and(|good| good != tried.changes.sources)
    }

    /// Puts those files back, and gives the names of the copies that keep what was undone.
    pub fn undo_edit(&self) -> Result<Vec<String>> {
        let gallery = &self.layout.gallery;
        gallery.last_working().map_or(Ok(Vec::new()), |good| gallery.own.go_back_to(&good))
    }

    pub fn part_at(&self, window: &AppWindow, point: LogicalPosition) -> Part {
        self.drawing.borrow().part_at(window, point)
    }
}
