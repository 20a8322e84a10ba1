//! One player's well and pieces, which move on by inputs and by ticks.

use std::sync::Arc;

use brav_core::play::TICKS_A_SECOND;

use super::finesse::Finesse;
use super::garbage::Garbage;
use super::scoring::Streaks;
use super::{
    Clear, Input, Kind, Mode, Piece, Placement, Queue, Rules, Scene, Setup, VISIBLE_ROWS, Well,
};

/// Microseconds a row, for levels 1 to 20: (0.8 − 0.007 (level − 1)) to the power of (level − 1).
/// The values are listed so that a replay does not depend on a machine's arithmetic.
const GRAVITY: [u32; 20] = [
    1_000_000, 793_000, 617_800, 472_730, 355_200, 262_000, 189_680, 134_730, 93_880, 64_150,
    42_980, 28_220, 18_150, 11_440, 7060, 4260, 2520, 1460, 820, 460,
];
const MOST_ROWS_A_TICK: u32 = 20;
const LOCK_TICKS: u32 = TICKS_A_SECOND / 2;
const MOST_RESETS: u32 = 15;
const ULTRA_TICKS: u32 = 120 * TICKS_A_SECOND;
pub const PREVIEWS: usize = 5;
/// A rival's rows are shown for this long before they may rise, and at most `MOST_RISING` rise at
/// once.
const WARNING_TICKS: u32 = TICKS_A_SECOND / 2;
pub(super) const MOST_RISING: u32 = 8;
/// Dig keeps the well filled to this height.
const DIG_HEIGHT: u32 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Falling {
    at: Placement,
    /// How far the piece has fallen toward the next row, in sixtieths of a microsecond.
    fallen: u32,
    grounded_ticks: u32,
    /// How often the lock delay has been reset since the piece reached its lowest row.
    resets: u32,
    lowest: i8,
    may_hold: bool,
}

/// How the last piece came to rest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Landing {
    pub piece: Piece,
    /// The rows that the piece fell in its final drop.
    pub rows_dropped: u32,
    /// The points for the lines that the piece cleared.
    pub points: u64,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Playfield {
    pub setup: Setup,
    /// Pieces that are given in a list, instead of being dealt by the code.
    listed: Option<Arc<[Kind]>>,
    pub drawn: u64,
    /// The piece in play, or `None` once this player has finished.
    falling: Option<Falling>,
    /// Rows that were sent in this tick.
    pub(super) outgoing: u32,
    pub garbage: Garbage,
    pub well: Well,
    pub held: Option<Kind>,
    pub last: Clear,
    pub landing: Option<Landing>,
    pub streaks: Streaks,
    pub best_streaks: Streaks,
    pub finesse: Finesse,
    /// In a race, the tick at which each ten lines were done.
    pub splits: Vec<u32>,
    /// The rows of all this player's attacks, including those that only cancelled garbage.
    pub sent: u32,
    pub score: u64,
    pub lines: u32,
    pub pieces: u32,
    pub ticks: u32,
}

impl Playfield {
    pub fn new(setup: Setup) -> Self {
        let mut field = Self::waiting(setup);
        if let Mode::Dig { rows } = setup.mode {
            (0..rows).for_each(|_| field.garbage.add(1, 0, setup.dealt.code));
            field.raise_garbage();
        }
        match setup.scene {
            Some(Scene { well, piece, held, drawn, .. }) => {
                (field.well, field.held, field.drawn) = (well, held, drawn);
                field.spawn(piece, true);
            }
            None => field.draw(true),
        }
        field
    }

    pub fn with_pieces(setup: Setup, well: Well, pieces: Arc<[Kind]>) -> Self {
        let mut field = Self { well, listed: Some(pieces), ..Self::waiting(setup) };
        field.draw(true);
        field
    }

    fn waiting(setup: Setup) -> Self {
        Self {
            setup,
            listed: None,
            drawn: 0,
            falling: None,
            outgoing: 0,
            garbage: Garbage::default(),
            well: Well::EMPTY,
            held: None,
            last: Clear::default(),
            landing: None,
            streaks: Streaks::default(),
            best_streaks: Streaks::default(),
            finesse: Finesse::default(),
            splits: Vec::new(),
            sent: 0,
            score: 0,
            lines: 0,
            pieces: 0,
            ticks: 0,
        }
    }

    pub fn is_modern(&self) -> bool {
        self.setup.rules == Rules::Modern
    }

    pub fn is_over(&self) -> bool {
        self.falling.is_none()
    }

    pub fn placement(&self) -> Option<Placement> {
        self.falling.map(|falling| falling.at)
    }

