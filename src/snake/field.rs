//! What Snake adds to a real-time table: steering, and choosing or drawing a maze.

use std::path::Path;

use brav_core::play::{Dealt, Game, RealTime, Record, Rival, Seat, Start, milliseconds_of};
use brav_core::settings::general::MOTION;
use brav_core::words::{Language, Message, msg};
use brav_games::snake::{
    Body, Direction, End, Maze, STRONGEST_RIVAL, Scorecard, Setup, Snake, Stage,
};
use brav_store::Autosave;
use slint::ComponentHandle;

use super::editor::Draft;
use super::mazes::Mazes;
use super::{ending, modes, view};
use crate::platform::{self, Sound};
use crate::realtime::{RealTimeField, RealTimeGame, RealTimeTable, Shown, versus};
use crate::shell::{
    CIRCLE, Context, Dispatcher, Ending, Rows, Sketch, Table, View, action, dealt_start,
};
use crate::solo::{Bests, Offers, written_time};
use crate::ui::{self, AppWindow, DealSource, GameId, Phase, Screen, Way};

pub type SnakeTable = RealTimeTable<SnakeField>;

pub struct SnakeField {
    mazes: Mazes,
    walls: Rows<ui::Wall>,
    gates: Rows<ui::Gate>,
    furniture: view::FurnitureView,
    apples: Rows<ui::Food>,
    body: Rows<ui::Stretch>,
    rival_body: Rows<ui::Stretch>,
}

/// The right player's keys steer the only person's snake too.
fn steer(table: &mut SnakeTable, seat: Seat, way: Way, context: &mut Context) {
    let direction = match way {
        Way::Up => Direction::Up,
        Way::Right => Direction::Right,
        Way::Down => Direction::Down,
        Way::Left => Direction::Left,
    };
    let seat = if table.rival() == Some(Rival::Person) { seat } else { Seat::First };
    table.go_on(context);
    table.press(seat, direction, context);
}

/// Has New game offer the chosen maze, with its speed, apples and rival changed in this way.
fn redraft(table: &mut SnakeTable, context: &mut Context, change: impl FnOnce(&mut [i32; 3])) {
    let mut choices = modes::choices_of(table.chooser.draft());
    change(&mut choices);
    table.redraft(modes::setup_of(table.field.mazes.chosen(), choices, Dealt::random()), context);
}

fn connect_mazes(adapter: &ui::Mazes, on: &Dispatcher<SnakeTable>) {
    adapter.on_choose(action!(on, |table, context, apples, rival| redraft(
        table,
        context,
        |choices| *choices = [choices[0], apples, rival]
    )));
    adapter.on_browse(action!(on, |table, context, by| match table.chooser.draft().stage {
        Some(stage) => table.chooser.choose_mode(stage.place() as i32 + by),
        None => {
            table.field.mazes.browse(by);
            redraft(table, context, |_| {});
        }
    }));
    adapter.on_show_own(action!(on, |table, context| {
        table.field.mazes.choose_own();
        redraft(table, context, |_| {});
    }));
    adapter.on_open_folder(action!(on, |table, context| table.field.mazes.open_folder(context)));
    adapter.on_delete(action!(on, |table, context| {
        table.field.mazes.delete_chosen();
        redraft(table, context, |_| {});
    }));
    adapter.on_copy_code(action!(on, |table, context| {
        if let Some(code) = table.chooser.draft().code() {
            context.copy(code, msg!("The code of the maze is copied."));
        }
    }));
    adapter.on_discard(action!(on, |table, _| table.field.mazes.discard_drawing()));
    adapter.on_preview(action!(on, |table, _, code| table.field.mazes.preview(&code)));
    adapter.on_start(action!(on, |table, context, speed, deal| {
        table.field.mazes.offers_drawing = false;
        table.field.mazes.tried = None;
        let draft = table.chooser.draft();
        let [_, apples, rival] = modes::choices_of(draft);
        let start = dealt_start(&deal, |dealt| match draft.stage {
            Some(stage) => Ok(Setup::of_stage(stage, dealt)),
            None => modes::setup_of(&draft.maze, [speed, apples, rival], dealt),
        });
        if let Some(start) = start.as_ref().ok().filter(|_| deal.source == DealSource::Code) {
            table.field.mazes.keep(&start.maze);
        }
        table.begin_playing(start, context);
    }));
}

