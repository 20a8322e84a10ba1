//! What Blocks adds to a real-time table: its keys, and its suggestion and undo in practice.

use std::path::Path;

use brav_core::play::{Dealt, Game, Level, RealTime, Record, Rival};
use brav_core::settings::KeyName;
use brav_core::words::{Language, Message, Result, msg};
use brav_games::blocks::fumen::{self, Page};
use brav_games::blocks::problems::Goal;
use brav_games::blocks::settings::{Action, KeySet};
use brav_games::blocks::{
    Blocks, Kind, Mode, PREVIEWS, Piece, Playfield, Rules, Scorecard, Setup, engine,
    perfect_clears, player,
};
use brav_store::{Autosave, Source};
use slint::ComponentHandle;

use super::editor::Editor;
use super::view::{self, WellView};
use super::{ending, keys, modes};
use crate::platform::Sound;
use crate::realtime::{RealTimeField, RealTimeGame, RealTimeTable, Shown, versus};
use crate::shell::{Context, Dispatcher, Ending, Sketch, Table, View, action, dealt_start};
use crate::solo::{Bests, Offers};
use crate::ui::{self, AppWindow, GameId, Phase, Screen};

pub type BlocksTable = RealTimeTable<BlocksField>;

const SUGGEST: KeyName = KeyName::Character('h');

#[derive(Default)]
pub struct BlocksField {
    suggests: bool,
    /// The suggested place, and the field that it is for.
    suggestion: Option<(Playfield, Option<Piece>)>,
    editor: Editor,
    own: WellView,
    rival: WellView,
}

fn key_set(rival: Option<Rival>) -> KeySet {
    if rival == Some(Rival::Person) { KeySet::TwoPeople } else { KeySet::Alone }
}

fn press(table: &mut BlocksTable, text: &str, context: &mut Context) {
    match keys::action_of(text, key_set(table.rival()), context.settings) {
        Some(Action::Play(seat, input)) => table.press(seat, input, context),
        Some(Action::Restart) => table.restart(context),
        None => table.field.suggests ^= keys::name_of(text) == Some(SUGGEST),
    }
}

fn release(table: &mut BlocksTable, text: &str, context: &Context) {
    let set = key_set(table.rival());
    if let Some(Action::Play(seat, input)) = keys::action_of(text, set, context.settings) {
        table.release(seat, input);
    }
}

/// Begins a practice game from the moment that the replay shows.
fn practise(table: &mut BlocksTable, context: &mut Context) {
    let field = table.top().shown().now().own();
    if let Some(scene) = field.scene() {
        let start = Setup::new(field.setup.rules, Mode::Practice, field.setup.dealt);
        table.begin_playing(Ok(Setup { scene: Some(scene), ..start }), context);
    }
}

fn suggestion(field: &Playfield) -> Option<Piece> {
    match field.setup.mode.goal() {
        Some(goal) => Some(engine::solve(field, goal)?.first()?.piece),
        None => player::best_plan(field).map(|plan| plan.piece),
    }
}

/// Whether bricks hang over a place, so that no plain drop reaches it.
fn is_covered(field: &Playfield, piece: Piece) -> bool {
    (1..=field.well.height() as i8).any(|up| !field.well.fits(piece.moved(0, up)))
}

/// The well on the table as a page, with all the pieces of any queue.
fn page_on_table(table: &BlocksTable) -> Page {
    let field = table.top().shown().now().own();
    Page::of(field, field.queued().max(if field.is_modern() { PREVIEWS } else { 0 }))
}

fn open_editor(table: &mut BlocksTable, context: &mut Context) {
    let (start, page) = (*table.top().game().start(), page_on_table(table));
    if table.field.editor.game != Some(start) {
        let is_blank =
            table.top().game().is_blank() && start.scene.is_none() && start.mode.goal().is_none();
        table.field.editor.load(vec![if is_blank { Page::default() } else { page }], start);
    }
    table.field.editor.reset_pieces();
    context.show(Screen::GameDialog);
}

/// A fumen is meant for the whole editor, whichever box it is pasted in.
fn type_pieces(table: &mut BlocksTable, typed: &ui::TypedPieces, context: &mut Context) {
    let start = *table.top().game().start();
    let editor = &mut table.field.editor;
    match fumen::read(&typed.held).or_else(|| fumen::read(&typed.queue)) {
        Some(Ok(pages)) => editor.paste(pages, start),
        Some(Err(problem)) => {
            editor.reset_pieces();
            context.refuse(problem);
        }
        None => editor.type_pieces(&typed.held, &typed.queue),
    }
}

