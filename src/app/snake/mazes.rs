//! The mazes to choose from for a new game, and the one in the editor.

use std::path::Path;

use super::editor::Draft;
use super::view;
use crate::app::platform;
use crate::app::shell::{Context, Rows, View};
use crate::app::ui::{self, Screen};
use crate::games::snake::{Maze, Snake, builtin_mazes};
use crate::play::Task;
use crate::store::Collection;
use crate::words::{Message, Result, excerpt, msg};

pub struct Mazes {
    own: Collection,
    /// The built-in ones, then the player's.
    all: Vec<Maze>,
    chosen: usize,
    /// A drawing that is not saved waits for the editor to be opened again.
    draft: Option<Draft>,
    saving: Option<Task<Maze>>,
    /// The new-game dialog opens on this one next.
    just_saved: Option<Maze>,
    walls: Rows<ui::Wall>,
    is_wall: Rows<bool>,
    body: Rows<ui::Stretch>,
}

/// A built-in maze's name is in the player's language.
pub fn name_of(maze: &str) -> Message {
    let built_in = builtin_mazes().iter().find(|(_, known)| known.name == maze);
    built_in.map_or_else(|| Message::verbatim(maze), |(name, _)| name.clone())
}

fn built_in() -> Vec<Maze> {
    builtin_mazes().iter().map(|(_, maze)| maze.clone()).collect()
}

impl Mazes {
    pub fn new(data: &Path) -> Self {
        Self {
            own: Collection::new(data.join("mazes"), Maze::EXTENSION),
            all: built_in(),
            chosen: 0,
            draft: None,
            saving: None,
            just_saved: None,
            walls: Rows::default(),
            is_wall: Rows::default(),
            body: Rows::default(),
        }
    }

    pub fn chosen(&self) -> &Maze {
        &self.all[self.chosen]
    }

    pub fn browse(&mut self, by: i32) {
        self.chosen = (self.chosen as i32 + by).rem_euclid(self.all.len() as i32) as usize;
    }

    /// Reads the player's mazes afresh. `on_table` is offered too, since it may have come in a file.
    pub fn load(&mut self, on_table: &Maze, context: &mut Context) {
        let (own, refused): (Vec<Result<Maze>>, _) =
            self.own.read_all().into_iter().partition(Result::is_ok);
        self.all = built_in();
        self.all.extend(own.into_iter().flatten());
        if !self.all.contains(on_table) {
            self.all.push(on_table.clone());
        }
        let (saved, drawn) =
            (self.just_saved.take(), self.draft.as_ref().filter(|draft| draft.is_changed()));
        let wanted = saved.as_ref().or(drawn.map(Draft::original)).unwrap_or(on_table);
        self.chosen = self.all.iter().rposition(|maze| maze == wanted).unwrap_or_default();
        if let Some(Err(first)) = refused.first().cloned() {
            context.refuse(
                first.at(msg!("Mazes that cannot be read and are left out ({})", refused.len())),
            );
        }
    }

    fn draft_of_chosen(&self) -> Option<&Draft> {
        self.draft.as_ref().filter(|draft| draft.original() == self.chosen())
    }

    /// The drawing of the chosen maze, which is begun if there is none.
    pub fn draft(&mut self) -> &mut Draft {
        let chosen = &self.all[self.chosen];
        self.draft.take_if(|draft| draft.original() != chosen);
        self.draft.get_or_insert_with(|| Draft::copy_of(chosen))
    }

    pub fn save_draft(&mut self, typed_name: &str, context: &Context) {
        let typed = excerpt(typed_name.trim_matches([' ', ',', ';', '"']));
        let name = if typed.is_empty() { msg!("My maze").text(context.language) } else { typed };
        let (maze, own) = (Maze { name, ..self.draft().maze().clone() }, self.own.clone());
        self.saving.get_or_insert_with(|| {
            Task::spawn(context.waker, move |_| own.add(&maze.to_string()).map(|()| maze))
        });
    }

    pub fn update(&mut self, context: &mut Context) {
        match Task::finished(&mut self.saving) {
            Some(Ok(maze)) => {
                (self.draft, self.just_saved) = (None, Some(maze));
                if context.screen == Some(Screen::GameDialog) {
                    context.show(Screen::NewGame);
                }
            }
            Some(Err(problem)) => context.refuse(problem),
            None => {}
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
        let (adapter, draft) = (view.adapter::<ui::Mazes>(), self.draft_of_chosen());
        let maze =
            draft.filter(|_| view.screen == Screen::GameDialog).map_or(self.chosen(), Draft::maze);
        let picture = Snake::with_food(maze.clone(), &[]);
        adapter.set_walls(self.walls.showing(view::walls(maze)));
        adapter.set_is_wall(self.is_wall.replaced_by(maze.walls.clone()));
        adapter.set_body(self.body.showing(view::body(&picture)));
        adapter.set_scene(view::scene(&picture));
        adapter.set_name(view.say(&name_of(&maze.name)));
        adapter.set_place(view.say(&msg!("{} of {}", self.chosen + 1, self.all.len())));
        adapter.set_has_drawing(draft.is_some_and(Draft::is_changed));
        adapter.set_folder(self.own.folder().display().to_string().into());
    }
}
