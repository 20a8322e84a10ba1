//! Which game has the window. Only that game is connected to it, and only its table is built.

use std::any::Any;
use std::cell::RefCell;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::time::Duration;

use slint::Timer;

use super::blocks::Play;
use super::domino::Cards;
use super::duel::DuelTable;
use super::frame::Frame;
use super::mines::Field;
use super::reversi::Discs;
use super::snake::Garden;
use super::{App, Handle, Table, ui};
use crate::play::Game;
use crate::store::save;

pub struct Entry {
    pub name: &'static str,
    /// The endings of other programs' files that this game reads.
    extensions: &'static [&'static str],
    open: fn(Frame, Option<&Path>) -> Rc<dyn Running>,
}

const fn entry<T: Table>() -> Entry {
    Entry { name: T::Game::NAME, extensions: T::EXTENSIONS, open: open::<T> }
}

/// The first is the one that a first launch shows.
pub const GAMES: &[Entry] = &[
    entry::<DuelTable<Cards>>(),
    entry::<DuelTable<Discs>>(),
    entry::<Field>(),
    entry::<Play>(),
    entry::<Garden>(),
];

pub fn named(name: &str) -> Option<&'static Entry> {
    GAMES.iter().find(|game| game.name.eq_ignore_ascii_case(name))
}

/// The game that a file is for: the one that a save names, or the one that reads its kind.
pub fn game_of(path: &Path, preferred: &str) -> Option<&'static Entry> {
    let ending = path.extension().unwrap_or_default();
    let readers = GAMES
        .iter()
        .filter(|game| game.extensions.iter().any(|known| ending.eq_ignore_ascii_case(known)));
    save::game_of(path)
        .and_then(|name| named(&name))
        .or(readers.min_by_key(|game| game.name != preferred))
}

pub fn extensions() -> Vec<&'static str> {
    GAMES.iter().flat_map(|game| game.extensions).copied().chain([save::EXTENSION]).collect()
}

trait Running: Any {
    fn close(self: Rc<Self>) -> Option<Frame>;
}

impl<T: Table> Running for RefCell<App<T>> {
    /// The session is kept, since it may hold games that could not be saved.
    fn close(self: Rc<Self>) -> Option<Frame> {
        let mut app = Rc::into_inner(self)?.into_inner();
        T::leave(&mut app);
        let App { mut frame, session, .. } = app;
        frame.parked.insert(T::Game::NAME, Box::new(session));
        Some(frame)
    }
}

fn open<T: Table>(frame: Frame, file: Option<&Path>) -> Rc<dyn Running> {
    let app = App::<T>::open(frame);
    Handle(Rc::downgrade(&app)).update(|app| {
        app.frame.memory.set("window", &[("game", T::Game::NAME.into())]).ok();
        app.ui::<ui::Shell>().set_game(T::Game::NAME.into());
        app.show(ui::Screen::Table);
        if let Some(Err(problem)) = file.map(|file| app.open_file(file)) {
            app.frame.notices.problem(problem);
        }
    });
    app
}

pub struct Switcher(RefCell<Option<Rc<dyn Running>>>);

impl Switcher {
    /// Opens `game`, or else the file's, or else the one last played.
    pub fn start(mut frame: Frame, game: Option<&'static Entry>, file: Option<&Path>) -> Rc<Self> {
        let last = frame.memory.get("window", "game").and_then(|name| named(&name));
        let game = game.or(last).unwrap_or(&GAMES[0]);
        let game = file.and_then(|file| game_of(file, game.name)).unwrap_or(game);
        Rc::new_cyclic(|switcher| {
            frame.switcher = switcher.clone();
            Self(RefCell::new(Some((game.open)(frame, file))))
        })
    }

    /// Stops the game that is running, and gives back what is left.
    pub fn close(&self) -> Option<Frame> {
        self.0.take()?.close()
    }

    #[cfg(test)]
    pub fn running<T: Table>(&self) -> Option<Rc<RefCell<App<T>>>> {
        (self.0.borrow().clone()? as Rc<dyn Any>).downcast().ok()
    }
}

impl Frame {
    /// It waits for the callback that asked to return, since the switch replaces every callback.
    pub(super) fn switch_to(&self, game: &'static Entry, file: Option<PathBuf>) {
        let switcher = self.switcher.clone();
        Timer::single_shot(Duration::ZERO, move || {
            if let Some(switcher) = switcher.upgrade() {
                let next = switcher.close().map(|frame| (game.open)(frame, file.as_deref()));
                switcher.0.replace(next);
            }
        });
    }
}
