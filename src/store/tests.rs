use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use proptest::prelude::*;

use super::*;
use crate::games::domino::tests::{game, games, seeded};
use crate::games::domino::{Domino, Seat, Setup};
use crate::play::{DealCode, Game, Level, Player, Record, Summary};
use crate::words::joined;

const SAMPLE: &str = include_str!("../../tests/samples/domino-1.brav");

fn setup(code: u64) -> Setup {
    Setup::from_code(DealCode::from_bits(code))
}

fn resume(data: &Path) -> Session<Domino> {
    Session::resume(data, || setup(1))
}

fn play(session: &mut Session<Domino>, moves: usize, choice: usize) {
    for _ in 0..moves {
        let moves: Vec<_> = session.record().now().position().moves().collect();
        session.play(moves[choice % moves.len()]).unwrap();
    }
}

fn file_of(data: &Path, session: &Session<Domino>) -> PathBuf {
    data.join(format!("domino/{}.brav", session.id().name()))
}

fn told(session: &mut Session<Domino>) -> String {
    joined(session.take_notices(), "\n")
}

proptest! {
    #![proptest_config(seeded(32))]

    #[test]
    fn a_save_round_trips(record in games(0..=34), undo_to in 0..40_usize, name in "\\PC{0,20}", level in 0..7) {
        let mut start = record.start().clone();
        start.players[1] = Player::new(&name, Level::new(level)).unwrap();
        let mut record = record.with_start(start).unwrap();
        record.seek(undo_to);
        record.assisted = undo_to % 2 == 0;
        prop_assert_eq!(save::from_bytes(save::to_text(&record).as_bytes()), Ok(record));
    }
}

#[test]
fn the_format_1_sample_opens_whole() {
    let record: Record<Domino> = save::from_bytes(SAMPLE.as_bytes()).unwrap();
    assert_eq!((record.played().len(), record.undone().len(), record.assisted), (3, 1, true));
    let Setup { players: [right, left], first, dealt, .. } = record.start();
    assert_eq!((right.name(), left.level, *first), ("Inés", Level::new(3), Seat::Left));
    assert_eq!(dealt.unwrap().day.unwrap().to_string(), "2026-12-25");
    assert_eq!(save::to_text(&record), SAMPLE.replace("\r\n", "\n"));
}

#[test]
fn the_format_1_reversi_sample_opens_whole() {
    let sample = include_str!("../../tests/samples/reversi-1.brav");
    let record = Source::Pasted(sample).reversi_games().unwrap().remove(0);
    assert_eq!((record.played().len(), record.start().players[1].level), (3, Level::new(4)));
    assert_eq!(save::to_text(&record), sample);
}

#[test]
fn the_format_1_memory_sample_opens_whole() {
    let data = tempfile::tempdir().unwrap();
    let sample = include_str!("../../tests/samples/memory-1.toml");
    fs::write(data.path().join("memory.toml"), sample).unwrap();
    let memory = Memory::new(data.path());
    assert_eq!(memory.check(), Ok(()));
    assert_eq!(memory.get("on_table", "domino").unwrap(), "20261225-093000-120a3f9");
}

#[test]
fn a_save_cut_short_anywhere_is_refused() {
    for length in 0..SAMPLE.trim_end().len() {
        assert!(save::from_bytes::<Domino>(&SAMPLE.as_bytes()[..length]).is_err(), "{length}");
    }
}

#[test]
fn a_misspelt_key_in_a_save_is_refused_rather_than_dropped() {
    let refusal = save::from_bytes::<Domino>(SAMPLE.replace("undone", "undon").as_bytes());
    let expected = "line 6: undon: there is no such key; did you mean “undone”?";
    assert_eq!(refusal.unwrap_err().to_string(), expected);
}

#[test]
fn every_change_is_on_disk_at_once() {
    let data = tempfile::tempdir().unwrap();
    let mut session = resume(data.path());
    for _ in 0..34 {
        play(&mut session, 1, 7);
        assert_eq!(resume(data.path()).record(), session.record());
    }
    session.seek(20);
    assert_eq!(resume(data.path()).record(), session.record());
    assert_eq!(told(&mut session), "");
}

#[test]
fn a_new_game_keeps_the_old_one_unless_it_was_untouched() {
    let data = tempfile::tempdir().unwrap();
    let mut session = resume(data.path());
    play(&mut session, 3, 0);
    let (id, record) = (session.id().clone(), session.record().clone());
    session.begin(setup(2));
    session.begin(setup(3));
    assert_eq!(session.shelf().games.len(), 2);
    session.open(&id).unwrap();
    assert_eq!(resume(data.path()).record(), &record);
}

#[test]
fn an_unreadable_save_is_reported_and_kept() {
    for (bytes, cause) in [
        (SAMPLE.replace("format = 1", "format = 2").into_bytes(), "newer version"),
        (SAMPLE.replace("@", "#").into_bytes(), "line 5: moves: move 1"),
        (vec![0; 300], "damaged"),
        (vec![], "empty"),
        (vec![b' '; 9 << 20], "too large"),
    ] {
        let data = tempfile::tempdir().unwrap();
        let file = file_of(data.path(), &resume(data.path()));
        fs::write(&file, &bytes).unwrap();
        let mut session = resume(data.path());
        let notice = told(&mut session);
        assert!(notice.contains(cause) && notice.contains(file.to_str().unwrap()), "{notice}");
        play(&mut session, 2, 0);
        assert_eq!(fs::read(&file).unwrap(), bytes);
        assert_eq!(session.shelf().unreadable.len(), 1);
        assert_eq!(resume(data.path()).record(), session.record());
    }
}