fn connect_editor(adapter: &ui::Mazes, on: &Dispatcher<SnakeTable>) {
    adapter.on_paint(action!(on, |table, _, from, to, is_wall| {
        let mirror = table.field.mazes.mirror;
        table.field.mazes.edit(|draft| draft.paint(from as usize, to as usize, is_wall, mirror));
    }));
    adapter.on_place_snake(action!(on, |table, _, cell| {
        table.field.mazes.edit(|draft| draft.place_snake(cell as usize));
    }));
    adapter
        .on_mirror(action!(on, |table, _, across, down| table.field.mazes.mirror = [across, down]));
    adapter.on_place_portal(action!(on, |table, context, cell| context
        .attempt(|_| table.field.mazes.place_portal(cell as usize))));
    adapter.on_place_apple(action!(on, |table, context, cell| context
        .attempt(|_| table.field.mazes.place_apple(cell as usize))));
    adapter.on_clear(action!(on, |table, _| table.field.mazes.edit(Draft::clear)));
    adapter.on_undo(action!(on, |table, _| table.field.mazes.edit(Draft::undo)));
    adapter.on_rename(action!(on, |table, _, name| {
        table.field.mazes.edit(|draft| draft.name = name.to_string());
    }));
    adapter.on_save(action!(on, |table, context, name| table
        .field
        .mazes
        .save_draft(&name, false, context)));
    adapter.on_save_copy(action!(on, |table, context, name| table
        .field
        .mazes
        .save_draft(&name, true, context)));
    adapter.on_try_out(action!(on, |table, context| {
        let speed = table.top().game().start().speed;
        let maze = Maze {
            name: table.field.mazes.drawn_name(context.language),
            ..table.field.mazes.drawn().clone()
        };
        table.field.mazes.tried = Some(maze.clone());
        let start = Setup::new(maze.into(), speed, Dealt::random());
        table.begin_playing(table.field.mazes.check_portals().map(|()| start), context);
    }));
}

impl RealTimeGame for SnakeField {
    fn connect(window: &AppWindow, on: &Dispatcher<SnakeTable>) {
        let adapter: ui::Snake = window.global();
        adapter.on_steer(action!(on, |table, context, way| steer(
            table,
            Seat::First,
            way,
            context
        )));
        adapter.on_steer_right(action!(on, |table, context, way| steer(
            table,
            Seat::Second,
            way,
            context
        )));
        adapter.on_choose_speed(action!(on, |table, context, speed| redraft(
            table,
            context,
            |choices| choices[0] = speed
        )));
        adapter.on_choose_apples(action!(on, |table, context, apples| redraft(
            table,
            context,
            |choices| choices[1] = apples
        )));
        adapter.on_choose_rival(action!(on, |table, context, rival| redraft(
            table,
            context,
            |choices| choices[2] = rival
        )));
        connect_mazes(&window.global(), on);
        connect_editor(&window.global(), on);
    }
}

impl SnakeField {
    fn draw_figures(game: &Snake, setup: &Setup, adapter: &ui::Snake) {
        let ticks = game.steps.saturating_mul(setup.ticks_a_step());
        let stars = setup.stage.map(|stage| (stage, stage.stars(ticks)));
        let limit = stars.and_then(|(stage, stars)| stage.limit(stars));
        let time_left = limit.map(|limit| {
            written_time(milliseconds_of(limit - ticks).next_multiple_of(1000), false)
        });
        adapter.set_score(game.own().score as i32);
        adapter.set_target(game.target.unwrap_or(0) as i32);
        adapter.set_stars(stars.map_or(0, |(_, stars)| stars as i32));
        adapter.set_star_time(time_left.unwrap_or_default().into());
        let [speed, apples, rival] = modes::choices_of(setup);
        adapter.set_speed(speed);
        adapter.set_apple_count(apples);
        adapter.set_rival(rival);
    }
}

impl RealTimeField for SnakeField {
    type Game = Snake;
    const ID: GameId = GameId::Snake;

    fn new(data: &Path, autosave: &Autosave) -> Self {
        Self {
            mazes: Mazes::new(data, autosave),
            walls: Rows::default(),
            gates: Rows::default(),
            furniture: Default::default(),
            apples: Rows::default(),
            body: Rows::default(),
            rival_body: Rows::default(),
        }
    }

    fn first_start() -> Setup {
        Setup::of_stage(Stage::FIRST, Dealt::random())
    }

    fn sound(before: &Snake, after: &Snake) -> Option<Sound> {
        let eater =
            after.bodies.iter().find(|body| body.has_just_eaten && after.steps > before.steps);
        match (after.end.filter(|_| !before.is_over()), eater) {
            (Some(End::Crashed), _) => Some(Sound::Blast),
            (Some(End::Filled | End::ReachedTarget), _) => Some(Sound::Lay(8)),
            (None, Some(body)) => Some(Sound::Lay(if body.eaten_bonus.is_some() { 6 } else { 2 })),
            (None, None) => {
                (after.own().direction != before.own().direction).then_some(Sound::Tick)
            }
        }
    }

