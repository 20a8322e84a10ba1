use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use brav_core::play::{DealCode, Game, Level, Player, Record, Seat, Summary, Waker};
use brav_core::words::joined;
use brav_games::domino::{Domino, Setup, Side};
use brav_games::mines::{self, Mines};
use brav_games::reversi::Reversi;
use brav_games::testing::domino_game as game;
use brav_testing::seeded;
use proptest::prelude::*;

use crate::{Autosave, Folders, History, Memory, SaveId, Session, Source, disk, save};

const DAY: Duration = Duration::from_secs(86_400);
const SAMPLE: &str = include_str!("../../../../tests/samples/domino-1.brav");

pub fn setup(code: u64) -> Setup {
    Setup::from_code(DealCode::from_bits(code))
}

pub fn autosave() -> Autosave {
    Autosave::start(Waker::new(|| {}))
}

pub fn flush<G: Game>(session: &Session<G>) {
    session.saves().autosave.flush(Duration::MAX);
}

pub fn resume(data: &Path) -> Session<Domino> {
    let session = Session::resume(crate::Saves::open(data, &autosave()), || setup(1));
    flush(&session);
    session
}

/// The history once all has been saved and read.
pub fn history<G: Game>(session: &mut Session<G>) -> Arc<History<G>> {
    flush(session);
    session.poll();
    flush(session);
    session.refresh_history();
    session.await_history(Duration::from_secs(600));
    session.history().unwrap().clone()
}

fn write_dated(file: &Path, record: &Record<Domino>, time: SystemTime) {
    save::write(file, save::to_text(record)).unwrap();
    fs::File::options().write(true).open(file).unwrap().set_modified(time).unwrap();
}

pub fn play(session: &mut Session<Domino>, moves: usize, choice: usize) {
    for _ in 0..moves {
        let moves: Vec<_> = session.game().now().position().moves().collect();
        session.play(moves[choice % moves.len()]).unwrap();
    }
    flush(session);
    session.poll();
}

pub fn file_of(data: &Path, session: &Session<Domino>) -> PathBuf {
    data.join("domino").join(format!("{}.brav", session.id().name()))
}

fn told(session: &mut Session<Domino>) -> String {
    joined(session.take_problems(), "\n")
}

fn games(moves: std::ops::RangeInclusive<usize>) -> impl Strategy<Value = Record<Domino>> {
    (any::<u64>(), prop::sample::select(&Side::BOTH), prop::collection::vec(0..9999_usize, moves))
        .prop_map(|(code, first, choices)| game(code, first, &choices))
}

proptest! {
    #![proptest_config(seeded(32))]

    #[test]
    fn a_save_round_trips(record in games(0..=34), undo_to in 0..40_usize, name in "\\PC{0,20}", level in 0..7, clocks in prop::collection::vec(any::<u32>(), 0..4)) {
        let mut start = record.start().clone();
        start.players[Seat::Second] = Player::new(&name, Level::new(level).into()).unwrap();
        let mut record = record.with_start(start).unwrap();
        record.seek(undo_to);
        (record.assisted, record.clocks) = (undo_to % 2 == 0, clocks);
        prop_assert_eq!(save::from_bytes(save::to_text(&record).as_bytes()), Ok(record));
    }
}

#[test]
fn the_format_1_sample_opens_whole() {
    let record: Record<Domino> = save::from_bytes(SAMPLE.as_bytes()).unwrap();
    assert_eq!((record.played().len(), record.undone().len(), record.assisted), (3, 1, true));
    let Setup { players, first, dealt, .. } = record.start();
    let [right, left] = &players.0;
    assert_eq!(
        (right.name(), left.controller.level(), *first),
        ("Inés", Level::new(3), Side::Left)
    );
    assert_eq!(dealt.unwrap().day.unwrap().to_string(), "2026-12-25");
    assert_eq!(save::to_text(&record), crate::testing::as_newest(SAMPLE));
}

#[test]
fn the_format_1_reversi_sample_opens_whole() {
    let sample = include_str!("../../../../tests/samples/reversi-1.brav");
    let record = Source::Pasted(sample).games::<Reversi>().unwrap().games.remove(0).record;
    assert_eq!(
        (record.played().len(), record.start().players[Seat::Second].controller.level()),
        (3, Level::new(4))
    );
    assert_eq!(save::to_text(&record), crate::testing::as_newest(sample));
}

#[test]
fn the_format_7_sample_with_an_event_opens_whole() {
    let sample = include_str!("../../../../tests/samples/reversi-7-event.brav");
    let record: Record<Reversi> = save::from_bytes(sample.as_bytes()).unwrap();
    assert_eq!(&*record.event.caption(), "Spring Open 2024.05");
    assert_eq!(save::to_text(&record), sample);
}

