//! The window. Each module connects one screen: Slint callbacks in, view models out.

mod domino;
mod duel;
mod files;
mod job;
mod launch;
mod platform;
mod preferences;
mod replay;
mod rows;
mod shell;
mod statistics;
mod table;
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
use table::Table;

use crate::store::{Folders, Session};
use crate::words::{Language, Message};

/// Everything that the window shows. Callbacks change it through [`Handle::update`].
struct App<T: Table> {
    window: ui::AppWindow,
    handle: Handle<T>,
    folders: Folders,
    preferences: preferences::Preferences,
    notices: shell::Notices,
    session: Session<T::Game>,
    table: T,
    replay: Option<replay::Replay>,
    files: files::Files,
}

struct Handle<T: Table>(Weak<RefCell<App<T>>>);

impl<T: Table> Clone for Handle<T> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<T: Table> Handle<T> {
    /// Makes a change, then brings the window up to date with it.
    fn update(&self, change: impl FnOnce(&mut App<T>)) {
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

impl<T: Table> App<T> {
    fn open(
        folders: Folders,
        system_language: Language,
    ) -> Result<Rc<RefCell<Self>>, PlatformError> {
        let window = ui::AppWindow::new()?;
        let mut notices = shell::Notices::default();
        let preferences = preferences::Preferences::load(&folders, system_language, &mut notices);
        let session = Session::resume(&folders.data, || T::first_start(preferences.settings()));
        let app = Rc::new_cyclic(|weak| {
            RefCell::new(Self {
                window,
                handle: Handle(weak.clone()),
                folders,
                preferences,
                notices,
                session,
                table: T::default(),
                replay: None,
                files: files::Files::default(),
            })
        });
        Handle(Rc::downgrade(&app)).update(|app| {
            shell::connect(app);
            preferences::connect(app);
            files::connect(app);
            replay::connect(app);
            T::connect(app);
        });
        Ok(app)
    }

    fn present(&mut self) {
        for problem in self.session.take_notices() {
            self.notices.problem(problem);
        }
        self.present_shell();
        self.present_replay();
        T::present(self);
    }

    fn ui<'a, View: Global<'a, ui::AppWindow>>(&'a self) -> View {
        self.window.global()
    }

    /// A message in the player's language.
    fn say(&self, message: &Message) -> SharedString {
        message.text(self.preferences.language()).into()
    }
}
