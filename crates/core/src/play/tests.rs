//! Records and turns, on a toy game that stands for the real ones.

use std::sync::mpsc;
use std::time::Duration;

use crate::play::*;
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
    type Notes = ();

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
        DuelScorecard {
            players: players.clone(),
            scores: self.scores,
            conditions: Default::default(),
        }
    }
}

impl Duel for Sums {
    type Observation = BySeat<u32>;
    const SCALES: &[Scale] =
        &[Scale { ratings: [0; 6], accuracies: [0.0; 6], rating_a_point: 0.0 }];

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

    fn dealt_start(_: Dealt) -> Self::Start {
        unimplemented!("these tests deal nothing")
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
    assert!(!referee.is_for(&record.reseated(Seat::Second, Player::default())));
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
    let mut fork = record.reseated(Seat::Second, Player::computer(Level::WEAKEST));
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
