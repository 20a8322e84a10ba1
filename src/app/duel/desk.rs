//! The game, its board and the player's progress, which every part of the table works on.

use std::path::Path;

use super::board::{Board, MoveOf};
use crate::app::platform::Sound;
use crate::app::shell::{Change, Context};
use crate::play::{Game, Record};
use crate::store::{ProgressFile, Session};

pub struct Desk<B: Board> {
    pub session: Session<B::Game>,
    pub board: B,
    pub progress: ProgressFile,
}

impl<B: Board> Desk<B> {
    pub fn new(session: Session<B::Game>, data: &Path) -> Self {
        let progress = ProgressFile::open(&data.join(B::Game::NAME));
        Self { session, board: B::default(), progress }
    }

    /// Whether the move was made. A refusal needs no message: the places that can be played are marked.
    pub fn play(&mut self, played: MoveOf<B>, context: &mut Context) -> bool {
        let before = self.session.record().now().clone();
        if self.session.play(played).is_err() {
            context.sound(Sound::Refuse);
            return false;
        }
        self.board.changed(Change::Move);
        context.sound(B::sound(&before, self.session.record().now()));
        context.pause_replay();
        true
    }

    /// Puts a record on the table in the place of the game, with so many of its moves made.
    pub fn set_out(&mut self, mut record: Record<B::Game>, moves: usize, context: &mut Context) {
        record.seek(moves);
        self.session.set_variation(Some(record));
        self.board.changed(Change::Jump);
        context.pause_replay();
    }

    /// Takes back the last move of what was set out.
    pub fn take_back(&mut self, context: &mut Context) {
        let record = self.session.record().clone();
        let moves = record.played().len().saturating_sub(1);
        self.set_out(record, moves, context);
    }

    /// Brings the game back.
    pub fn clear(&mut self) {
        self.session.set_variation(None);
        self.board.changed(Change::Jump);
    }
}
