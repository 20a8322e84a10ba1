//! The screens that open a game and save a copy of one.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use chrono::Local;

use super::ui::{self, Screen};
use super::{App, Table, action, model, switcher};
use crate::play::{DealCode, Game, Record, Summary};
use crate::store::{GameId, Source, save};
use crate::words::{Message, Result, msg};

/// A chooser that is not installed answers as a cancelled one does, but faster than any person.
const QUICKEST_CANCEL: Duration = Duration::from_millis(400);

pub struct Files<G: Game> {
    listed: Vec<GameId>,
    /// The games of a file that holds several, which are listed in place of the player's own.
    offered: Vec<Record<G>>,
    is_browsing: bool,
}

impl<G: Game> Files<G> {
    pub fn new() -> Self {
        Self { listed: Vec::new(), offered: Vec::new(), is_browsing: false }
    }
}

pub fn connect<T: Table>(app: &App<T>) {
    let view: ui::Files = app.ui();
    view.on_open_game(action!(app, |app, row| app.attempt(|app| app.open_listed(row))));
    view.on_open_path(action!(app, |app| app.attempt(|app| app.open_file(&app.typed_path()?))));
    view.on_save_path(action!(app, |app| app.attempt(App::save_typed)));
    view.on_browse(action!(app, |app| app.browse()));
}

/// One message for all the files that could not be read.
pub fn unreadable_summary(problems: &[Message]) -> Option<Message> {
    let first = problems.first()?.clone();
    Some(first.at(msg!("Saved games that cannot be read and are left out ({})", problems.len())))
}

impl<T: Table> App<T> {
    fn row(&self, game: &Summary<T::Game>, begun: &str) -> ui::GameRow {
        let [players, score] = T::describe(self, game).map(Into::into);
        ui::GameRow {
            players,
            score,
            begun: begun.into(),
            moves: game.played as i32,
            finished: game.state.is_over(),
            assisted: game.assisted,
            on_table: false,
        }
    }

    pub(super) fn prepare_open(&mut self) {
        let shelf = self.session.shelf();
        let rows = shelf.games.iter().rev().map(|(id, game)| {
            let begun = id.begun().map(|time| time.format("%Y-%m-%d %H:%M").to_string());
            let row = self.row(game, begun.as_deref().unwrap_or(id.name()));
            ui::GameRow { on_table: id == self.session.id(), ..row }
        });
        self.ui::<ui::Files>().set_games(model(rows));
        self.ui::<ui::Files>().set_is_offering(false);
        self.fill_form(Path::new(""), unreadable_summary(&shelf.unreadable));
        self.files.listed = shelf.games.into_keys().rev().collect();
        self.files.offered.clear();
    }

    pub(super) fn prepare_save(&self) {
        self.fill_form(&self.frame.folders.documents.join(suggested_name(T::Game::NAME)), None);
    }

    fn fill_form(&self, path: &Path, problem: Option<Message>) {
        let view: ui::Files = self.ui();
        view.set_path(path.display().to_string().into());
        view.set_problem(problem.map(|problem| self.say(&problem)).unwrap_or_default());
        view.set_would_replace(false);
    }

    /// Shows why the work failed, in the form if one is open.
    fn attempt(&mut self, work: impl FnOnce(&mut Self) -> Result<()>) {
        match (work(self), self.screen()) {
            (Ok(()), _) => {}
            (Err(problem), Screen::Open | Screen::Save) => {
                self.ui::<ui::Files>().set_problem(self.say(&problem))
            }
            (Err(problem), _) => self.frame.notices.problem(problem),
        }
    }

    pub(super) fn copy_game(&mut self) {
        self.frame.window.invoke_copy(T::write(self.session.record()).into());
        self.frame.notices.news(msg!("The game is copied as text."));
        self.show(Screen::Table);
    }

    pub(super) fn paste_game(&mut self) {
        let text = self.frame.window.invoke_paste();
        match T::read(Source::Pasted(&text)) {
            Err(_) if DealCode::begins(&text) => self.offer_code(text.trim()),
            games => self.attempt(|app| app.offer(games?)),
        }
    }

