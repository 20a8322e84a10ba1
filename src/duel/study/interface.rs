//! What the table needs of study: analysis, lessons and puzzles, which a game for two need not have.

use brav_core::play::{BySeat, Progress, Record};
use brav_core::words::{Language, Message};
use brav_store::ProgressFile;

use crate::duel::board::{DuelBoard, MoveOf, MoveValue};
use crate::shell::{Context, Exercise, Replay, TableMode, Tabletop, View};
use crate::ui::{self, Pick, StudyAction, StudyKind};

pub enum StudyEvent<B: DuelBoard> {
    /// A move is made in a mode other than playing.
    Move(MoveOf<B>),
    Action(StudyAction),
    Pick(Pick, i32),
    /// The player was in this lesson or puzzle when the program last ran.
    Resume(Exercise),
    /// The analysis board is to open where the game stands.
    Analyse,
    /// The game's start is to be drilled as an opening.
    Drill,
    /// The comment on the analysis board's position is now this.
    Comment(String),
    ShowExplorer(bool),
    ExplorerRow(i32),
    /// The engine has evaluated these positions of a game that the player set up.
    Analysed(Vec<B::Game>),
    /// The player has played on in their game, which is therefore to be graded.
    GamePlayed,
    OtherGame,
}

#[derive(Default)]
pub struct StudyStatus {
    pub awaits_person: bool,
    pub awaits_computer: bool,
    /// A puzzle or a drill has had its answer, so it is nobody's turn.
    pub is_answered: bool,
    /// A puzzle has not been tried, so its position may not be taken elsewhere.
    pub hides_position: bool,
    /// The engine judges the moves on the table, as on the analysis board or in a drill.
    pub shows_engine: bool,
}

/// A game with no solver has `()` for its study, and keeps these defaults.
pub trait Study<B: DuelBoard>: 'static {
    type Mode: TableMode<B::Game>;

    /// Whether the game's replay is also a review, in which the moves are judged.
    const REVIEWS: bool = false;

    fn new(game: &Record<B::Game>) -> Self;

    fn status(_top: &Tabletop<B::Game, Self::Mode>) -> StudyStatus {
        StudyStatus::default()
    }

    fn handle(
        &mut self,
        _event: StudyEvent<B>,
        _top: &mut Tabletop<B::Game, Self::Mode>,
        _board: &mut B,
        _progress: &mut ProgressFile,
        _context: &mut Context,
    ) {
    }

    fn exercise(_top: &Tabletop<B::Game, Self::Mode>) -> Option<Exercise> {
        None
    }

    /// Puts a puzzle on the table, once the one that was asked for is ready.
    fn collect(
        &mut self,
        _top: &mut Tabletop<B::Game, Self::Mode>,
        _board: &mut B,
        _progress: &mut ProgressFile,
        _context: &mut Context,
    ) {
    }

    fn update(
        &mut self,
        _top: &mut Tabletop<B::Game, Self::Mode>,
        _board: &mut B,
        _progress: &mut ProgressFile,
        _context: &mut Context,
    ) {
    }

    /// The values to show on the board, the best first.
    fn values(&self, _top: &Tabletop<B::Game, Self::Mode>) -> Vec<MoveValue<MoveOf<B>>> {
        Vec::new()
    }

    /// The lines that study adds to the ending of the game, with each seat's figure.
    fn findings(
        &self,
        _game: &Record<B::Game>,
        _language: Language,
    ) -> Vec<(Message, BySeat<String>)> {
        Vec::new()
    }

    /// Fills the adapters of study. `par` is the par of today's deal.
    fn draw(
        &self,
        _top: &Tabletop<B::Game, Self::Mode>,
        _progress: &Progress,
        _par: Option<i32>,
        _names: &BySeat<String>,
        view: &View,
    ) {
        // The adapter still holds whatever the last game with study put there.
        let adapter: ui::Study = view.adapter();
        adapter.set_kind(StudyKind::None);
        adapter.set_is_newcomer(false);
    }
}

impl<B: DuelBoard> Study<B> for () {
    type Mode = Option<Replay<B::Game>>;

    fn new(_: &Record<B::Game>) {}
}
