//! A game's start and moves, with a place in them for undo and redo.

use super::{Event, Game, Notes, Seat, Start};
use crate::words::{Message, items, msg};

/// A state is kept at this interval of moves, and those between are replayed when they are needed.
/// Keeping them all would take gigabytes for the longest files.
const CHECKPOINT_INTERVAL: usize = 64;

/// Every move in a record is legal, the undone ones too.
#[derive(Clone, Debug, PartialEq)]
pub struct Record<G: Game> {
    start: G::Start,
    line: Vec<G::Move>,
    played: usize,
    now: G,
    /// The state after the whole line, while some of it is undone.
    end: Option<G>,
    checkpoints: Vec<G>,
    /// Help was had: a move was taken back, a hint was shown, or the deal was known.
    pub assisted: bool,
    /// The game came finished from a file. Nothing played on from it is a result of this player's.
    pub imported: bool,
    /// The seat that gave up, at the end of the line.
    pub resigned: Option<Seat>,
    /// The table's clocks in milliseconds, which run on between moves. Each table knows their order.
    pub clocks: Vec<u32>,
    /// The tournament and the date of a game that came from a file.
    pub event: Event,
    pub notes: G::Notes,
}

impl<G: Game> Record<G> {
    pub fn new(start: G::Start) -> Self {
        Self {
            now: G::begin(&start),
            start,
            line: Vec::new(),
            played: 0,
            end: None,
            checkpoints: Vec::new(),
            assisted: false,
            imported: false,
            resigned: None,
            clocks: Vec::new(),
            event: Event::default(),
            notes: G::Notes::default(),
        }
    }

    pub fn start(&self) -> &G::Start {
        &self.start
    }

    /// The same moves from another start, such as one with other players. An ending that was
    /// undone is left behind, or it would count as a result of the new start's.
    pub fn with_start(&self, start: G::Start) -> Result<Self, G::Refusal> {
        let mut record =
            Self { assisted: self.assisted, imported: self.imported, ..Self::new(start) };
        let has_ended = self.has_ended();
        for played in if has_ended { self.played() } else { self.line() } {
            record.play(played.clone())?;
        }
        record.assisted |= has_ended;
        if !has_ended {
            record.clocks.clone_from(&self.clocks);
            record.event.clone_from(&self.event);
        }
        if !has_ended && G::begin(&record.start) == G::begin(&self.start) {
            record.notes.clone_from(&self.notes);
        }
        record.seek(self.played);
        Ok(record)
    }

    /// The very same game, under a start that differs only in who plays.
    pub(super) fn relabelled(&self, start: G::Start) -> Self {
        Self { start, ..self.clone() }
    }

    /// This game, with the clocks and the notes that the table has kept in another copy of it.
    pub fn with_extras(self, other: &Self) -> Self {
        let has_same_start = G::begin(&self.start) == G::begin(&other.start);
        let notes = if has_same_start { other.notes.clone() } else { self.notes };
        Self { clocks: other.clocks.clone(), notes, ..self }
    }

    /// A new record of the line's first `moves` moves, followed by these legal ones.
    pub fn branch(&self, moves: usize, more: &[G::Move]) -> Self {
        let mut branch = Self::new(self.start.clone());
        for played in self.line[..moves].iter().chain(more) {
            assert!(branch.play(played.clone()).is_ok(), "a branch has only legal moves");
        }
        branch
    }

    pub fn now(&self) -> &G {
        &self.now
    }

    /// The state at the end of the line, whatever has been undone.
    pub fn end(&self) -> &G {
        self.end.as_ref().unwrap_or(&self.now)
    }

    /// Whether the line has a result, whatever has been undone.
    pub fn has_ended(&self) -> bool {
        self.end().is_over() || self.resigned.is_some()
    }

    /// Whether the game stands at its result.
    pub fn is_over(&self) -> bool {
        self.has_ended() && self.undone().is_empty()
    }

    /// Whether the game is online and has not ended.
    pub fn is_live(&self) -> bool {
        self.start.is_online() && !self.has_ended()
    }