    pub fn piece(&self) -> Option<Piece> {
        self.placement().map(|at| at.piece)
    }

    /// The piece that Hold would bring into play, if it may be used.
    pub fn other_piece(&self) -> Option<Kind> {
        self.falling.filter(|falling| falling.may_hold && self.is_modern())?;
        self.held.or_else(|| self.coming().next())
    }

    pub fn coming(&self) -> impl Iterator<Item = Kind> {
        (self.drawn..).map_while(|number| match &self.listed {
            Some(listed) => listed.get(number as usize).copied(),
            None => self.setup.piece(number),
        })
    }

    /// This moment as a start for practice, unless there is no piece in play.
    pub fn scene(&self) -> Option<Scene> {
        let queue = match &self.listed {
            Some(listed) => listed.iter().copied().collect(),
            None => self.setup.scene.map_or(Queue::EMPTY, |scene| scene.queue),
        };
        Some(Scene {
            well: self.well,
            piece: self.piece()?.kind,
            held: self.held,
            queue,
            drawn: self.drawn,
        })
    }

    /// How many of the pieces to come were chosen, and not dealt.
    pub fn queued(&self) -> usize {
        self.scene().map_or(0, |scene| scene.queue.len().saturating_sub(self.drawn as usize))
    }

    pub fn level(&self) -> u32 {
        let is_constant = self.setup.has_constant_gravity || self.setup.rival().is_some();
        self.setup.level + if is_constant { 0 } else { self.lines / 10 }
    }

    /// The lines still to clear, or `None` outside a race.
    pub fn lines_to_go(&self) -> Option<u32> {
        match self.setup.mode {
            Mode::Dig { .. } => Some(self.garbage.rows() + self.well.garbage_rows()),
            mode => Some(mode.race_lines()?.saturating_sub(self.lines)),
        }
    }

    pub fn ticks_to_go(&self) -> Option<u32> {
        (self.setup.mode == Mode::Ultra).then(|| ULTRA_TICKS - self.ticks)
    }

    pub fn has_met_goal(&self) -> bool {
        match self.setup.mode.goal() {
            Some(goal) => goal.is_met_by(self.last),
            None => self.lines_to_go() == Some(0) || self.ticks_to_go() == Some(0),
        }
    }

    /// Applies the input of a key that has just gone down, and counts it for finesse.
    pub fn press(&mut self, input: Input) {
        if !self.is_over() {
            self.finesse.count(input);
            self.input(input);
        }
    }

    /// Applies an input, and returns whether it had any effect.
    pub fn input(&mut self, input: Input) -> bool {
        let Some(Falling { at, .. }) = self.falling else { return false };
        let per_row = u64::from(self.is_modern());
        match input {
            Input::Down if self.fall() => self.score += per_row,
            Input::Down if self.is_modern() => return false,
            Input::Down | Input::Drop => {
                let mut rows = 0;
                while self.fall() {
                    rows += 1;
                }
                self.score += 2 * per_row * u64::from(rows);
                self.lock(rows);
            }
            Input::Hold if self.other_piece().is_none() => return false,
            Input::Hold => match self.held.replace(at.piece.kind) {
                Some(kind) => self.spawn(kind, false),
                None => self.draw(false),
            },
            _ => return self.shift(input),
        }
        true
    }

    /// Locks a piece at a place that it can reach, after a hold if it is not the one in play.
    pub fn place(&mut self, placement: Placement) {
        if self.piece().is_some_and(|piece| piece.kind != placement.piece.kind) {
            self.input(Input::Hold);
        }
        self.falling = self.falling.map(|falling| Falling { at: placement, ..falling });
        self.lock(0);
    }

    pub fn tick(&mut self) {
        let period = TICKS_A_SECOND * GRAVITY[self.level().min(20) as usize - 1];
        let Some(falling) = self.falling.as_mut().filter(|_| !self.setup.mode.is_timeless()) else {
            return;
        };
        self.ticks += 1;
        falling.fallen += 1_000_000;
        let rows = (falling.fallen / period).min(MOST_ROWS_A_TICK);
        falling.fallen %= period;
        let is_stopped = !(0..rows).all(|_| self.fall());
        let settles = if self.is_modern() { self.rest() } else { is_stopped };
        if settles {
            self.lock(0);
        }
        if self.ticks_to_go() == Some(0) {
            self.falling = None;
        }
    }

    /// Takes a rival's attack.
    pub(super) fn receive(&mut self, rows: u32) {
        self.garbage.add(rows, self.ticks + WARNING_TICKS, self.setup.dealt.code);
    }