#[test]
fn the_format_7_sample_opens_whole() {
    let sample = include_str!("../../../../tests/samples/reversi-7.brav");
    let record: Record<Reversi> = save::from_bytes(sample.as_bytes()).unwrap();
    assert_eq!(record.clocks, [300_000, 8200, 41_950]);
    assert_eq!(save::to_text(&record), sample);
}

#[test]
fn the_clocks_of_an_earlier_format_come_from_the_memory() {
    let data = tempfile::tempdir().unwrap();
    save::write(&data.path().join("domino/old.brav"), SAMPLE).unwrap();
    let memory = "format = 1\n[domino]\npaused = \"old\"\nmilliseconds = \"60000 5 700\"\n";
    fs::write(data.path().join("memory.toml"), memory).unwrap();
    assert_eq!(resume(data.path()).game().clocks, [60_000, 5, 700]);
}

#[test]
fn the_format_1_memory_sample_opens_whole() {
    let data = tempfile::tempdir().unwrap();
    let sample = include_str!("../../../../tests/samples/memory-1.toml");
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
        assert_eq!(resume(data.path()).game(), session.game());
    }
    session.seek(20);
    flush(&session);
    assert_eq!(resume(data.path()).game(), session.game());
    assert_eq!(told(&mut session), "");
}

#[test]
fn a_new_game_keeps_the_old_one_unless_it_was_untouched() {
    let data = tempfile::tempdir().unwrap();
    let mut session = resume(data.path());
    play(&mut session, 3, 0);
    let (id, record) = (session.id().clone(), session.game().clone());
    session.begin(setup(2));
    session.begin(setup(3));
    assert_eq!(history(&mut session).games().len(), 2);
    session.open(&id).unwrap();
    flush(&session);
    assert_eq!(resume(data.path()).game(), &record);
}

