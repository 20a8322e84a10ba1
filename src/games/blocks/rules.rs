//! A game in progress, which moves on by inputs and by ticks.

use std::sync::Arc;

use super::{
    Clear, Input, Inputs, Kind, Mode, Piece, Rules, Scorecard, Setup, Spin, VISIBLE_ROWS, Well,
};
use crate::play::{Formats, Game, GameOver, TICKS_A_SECOND};

/// Microseconds a row, for levels 1 to 20: (0.8 − 0.007 (level − 1)) to the power of (level − 1).
/// They are listed so that a replay does not depend on a machine's arithmetic.
const GRAVITY: [u32; 20] = [
    1_000_000, 793_000, 617_800, 472_730, 355_200, 262_000, 189_680, 134_730, 93_880, 64_150,
    42_980, 28_220, 18_150, 11_440, 7060, 4260, 2520, 1460, 820, 460,
];
const MOST_ROWS_A_TICK: u32 = 20;
const LOCK_TICKS: u32 = TICKS_A_SECOND / 2;
const MOST_RESETS: u32 = 15;
const SPRINT_LINES: u32 = 40;
const ULTRA_TICKS: u32 = 120 * TICKS_A_SECOND;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Falling {
    piece: Piece,
    /// The kick of the last step, if that was a turn.
    kick: Option<usize>,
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
    /// By a drop, at the very end.
    pub rows_dropped: u32,
    /// For what it cleared.
    pub points: u64,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Blocks {
    setup: Setup,
    /// Pieces to take in the place of the code's.
    listed: Option<Arc<[Kind]>>,
    drawn: u64,
    /// `None` once the game is over.
    falling: Option<Falling>,
    is_chain_alive: bool,
    pub well: Well,
    pub held: Option<Kind>,
    pub last: Clear,
    pub landing: Option<Landing>,
    pub score: u64,
    pub lines: u32,
    pub pieces: u32,
    pub ticks: u32,
}

impl Blocks {
    pub fn with(setup: Setup, well: Well, listed: Option<Arc<[Kind]>>) -> Self {
        let mut game = Self {
            setup,
            listed,
            drawn: 0,
            falling: None,
            is_chain_alive: false,
            well,
            held: None,
            last: Clear::default(),
            landing: None,
            score: 0,
            lines: 0,
            pieces: 0,
            ticks: 0,
        };
        game.draw(true);
        game
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn is_modern(&self) -> bool {
        self.setup.rules == Rules::Modern
    }

    pub fn piece(&self) -> Option<Piece> {
        self.falling.map(|falling| falling.piece)
    }

    pub fn coming(&self) -> impl Iterator<Item = Kind> {
        (self.drawn..).map_while(|number| match &self.listed {
            Some(listed) => listed.get(number as usize).copied(),
            None => Some(self.setup.piece(number)),
        })
    }

    pub fn level(&self) -> u32 {
        self.setup.level + self.lines / 10
    }

    pub fn lines_to_go(&self) -> Option<u32> {
        (self.setup.mode == Mode::Sprint).then(|| SPRINT_LINES.saturating_sub(self.lines))
    }

    pub fn ticks_to_go(&self) -> Option<u32> {
        (self.setup.mode == Mode::Ultra).then(|| ULTRA_TICKS - self.ticks)
    }

    pub fn has_met_goal(&self) -> bool {
        self.lines_to_go() == Some(0) || self.ticks_to_go() == Some(0)
    }

    /// Whether the input could act.
    pub fn input(&mut self, input: Input) -> bool {
        let Some(Falling { piece, may_hold, .. }) = self.falling else { return false };
        let per_row = u64::from(self.is_modern());
        match input {
            Input::Left | Input::Right => {
                return self.shift(piece.moved(if input == Input::Left { -1 } else { 1 }, 0), None);
            }
            Input::Clockwise | Input::Hold if !self.is_modern() => return false,
            Input::Clockwise | Input::Anticlockwise => {
                let tries = piece
                    .turned(input == Input::Clockwise)
                    .into_iter()
                    .take(if self.is_modern() { 5 } else { 1 });
                return tries.enumerate().any(|(kick, turned)| self.shift(turned, Some(kick)));
            }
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
            Input::Hold if !may_hold || self.held.or(self.coming().next()).is_none() => {
                return false;
            }
            Input::Hold => match self.held.replace(piece.kind) {
                Some(kind) => self.spawn(kind, false),
                None => self.draw(false),
            },
        }
        true
    }

    pub fn tick(&mut self) {
        let period = TICKS_A_SECOND * GRAVITY[self.level().min(20) as usize - 1];
        let Some(falling) = self.falling.as_mut().filter(|_| self.setup.mode != Mode::Practice)
        else {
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

    /// Plays only the first ticks of a stretch.
    pub fn play(&mut self, inputs: &Inputs, mut ticks: u32) {
        for (wait, input) in inputs.steps() {
            (0..wait.min(ticks)).for_each(|_| self.tick());
            let Some(left) = ticks.checked_sub(wait) else { return };
            ticks = left;
            if let Some(input) = input {
                self.input(input);
            }
        }
    }

    /// Counts a tick on the ground, and says whether the lock delay is over.
    fn rest(&mut self) -> bool {
        let Some(falling) = &mut self.falling else { return false };
        falling.grounded_ticks += u32::from(!self.well.fits(falling.piece.moved(0, -1)));
        falling.grounded_ticks >= LOCK_TICKS
    }

    fn shift(&mut self, to: Piece, kick: Option<usize>) -> bool {
        let Some(falling) = self.falling.as_mut().filter(|_| self.well.fits(to)) else {
            return false;
        };
        (falling.piece, falling.kick) = (to, kick);
        if falling.grounded_ticks > 0 && falling.resets < MOST_RESETS {
            (falling.grounded_ticks, falling.resets) = (0, falling.resets + 1);
        }
        true
    }

    fn fall(&mut self) -> bool {
        let Some(falling) =
            self.falling.as_mut().filter(|falling| self.well.fits(falling.piece.moved(0, -1)))
        else {
            return false;
        };
        (falling.piece, falling.kick) = (falling.piece.moved(0, -1), None);
        if falling.piece.y < falling.lowest {
            (falling.lowest, falling.grounded_ticks, falling.resets) = (falling.piece.y, 0, 0);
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
        let Some(Falling { piece, kick, .. }) = self.falling.take() else { return };
        let spin = kick.map(|kick| Spin::of(&self.well, piece, kick)).unwrap_or_default();
        let mut clear = Clear { rows: self.well.settle(piece), ..Clear::default() };
        if self.is_modern() {
            clear.spin = spin;
        }
        if self.is_modern() && clear.lines() > 0 {
            clear.is_back_to_back = self.is_chain_alive && clear.is_difficult();
            clear.combo = if self.last.lines() > 0 { self.last.combo + 1 } else { 0 };
            clear.is_perfect = self.well.height() == 0;
            self.is_chain_alive = clear.is_difficult();
        }
        let points = clear.points() * u64::from(self.level());
        self.score += points;
        self.landing = Some(Landing { piece, rows_dropped, points });
        (self.last, self.lines, self.pieces) = (clear, self.lines + clear.lines(), self.pieces + 1);
        if !self.tops_out(piece, &self.well) && self.lines_to_go() != Some(0) {
            self.draw(true);
        }
    }

    fn draw(&mut self, may_hold: bool) {
        let next = self.coming().next();
        if let Some(kind) = next {
            self.drawn += 1;
            self.spawn(kind, may_hold);
        }
    }

    fn spawn(&mut self, kind: Kind, may_hold: bool) {
        let piece =
            Piece::appearing(kind, VISIBLE_ROWS as i8 - if self.is_modern() { 0 } else { 2 });
        let falling = Falling {
            piece,
            kick: None,
            fallen: 0,
            grounded_ticks: 0,
            resets: 0,
            lowest: piece.y,
            may_hold,
        };
        self.falling = self.well.fits(piece).then_some(falling);
        if self.is_modern() {
            self.fall();
        }
    }
}

impl Game for Blocks {
    const NAME: &str = "blocks";
    type Start = Setup;
    type Move = Inputs;
    type Refusal = GameOver;
    type Scorecard = Scorecard;

    fn begin(setup: &Setup) -> Self {
        Self::with(*setup, Well::EMPTY, None)
    }

    fn after(&self, inputs: Inputs) -> Result<Self, GameOver> {
        if self.is_over() {
            return Err(GameOver);
        }
        let mut next = self.clone();
        next.play(&inputs, u32::MAX);
        Ok(next)
    }

    fn is_over(&self) -> bool {
        self.falling.is_none()
    }

    fn scorecard(&self, setup: &Setup) -> Scorecard {
        Scorecard {
            mode: setup.mode,
            rules: setup.rules,
            score: self.score,
            lines: self.lines,
            lines_to_go: self.lines_to_go(),
            ticks: self.ticks,
        }
    }
}

impl Formats for Blocks {}
