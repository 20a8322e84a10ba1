//! Choosing a maze for a new game.

use std::process::Command;

use super::{SnakeApp, view};
use crate::app::ui::{self, Screen};
use crate::app::{Rows, action};
use crate::games::snake::{Maze, Setup, Snake, builtin_mazes};
use crate::store::mazes;
use crate::words::{Message, Result, msg};

#[derive(Default)]
pub struct Mazes {
    /// The built-in ones, then the player's.
    all: Vec<Maze>,
    chosen: usize,
    plots: Rows<ui::Plot>,
}

impl Mazes {
    pub fn chosen(&self) -> Option<&Maze> {
        self.all.get(self.chosen)
    }

    pub fn choose(&mut self, wanted: &Maze) {
        self.chosen = self.all.iter().rposition(|maze| maze == wanted).unwrap_or_default();
    }
}

/// A built-in maze's is in the player's language.
fn name_of(maze: &str) -> Message {
    let built_in = builtin_mazes().iter().find(|(_, known)| known.name == maze);
    built_in.map_or_else(|| Message::verbatim(maze), |(name, _)| name.clone())
}

pub fn title(maze: &str, speed: usize) -> Message {
    name_of(maze).then(msg!("at speed {}", speed))
}

pub fn connect(app: &SnakeApp) {
    let form: ui::SnakeForm = app.ui();
    form.set_plots(app.table.mazes.plots.model());
    form.on_browse(action!(app, |app, by| {
        let mazes = &mut app.table.mazes;
        mazes.chosen =
            (mazes.chosen as i32 + by).rem_euclid(mazes.all.len().max(1) as i32) as usize;
    }));
    form.on_open_folder(action!(app, |app| app.try_in_form(SnakeApp::open_folder)));
    app.connect_new_game(SnakeApp::begin_from_dialog);
}

impl SnakeApp {
    pub(super) fn prepare_dialog(&mut self) {
        let (own, refused): (Vec<_>, Vec<_>) =
            mazes::read_all(&self.frame.folders.data).into_iter().partition(Result::is_ok);
        let mut all: Vec<Maze> = builtin_mazes()
            .iter()
            .map(|(_, maze)| maze.clone())
            .chain(own.into_iter().flatten())
            .collect();
        let start = self.session.record().start();
        // A maze that came in a file can be played again too.
        all.extend((!all.contains(&start.maze)).then(|| Maze::clone(&start.maze)));
        self.table.mazes.all = all;
        self.table.mazes.choose(&start.maze);
        if let Some(draft) = self.table.draft.as_ref().filter(|draft| draft.is_changed()) {
            self.table.mazes.choose(draft.original());
        }

        let form: ui::SnakeForm = self.ui();
        form.set_speed(start.speed.to_string().into());
        form.set_folder(mazes::folder(&self.frame.folders.data).display().to_string().into());
        let problem = refused.first().cloned().and_then(Result::err);
        let problem = problem.map(|first| {
            first.at(msg!("Mazes that cannot be read and are left out ({})", refused.len()))
        });
        form.set_problem(problem.map(|problem| self.say(&problem)).unwrap_or_default());
        self.prepare_new_game();
    }

    fn begin_from_dialog(&mut self) -> Result<()> {
        let speed = Setup::parse_speed(&self.ui::<ui::SnakeForm>().get_speed())?;
        let maze = self.table.mazes.all[self.table.mazes.chosen].clone().into();
        self.begin_dealt(|dealt| Ok(Setup { maze, speed, dealt }))?;
        self.table.live.is_due_to_start = true;
        Ok(())
    }

    pub(super) fn try_in_form(&mut self, work: fn(&mut Self) -> Result<()>) {
        if let Err(problem) = work(self) {
            self.ui::<ui::SnakeForm>().set_problem(self.frame.state(&problem));
        }
    }

    fn open_folder(&mut self) -> Result<()> {
        let folder = mazes::folder(&self.frame.folders.data);
        let opener = if cfg!(windows) {
            "explorer"
        } else if cfg!(target_os = "macos") {
            "open"
        } else {
            "xdg-open"
        };
        std::fs::create_dir_all(&folder).map_err(|cause| Message::from(cause).in_file(&folder))?;
        let mut child = Command::new(opener)
            .arg(&folder)
            .spawn()
            .map_err(|_| msg!("This desktop has no program to open a folder with."))?;
        std::thread::spawn(move || child.wait());
        Ok(())
    }

    pub(super) fn present_mazes(&self) {
        let (mazes, form) = (&self.table.mazes, self.ui::<ui::SnakeForm>());
        let draft = self.table.draft.as_ref();
        form.set_has_drawing(
            draft.is_some_and(|draft| {
                draft.is_changed() && Some(draft.original()) == mazes.chosen()
            }),
        );
        let maze = match self.screen() {
            Screen::NewGame => mazes.chosen(),
            Screen::Editor => draft.map(|draft| &draft.maze),
            _ => None,
        };
        if let Some(maze) = maze {
            let (plots, scene) = view::scene(&Snake::with_food(maze.clone(), &[]));
            mazes.plots.show(plots);
            form.set_scene(scene);
            form.set_name(self.say(&name_of(&maze.name)));
            form.set_place(self.say(&msg!("{} of {}", mazes.chosen + 1, mazes.all.len())));
        }
    }
}