#[test]
fn an_unreadable_save_is_reported_and_kept() {
    for (bytes, cause) in [
        (SAMPLE.replace("format = 1", "format = 8").into_bytes(), "newer version"),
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
        assert!(
            notice.contains(cause) && notice.contains(file.file_name().unwrap().to_str().unwrap()),
            "{notice}"
        );
        play(&mut session, 2, 0);
        assert_eq!(fs::read(&file).unwrap(), bytes);
        assert_eq!(history(&mut session).unreadable.as_ref().unwrap().0, 1);
        assert_eq!(resume(data.path()).game(), session.game());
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
    assert_eq!(session.game().played().len(), 4);
}

#[test]
fn an_unwritable_folder_is_reported_and_loses_nothing() {
    let home = tempfile::tempdir().unwrap();
    let data = home.path().join("data");
    fs::write(&data, "in the way").unwrap();
    let mut session = resume(&data);
    play(&mut session, 34, 0);
    session.begin(setup(2));
    play(&mut session, 1, 0);
    assert!(session.saves().autosave.failure().is_some());
    assert_eq!(session.saves().autosave.unsaved().len(), 2);
    assert_eq!(history(&mut session).finished(None).len(), 1);

    fs::remove_file(&data).unwrap();
    while session.saves().autosave.failure().is_some() {
        std::thread::sleep(Duration::from_millis(50));
    }
    let mut later = resume(&data);
    assert_eq!(history(&mut later).finished(None).len(), 1);
    assert_eq!(later.game(), session.game());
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
    let kept = history(&mut resume(data.path()));
    assert_eq!(kept.games().len(), 2);
    for copy in [one, other] {
        assert!(kept.games().any(|(_, game)| game.is_same_game(&Summary::of(copy.game()))));
    }
}

#[test]
fn a_result_stands_when_the_game_is_undone_and_played_otherwise() {
    let data = tempfile::tempdir().unwrap();
    let mut session = resume(data.path());
    play(&mut session, 34, 0);
    let first = history(&mut session).finished(None);
    session.seek(30);
    session.assist();
    assert_eq!(history(&mut session).finished(None), first);
    play(&mut session, 4, 1);
    let results = history(&mut session).finished(None);
    assert_eq!((results.len(), results[0], results[1].assisted), (2, first[0], true));
}

#[test]
fn a_deal_played_before_counts_as_assisted() {
    let data = tempfile::tempdir().unwrap();
    let mut session = resume(data.path());
    for is_assisted in [false, true] {
        session.begin(setup(9));
        history(&mut session);
        assert_eq!(session.game().assisted, is_assisted);
        play(&mut session, 1, 0);
    }
}

#[test]
fn a_game_is_assisted_as_soon_as_it_is_taken_up_after_another_with_its_deal() {
    let data = tempfile::tempdir().unwrap();
    let mut session = resume(data.path());
    play(&mut session, 2, 0);
    let first = session.id().clone();
    session.begin(setup(1));
    play(&mut session, 9, 0);
    session.open(&first).unwrap();
    history(&mut session);
    assert!(session.game().assisted);
}

#[test]
fn a_finished_file_opens_once_and_is_no_result() {
    let data = tempfile::tempdir().unwrap();
    let file = data.path().join("gift.brav");
    save::write(&file, save::to_text(&game(5, Side::Left, &[3; 34]))).unwrap();
    let mut session = resume(data.path());
    session.import(save::read(&file).unwrap()).unwrap();
    history(&mut session);
    session.import(save::read(&file).unwrap()).unwrap();
    assert!(session.game().now().is_over());
    assert_eq!(
        (history(&mut session).games().len(), history(&mut session).finished(None).len()),
        (1, 0)
    );
}

#[test]
fn an_imported_win_stays_imported_whoever_is_seated() {
    let data = tempfile::tempdir().unwrap();
    let mut session = resume(data.path());
    session.import(game(5, Side::Left, &[3; 34])).unwrap();
    session.seek(1);
    session.revise(session.game().reseated(Seat::First, Player::computer(Level::STRONGEST)));
    play(&mut session, 33, 3);
    assert_eq!(history(&mut session).finished(None), []);
}

#[test]
fn a_board_lost_in_one_copy_is_assisted_when_it_is_won_in_another() {
    for loser_moves_first in [true, false] {
        let data = tempfile::tempdir().unwrap();
        let layout = mines::formats::read_board("*.*..\n.....\n.....\n.....\n.....").unwrap();
        let open = || {
            Session::<Mines>::resume(crate::Saves::open(data.path(), &autosave()), || {
                mines::Setup::of_layout(layout.clone(), None).unwrap()
            })
        };
        let play = |session: &mut Session<Mines>, written: &str| {
            session.play(written.parse().unwrap()).unwrap();
            history(session);
        };
        play(&mut open(), "o4.4@0");
        let (mut loser, mut winner) = (open(), open());
        if !loser_moves_first {
            play(&mut winner, "f0.0@5");
        }
        play(&mut loser, "o0.0@9");
        play(&mut winner, "o1.0@9");
        assert!(winner.game().now().is_over() && winner.game().assisted);
    }
}

#[test]
fn the_index_spares_replaying_and_can_be_deleted_or_damaged() {
    for time in [SystemTime::now() - DAY, SystemTime::now() + 300 * DAY] {
        let data = tempfile::tempdir().unwrap();
        let (file, index) =
            ["old.brav", "index.jsonl"].map(|name| data.path().join("domino").join(name)).into();
        let is_listed = |record: &Record<Domino>| {
            history(&mut resume(data.path()))
                .games()
                .any(|(_, game)| game.is_same_game(&Summary::of(record)))
        };
        resume(data.path());
        let (first, second) = (game(5, Side::Left, &[3; 34]), game(5, Side::Left, &[4; 34]));
        write_dated(&file, &first, time);
        assert!(is_listed(&first));
        // Another game with the same length and date shows that the file is not read again.
        write_dated(&file, &second, time);
        assert!(is_listed(&first));
        fs::write(&index, &fs::read(&index).unwrap()[..60]).unwrap();
        assert!(is_listed(&second));
        write_dated(&file, &first, time - DAY);
        assert!(is_listed(&first));
        fs::remove_file(&index).unwrap();
        assert!(is_listed(&first) && index.exists());
        fs::remove_file(&file).unwrap();
        assert!(!is_listed(&first));
    }
}

#[test]
fn a_copy_that_never_lets_go_of_the_lock_stops_no_save() {
    let data = tempfile::tempdir().unwrap();
    let mut session = resume(data.path());
    let _suspended = disk::lock(&data.path().join("domino")).unwrap();
    play(&mut session, 2, 0);
    assert_eq!(resume(data.path()).game(), session.game());
}

#[test]
fn only_old_drafts_are_cleared_away() {
    let data = tempfile::tempdir().unwrap();
    let drafts =
        ["snake/.draft-old", ".draft-old", "snake/.draft-new"].map(|name| data.path().join(name));
    for (draft, age) in drafts.iter().zip([DAY, DAY, Duration::ZERO]) {
        write_dated(draft, &game(5, Side::Left, &[]), SystemTime::now() - age);
    }
    Folders::all_in(data.path().into()).remove_abandoned_drafts();
    assert_eq!(drafts.map(|draft| draft.exists()), [false, false, true]);
}

#[test]
fn new_games_sort_after_those_named_in_any_local_time() {
    let (east, new) = (SaveId::from_name("29991231-235959-000abcd").unwrap(), SaveId::generate());
    assert!(east < new && SaveId::from_name(new.name()) == Some(new));
}

#[test]
fn a_file_of_countless_tokens_is_refused_before_it_is_parsed() {
    let refusal = save::from_bytes::<Domino>("a = 1\n".repeat(100_000).as_bytes()).unwrap_err();
    assert!(refusal.to_string().contains("the limit is 200000"), "{refusal}");
}
