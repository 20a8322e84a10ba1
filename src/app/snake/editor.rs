//! The maze editor. A drawing that is not saved waits for the editor to be opened again.

use super::SnakeApp;
use crate::app::action;
use crate::app::ui::{self, Screen};
use crate::games::snake::Maze;
use crate::store::mazes;
use crate::words::{Result, excerpt, msg};

pub struct Draft {
    pub maze: Maze,
    /// The maze before each stroke.
    earlier: Vec<Maze>,
}

impl Draft {
    /// The maze that it is a copy of.
    pub fn original(&self) -> &Maze {
        self.earlier.first().unwrap_or(&self.maze)
    }

    pub fn is_changed(&self) -> bool {
        !self.earlier.is_empty()
    }
}

pub fn connect(app: &SnakeApp) {
    let form: ui::SnakeForm = app.ui();
    form.on_paint(action!(app, |app, from, to, is_wall| app.edit(from != to, |maze| {
        maze.field.line(from as usize, to as usize).for_each(|cell| maze.set_wall(cell, is_wall));
    })));
    form.on_place_snake(action!(app, |app, cell| app.edit(false, |maze| {
        let is_head = maze.snake.last().is_some_and(|(head, _)| *head == cell as usize);
        maze.place_snake(cell as usize, maze.direction.turned(usize::from(is_head)));
    })));
    form.on_clear(action!(app, |app| app.edit(false, |maze| maze.walls.fill(false))));
    form.on_undo(action!(app, |app| if let Some(draft) = &mut app.table.draft
        && let Some(earlier) = draft.earlier.pop()
    {
        draft.maze = earlier;
    }));
    form.on_save(action!(app, |app| app.try_in_form(SnakeApp::save_draft)));
}

impl SnakeApp {
    pub(super) fn prepare_editor(&mut self) {
        let chosen = self.table.mazes.chosen();
        if self.table.draft.as_ref().map(Draft::original) != chosen {
            self.table.draft = chosen.map(|maze| Draft { maze: maze.clone(), earlier: Vec::new() });
            self.ui::<ui::SnakeForm>().set_draft_name("".into());
        }
        self.ui::<ui::SnakeForm>().set_problem("".into());
    }

    /// A change that `goes_on` from the last is undone with it.
    fn edit(&mut self, goes_on: bool, change: impl FnOnce(&mut Maze)) {
        let Some(draft) = &mut self.table.draft else { return };
        let before = draft.maze.clone();
        change(&mut draft.maze);
        if draft.maze != before && !(goes_on && draft.is_changed()) {
            draft.earlier.push(before);
        }
    }

    fn save_draft(&mut self) -> Result<()> {
        let Some(draft) = &self.table.draft else { return Ok(()) };
        let typed =
            excerpt(self.ui::<ui::SnakeForm>().get_draft_name().trim_matches([' ', ',', ';', '"']));
        let name = if typed.is_empty() { self.say(&msg!("My maze")).into() } else { typed };
        let maze = Maze { name, ..draft.maze.clone() };
        mazes::add(&self.frame.folders.data, &maze)?;
        self.table.draft = None;
        self.show(Screen::NewGame);
        self.table.mazes.choose(&maze);
        Ok(())
    }
}
