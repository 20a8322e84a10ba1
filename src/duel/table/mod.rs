//! The table of a game for two.

mod commands;
mod draw;
mod fair_game;
mod friends;
mod help;
mod online;
mod results;
mod turns;

use std::path::Path;

use brav_core::play::{BySeat, Conditions, Duel, Game, Record, Referee, Seat, Start, Task, daily};
use brav_core::settings::Settings;
use brav_core::words::{Result, msg};
use brav_store::{Profile, ProgressFile, SaveId};

use super::board::{DuelBoard, MoveOf, MoveValue, StartOf};
use super::clock::Clock;
use super::confirmation::{Confirmation, Help};
use super::deal_of_day::{self, DealOfDay};
use super::online::{Friends, Lobby, calls_player};
use super::query::Query;
use super::study::{Study, StudyEvent, StudyStatus};
use super::{conditions, next_step, partners};
use crate::platform::Sound;
use crate::shell::{
    Change, Context, Dispatcher, Exercise, Rows, Steps, Table, TableEvent, TableExt, TableStatus,
    Tabletop, View,
};
use crate::ui::{self, AppWindow, GameId, Screen};

/// A game for two, as the window plays it.
pub trait DuelGame: DuelBoard {
    /// `FullStudy<Self>` for a game with a solver, and `()` for one without.
    type Study: Study<Self>;

    /// Binds the callbacks of the game's own adapter.
    fn connect(window: &AppWindow, dispatcher: &Dispatcher<DuelTable<Self>>);
}

type ModeOf<B> = <<B as DuelGame>::Study as Study<B>>::Mode;

/// A rated game that would be left unfinished if another came to the table.
struct Stake {
    id: SaveId,
    seat: Seat,
    deal: Option<String>,
}

pub struct DuelTable<B: DuelGame> {
    top: Tabletop<B::Game, ModeOf<B>>,
    board: B,
    progress: ProgressFile,
    /// Makes the computer's moves and passes. It is `None` behind a dialog or in analysis, so no
    /// move is made unseen.
    referee: Option<Referee<B::Game>>,
    hint: Option<Task<B::Hint>>,
    /// The moves that a helped player is shown.
    help: Query<B::Game, Vec<MoveValue<MoveOf<B>>>>,
    clock: Clock,
    /// The time that an online friend was last told the player has left.
    told_time: Option<u32>,
    /// The length and the clock that the settings gave when they were last looked at.
    usual: Conditions,
    /// Those have changed since this game came to the table.
    is_usual_newer: bool,
    /// The latest game on the table that was not a deal of the day, which chooses its own opponent.
    last_chosen: Option<Record<B::Game>>,
    /// The latest finished game that the other player in it has been given.
    shared: Option<SaveId>,
    study: B::Study,
    deal_of_day: DealOfDay,
    confirmation: Option<Confirmation<B::Game>>,
    at_stake: Option<Stake>,
    opponents: Rows<ui::Opponent>,
    friends: Friends<B::Game>,
    lobby: Lobby,
}

impl<B: DuelGame> DuelTable<B> {
    /// Begins a game between the new-game dialog's left and right players.
    pub fn begin_between(
        &mut self,
        pairing: &ui::Pairing,
        start: Result<StartOf<B>>,
        context: &mut Context,
    ) {
        if start.as_ref().is_ok_and(|start| deal_of_day::is_meant_by(start, self.progress.get())) {
            return self.begin_deal_of_day(context);
        }
        let start = start.and_then(|start| {
            let players = B::seating().players(&pairing.left, &pairing.right, context.people)?;
            let chosen = conditions::from_form::<B::Game>(&pairing.conditions)?
                .seen_from(players.owners_seat().unwrap_or(Seat::First));
            // The ending of a code replaces what the dialog says.
            let coded =
                Some(B::Game::conditions(&start)).filter(|coded| *coded != Conditions::default());
            Ok(B::Game::with_conditions(
                B::Game::with_players(start, players),
                coded.unwrap_or(chosen),
            ))
        });
        let is_duplicate = pairing.is_duplicate && start.is_ok();
        self.begin(start, context);
        if is_duplicate {
            next_step::join_duplicate(&self.top.session, &mut self.progress, None);
        }
    }