    fn sketch(game: &Snake) -> Sketch {
        let (mut sketch, field) = (view::sketch(&game.maze, game.own().cells()), game.maze.field);
        game.bodies
            .second
            .iter()
            .flat_map(Body::cells)
            .for_each(|cell| sketch.fill(2, field.place(cell)));
        const EYES: &str = "m.14.4a.16.16 0 0 1 .32 0a.16.16 0 0 1-.32 0zm.4 0a.16.16 0 0 1 .32 0a.16.16 0 0 1-.32 0z";
        game.bodies
            .iter()
            .filter_map(|body| body.cells().last())
            .for_each(|head| sketch.draw(4, field.place(head), EYES));
        game.food.iter().flatten().for_each(|cell| sketch.draw(3, field.place(*cell), CIRCLE));
        sketch
    }

    fn ending(record: &Record<Snake>, _: Option<&Scorecard>, language: Language) -> Ending {
        ending::ending(record, language)
    }

    fn next_game(record: &Record<Snake>) -> Option<(Message, Setup)> {
        let (game, start) = (record.now(), record.start());
        if let Some(stage) = start.stage {
            let next = stage.next().filter(|_| game.end == Some(End::ReachedTarget))?;
            return Some((next.maze().0.clone(), Setup::of_stage(next, Dealt::random())));
        }
        let level = versus::promotion(game.decision(), start.rival?, STRONGEST_RIVAL)?;
        Some((
            level.character(),
            Setup { rival: Some(Rival::Computer(level)), ..Snake::redealt(start, Dealt::random()) },
        ))
    }

    fn first_draft(&mut self, on_table: &Setup, context: &mut Context) -> Setup {
        let is_from_editor = self.mazes.load(&on_table.maze, context);
        let in_chosen =
            modes::setup_of(self.mazes.chosen(), modes::choices_of(on_table), Dealt::random());
        in_chosen
            .ok()
            .filter(|_| is_from_editor || on_table.stage.is_none())
            .unwrap_or(on_table.clone())
    }

    fn offers(&mut self, draft: &Setup, bests: &Bests<Snake>) -> Offers<Snake> {
        self.mazes.choose(&draft.maze);
        Offers {
            modes: modes::gallery(draft, self.mazes.all(), bests),
            variants: modes::kinds(draft, bests),
            problems: Vec::new(),
        }
    }

    fn edited(&self) -> String {
        self.mazes.chosen().to_string()
    }

    fn imported(&mut self, start: &Setup) {
        self.mazes.keep(&start.maze);
    }

    fn resume_editor(&mut self, edited: &str, _: &Setup, context: &mut Context) {
        if let Ok(maze) = edited.parse() {
            self.mazes.load(&maze, context);
            self.mazes.choose(&maze);
            context.show(Screen::GameDialog);
        }
    }

    fn draw(&self, shown: &Shown<Snake>, view: &View) {
        let (game, adapter) = (&shown.snapshot.state, view.adapter::<ui::Snake>());
        let is_still = game.is_over() || game.steps == 0 || !view.settings.get(&MOTION);
        adapter.set_columns(game.maze.field.width as i32);
        adapter.set_rows(game.maze.field.height as i32);
        adapter.set_walls(self.walls.showing(view::walls(&game.maze)));
        adapter.set_furniture(self.furniture.of(&game.maze, game.ordered.iter().copied()));
        adapter.set_gates(self.gates.showing(view::gates(&game.maze)));
        adapter.set_apples(self.apples.showing(game.food.iter().copied().map(view::apple)));
        adapter.set_body(self.body.showing(view::stretches(&game.maze, game.own())));
        adapter.set_scene(view::scene(game, game.own()));
        if let Some(rival) = &game.bodies.second {
            adapter.set_rival_body(self.rival_body.showing(view::stretches(&game.maze, rival)));
            adapter.set_rival_scene(view::scene(game, rival));
            adapter.set_rival_score(rival.score as i32);
        }
        adapter.set_glided(if is_still { 1.0 } else { shown.snapshot.progress.min(1.0) });
        adapter.set_is_trial(self.mazes.is_drawing(&shown.start.maze));
        Self::draw_figures(game, shown.start, &adapter);
        if matches!(view.screen, Screen::NewGame | Screen::GameDialog) {
            self.mazes.draw(view);
            let (mazes, [speed, apples, rival]) =
                (view.adapter::<ui::Mazes>(), modes::choices_of(shown.draft));
            mazes.set_speed(speed);
            mazes.set_apples(apples);
            mazes.set_rival(rival);
            mazes.set_first_stage(
                shown.draft.stage.map_or(1, |stage| stage.number() - stage.place()) as i32,
            );
            mazes.set_is_journey(shown.draft.stage.is_some());
        }
        if matches!(shown.phase, Phase::Playing | Phase::Demonstration | Phase::Replay) {
            platform::draw_at_once(view.window.window());
        }
    }
}
