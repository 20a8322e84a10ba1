//! Records, turns and ticks, on two toy games that stand for the real ones.

use std::sync::mpsc;
use std::time::Duration;

use crate::play::*;
use crate::settings::Settings;
use crate::words::{Message, Result, msg, parse_number};

const PAUSES: Pauses =
    Pauses { computer: Duration::from_millis(300), forced: Duration::from_millis(1000) };

#[derive(Clone, Copy, Debug, PartialEq)]
struct Number(u32);

impl std::fmt::Display for Number {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.0.fmt(f)
    }
}

impl std::str::FromStr for Number {
    type Err = Message;

    fn from_str(text: &str) -> Result<Self> {
        Ok(Self(parse_number(text)? as u32))
    }
}

impl Start for BySeat<Player> {
    fn hidden(&self) -> Option<String> {
        None
    }

    fn dealt(&self) -> Option<Dealt> {
        None
    }

    fn written(&self) -> impl serde::Serialize {
        self.clone()
    }

    fn read(_: &mut impl Fields) -> Result<Self> {
        Err(msg!("the file is empty"))
    }
}

/// The seats take turns to add a number to their scores. After a 0, the other must add 0 too.
#[derive(Clone, Debug, PartialEq)]
struct Sums {
    scores: BySeat<u32>,
    moves: usize,
    must_pass: bool,
}

impl Game for Sums {
    const NAME: &str = "sums";
    type Start = BySeat<Player>;
    type Move = Number;
    type Refusal = GameOver;
    type Scorecard = DuelScorecard;

    fn begin(_: &Self::Start) -> Self {
        Self { scores: BySeat([0, 0]), moves: 0, must_pass: false }
    }

    fn after(&self, Number(points): Number) -> Result<Self, GameOver> {
        let mut scores = self.scores;
        scores[self.mover()] += points;
        let next =
            Self { scores, moves: self.moves + 1, must_pass: points == 0 && !self.must_pass };
        if self.is_over() { Err(GameOver) } else { Ok(next) }
    }

    fn is_over(&self) -> bool {
        self.scores.0.iter().any(|score| *score >= 1000)
    }

    fn scorecard(&self, players: &Self::Start) -> DuelScorecard {
        DuelScorecard { players: players.clone(), scores: self.scores }
    }
}

impl Duel for Sums {
    type Observation = BySeat<u32>;
    const COSTLY: f32 = 1.0;
    const SCALE: Scale = Scale { ratings: [0; 6], accuracies: [0.0; 6], rating_a_point: 0.0 };

    fn observation(&self) -> BySeat<u32> {
        self.scores
    }

    fn mover(&self) -> Seat {
        Seat::BOTH[self.moves % 2]
    }

    fn scores(&self) -> BySeat<u32> {
        self.scores
    }

    fn forced(&self) -> Option<Number> {
        self.must_pass.then_some(Number(0))
    }

    fn players(start: &Self::Start) -> &BySeat<Player> {
        start
    }

    fn with_players(_: Self::Start, players: BySeat<Player>) -> Self::Start {
        players
    }

    fn drawn_start(_: &[usize]) -> Self::Start {
        BySeat::default()
    }

    fn choose(scores: &BySeat<u32>, _: Effort, _: &SearchContext) -> SearchResult<Number> {
        assert_ne!(scores[Seat::First], 13, "this engine has a fault");
        Ok(Number(7))
    }

    fn judge(_: &BySeat<u32>, _: Number, _: &SearchContext) -> SearchResult<Judgement<Number>> {
        Err(Stopped)
    }
}

fn against(second: Controller, moves: &str) -> Record<Sums> {
    let mut record = Record::new(BySeat([Player::default(), Player::new("", second).unwrap()]));
    record.play_written(moves).unwrap();
    record
}

const COMPUTER: Controller = Controller::Computer(Level::WEAKEST);

/// The referee of the record's turn, once any search has ended.
fn referee(record: &Record<Sums>) -> Referee<Sums> {
    let (sender, woken) = mpsc::channel();
    let waker = Waker::new(move || sender.send(()).unwrap());
    let referee = Referee::start(record, 0, Duration::ZERO, PAUSES, &waker);
    drop(waker);
    woken.recv().ok();
    referee
}

fn steps(referee: &mut Referee<Sums>, times: &[u64]) -> Vec<Option<Step<Number>>> {
    times.iter().map(|now| referee.advance(Duration::from_millis(*now))).collect()
}

#[test]
fn the_computer_shows_its_move_and_then_plays_it() {
    let mut referee = referee(&against(COMPUTER, "1"));
    let (shown, played) = (Some(Step::Announce(Number(7))), Some(Step::Play(Number(7))));
    assert_eq!(
        steps(&mut referee, &[0, 299, 300, 599, 600, 9000]),
        [None, None, shown, None, played, None]
    );
}

#[test]
fn a_forced_move_is_made_for_anyone_and_undo_passes_over_it() {
    let mut record = against(Controller::Person, "0");
    assert_eq!(steps(&mut referee(&record), &[999, 1000]), [None, Some(Step::Play(Number(0)))]);
    record.play(Number(0)).unwrap();
    assert_eq!(record.undo_target(), Some(0));
    record.seek(0);
    assert_eq!(record.redo_target(), Some(2));
}

#[test]
fn a_remote_seat_is_waited_for_and_its_move_is_checked_like_any_other() {
    let mut record = against(Controller::Remote, "1");
    assert_eq!(record.turn(), Turn::Choice(Controller::Remote));
    assert_eq!(steps(&mut referee(&record), &[0, 9000]), [None, None]);
    record.play(Number(1000)).unwrap();
    assert_eq!((record.turn(), record.play(Number(1))), (Turn::Over, Err(GameOver)));
}