    pub fn open_editor(&mut self, context: &mut Context) {
        if self.board.open_editor(self.top.shown().now(), self.top.session.saves()) {
            context.show(Screen::GameDialog);
        }
    }

    /// The board and what is on the table, for work that makes no move.
    pub fn board(&mut self) -> (&mut B, &Tabletop<B::Game, ModeOf<B>>) {
        (&mut self.board, &self.top)
    }

    fn study_status(&self) -> StudyStatus {
        B::Study::status(&self.top)
    }

    fn tell_study(&mut self, event: StudyEvent<B>, context: &mut Context) {
        self.study.handle(event, &mut self.top, &mut self.board, &mut self.progress, context);
    }

    fn changed(&mut self, change: Change, context: &mut Context) {
        (self.referee, self.hint) = (None, None);
        match change {
            Change::OtherGame => {
                context.sound(B::OPENING_SOUND);
                self.clock = Clock::of(self.top.game());
                self.is_usual_newer = false;
                self.tell_study(StudyEvent::OtherGame, context);
                self.tell_of_games_left(context);
                self.settle_stake(context);
            }
            Change::Undo => context.sound(Sound::Pick),
            Change::Move | Change::Jump => {}
        }
        self.board.changed(change);
    }

    fn share_result(&mut self) {
        let session = &self.top.session;
        if session.game().has_ended()
            && self.shared.replace(session.id().clone()).as_ref() != Some(session.id())
        {
            partners::share_result(session, &self.top.people);
        }
    }

    fn follow_stake(&mut self) {
        let (id, game) = (self.top.session.id(), self.top.game());
        let known = self.at_stake.take().filter(|stake| stake.id == *id);
        self.at_stake = game.seat_at_stake().map(|seat| {
            known.unwrap_or_else(|| Stake { id: id.clone(), seat, deal: game.start().hidden() })
        });
    }

    /// Asks what is to become of a rated game that has just left the table.
    fn settle_stake(&mut self, context: &mut Context) {
        let Some(left) = self.at_stake.take().filter(|left| left.id != *self.top.session.id())
        else {
            return;
        };
        if left.deal.is_some() && left.deal == self.top.game().start().hidden() {
            context
                .announce(msg!("The game that you left has this deal too, so both are assisted."));
        } else {
            self.ask(Confirmation::Left(left.id, left.seat), context);
        }
    }

    /// A position that was set up may favour either side, so no game from it is rated.
    fn begin_assisted_if_set_up(&mut self, start: StartOf<B>, context: &mut Context) {
        let is_set_up = start.is_set_up();
        self.begin(Ok(start), context);
        if is_set_up {
            self.top.session.assist();
        }
    }

    fn begin_again(&mut self, context: &mut Context) {
        let game = self.top.game();
        let is_second_try = daily::day_of(game).is_some() && !game.line().is_empty();
        self.begin_assisted_if_set_up(game.local_start(), context);
        if is_second_try {
            self.top.session.assist();
        }
    }
}

impl<B: DuelGame> Table for DuelTable<B> {
    type Mode = ModeOf<B>;
    const ID: GameId = B::ID;

    fn first_start(settings: &Settings) -> StartOf<B> {
        let start = B::Game::with_players(B::first_start(settings), BySeat::default().told_apart());
        B::Game::with_conditions(start, conditions::usual::<B>(settings))
    }

    fn new(top: Tabletop<B::Game, ModeOf<B>>, data: &Path) -> Self {
        Self {
            board: B::default(),
            progress: ProgressFile::open(&data.join(B::Game::NAME), &top.session.saves().autosave),
            referee: None,
            hint: None,
            help: Query::default(),
            told_time: None,
            usual: fair_game::remembered(&top.session),
            shared: None,
            is_usual_newer: false,
            last_chosen: None,
            clock: Clock::of(top.game()),
            study: B::Study::new(top.game()),
            deal_of_day: DealOfDay::default(),
            confirmation: None,
            at_stake: None,
            opponents: Rows::default(),
            friends: Friends::new(data),
            lobby: Lobby::default(),
            top,
        }
    }