fn connect_editor(adapter: &ui::BlocksEditor, on: &Dispatcher<BlocksTable>) {
    adapter.on_open(action!(on, |table, context| open_editor(table, context)));
    adapter.on_paint(action!(on, |table, _, cell, kind| table.field.editor.paint(cell, kind)));
    adapter.on_stroke(action!(on, |table, _, from, to, kind| table
        .field
        .editor
        .stroke(from, to, kind)));
    adapter
        .on_type_pieces(action!(on, |table, context, typed| type_pieces(table, &typed, context)));
    adapter.on_turn_to(action!(on, |table, _, page| table.field.editor.turn_to(page)));
    adapter.on_undo(action!(on, |table, _| table.field.editor.undo()));
    adapter.on_clear(action!(on, |table, _| table.field.editor.replace_page(Page::default())));
    adapter.on_take_table(action!(on, |table, _| {
        let page = page_on_table(table);
        table.field.editor.replace_page(page);
    }));
    adapter.on_copy_fumen(action!(on, |table, context| context.attempt(|context| {
        table.field.editor.check()?;
        context.copy(table.field.editor.fumen(), msg!("The fumen is copied."));
        Ok(())
    })));
    adapter.on_practise(action!(on, |table, context| {
        let start = table.field.editor.practice();
        table.field.editor.game = start.clone().ok().or(table.field.editor.game);
        table.begin_playing(start, context);
    }));
}

impl RealTimeGame for BlocksField {
    fn connect(window: &AppWindow, on: &Dispatcher<BlocksTable>) {
        connect_editor(&window.global(), on);
        let adapter: ui::Blocks = window.global();
        adapter.on_press(action!(on, |table, context, text| press(table, &text, context)));
        adapter.on_release(action!(on, |table, context, text| release(table, &text, context)));
        adapter.on_toggle_suggestion(action!(on, |table, _| table.field.suggests ^= true));
        adapter.on_practise(action!(on, |table, context| practise(table, context)));
        adapter.on_skip(action!(on, |table, context| {
            table.field.suggests = false;
            table.deal(*table.top().game().start(), context);
        }));
        adapter.on_redraft(action!(on, |table, context, choices| table
            .redraft(Ok(modes::setup_of(&choices, Dealt::random())), context)));
        adapter.on_start(action!(on, |table, context, choices, deal| {
            table.begin_playing(
                dealt_start(&deal, |dealt| Ok(modes::setup_of(&choices, dealt))),
                context,
            );
        }));
    }
}

impl RealTimeField for BlocksField {
    type Game = Blocks;
    const ID: GameId = GameId::Blocks;

    fn new(_: &Path, _: &Autosave) -> Self {
        Self::default()
    }

    fn first_start() -> Setup {
        Setup::new(Rules::Modern, Mode::Marathon, Dealt::random())
    }

    /// The computer's moves make no sound, but its attacks do.
    fn sound(before: &Blocks, after: &Blocks) -> Option<Sound> {
        if after.is_over() {
            let has_won = after.scorecard(&after.own().setup).has_met_goal;
            return (!before.is_over()).then_some(if has_won {
                Sound::Lay(8)
            } else {
                Sound::Blast
            });
        }
        let people = if after.own().setup.rival() == Some(Rival::Person) { 2 } else { 1 };
        let mut fields = before.fields.iter().zip(after.fields.iter()).take(people);
        fields.find_map(|(before, after)| {
            let stance = |field: &Playfield| field.piece().map(|piece| (piece.x, piece.turns));
            if after.garbage.rows() > before.garbage.rows()
                || view::is_in_danger(after) && !view::is_in_danger(before)
            {
                Some(Sound::Warning)
            } else if after.pieces > before.pieces {
                Some(Sound::Lay(2 * after.last.lines()))
            } else if after.held != before.held {
                Some(Sound::Pick)
            } else {
                (stance(after) != stance(before)).then_some(Sound::Tick)
            }
        })
    }

    fn sketch(game: &Blocks) -> Sketch {
        view::sketch(game.own())
    }

    fn ending(record: &Record<Blocks>, to_beat: Option<&Scorecard>, language: Language) -> Ending {
        ending::ending(record, to_beat, language)
    }

    fn next_game(record: &Record<Blocks>) -> Option<(Message, Setup)> {
        let (name, mode) = match record.start().mode {
            Mode::Problem(problem) if record.now().own().has_met_goal() => {
                let next = problem.next().map_or(Mode::PerfectClear, Mode::Problem);
                (modes::title(next), next)
            }
            Mode::PerfectClear if record.now().own().has_met_goal() => {
                (msg!("another problem"), Mode::PerfectClear)
            }
            Mode::Versus(rival) => {
                let level = versus::promotion(record.now().decision(), rival, Level::STRONGEST)?;
                (level.character(), Mode::Versus(Rival::Computer(level)))
            }
            _ => return None,
        };
        Some((name, Setup::new(Rules::Modern, mode, Dealt::random())))
    }

