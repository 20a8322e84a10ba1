//! The mazes to choose from for a new game, and the one in the editor.

use std::path::Path;

use brav_core::play::{Dealt, Start};
use brav_core::words::{Language, Message, Result, excerpt, msg};
use brav_games::snake::{Maze, Setup, Snake, builtin_mazes, code};
use brav_store::{Autosave, Collection, ItemKey};

use super::drawings::Drawings;
use super::editor::{Draft, Mirror};
use super::view;
use crate::platform;
use crate::shell::{Context, Rows, View, index_or_none};
use crate::ui::{self, Screen};

struct Entry {
    maze: Maze,
    /// The maze's file. A built-in maze has none, and nor may one that a game has brought.
    file: Option<ItemKey>,
}

impl Entry {
    fn is_own(&self) -> bool {
        builtin_mazes().iter().all(|(_, built_in)| *built_in != self.maze) || self.file.is_some()
    }
}

pub struct Mazes {
    own: Collection,
    /// The built-in mazes, then the player's.
    all: Vec<Entry>,
    chosen: usize,
    pub mirror: Mirror,
    /// The first end of a pair of portals, while the editor waits for the second.
    pub half_portal: Option<usize>,
    drawings: Drawings,
    /// The dialog opens on the latest drawing, until the player starts a game from it.
    pub offers_drawing: bool,
    /// The maze that the editor last sent to the table.
    pub tried: Option<Maze>,
    /// The maze that was last deleted or changed, which a game on the table must not bring back.
    given_up: Option<Maze>,
    /// The maze of the code in the dialog, which wins over the chosen one.
    coded: Option<Maze>,
    /// The maze that the new-game dialog opens on next.
    opens_on: Option<Maze>,
    walls: Rows<ui::Wall>,
    is_wall: Rows<bool>,
    sealed: Rows<i32>,
    furniture: view::FurnitureView,
    body: Rows<ui::Stretch>,
}

/// The name to show for a maze. A built-in maze's name is translated.
pub fn name_of(maze: &str) -> Message {
    let mut known = builtin_mazes().iter().map(|(name, _)| name.clone()).chain([code::nameless()]);
    known.find(|name| name.to_string() == maze).unwrap_or_else(|| Message::verbatim(maze))
}

fn tidy_name(typed: &str, language: Language) -> String {
    let typed = excerpt(typed.trim_matches([' ', ',', ';', '"']));
    if typed.is_empty() { msg!("My maze").text(language) } else { typed }
}

fn built_in() -> Vec<Entry> {
    builtin_mazes().iter().map(|(_, maze)| Entry { maze: maze.clone(), file: None }).collect()
}

impl Mazes {
    pub fn new(data: &Path, autosave: &Autosave) -> Self {
        Self {
            own: Collection::new(data.join("mazes"), Maze::EXTENSION, autosave),
            all: built_in(),
            chosen: 0,
            mirror: [false; 2],
            half_portal: None,
            drawings: Drawings::new(data, autosave),
            offers_drawing: true,
            coded: None,
            tried: None,
            given_up: None,
            opens_on: None,
            walls: Rows::default(),
            is_wall: Rows::default(),
            sealed: Rows::default(),
            furniture: Default::default(),
            body: Rows::default(),
        }
    }

    pub fn chosen(&self) -> &Maze {
        &self.all[self.chosen].maze
    }

    pub fn all(&self) -> impl Iterator<Item = &Maze> {
        self.all.iter().map(|entry| &entry.maze)
    }

    /// Chooses this very maze, or else one that plays like it.
    pub fn choose(&mut self, wanted: &Maze) {
        let place = self.all().position(|maze| maze == wanted);
        let alike = self.all.iter().rposition(|entry| entry.maze.plays_like(wanted));
        self.chosen = place.or(alike).unwrap_or_default();
    }

    pub fn browse(&mut self, by: i32) {
        self.chosen = (self.chosen as i32 + by).rem_euclid(self.all.len() as i32) as usize;
    }

    pub fn choose_own(&mut self) {
        self.chosen = self.all.iter().rposition(Entry::is_own).unwrap_or(self.chosen);
    }

