//! What each game for two brings to the table that they share.

use brav_core::play::{
    BySeat, Conditions, Duel, Formats, Game, Record, SearchContext, SearchResult,
};
use brav_core::settings::Settings;
use brav_core::words::{Message, msg};
use brav_store::Saves;

use super::seats::Seating;
use crate::platform::Sound;
use crate::shell::{Change, Context, Sketch, View};
use crate::ui::GameId;

pub type MoveOf<B> = <<B as DuelBoard>::Game as Game>::Move;
pub type StartOf<B> = <<B as DuelBoard>::Game as Game>::Start;

/// A line of an ending's breakdown: its name, and each seat's figure.
pub type Comparison = (Message, BySeat<u32>);

/// A move that can be played, with the figure that the analysis board shows on it.
#[derive(Clone, Copy)]
pub struct MoveValue<M> {
    pub played: M,
    pub lead: f32,
    /// The move is the best for the mover, who may not be the one whose lead is shown.
    pub is_best: bool,
}

/// A game's own part of the table. The board holds what is not in the record, such as the card that
/// is picked up.
pub trait DuelBoard: Default + 'static {
    type Game: Duel + Formats;
    type Hint: Send + 'static;
    const ID: GameId;
    /// The sound of setting the table for a new game.
    const OPENING_SOUND: Sound;

    fn title() -> Message;
    fn seating() -> Seating;
    fn first_start(settings: &Settings) -> StartOf<Self>;
    /// The start of a rematch. The caller fills in its players.
    fn next_start(last: &StartOf<Self>) -> StartOf<Self>;
    /// The conditions that the settings give a new game.
    fn usual_conditions(_settings: &Settings) -> Conditions {
        Conditions::default()
    }

    /// A head start of this size, such as "3 points".
    fn head_start_words(size: usize) -> Message {
        msg!("{n} point" | "{n} points" % size)
    }

    fn changed(&mut self, change: Change);
    /// The sound of the move between two states.
    fn sound(before: &Self::Game, after: &Self::Game) -> Sound;
    /// Shows a move that is about to be made.
    fn announce(&mut self, played: MoveOf<Self>);
    fn hint_search(
        &self,
        game: &Self::Game,
    ) -> impl FnOnce(&SearchContext) -> SearchResult<Self::Hint> + Send + use<Self>;
    fn show_hint(&mut self, hint: Self::Hint);

    /// The moves to show a player who is helped throughout the game.
    fn help_search(
        _game: &Self::Game,
        _context: &SearchContext,
    ) -> SearchResult<Vec<MoveValue<MoveOf<Self>>>> {
        Ok(Vec::new())
    }

    /// What the figures mean that a helped player is shown.
    fn help_words() -> Message {
        msg!("Good cells show their points. The gold one looks best after the answer too.")
    }

    /// Takes what `help_search` has found for the mover, which is nothing if they have no help.
    fn show_help(&mut self, _moves: &[MoveValue<MoveOf<Self>>]) {}

    /// `values` are what the analysis board has found of the moves that can be played, the best first.
    fn draw(
        &self,
        record: &Record<Self::Game>,
        names: &BySeat<String>,
        values: &[MoveValue<MoveOf<Self>>],
        view: &View,
    );
    /// Gives a position to the editor, and says whether the game has one.
    fn open_editor(&mut self, _position: &Self::Game, _saves: &Saves<Self::Game>) -> bool {
        false
    }

    /// The start of a game from this position, in a game whose positions can be set up.
    fn start_at(_position: &Self::Game) -> Option<StartOf<Self>> {
        None
    }

    fn sketch(game: &Self::Game) -> Sketch;
    /// How the two seats did in a finished game.
    fn compare(record: &Record<Self::Game>) -> Vec<Comparison>;
}

/// Shows and sounds a move that is about to be recorded, and says whether the rules allow it.
/// A refusal needs no message, since the places that can be played are marked.
pub fn show_move<B: DuelBoard>(
    board: &mut B,
    before: &B::Game,
    played: MoveOf<B>,
    context: &mut Context,
) -> bool {
    let Ok(after) = before.after(played) else {
        context.sound(Sound::Refuse);
        return false;
    };
    board.changed(Change::Move);
    context.sound(B::sound(before, &after));
    true
}
