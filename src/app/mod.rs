//! The window. Each module connects one screen: Slint callbacks in, view models out.

mod domino;
mod files;
mod launch;
mod platform;
mod preferences;
mod replay;
mod rows;
mod shell;
mod statistics;
#[cfg(test)]
mod tests;

mod ui {
    slint::include_modules!();
}

use std::cell::RefCell;
use std::rc::{Rc, Weak};

pub use launch::run_window;
use rows::{Rows, model};
use slint::{ComponentHandle, Global, PlatformError, SharedString};

use crate::games::domino::Domino;
use crate::store::{Folders, Session};
use crate::words::{Language, Message};

/// Everything that the window shows. Callbacks change it through [`Handle::update`].
struct App {
    window: ui::AppWindow,
    handle: Handle,
    folders: Folders,
    preferences: preferences::Preferences,
    notices: shell::Notices,
    session: Session<Domino>,
    table: domino::Table,
    replay: Option<replay::Replay>,
    files: files::Files,
}

#[derive(Clone)]
struct Handle(Weak<RefCell<App>>);

impl Handle {
    /// Makes a change, then brings the window up to date with it.
    fn update(&self, change: impl FnOnce(&mut App)) {
        if let Some(app) = self.0.upgrade() {
            let mut app = app.borrow_mut();
            change(&mut app);
            app.present();
        }
    }
}

/// Makes a Slint callback out of a closure whose first argument is the [`App`].
macro_rules! action {
    ($owner:expr, |$app:ident $(, $argument:ident)*| $body:expr) => {{
        let handle = $owner.handle.clone();
        move |$($argument),*| handle.update(|$app| $body)
    }};
}
use action;

impl App {
    fn open(
        folders: Folders,
        system_language: Language,
    ) -> Result<Rc<RefCell<Self>>, PlatformError> {
        let window = ui::AppWindow::new()?;
        let mut notices = shell::Notices::default();
        let preferences = preferences::Preferences::load(&folders, system_language, &mut notices);
        let session =
            Session::resume(&folders.data, || domino::first_setup(preferences.settings()));
        let app = Rc::new_cyclic(|weak| {
            RefCell::new(Self {
                window,
                handle: Handle(weak.clone()),
                folders,
                preferences,
                notices,
                session,
                table: domino::Table::default(),
                replay: None,
                files: files::Files::default(),
            })
        });
        Handle(Rc::downgrade(&app)).update(|app| {
            shell::connect(app);
            preferences::connect(app);
            files::connect(app);
            statistics::connect(app);
            replay::connect(app);
            domino::connect(app);
        });
        Ok(app)
    }

    fn present(&mut self) {
        for problem in self.session.take_notices() {
            self.notices.problem(problem);
        }
        self.present_shell();
        self.present_replay();
        self.present_table();
    }

    fn ui<'a, T: Global<'a, ui::AppWindow>>(&'a self) -> T {
        self.window.global()
    }

    /// A message in the player's language.
    fn say(&self, message: &Message) -> SharedString {
        message.text(self.preferences.language()).into()
    }
}
