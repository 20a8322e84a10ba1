//! The mazes to choose from for a new game, and the one in the editor.

use std::path::Path;

use brav_core::play::{Dealt, Start};
use brav_core::words::{Message, excerpt, msg};
use brav_games::snake::{Maze, Setup, Snake, builtin_mazes};
use brav_store::{Autosave, Collection, ItemKey};

use super::drawings::Drawings;
use super::editor::{Draft, Mirror};
use super::view;
use crate::platform;
use crate::shell::{Context, Rows, View};
use crate::ui::{self, Screen};

struct Entry {
    maze: Maze,
    /// The maze's file, which only the player's own mazes have.
    file: Option<ItemKey>,
}

pub struct Mazes {
    own: Collection,
    /// The built-in mazes, then the player's.
    all: Vec<Entry>,
    chosen: usize,
    pub mirror: Mirror,
    drawings: Drawings,
    /// The dialog opens on the latest drawing, until the player starts a game from it.
    pub offers_drawing: bool,
    /// The maze of the code in the dialog, which wins over the chosen one.
    coded: Option<Maze>,
    /// The maze that the new-game dialog opens on next.
    opens_on: Option<Maze>,
    walls: Rows<ui::Wall>,
    is_wall: Rows<bool>,
    sealed: Rows<i32>,
    body: Rows<ui::Stretch>,
}

/// The name to show for a maze. A built-in maze's name is translated.
pub fn name_of(maze: &str) -> Message {
    let mut known =
        builtin_mazes().iter().map(|(name, _)| name.clone()).chain([msg!("Shared maze")]);
    known.find(|name| name.to_string() == maze).unwrap_or_else(|| Message::verbatim(maze))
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
            drawings: Drawings::new(data, autosave),
            offers_drawing: true,
            coded: None,
            opens_on: None,
            walls: Rows::default(),
            is_wall: Rows::default(),
            sealed: Rows::default(),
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
        let place = self.all.iter().rposition(|entry| entry.maze == *wanted);
        let alike = self.all().position(|maze| maze.plays_like(wanted));
        self.chosen = place.or(alike).unwrap_or_default();
    }

    pub fn browse(&mut self, by: i32) {
        self.chosen = (self.chosen as i32 + by).rem_euclid(self.all.len() as i32) as usize;
    }

    pub fn choose_own(&mut self) {
        self.chosen =
            self.all.iter().rposition(|entry| entry.file.is_some()).unwrap_or(self.chosen);
    }

    /// Follows the code in the dialog, which is empty while another kind of deal is chosen.
    pub fn preview(&mut self, typed: &str) {
        let setup =
            Dealt::split_code(typed).and_then(|(dealt, terms)| Setup::from_terms(dealt, &terms));
        self.coded = setup.ok().flatten().map(|setup| Maze::clone(&setup.maze));
    }

    /// Reads the player's mazes afresh. `on_table` is offered too, since it may have come in a file.
    /// It says whether a maze from the editor has been chosen in the place of that one.
    pub fn load(&mut self, on_table: &Maze, context: &mut Context) -> bool {
        let mut refused = self.drawings.load();
        (self.all, self.coded) = (built_in(), None);
        for read in self.own.read_all(str::parse) {
            match read {
                Ok((file, maze)) => self.all.push(Entry { maze, file: Some(file) }),
                Err(cause) => refused.push(cause),
            }
        }
        let is_trial = self.drawings.all().any(|draft| draft.maze().plays_like(on_table));
        for maze in self.drawings.all().map(Draft::original).chain((!is_trial).then_some(on_table))
        {
            if !self.all.iter().any(|entry| entry.maze.plays_like(maze)) {
                self.all.push(Entry { maze: maze.clone(), file: None });
            }
        }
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

    /// The chosen maze before anything is drawn on it.
    fn blank_draft(&self) -> Draft {
        let Entry { maze, file } = &self.all[self.chosen];
        Draft::copy_of(maze, if file.is_some() { &maze.name } else { "" })
    }

    /// The maze in the editor.
    pub fn drawn(&self) -> &Maze {
        self.drawings.of(self.chosen()).map_or(self.chosen(), Draft::maze)
    }

    pub fn edit(&mut self, change: impl FnOnce(&mut Draft)) {
        self.drawings.edit(self.blank_draft(), change);
        self.offers_drawing = true;
    }

    /// Whether this is the maze in the editor, with changes that are not saved.
    pub fn is_drawing(&self, maze: &Maze) -> bool {
        self.drawn().plays_like(maze) && !self.chosen().plays_like(maze)
    }

    /// Saves the drawing as a maze. A maze of the player's own is changed in its file, unless a
    /// copy is wanted.
    pub fn save_draft(&mut self, typed_name: &str, is_copy: bool, context: &mut Context) {
        let typed = excerpt(typed_name.trim_matches([' ', ',', ';', '"']));
        let name = if typed.is_empty() { msg!("My maze").text(context.language) } else { typed };
        let maze = Maze { name, ..self.drawn().clone() };
        let original = &self.all[self.chosen];
        self.own.put(original.file.filter(|_| !is_copy), maze.to_string());
        self.drawings.discard(&original.maze);
        self.opens_on = Some(maze);
        context.show(Screen::NewGame);
    }

    pub fn discard_drawing(&mut self) {
        self.drawings.discard(&self.all[self.chosen].maze);
    }

    pub fn delete_chosen(&mut self) {
        if let Some(file) = self.all[self.chosen].file {
            self.discard_drawing();
            self.own.remove(file);
            self.all.remove(self.chosen);
            self.chosen -= 1;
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
        let unreachable = maze.unreachable();
        let sealed = maze.field.cells().filter(|cell| unreachable[*cell] && !maze.walls[*cell]);
        adapter.set_sealed(self.sealed.showing(sealed.map(|cell| cell as i32)));
        adapter.set_columns(maze.field.width as i32);
        adapter.set_rows(maze.field.height as i32);
        adapter.set_has_own(self.all.iter().any(|entry| entry.file.is_some()));
        adapter.set_is_own(self.all[self.chosen].file.is_some());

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
