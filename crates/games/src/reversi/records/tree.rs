//! Builds the tree of a game's variations and comments, as PGN and SGF both write it.

use brav_core::play::{Database, Game, Variations};
use brav_core::words::{Message, Result, msg};

use crate::reversi::{Move, Reversi};

/// Variations inside more variations than this are passed over. A game has at most 60 moves to fork at.
const DEEPEST: usize = 200;

/// The moves from the start, each with the position before it, and the position after the last.
#[derive(Clone)]
struct Path {
    moves: Vec<Move>,
    earlier: Vec<Reversi>,
    now: Reversi,
}

impl Path {
    fn push(&mut self, played: Move) -> Result<()> {
        let next = self.now.after(played)?;
        self.moves.push(played);
        self.earlier.push(std::mem::replace(&mut self.now, next));
        Ok(())
    }

    fn pop(&mut self) -> Option<Move> {
        self.now = self.earlier.pop()?;
        self.moves.pop()
    }
}

pub struct TreeBuilder {
    tree: Variations<Move>,
    /// The line that is being read, or `None` once it has had a move that cannot be played.
    path: Option<Path>,
    /// The lines that go on when the open variations are closed.
    waiting: Vec<Option<Path>>,
    /// How many more variations are open than `waiting` has room for.
    too_deep: usize,
    first_fault: Option<Message>,
    moves_read: usize,
}

impl TreeBuilder {
    fn new(start: Reversi) -> Self {
        Self {
            tree: Variations::default(),
            path: Some(Path { moves: Vec::new(), earlier: Vec::new(), now: start }),
            waiting: Vec::new(),
            too_deep: 0,
            first_fault: None,
            moves_read: 0,
        }
    }

    /// Written passes are left out, and a pass is put in before the move that needs it. So a comment is on a disc.
    pub fn play(&mut self, played: Result<Move>) {
        let Some(path) = self.path.as_mut().filter(|_| played != Ok(Move::Pass)) else { return };
        self.moves_read += 1;
        let pass = path.now.must_pass().then_some(Move::Pass);
        let made = played.and_then(|played| {
            pass.into_iter().chain([played]).try_for_each(|played| path.push(played))
        });
        match made {
            Ok(()) => _ = self.tree.add(&path.moves),
            Err(cause) => self.give_up(cause),
        }
    }

    pub fn comment(&mut self, text: &str) {
        if let Some(path) = &self.path {
            self.tree.add(&path.moves).add_comment(text);
        }
    }

    /// Opens a variation that goes on from here.
    pub fn open(&mut self) {
        if self.waiting.len() < DEEPEST {
            self.waiting.push(self.path.clone());
        } else {
            self.too_deep += 1;
            self.give_up(msg!("it is inside more than {} others", DEEPEST));
        }
    }

    /// Opens a variation whose first move replaces the last one.
    pub fn open_instead(&mut self) {
        self.open();
        if let Some(path) = &mut self.path {
            path.pop();
            if path.moves.last() == Some(&Move::Pass) {
                path.pop();
            }
        }
    }

    pub fn close(&mut self) {
        if self.too_deep > 0 {
            self.too_deep -= 1;
        } else if let Some(path) = self.waiting.pop() {
            self.path = path;
        }
    }

    /// Passes over the rest of the variation.
    pub fn give_up(&mut self, cause: Message) {
        if self.path.take().is_some() {
            self.first_fault.get_or_insert(cause);
        }
    }
}

/// Gives the last game, which has this number in its file, the tree that `build` makes. A warning
/// names whatever cannot be kept.
pub fn annotate_last(
    database: &mut Database<Reversi>,
    number: usize,
    build: impl FnOnce(&mut TreeBuilder),
) {
    let room = database.check_room_for_notes();
    let Database { games, skipped, noted_moves, .. } = database;
    let mut warn = |warning: Message| skipped.push(warning.at(msg!("game {}", number)));
    let Some(game) = games.last_mut() else { return };
    if let Err(warning) = room {
        return warn(warning);
    }
    let mut builder = TreeBuilder::new(game.record.start().position);
    build(&mut builder);
    let TreeBuilder { mut tree, first_fault, moves_read, .. } = builder;
    *noted_moves += moves_read.max(1);
    if let Some(cause) = first_fault {
        warn(cause.at(msg!("the rest of a variation is passed over")));
    }
    tree.tidy(game.record.line());
    match tree.checked_size() {
        Ok(_) => game.record.notes = tree,
        Err(cause) => warn(cause.at(msg!("the variations and comments are passed over"))),
    }
}