    fn dealer(start: &Setup) -> Option<fn(Dealt) -> Setup> {
        (start.mode == Mode::PerfectClear).then_some(perfect_clears::problem)
    }

    fn edited(&self) -> String {
        self.editor.fumen()
    }

    fn resume_editor(&mut self, edited: &str, on_table: &Setup, context: &mut Context) {
        self.take_in(Source::Pasted(edited), on_table, context).ok();
    }

    fn take_in(&mut self, source: Source, on_table: &Setup, context: &mut Context) -> Result<bool> {
        let Some(pages) = source.recognised(fumen::read)? else { return Ok(false) };
        self.editor.paste(pages, *on_table);
        context.show(Screen::GameDialog);
        Ok(true)
    }

    fn first_draft(&mut self, on_table: &Setup, _: &mut Context) -> Setup {
        modes::setup_of(&modes::choices_of(on_table), Dealt::random())
    }

    fn offers(&mut self, draft: &Setup, bests: &Bests<Blocks>) -> Offers<Blocks> {
        modes::offers(draft, bests)
    }

    fn update(&mut self, game: &Blocks, _: &mut Context) {
        let field = game.own();
        // A hint must not give the next problem away.
        self.suggests &= !(field.is_over() && field.has_met_goal());
        if !self.suggests || !field.setup.mode.is_timeless() || field.is_over() {
            self.suggestion = None;
        } else if self.suggestion.as_ref().is_none_or(|(known, _)| known != field) {
            self.suggestion = Some((field.clone(), suggestion(field)));
        }
    }

    fn draw(&self, shown: &Shown<Blocks>, view: &View) {
        let (game, adapter) = (&shown.snapshot.state, view.adapter::<ui::Blocks>());
        let suggestion = self.suggestion.as_ref().filter(|_| shown.phase == Phase::Playing);
        let suggested = suggestion.and_then(|(_, piece)| *piece);
        self.own.draw(game.own(), suggested, shown.to_beat, view);
        if let Some(rival) = &game.fields.second {
            self.rival.draw_rival(rival, view);
        }
        if view.screen == Screen::GameDialog {
            self.editor.draw(view);
        }
        let mode = game.own().setup.mode;
        let task = match (mode.goal(), suggestion, suggested) {
            (Some(_), Some(_), None) => Some(msg!("It cannot be done from here. Start again.")),
            (_, _, Some(piece))
                if Some(piece.kind) != game.own().piece().map(|piece| piece.kind) =>
            {
                Some(msg!("Hold this piece first."))
            }
            (Some(Goal::Spin(_)), _, Some(piece)) if piece.kind == Kind::T => {
                Some(msg!("Soft drop the T beside the slot, and turn it in."))
            }
            (Some(_), _, Some(piece)) if is_covered(game.own(), piece) => {
                Some(msg!("Soft drop it beside the outline, and slide or turn it in."))
            }
            (Some(_), ..) => Some(modes::aim(mode)),
            _ => None,
        };
        adapter.set_task(view.sentence(task.as_ref()));
        adapter.set_choices(modes::choices_of(shown.start));
        adapter.set_draft(modes::choices_of(shown.draft));
        adapter.set_is_endless(mode == Mode::PerfectClear);
        adapter.set_suggests(self.suggests);
        adapter.set_can_practise(game.own().scene().is_some());
        // The help page and the line under the well name the keys too.
        if shown.phase != Phase::Playing || game.own().pieces == 0 {
            let control = key_set(shown.start.rival()).action_for(KeyName::Control, view.settings);
            adapter.set_uses_control(control.is_some());
            keys::draw(view);
        }
    }

    /// Undo works only in practice, and takes back a whole piece, whose inputs a pause can split
    /// over several moves.
    fn undo_target(record: &Record<Blocks>) -> Option<usize> {
        let pieces = record
            .now()
            .own()
            .pieces
            .checked_sub(1)
            .filter(|_| record.start().mode == Mode::Practice)?;
        let earlier = (0..record.played().len()).rev();
        earlier.take_while(|moves| record.state_after(*moves).own().pieces >= pieces).last()
    }

    fn redo_target(record: &Record<Blocks>) -> Option<usize> {
        let is_piece_done = |moves: &usize| {
            *moves == record.line().len()
                || record.state_after(*moves).own().pieces > record.now().own().pieces
        };
        (record.played().len() + 1..=record.line().len()).find(is_piece_done)
    }
}
