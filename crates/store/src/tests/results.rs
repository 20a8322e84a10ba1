//! What counts as a result: resigned games, and the games of earlier releases.

use std::fs;

use brav_core::play::{Duel, Level, Player, Progress, Rating, Record, Seat, Tally, Turn};
use brav_games::domino::{Domino, Side};
use brav_games::reversi::Reversi;
use brav_games::snake::Snake;
use brav_games::testing::domino_game as game;

use super::games::{file_of, flush, history, play, resume, setup};
use crate::{Session, save};

const RESIGNED: &str = include_str!("../../../../tests/samples/domino-3.brav");

/// The person has the first seat, against level 2.
fn begin_rated(session: &mut Session<Domino>, code: u64) {
    let mut start = setup(code);
    start.players[Seat::Second].controller = Level::new(2).into();
    session.begin(start);
}

fn rating(session: &mut Session<Domino>) -> Rating {
    Rating::of(&history(session).finished(None), Domino::SCALES, Progress::default().grades())
}

#[test]
fn the_format_3_sample_opens_whole() {
    let mut record: Record<Domino> = save::from_bytes(RESIGNED.as_bytes()).unwrap();
    assert_eq!(save::to_text(&record), crate::testing::as_newest(RESIGNED));
    assert_eq!((record.has_ended(), record.winner()), (true, None));
    record.play(record.undone()[0]).unwrap();
    assert_eq!((record.turn(), record.winner()), (Turn::Over, Some(Seat::Second)));
    assert!(!record.assisted);
}

#[test]
fn a_resignation_is_saved_under_the_name_of_its_seat() {
    let mut record = brav_games::testing::reversi_game(0..9);
    record.resign(Seat::Second);
    let text = save::to_text(&record);
    assert!(text.contains("resigned = \"white\""), "{text}");
    assert_eq!(save::from_bytes::<Reversi>(text.as_bytes()), Ok(record));
}

#[test]
fn a_resignation_that_cannot_be_is_refused() {
    let resigned = |text: &str| text.replace("\nmoves", "\nresigned = \"left\"\nmoves");
    let refusal =
        |text: String| save::from_bytes::<Domino>(text.as_bytes()).unwrap_err().to_string();
    assert_eq!(
        refusal(RESIGNED.replace("\"right\"", "\"black\"")),
        "line 5: resigned: “black” is not one of the seats: right, left"
    );
    assert_eq!(
        refusal(resigned(&save::to_text(&game(5, Side::Left, &[3; 34])))),
        "line 5: resigned: the game is already over"
    );
    let alone = resigned(include_str!("../../../../tests/samples/snake-1.brav"));
    let refusal = save::from_bytes::<Snake>(alone.as_bytes()).unwrap_err().to_string();
    assert!(refusal.contains("resigned: there is no such key"), "{refusal}");
}

#[test]
fn resigning_drops_undone_moves_but_never_a_result() {
    let mut record = game(5, Side::Left, &[3; 34]);
    for moves in [34, 20] {
        record.seek(moves);
        let finished = record.clone();
        record.resign(Seat::First);
        assert_eq!(record, finished);
    }
    let mut record = game(5, Side::Left, &[3; 9]);
    record.seek(4);
    record.resign(Seat::First);
    record.resign(Seat::Second);
    assert_eq!((record.line().len(), record.winner()), (4, Some(Seat::Second)));
}

#[test]
fn resigning_is_a_rated_loss_that_sets_no_record_on_the_table_or_off_it() {
    for has_left in [false, true] {
        let data = tempfile::tempdir().unwrap();
        let mut session = resume(data.path());
        begin_rated(&mut session, 2);
        assert_eq!(session.game().seat_at_stake(), None);
        play(&mut session, 9, 0);
        assert_eq!(session.game().seat_at_stake(), Some(Seat::First));
        let id = session.id().clone();
        if has_left {
            begin_rated(&mut session, 3);
        }
        session.resign(&id, Seat::First).unwrap();
        flush(&session);
        assert_eq!(session.game().has_ended(), !has_left);

        let mut later = resume(data.path());
        let tally = Tally::of(&history(&mut later).finished(None));
        assert_eq!(tally, Tally { losses: 1, ..Tally::default() });
        assert_eq!(rating(&mut later).games(), 1);
        later.open(&id).unwrap();
        assert_eq!((later.game().turn(), later.game().seat_at_stake()), (Turn::Over, None));
    }
}

#[test]
fn a_resignation_stands_when_the_game_is_taken_up_again() {
    let ways: [fn(&mut Session<Domino>); 3] = [
        |_| {},
        |session| session.revise(session.game().reseated(Seat::Second, Player::default())),
        |session| {
            session.revise(session.game().with_start(session.game().start().clone()).unwrap())
        },
    ];
    for take_up in ways {
        let data = tempfile::tempdir().unwrap();
        let mut session = resume(data.path());
        begin_rated(&mut session, 2);
        play(&mut session, 9, 0);
        session.resign(&session.id().clone(), Seat::First).unwrap();
        let resigned = history(&mut session).finished(None);
        take_up(&mut session);
        play(&mut session, 25, 0);
        let results = history(&mut session).finished(None);
        assert_eq!((results.len(), results[0], results[1].assisted), (2, resigned[0], true));
        assert_eq!(rating(&mut session).games(), 1);
    }
}

#[test]
fn a_resigned_file_from_elsewhere_is_not_rated() {
    let data = tempfile::tempdir().unwrap();
    let mut session = resume(data.path());
    session.import(save::from_bytes(RESIGNED.as_bytes()).unwrap()).unwrap();
    assert_eq!((session.game().has_ended(), rating(&mut session).games()), (true, 0));
}

#[test]
fn a_win_that_was_saved_with_no_accuracy_counts_towards_the_rating() {
    let data = tempfile::tempdir().unwrap();
    let file = file_of(data.path(), &resume(data.path()));
    fs::write(file, include_str!("../../../../tests/samples/domino-won-1.brav")).unwrap();
    let rating = rating(&mut resume(data.path()));
    assert!(rating.games() == 1 && rating.level().number() >= 3, "{rating:?}");
}