    /// Whether the game has no moves, arranged start or notes, so that discarding it loses nothing.
    pub fn is_blank(&self) -> bool {
        self.line.is_empty() && !self.start.is_set_up() && !self.notes.are_handmade()
    }

    /// Whether `later`, which began as the same game, has all of this one's moves and any result.
    pub fn leads_to(&self, later: &Self) -> bool {
        // Mines are laid at the first move, and online cards are drawn as the game goes.
        let has_same_deal = self.line.is_empty()
            || self.start.is_online()
            || self.start.hidden() == later.start.hidden();
        match self.resigned {
            Some(_) => {
                has_same_deal && (&self.line, self.resigned) == (&later.line, later.resigned)
            }
            None => has_same_deal && later.line.starts_with(&self.line),
        }
    }

    /// Ends the game where it stands, unless it has a result already.
    pub fn resign(&mut self, seat: Seat) {
        if !self.has_ended() {
            self.forget_undone();
            self.resigned = Some(seat);
        }
    }

    fn forget_undone(&mut self) {
        (self.end, self.resigned) = (None, None);
        self.line.truncate(self.played);
        self.checkpoints.truncate(self.played / CHECKPOINT_INTERVAL);
    }

    /// The state after the first `moves` moves of the line.
    pub fn state_after(&self, moves: usize) -> G {
        let passed = moves / CHECKPOINT_INTERVAL;
        let checkpoint = passed.checked_sub(1).map(|index| self.checkpoints[index].clone());
        let checkpoint = checkpoint.unwrap_or_else(|| G::begin(&self.start));
        let since = &self.line[passed * CHECKPOINT_INTERVAL..moves];
        since.iter().fold(checkpoint, |state, played| replayed(&state, played))
    }

    /// The state before each move of the line, and after the last.
    pub fn states(&self) -> impl Iterator<Item = G> {
        let mut moves = self.line.iter();
        let next = move |state: &G| Some(replayed(state, moves.next()?));
        std::iter::successors(Some(G::begin(&self.start)), next)
    }

    /// The moves played, then the moves undone.
    pub fn line(&self) -> &[G::Move] {
        &self.line
    }

    pub fn played(&self) -> &[G::Move] {
        &self.line[..self.played]
    }

    /// The number of moves played, as players count them.
    pub fn moves_made(&self) -> usize {
        self.now.moves_made(self.played)
    }

    pub fn undone(&self) -> &[G::Move] {
        &self.line[self.played..]
    }

    /// Plays a move. Playing the move that was undone is a redo. Any other move replaces the undone
    /// ones, and only then does the game become assisted.
    pub fn play(&mut self, played: G::Move) -> Result<(), G::Refusal> {
        if self.undone().first() == Some(&played) {
            self.seek(self.played + 1);
            return Ok(());
        }
        self.now = self.now.after(played.clone())?;
        self.assisted |= self.end.is_some() || self.resigned.is_some();
        self.forget_undone();
        self.line.push(played);
        self.played += 1;
        if self.played.is_multiple_of(CHECKPOINT_INTERVAL) {
            self.checkpoints.push(self.now.clone());
        }
        Ok(())
    }

    /// Plays a written list of moves, and names the first that is refused.
    pub fn play_written(&mut self, moves: &str) -> Result<(), Message> {
        items(moves).try_for_each(|item| {
            let played = item.parse().and_then(|played| self.play(played).map_err(Into::into));
            played.map_err(|cause: Message| cause.at(msg!("move {}", self.played + 1)))
        })
    }

    /// Undoes or redoes until `played` moves stand, or as many as there are.
    pub fn seek(&mut self, played: usize) {
        let played = played.min(self.line.len());
        if played != self.played {
            self.end = (played < self.line.len()).then(|| self.end().clone());
            self.now = self.state_after(played);
            self.played = played;
        }
    }
}

fn replayed<G: Game>(state: &G, played: &G::Move) -> G {
    state.after(played.clone()).expect("every move in a record is legal")
}