#[test]
fn a_save_of_megabytes_is_known_and_opens() {
    let data = tempfile::tempdir().unwrap();
    let file = data.path().join("long.brav");
    fs::write(&file, SAMPLE.replace("moves = \"", &format!("moves = \"{}", " ".repeat(2 << 20))))
        .unwrap();
    assert_eq!(save::game_of(&file).as_deref(), Some("domino"));
    assert_eq!(save::read::<Domino>(&file).unwrap(), save::from_bytes(SAMPLE.as_bytes()).unwrap());
}

#[test]
fn whatever_is_written_can_be_read_back() {
    let data = tempfile::tempdir().unwrap();
    let (file, largest) = (data.path().join("long.brav"), vec![b'6'; 8 << 20]);
    disk::write(&file, &largest).unwrap();
    let refusal = disk::write(&file, &vec![b'7'; largest.len() + 1]).unwrap_err();
    assert!(refusal.to_string().contains("the limit is 8 MB"), "{refusal}");
    assert!(disk::read(&file, disk::Limit::Large).unwrap() == Some(largest));
}

#[test]
fn a_damaged_memory_is_kept_and_the_game_still_resumes() {
    let data = tempfile::tempdir().unwrap();
    play(&mut resume(data.path()), 4, 0);
    fs::write(data.path().join("memory.toml"), "[on_tab").unwrap();
    let mut session = resume(data.path());
    assert!(told(&mut session).contains("memory.kept-1.toml"));
    assert_eq!(fs::read_to_string(data.path().join("memory.kept-1.toml")).unwrap(), "[on_tab");
    assert_eq!(session.record().played().len(), 4);
}

#[test]
fn an_unwritable_folder_gives_one_notice_and_loses_nothing() {
    let home = tempfile::tempdir().unwrap();
    let data = home.path().join("data");
    fs::write(&data, "in the way").unwrap();
    let mut session = resume(&data);
    play(&mut session, 34, 0);
    session.begin(setup(2));
    play(&mut session, 1, 0);
    assert_eq!(session.take_notices().len(), 1);
    assert_eq!(session.shelf().results().len(), 1);

    fs::remove_file(&data).unwrap();
    play(&mut session, 1, 0);
    let later = resume(&data);
    assert_eq!((later.record(), later.shelf().results().len()), (session.record(), 1));
}

#[test]
fn two_copies_lose_none_of_each_others_results() {
    let data = tempfile::tempdir().unwrap();
    play(&mut resume(data.path()), 5, 0);
    let (mut one, mut other) = (resume(data.path()), resume(data.path()));
    for _ in 5..34 {
        play(&mut one, 1, 1);
        play(&mut other, 1, 2);
    }
    let kept: Vec<_> = resume(data.path()).shelf().games.into_values().collect();
    assert_eq!(kept.len(), 2);
    assert!([one, other].iter().all(|copy| kept.contains(&Summary::of(copy.record()).into())));
}

#[test]
fn a_result_stands_when_the_game_is_undone_and_played_otherwise() {
    let data = tempfile::tempdir().unwrap();
    let mut session = resume(data.path());
    play(&mut session, 34, 0);
    let first = session.shelf().results();
    session.seek(30);
    session.assist();
    assert_eq!(session.shelf().results(), first);
    play(&mut session, 4, 1);
    let results = session.shelf().results();
    assert_eq!((results.len(), results[0], results[1].assisted), (2, first[0], true));
}

#[test]
fn a_deal_played_before_counts_as_assisted() {
    let data = tempfile::tempdir().unwrap();
    let mut session = resume(data.path());
    session.begin_chosen(setup(9));
    assert!(!session.record().assisted);
    play(&mut session, 1, 0);
    session.begin_chosen(setup(9));
    assert!(session.record().assisted);
}

#[test]
fn a_finished_file_opens_once_and_is_no_result() {
    let data = tempfile::tempdir().unwrap();
    let file = data.path().join("gift.brav");
    save::write(&file, &game(5, Seat::Left, &[3; 34])).unwrap();
    let mut session = resume(data.path());
    session.import(save::read(&file).unwrap()).unwrap();
    session.import(save::read(&file).unwrap()).unwrap();
    assert!(session.record().now().is_over());
    assert_eq!((session.shelf().games.len(), session.shelf().results().len()), (1, 0));
}

#[test]
fn a_game_on_the_shelf_is_read_again_only_when_its_file_changes() {
    let data = tempfile::tempdir().unwrap();
    let session = resume(data.path());
    let (id, file) = (GameId::from_name("old").unwrap(), data.path().join("domino/old.brav"));
    let write = |moves: &[usize], hours_ago: u64| {
        save::write(&file, &game(5, Seat::Left, moves)).unwrap();
        let time = SystemTime::now() - Duration::from_secs(3600 * hours_ago);
        fs::File::options().write(true).open(&file).unwrap().set_modified(time).unwrap();
    };
    write(&[3; 34], 2);
    let first = session.shelf().games[&id].clone();
    assert!(Arc::ptr_eq(&first, &session.shelf().games[&id]));

    write(&[4; 34], 1);
    assert!(!first.is_same_game(&session.shelf().games[&id]));
    fs::remove_file(&file).unwrap();
    assert_eq!(session.shelf().results(), []);
}
