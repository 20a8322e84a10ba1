//! The tables that have been opened, and which of them has the window.

use std::path::Path;
use std::rc::Rc;

use brav_core::play::{Dealt, Formats, Game, Start};
use brav_core::settings::Settings;
use brav_core::words::{Message, Result};
use brav_store::{Autosave, Memory, Source, save};

use super::host::{AnyHost, Host};
use super::{EventRunner, People, Table, View};
use crate::ui::{AppWindow, GameId};

type Print = fn(&View) -> Result<Vec<u8>>;

/// One of the games that the window offers, with the way to open its table.
pub struct GameEntry {
    pub id: GameId,
    pub name: &'static str,
    /// The endings of other programs' files that this game reads.
    pub extensions: &'static [&'static str],
    /// The game opens a folder as one database.
    has_databases: bool,
    /// Whether pasted text holds a game of this kind.
    pub reads: fn(&str) -> bool,
    /// Whether the terms of a code mean something in this game.
    knows_terms: fn(Dealt, &str) -> bool,
    /// These two bind and fill the game's section of the Settings page, which works even if its
    /// table is not open.
    pub connect_settings: fn(&AppWindow, EventRunner),
    pub draw_settings: fn(&View),
    /// Makes a PDF of what is needed to play the game on a real table.
    pub print: Option<Print>,
    open: fn(&Rc<People>, &Settings, &Autosave) -> Box<dyn AnyHost>,
}

impl GameEntry {
    pub const fn of<T: Table>() -> Self {
        Self {
            id: T::ID,
            name: T::Game::NAME,
            extensions: T::Game::EXTENSIONS,
            has_databases: !T::Game::DATABASES.is_empty(),
            reads: |text| Source::Pasted(text).games::<T::Game>().is_ok(),
            knows_terms: |dealt, terms| {
                matches!(<T::Game as Game>::Start::from_terms(dealt, terms), Ok(Some(_)))
            },
            connect_settings: |_, _| {},
            draw_settings: |_| {},
            print: None,
            open: Host::<T>::open,
        }
    }

    /// Adds a section of settings that needs Rust code of its own.
    pub const fn with_settings(
        self,
        connect: fn(&AppWindow, EventRunner),
        draw: fn(&View),
    ) -> Self {
        Self { connect_settings: connect, draw_settings: draw, ..self }
    }

    pub const fn with_printout(self, print: Print) -> Self {
        Self { print: Some(print), ..self }
    }

    pub fn named<'a>(games: &'a [Self], name: &str) -> Option<&'a Self> {
        games.iter().find(|game| game.name.eq_ignore_ascii_case(name))
    }

    /// The game to start with: that of `file`, or else the one that is `named`, or else the one last played.
    pub fn first<'a>(
        games: &'a [Self],
        named: Option<&'a Self>,
        file: Option<&Path>,
        data: &Path,
    ) -> &'a Self {
        let last = || Self::named(games, &Memory::new(data).get("window", "game")?);
        let game = named.or_else(last).unwrap_or(&games[0]);
        file.map_or(game, |file| Self::for_file(games, file, game))
    }

    /// The game that a code is for. One with no terms suits any.
    pub fn for_code<'a>(games: &'a [Self], code: &str, preferred: &'a Self) -> &'a Self {
        let parts = Dealt::split_code(code).ok().filter(|(_, terms)| !terms.is_empty());
        let mut all = std::iter::once(preferred).chain(games);
        parts
            .and_then(|(dealt, terms)| all.find(|game| (game.knows_terms)(dealt, &terms)))
            .unwrap_or(preferred)
    }

    /// The game that a file is for: the one that a save names, or one that reads its kind of file.
    pub fn for_file<'a>(games: &'a [Self], path: &Path, preferred: &'a Self) -> &'a Self {
        let ending = path.extension().unwrap_or_default();
        let reads_it = |game: &&Self| match path.is_dir() {
            true => game.has_databases,
            false => game.extensions.iter().any(|known| ending.eq_ignore_ascii_case(known)),
        };
        let named = save::game_of(path).and_then(|name| Self::named(games, &name));
        named
            .or_else(|| std::iter::once(preferred).chain(games).find(reads_it))
            .unwrap_or(preferred)
    }
}

/// A table is opened when it is first shown, and stays open, so that it can finish what it began.
pub struct Tables {
    pub open: Vec<(&'static GameEntry, Box<dyn AnyHost>)>,
    current: usize,
}

impl Tables {
    pub fn new(
        first: &'static GameEntry,
        people: &Rc<People>,
        settings: &Settings,
        autosave: &Autosave,
    ) -> Self {
        Self { open: vec![(first, (first.open)(people, settings, autosave))], current: 0 }
    }

    pub fn switch_to(
        &mut self,
        game: &'static GameEntry,
        people: &Rc<People>,
        settings: &Settings,
        autosave: &Autosave,
    ) {
        self.current = self.index_of(game.id).unwrap_or_else(|| {
            self.open.push((game, (game.open)(people, settings, autosave)));
            self.open.len() - 1
        });
    }

    /// Puts the games of another player on the table that is showing, and closes the other tables.
    pub fn reopen(&mut self, people: &Rc<People>, settings: &Settings, autosave: &Autosave) {
        let (game, mut host) = self.open.swap_remove(self.current);
        host.reopen(people, settings, autosave);
        *self = Self { open: vec![(game, host)], current: 0 };
    }

    pub fn index_of(&self, id: GameId) -> Option<usize> {
        self.open.iter().position(|(game, _)| game.id == id)
    }

    pub fn current(&self) -> usize {
        self.current
    }

    pub fn game(&self) -> &'static GameEntry {
        self.open[self.current].0
    }

    /// A game that is not showing, in which someone waits for the player.
    pub fn caller(&self) -> Option<GameId> {
        let mut others = self.open.iter().filter(|(game, _)| game.id != self.game().id);
        others.find(|(_, host)| host.status().calls_player).map(|(game, _)| game.id)
    }

    pub fn journal_failure(&self) -> Option<Message> {
        self.open.iter().find_map(|(_, host)| host.status().journal_failure)
    }

    pub fn host(&self) -> &dyn AnyHost {
        self.open[self.current].1.as_ref()
    }
}