    /// Counts a tick on the ground, and says whether the lock delay is over.
    fn rest(&mut self) -> bool {
        let Some(falling) = &mut self.falling else { return false };
        falling.grounded_ticks += u32::from(!self.well.fits(falling.at.piece.moved(0, -1)));
        falling.grounded_ticks >= LOCK_TICKS
    }

    fn shift(&mut self, input: Input) -> bool {
        let Some(falling) = &mut self.falling else { return false };
        let Some(to) = falling.at.after(input, &self.well, self.setup.rules) else { return false };
        falling.at = to;
        if falling.grounded_ticks > 0 && falling.resets < MOST_RESETS {
            (falling.grounded_ticks, falling.resets) = (0, falling.resets + 1);
        }
        true
    }

    fn fall(&mut self) -> bool {
        let Some(falling) = &mut self.falling else { return false };
        let Some(to) = falling.at.after(Input::Down, &self.well, self.setup.rules) else {
            return false;
        };
        falling.at = to;
        if to.piece.y < falling.lowest {
            (falling.lowest, falling.grounded_ticks, falling.resets) = (to.piece.y, 0, 0);
        }
        true
    }

    /// Whether a game ends with `piece` settled and `well` as that leaves it.
    pub(super) fn tops_out(&self, piece: Piece, well: &Well) -> bool {
        const MIDDLE_FOUR: u16 = 0b00_0111_1000;
        match self.setup.rules {
            Rules::Modern => piece.cells().iter().all(|(_, y)| *y as usize >= VISIBLE_ROWS),
            Rules::Classic => {
                (well.rows[VISIBLE_ROWS - 1] | well.rows[VISIBLE_ROWS - 2]) & MIDDLE_FOUR != 0
            }
        }
    }

    fn lock(&mut self, rows_dropped: u32) {
        let Some(Falling { at, .. }) = self.falling.take() else { return };
        self.finesse.judge(at, &self.well, self.setup.rules);
        let rows = self.well.settle(at.piece);
        self.last = match self.is_modern() {
            true => self.streaks.count(rows, at.spin, self.well.height() == 0),
            false => Clear { rows, ..Clear::default() },
        };
        let points = self.last.points() * u64::from(self.level());
        self.count_clear(points);
        let has_topped_out = self.tops_out(at.piece, &self.well);
        let risen = if rows == 0 { self.raise_garbage() } else { Some(0) };
        let piece = at.piece.moved(0, risen.unwrap_or(0) as i8);
        self.landing = Some(Landing { piece, rows_dropped, points });
        if !has_topped_out && risen.is_some() && !self.has_met_goal() {
            self.draw(true);
        }
    }

    fn count_clear(&mut self, points: u64) {
        (self.score, self.lines) = (self.score + points, self.lines + self.last.lines());
        self.pieces += 1;
        self.best_streaks.combo = self.best_streaks.combo.max(self.streaks.combo);
        self.best_streaks.back_to_back =
            self.best_streaks.back_to_back.max(self.streaks.back_to_back);
        if self.setup.rival().is_some() {
            self.sent += self.last.attack();
            self.outgoing += self.garbage.cancel(self.last.attack());
        }
        if let Some((lines, to_go)) = self.setup.mode.race_lines().zip(self.lines_to_go()) {
            self.splits.resize((lines - to_go) as usize / 10, self.ticks);
        }
    }

    fn raise_garbage(&mut self) -> Option<u32> {
        let most = match self.setup.mode {
            Mode::Dig { .. } => DIG_HEIGHT - self.well.garbage_rows(),
            _ => MOST_RISING,
        };
        self.garbage.rise(&mut self.well, self.ticks, most)
    }

    fn draw(&mut self, may_hold: bool) {
        let next = self.coming().next();
        if let Some(kind) = next {
            self.drawn += 1;
            self.spawn(kind, may_hold);
        } else if let Some(kind) = self.held.take_if(|_| self.setup.mode.goal().is_some()) {
            // A problem's last piece may be the one that was held.
            self.spawn(kind, may_hold);
        }
    }

    fn spawn(&mut self, kind: Kind, may_hold: bool) {
        let piece = self.setup.rules.appearing(kind);
        let falling = Falling {
            at: piece.into(),
            fallen: 0,
            grounded_ticks: 0,
            resets: 0,
            lowest: piece.y,
            may_hold,
        };
        self.falling = self.well.fits(piece).then_some(falling);
        self.finesse.begin_piece();
        if self.is_modern() {
            self.fall();
        }
    }
}
