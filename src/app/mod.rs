//! The window. Each module connects one screen: Slint callbacks in, view models out.

mod blocks;
mod clock;
mod domino;
mod duel;
mod files;
mod frame;
mod job;
mod launch;
mod live;
mod mines;
mod platform;
mod preferences;
mod replay;
mod reversi;
mod rows;
mod shell;
mod size;
mod snake;
mod solo;
mod sound;
mod statistics;
mod switcher;
mod table;
#[cfg(test)]
mod tests;

mod ui {
    slint::include_modules!();
}

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use frame::Frame;
pub use launch::run_window;
use rows::{Rows, model};
use slint::{Global, SharedString};
use table::Table;

use crate::play::Game;
use crate::store::Session;
use crate::words::Message;

/// Everything that the window shows. Callbacks change it through [`Handle::update`].
struct App<T: Table> {
    frame: Frame,
    handle: Handle<T>,
    session: Session<T::Game>,
    table: T,
    replay: Option<replay::Replay>,
    files: files::Files<T::Game>,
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
    fn open(mut frame: Frame) -> Rc<RefCell<Self>> {
        let parked = frame.parked.remove(T::Game::NAME).and_then(|session| session.downcast().ok());
        let first_start = || T::first_start(frame.preferences.settings());
        let session = parked
            .map_or_else(|| Session::resume(&frame.folders.data, first_start), |session| *session);
        let app = Rc::new_cyclic(|weak| {
            RefCell::new(Self {
                frame,
                handle: Handle(weak.clone()),
                session,
                table: T::default(),
                replay: None,
                files: files::Files::new(),
            })
        });
        Handle(Rc::downgrade(&app)).update(|app| {
            shell::connect(app);
            preferences::connect(app);
            files::connect(app);
            replay::connect(app);
            T::connect(app);
        });
        app
    }

    fn present(&mut self) {
        for problem in self.session.take_notices() {
            self.frame.notices.problem(problem);
        }
        self.present_shell();
        self.present_replay();
        T::present(self);
    }

    fn ui<'a, View: Global<'a, ui::AppWindow>>(&'a self) -> View {
        self.frame.ui()
    }

    fn say(&self, message: &Message) -> SharedString {
        self.frame.say(message)
    }
}
