//! Asking for help at the table. Every kind goes through `ask_for_help`, which refuses it during an
//! online game, and asks first if it would cost a game its rating.

use brav_core::play::{Controller, Duel, Game, HelpCost, Start, Task, Turn};
use brav_core::words::{Message, Result, msg};

use super::{DuelGame, DuelTable};
use crate::duel::board::StartOf;
use crate::duel::confirmation::{Confirmation, Help, Purpose};
use crate::duel::study::StudyEvent;
use crate::shell::{Change, Context, TableExt, copy_giving_away};

pub(super) fn refusal() -> Message {
    msg!("There is no help with an online game until it is over.")
}

impl<B: DuelGame> DuelTable<B> {
    /// Whether help would cost the game its rating.
    pub(super) fn is_rated(&self) -> bool {
        let game = self.top.game();
        game.rated_seat().is_some() && !game.has_ended()
    }

    pub(super) fn ask_for_help(&mut self, help: Help<B::Game>, context: &mut Context) {
        let is_forbidden = self.top.game().cost_of_help() == HelpCost::Forbidden;
        if is_forbidden || self.shows_live_position() {
            context.refuse(refusal());
        } else if self.is_rated() {
            self.ask(Confirmation::Help(help), context);
        } else {
            self.give_help(help, context);
        }
    }

    pub(super) fn give_help(&mut self, help: Help<B::Game>, context: &mut Context) {
        match help {
            // A hint counts once it shows, since the player may move before it is found.
            Help::Hint => self.look_for_hint(context),
            Help::Engine => self.top.session.assist(),
            Help::Explorer => {
                self.top.session.assist();
                self.tell_study(StudyEvent::ShowExplorer(true), context);
            }
            Help::Copy(text) => copy_giving_away(text, &mut self.top.session, context),
            Help::SetUp { start, purpose } => {
                self.top.session.assist();
                self.at_stake = None;
                self.put_set_up(start, purpose, context);
            }
        }
    }

    pub(super) fn ask_for_hint(&mut self, context: &mut Context) {
        let is_allowed = self.top.is_playing() && !self.plays_online();
        if is_allowed && self.awaits_person() && self.hint.is_none() {
            self.ask_for_help(Help::Hint, context);
        }
    }

    fn look_for_hint(&mut self, context: &Context) {
        let (search, seed) = (self.board.hint_search(self.top.shown().now()), self.seed());
        self.hint =
            Some(Task::spawn(context.waker, move |context| Ok(search(&context.with_seed(seed))?)));
    }

    pub(super) fn collect_hint(&mut self, context: &mut Context) {
        // A hint is for the game, and must not arrive in a lesson or on the analysis board.
        self.hint.take_if(|_| !self.top.is_playing());
        match Task::finished(&mut self.hint) {
            Some(Ok(hint)) => {
                self.top.session.assist();
                self.note_engine(context);
                self.board.show_hint(hint);
            }
            Some(Err(cause)) => context.report(cause.at(msg!("The computer cannot think"))),
            None => {}
        }
    }

    /// Begins a game between the same players from a position that was set up. If the position was
    /// made from the game in play, that counts as help with that game.
    pub fn begin_set_up(
        &mut self,
        start: StartOf<B>,
        is_from_game: bool,
        purpose: Purpose,
        context: &mut Context,
    ) {
        let game = self.top.game();
        if let Some(refusal) = self.check_puzzle_is_tried().err().filter(|_| is_from_game) {
            context.refuse(refusal);
        } else if game.is_live() || is_from_game && game.is_in_play() {
            self.ask_for_help(Help::SetUp { start, purpose }, context);
        } else {
            self.put_set_up(start, purpose, context);
        }
    }

    fn put_set_up(&mut self, start: StartOf<B>, purpose: Purpose, context: &mut Context) {
        let players = B::Game::players(&self.top.game().local_start()).clone();
        self.begin(Ok(B::Game::with_players(start, players)), context);
        self.top.session.assist();
        match purpose {
            Purpose::Play => {}
            Purpose::Analyse => self.tell_study(StudyEvent::Analyse, context),
            Purpose::Drill => self.tell_study(StudyEvent::Drill, context),
        }
    }

    /// The positions that the engine gives away: the one on the table, and the one before, whose
    /// move it judges.
    fn shown_positions(&self) -> Vec<B::Game> {
        let record = self.top.shown();
        let before = record.played().len().checked_sub(1).map(|moves| record.state_after(moves));
        before.into_iter().chain([record.now().clone()]).map(|state| state.canonical()).collect()
    }

    /// Whether an online game that is off the table stands at one of the positions shown.
    pub(super) fn shows_live_position(&self) -> bool {
        let mut live = self.friends.games_besides(self.top.session.id());
        live.any(|(_, game)| {
            game.is_in_play() && self.shown_positions().contains(&game.now().canonical())
        })
    }

    /// Whether the computer must not take its turn, since its move would be a hint for an online
    /// game at the same position. An unassisted game is exempt, since it may reach that position by
    /// chance.
    pub(super) fn withholds_computer(&self) -> bool {
        let game = self.top.game();
        let is_computers = matches!(game.turn(), Turn::Choice(Controller::Computer(_)));
        (game.assisted || game.imported)
            && is_computers
            && self.top.is_playing()
            && self.shows_live_position()
    }

    /// Marks as assisted any unfinished game that stands where the engine has just been used.
    /// Reviewing an unassisted game of one's own is exempt, since such games share openings only by
    /// chance.
    pub(super) fn note_engine(&mut self, context: &mut Context) {
        let game = self.top.game();
        if !game.assisted && !game.imported {
            return;
        }
        let positions = self.shown_positions();
        if game.start().is_set_up() {
            self.tell_study(StudyEvent::Analysed(positions.clone()), context);
        }
        if self.top.session.assist_games_at(&positions) {
            context.announce(msg!(
                "An unfinished game of yours has this position, so it is now assisted."
            ));
        }
    }

    pub(super) fn note_computers_move(&mut self, context: &mut Context) {
        let record = self.top.shown();
        if matches!(record.turn(), Turn::Choice(_)) && self.top.is_playing() {
            self.note_engine(context);
        }
    }

    /// Checks the analysis board at each position: closes it at an online game's, and otherwise
    /// notes the help.
    pub(super) fn follow_analysis(&mut self, context: &mut Context) {
        if !self.study_status().shows_engine || !context.shows_table() {
            return;
        }
        if self.shows_live_position() {
            self.top.return_to_game();
            self.changed(Change::Jump, context);
            context.announce(refusal());
        } else {
            self.note_engine(context);
        }
    }

    /// Refuses to take a puzzle's position elsewhere before the first try, since the engine could
    /// solve it there.
    pub(super) fn check_puzzle_is_tried(&self) -> Result<()> {
        match self.study_status().hides_position {
            true => Err(msg!("Try the puzzle first. Then you can take its position elsewhere.")),
            false => Ok(()),
        }
    }
}