    /// File managers put quotes round a copied path, and people write `~` for their home.
    fn typed_path(&self) -> Result<PathBuf> {
        let typed = self.ui::<ui::Files>().get_path();
        let path = Path::new(typed.trim().trim_matches(['"', '\'']));
        if path.as_os_str().is_empty() {
            return Err(msg!("Type the path of a file"));
        }
        Ok(match (path.strip_prefix("~"), std::env::home_dir()) {
            (Ok(rest), Some(home)) => home.join(rest),
            _ => self.frame.folders.documents.join(path),
        })
    }

    fn open_listed(&mut self, row: i32) -> Result<()> {
        match (self.files.offered.get(row as usize), self.files.listed.get(row as usize)) {
            (Some(record), _) => self.session.import(record.clone())?,
            (None, Some(id)) => self.session.open(id)?,
            (None, None) => return Ok(()),
        }
        self.arrive_at_opened_game();
        Ok(())
    }

    pub(super) fn open_file(&mut self, path: &Path) -> Result<()> {
        match switcher::game_of(path, T::Game::NAME).filter(|game| game.name != T::Game::NAME) {
            Some(game) => self.frame.switch_to(game, Some(path.to_owned())),
            None => {
                // What names no file may be a game in itself, such as an id of Mines.
                let name =
                    path.file_name().and_then(|name| name.to_str()).filter(|_| !path.exists());
                let typed = name.and_then(|name| T::read(Source::Pasted(name)).ok());
                self.offer(typed.map_or_else(|| T::read(Source::File(path)), Ok)?)?;
            }
        }
        Ok(())
    }

    /// Opens a lone game, and lists several to choose from.
    fn offer(&mut self, games: Vec<Record<T::Game>>) -> Result<()> {
        if let [only] = &games[..] {
            self.session.import(only.clone())?;
            self.arrive_at_opened_game();
            return Ok(());
        }
        self.show(Screen::Open);
        let row = |(number, record): (usize, _)| {
            self.row(&Summary::of(record), &self.say(&msg!("game {}", number)))
        };
        let view: ui::Files = self.ui();
        view.set_games(model((1..).zip(&games).map(row)));
        view.set_is_offering(true);
        view.set_problem("".into());
        self.files.listed.clear();
        self.files.offered = games;
        Ok(())
    }

    fn arrive_at_opened_game(&mut self) {
        self.arrive();
        let record = self.session.record();
        if record.now().is_over() {
            self.replay_at(record.line().len(), false);
        }
    }

    fn save_typed(&mut self) -> Result<()> {
        let mut path = self.typed_path()?;
        if path.is_dir() {
            path.push(suggested_name(T::Game::NAME));
        } else if path.extension().is_none() {
            path.set_extension(save::EXTENSION);
        }
        let view: ui::Files = self.ui();
        if path.exists() && !view.get_would_replace() {
            view.set_would_replace(true);
            return Err(msg!("{} is already there. Replace it?", path.display()));
        }
        self.save_copy(&path)
    }

    fn save_copy(&mut self, path: &Path) -> Result<()> {
        save::write(path, self.session.record())?;
        self.frame.notices.news(msg!("Saved as {}", path.display()));
        self.show(Screen::Table);
        Ok(())
    }

    /// Asks the system's file chooser, without holding up the window.
    fn browse(&mut self) {
        if self.files.is_browsing {
            return;
        }
        let (handle, saving) = (self.handle.clone(), self.screen() == Screen::Save);
        let chooser =
            rfd::AsyncFileDialog::new().set_directory(&self.frame.folders.documents).add_filter(
                "Dominó BRAV",
                &if saving { vec![save::EXTENSION] } else { switcher::extensions() },
            );
        let task = slint::spawn_local(async move {
            let asked = Instant::now();
            let file = match saving {
                true => chooser.set_file_name(suggested_name(T::Game::NAME)).save_file().await,
                false => chooser.pick_file().await,
            };
            handle.update(|app| {
                app.files.is_browsing = false;
                match file {
                    Some(file) if saving => app.attempt(|app| app.save_copy(file.path())),
                    Some(file) => app.attempt(|app| app.open_file(file.path())),
                    None if asked.elapsed() < QUICKEST_CANCEL => {
                        app.attempt(|_| {
                            Err(msg!("This desktop has no file chooser. Type the path instead."))
                        });
                    }
                    None => {}
                }
            });
        });
        self.files.is_browsing = task.is_ok();
    }
}

fn suggested_name(game: &str) -> String {
    format!("{game}-{}.{}", Local::now().format("%Y-%m-%d-%H%M"), save::EXTENSION)
}