#[test]
fn a_turn_is_not_for_another_state_or_player() {
    let mut record = against(COMPUTER, "1");
    let referee = referee(&record);
    assert!(referee.is_for(&record));
    assert!(!referee.is_for(&record.reseated(Seat::Second, Controller::Person)));
    record.seek(0);
    assert!(!referee.is_for(&record));
}

#[test]
fn an_engine_that_panics_ends_its_turn_with_an_error() {
    let mut referee = referee(&against(COMPUTER, "13"));
    assert!(matches!(referee.advance(Duration::ZERO), Some(Step::Fail(_))));
    assert!(!referee.is_busy());
}

#[test]
fn dropping_a_task_stops_its_work() {
    let (sender, stopped) = mpsc::channel();
    drop(Task::spawn(&Waker::new(|| {}), move |context| {
        while context.check().is_ok() {
            std::thread::yield_now();
        }
        Ok(sender.send(()))
    }));
    assert_eq!(stopped.recv(), Ok(()));
}

#[test]
fn a_fork_keeps_its_origin_and_carries_no_undone_ending() {
    let mut record = against(Controller::Person, "1 2 1000");
    record.imported = true;
    record.seek(2);
    let mut fork = record.reseated(Seat::Second, COMPUTER);
    assert_eq!((fork.line().len(), fork.end().is_over()), (2, false));
    fork.play(Number(2000)).unwrap();
    assert!(fork.assisted && !Summary::of(&fork).is_result());
}

#[test]
fn every_state_of_a_long_record_is_found_again_after_it_is_changed() {
    let mut record = against(Controller::Person, &"1 2 3 ".repeat(70));
    record.seek(128);
    record.play_written(&"2 ".repeat(70)).unwrap();
    let states: Vec<Sums> = record.states().collect();
    assert_eq!(states.len(), 199);
    for moves in (0..states.len()).rev() {
        record.seek(moves);
        assert_eq!((record.now(), record.end()), (&states[moves], &states[198]));
    }
}

/// Two runners on fields of their own. A move is a second: ten times the first runner's strides,
/// plus the second's.
#[derive(Clone, Debug, PartialEq)]
struct Race(BySeat<u32>);

impl Game for Race {
    const NAME: &str = "race";
    type Start = BySeat<Player>;
    type Move = Number;
    type Refusal = GameOver;
    type Scorecard = ();

    fn begin(_: &Self::Start) -> Self {
        Self(BySeat([0, 0]))
    }

    fn after(&self, Number(strides): Number) -> Result<Self, GameOver> {
        Ok(Self(BySeat([self.0[Seat::First] + strides / 10, self.0[Seat::Second] + strides % 10])))
    }

    fn is_over(&self) -> bool {
        self.0.0.contains(&4)
    }

    fn scorecard(&self, _: &Self::Start) {}
}

#[derive(Default)]
struct Strides {
    strides: u32,
    ticks: u32,
}

impl Controls<Race> for Strides {
    type Input = Seat;

    fn new(_: &BySeat<Player>) -> Self {
        Self::default()
    }

    fn press(&mut self, seat: Seat, game: &mut Race, is_running: bool) {
        game.0[seat] += u32::from(is_running);
        self.strides += u32::from(is_running) * BySeat([10, 1])[seat];
    }

    fn release_all(&mut self) {}

    fn tick(&mut self, _: &mut Race, _: &Settings) {
        self.ticks += 1;
    }

    fn has_whole_move(&self) -> bool {
        self.ticks == TICKS_A_SECOND
    }

    fn take_move(&mut self) -> Option<Number> {
        Some(std::mem::take(self))
            .filter(|taken| taken.ticks > 0)
            .map(|taken| Number(taken.strides))
    }
}

impl RealTime for Race {
    type Controls = Strides;
    type Autopilot = ();
    const TICKS_AN_AUTOPILOT_STEP: u32 = 1;

    fn countdown(_: &Self::Start) -> u32 {
        1
    }

    fn ticks_of(_: &Self::Start, _: &Number) -> u32 {
        TICKS_A_SECOND
    }

    fn part_way(&self, _: &Self::Start, _: &Number, _: u32) -> Snapshot<Self> {
        Snapshot { state: self.clone(), progress: 1.0 }
    }

    fn redealt(start: &Self::Start, _: Dealt) -> Self::Start {
        start.clone()
    }

    fn demonstration(start: &Self::Start) -> (Self, ()) {
        (Self::begin(start), ())
    }

    fn autopilot_step(&mut self, (): &mut ()) {}
}

#[test]
fn two_fields_share_one_loop_and_one_record_that_replays_to_the_same_state() {
    let mut record: Record<Race> = Record::new(BySeat::default());
    let mut ticks = TickLoop::new(record.start(), record.now().clone());
    ticks.press(Seat::First);
    ticks.resume(Duration::ZERO);
    for now in (0..5000).step_by(10) {
        ticks.advance(Duration::from_millis(now), &Settings::default());
        match now {
            100 | 700 | 900 | 1600 | 2600 | 3000 => ticks.press(Seat::Second),
            800 | 1700 => ticks.press(Seat::First),
            _ => {}
        }
        ticks.take_moves().into_iter().for_each(|played| record.play(played).unwrap());
    }
    assert_eq!(record.line(), [Number(12), Number(11), Number(1)]);
    assert_eq!((record.now(), ticks.next_tick()), (ticks.game(), None));
}