    fn top(&self) -> &Tabletop<B::Game, ModeOf<B>> {
        &self.top
    }

    fn top_mut(&mut self) -> &mut Tabletop<B::Game, ModeOf<B>> {
        &mut self.top
    }

    fn connect(window: &AppWindow, on: &Dispatcher<Self>) {
        Self::connect_commands(window, on);
        Self::connect_online(window, on);
        Self::connect_friends(window, on);
        B::connect(window, on);
    }

    fn handle(&mut self, event: TableEvent, context: &mut Context) {
        match event {
            TableEvent::Changed(change) => self.changed(change, context),
            TableEvent::ScreenOpened(Screen::Learn | Screen::Puzzles | Screen::Statistics) => {
                self.progress.refresh()
            }
            TableEvent::SetAside => self.at_stake = None,
            TableEvent::SameAgain => self.begin_again(context),
            TableEvent::TakeBack => self.ask_to_take_back(context),
            TableEvent::Invitation(text) => {
                context.attempt(|_| self.lobby.receive(text, &self.friends))
            }
            TableEvent::Suspended | TableEvent::Imported | TableEvent::ScreenOpened(_) => {}
        }
    }

    fn collect(&mut self, context: &mut Context) {
        self.progress.poll().into_iter().for_each(|problem| context.report(problem));
        self.follow_settings(context);
        self.follow_friends(context);
        self.study.collect(&mut self.top, &mut self.board, &mut self.progress, context);
    }

    fn update(&mut self, context: &mut Context) {
        self.collect_hint(context);
        self.friends.tidy(self.top.session.id());
        self.lobby.update(&self.friends, context);
        self.follow_analysis(context);
        self.study.update(&mut self.top, &mut self.board, &mut self.progress, context);
        self.run_turn(context);
        self.run_help(context);
        self.run_clock(context);
        self.share_result();
        self.deal_of_day.update(&self.top.session, &mut self.progress, context);
        self.follow_stake();
        if daily::day_of(self.top.game()).is_none() && context.screen == Some(Screen::NewGame) {
            self.last_chosen = Some(self.top.game().clone());
        }
    }

    fn draw(&self, view: &View) {
        self.draw_table(view);
    }

    fn steps(&self) -> Steps {
        let game = self.top.game();
        let undo = game.undo_target().filter(|_| !game.is_live() || self.can_take_back());
        Steps { undo, redo: game.redo_target(), replay: None }
    }

    fn status(&self) -> TableStatus {
        TableStatus {
            can_review: B::Study::REVIEWS && self.top.can_replay(),
            reads_held_keys: false,
            calls_player: self.friends.statuses().any(calls_player),
            journal_failure: self.friends.statuses().find_map(|status| status.save_failure.clone()),
        }
    }

    fn exercise(&self) -> Option<Exercise> {
        B::Study::exercise(&self.top)
    }

    fn resume_exercise(&mut self, exercise: Exercise, context: &mut Context) {
        self.tell_study(StudyEvent::Resume(exercise), context);
    }

    fn resume_editor(&mut self, _: &str, context: &mut Context) {
        self.open_editor(context);
    }

    fn follow_giving(&mut self, id: &SaveId, game: &Record<B::Game>, heir: &Profile) {
        partners::follow_giving(
            (id, game),
            heir,
            &self.top.session,
            &mut self.progress,
            &self.top.people,
        );
    }

    fn copy(&mut self, text: String, context: &mut Context) {
        match self.check_puzzle_is_tried() {
            Err(refusal) => context.refuse(refusal),
            Ok(()) if self.top.copy_gives_game_away() => {
                self.ask_for_help(Help::Copy(text), context)
            }
            Ok(()) => context.copy(text, msg!("The game is copied as text.")),
        }
    }
}