    /// Follows the code in the dialog, which is empty while another kind of deal is chosen.
    pub fn preview(&mut self, typed: &str) {
        let setup =
            Dealt::split_code(typed).and_then(|(dealt, terms)| Setup::from_terms(dealt, &terms));
        self.coded = setup.ok().flatten().map(|setup| Maze::clone(&setup.maze));
    }

    /// Reads the player's mazes afresh. It says whether one from the editor has been chosen in the
    /// place of `on_table`.
    pub fn load(&mut self, on_table: &Maze, context: &mut Context) -> bool {
        let mut refused = self.drawings.load();
        (self.all, self.coded) = (built_in(), None);
        for read in self.own.read_all(str::parse) {
            match read {
                Ok((file, maze)) => self.all.push(Entry { maze, file: Some(file) }),
                Err(cause) => refused.push(cause),
            }
        }
        let brought = Some(on_table).filter(|maze| !self.is_outdated(maze));
        for maze in self.drawings.all().map(Draft::original).chain(brought) {
            if !self.all.iter().any(|entry| entry.maze.plays_like(maze)) {
                self.all.push(Entry { maze: maze.clone(), file: None });
            }
        }
        // The player's own come first, since the gallery shows only its first rows without scrolling.
        self.all.rotate_left(builtin_mazes().len());
        let opens_on = self.opens_on.take();
        let drawing = self.drawings.all().next_back().filter(|_| self.offers_drawing);
        let wanted = opens_on.or(drawing.map(Draft::original).cloned());
        self.choose(wanted.as_ref().unwrap_or(on_table));
        if let Some(first) = refused.first().cloned() {
            context.refuse(
                first.at(msg!("Mazes that cannot be read and are left out ({})", refused.len())),
            );
        }
        wanted.is_some()
    }

    /// A game may bring a maze that is in no file, and that is offered too. This says whether it is
    /// only a trial from the editor, or an earlier state of one of the player's mazes.
    fn is_outdated(&self, maze: &Maze) -> bool {
        let has_name = maze.name != code::nameless().to_string();
        let is_namesake = |entry: &Entry| entry.file.is_some() && entry.maze.name == maze.name;
        [&self.tried, &self.given_up].into_iter().flatten().any(|other| other == maze)
            || (has_name && self.all.iter().any(is_namesake))
    }

    /// The chosen maze before anything is drawn on it.
    fn blank_draft(&self) -> Draft {
        let entry = &self.all[self.chosen];
        Draft::copy_of(&entry.maze, if entry.is_own() { &entry.maze.name } else { "" })
    }

    /// The maze in the editor.
    pub fn drawn(&self) -> &Maze {
        self.drawings.of(self.chosen()).map_or(self.chosen(), Draft::maze)
    }

    /// The name of the maze in the editor, as far as it has been typed.
    pub fn drawn_name(&self, language: Language) -> String {
        tidy_name(&self.drawings.of(self.chosen()).unwrap_or(&self.blank_draft()).name, language)
    }

    pub fn edit(&mut self, change: impl FnOnce(&mut Draft)) {
        self.drawings.edit(self.blank_draft(), change);
        (self.offers_drawing, self.half_portal) = (true, None);
    }

    /// Marks one end of a pair of portals, completes the pair, or takes one away.
    pub fn place_portal(&mut self, cell: usize) -> Result<()> {
        match self.half_portal.take() {
            Some(first) if first == cell => Ok(()),
            None if self.drawn().is_free(cell) => {
                self.half_portal = Some(cell);
                Ok(())
            }
            Some(first) if self.drawn().is_free(cell) => {
                self.place(cell, |maze| maze.add_portal([first, cell]))
            }
            _ => self.place(cell, |_| Ok(())),
        }
    }

    pub fn place_apple(&mut self, cell: usize) -> Result<()> {
        let is_free = self.drawn().is_free(cell);
        self.place(cell, |maze| if is_free { maze.add_apple(cell) } else { Ok(()) })
    }

    /// Takes away the portals or the apple in a cell, or if it has none, adds what the tool does.
    fn place(&mut self, cell: usize, add: impl FnOnce(&mut Maze) -> Result<()>) -> Result<()> {
        let mut outcome = Ok(());
        self.edit(|draft| {
            if !draft.take_away(cell) {
                outcome = draft.add(add);
            }
        });
        outcome
    }

    /// Adds a maze that came in a code or a file to the player's own, unless they have it.
    pub fn keep(&mut self, maze: &Maze) {
        let own = self.own.read_all(str::parse::<Maze>).into_iter().flatten().map(|(_, maze)| maze);
        let mut known = built_in().into_iter().map(|entry| entry.maze).chain(own);
        if !known.any(|known| known.plays_like(maze)) {
            self.own.put(None, maze.to_string());
        }
    }

    /// Whether this is the maze in the editor, which is being tried or has changes that are not saved.
    pub fn is_drawing(&self, maze: &Maze) -> bool {
        let is_tried = self.tried.as_ref() == Some(maze);
        self.drawn().plays_like(maze) && (is_tried || !self.chosen().plays_like(maze))
    }

    /// Refuses a drawing with half a pair of portals, which no maze can have.
    pub fn check_portals(&self) -> Result<()> {
        match self.half_portal {
            Some(_) => Err(msg!(
                "A portal has only one end. Place the other, or click it to take it away."
            )),
            None => Ok(()),
        }
    }

    /// Saves the drawing as a maze. A maze of the player's own is changed in its file, unless a
    /// copy is wanted.
    pub fn save_draft(&mut self, typed_name: &str, is_copy: bool, context: &mut Context) {
        if let Err(problem) = self.check_portals() {
            return context.refuse(problem);
        }
        let maze = Maze { name: tidy_name(typed_name, context.language), ..self.drawn().clone() };
        let original = &self.all[self.chosen];
        self.own.put(original.file.filter(|_| !is_copy), maze.to_string());
        self.drawings.discard(&original.maze);
        if !is_copy {
            self.given_up = Some(original.maze.clone());
        }
        self.opens_on = Some(maze);
        context.show(Screen::NewGame);
    }

    pub fn discard_drawing(&mut self) {
        self.drawings.discard(&self.all[self.chosen].maze);
    }

    pub fn delete_chosen(&mut self) {
        if self.all[self.chosen].is_own() {
            self.discard_drawing();
            let Entry { maze, file } = self.all.remove(self.chosen);
            file.into_iter().for_each(|file| self.own.remove(file));
            self.given_up = Some(maze);
            self.chosen = self.chosen.saturating_sub(1);
        }
    }

    pub fn open_folder(&self, context: &mut Context) {
        let folder = self.own.folder();
        let made =
            std::fs::create_dir_all(folder).map_err(|cause| Message::from(cause).in_file(folder));
        if let Err(problem) = made.and_then(|()| platform::open_path(folder)) {
            context.refuse(problem);
        }
    }

    pub fn draw(&self, view: &View) {
        let (adapter, draft) = (view.adapter::<ui::Mazes>(), self.drawings.of(self.chosen()));
        let maze = match view.screen {
            Screen::GameDialog => self.drawn(),
            _ => self.coded.as_ref().unwrap_or(self.chosen()),
        };
        let picture = Snake::with_food(maze.clone(), &[]);
        adapter.set_walls(self.walls.showing(view::walls(maze)));
        adapter.set_is_wall(self.is_wall.replaced_by(maze.walls.clone()));
        adapter.set_body(self.body.showing(view::stretches(maze, picture.own())));
        adapter.set_scene(view::scene(&picture, picture.own()));
        adapter.set_furniture(self.furniture.of(maze, maze.apples.iter().copied()));
        adapter.set_half_portal(index_or_none(self.half_portal));
        adapter.set_sealed(self.sealed.showing(maze.sealed().map(|cell| cell as i32)));
        adapter.set_columns(maze.field.width as i32);
        adapter.set_rows(maze.field.height as i32);
        adapter.set_has_own(self.all.iter().any(Entry::is_own));
        adapter.set_is_own(self.all[self.chosen].is_own());

        adapter.set_mirrors_across(self.mirror[0]);
        adapter.set_mirrors_down(self.mirror[1]);
        adapter.set_name(view.say(&name_of(&maze.name)));
        adapter.set_place(view.say(&msg!("{} of {}", self.chosen + 1, self.all.len())));
        adapter.set_has_drawing(draft.is_some());
        adapter.set_kept_name(draft.unwrap_or(&self.blank_draft()).name.as_str().into());
        adapter.set_is_from_code(self.coded.is_some());
        adapter.set_folder(self.own.folder().display().to_string().into());
    }
}
