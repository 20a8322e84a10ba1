//! Synced folders, restored backups and second running copies.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use brav_core::play::{Controller, Record, Start, Summary};
use brav_core::words::Result;
use brav_games::domino::Domino;
use brav_games::mines::{self, Mines};
use brav_games::reversi::{self, Reversi};
use brav_testing::seeded;
use proptest::prelude::*;

use super::games::{autosave, file_of, flush, history, play, resume, setup};
use crate::{Collection, ProgressFile, SaveId, Session, save};

/// How sync tools, file managers and people name a copy. `{}` is the original's name.
const COPY_NAMES: [&str; 7] = [
    "{} (conflicted copy 2026-12-31)",
    "{}.sync-conflict-20261231-120000-ABCDEFG",
    "{}-LAPTOP",
    "{} 2",
    "{} - Copy",
    "Copy of {}",
    "my best progress",
];

#[derive(Clone, Debug)]
enum Event {
    Play(usize),
    NewGame,
    OpenGame(usize),
    Backup,
    /// A backup's file appears beside today's, under this kind of name.
    Conflict(usize, usize),
    /// A backup's files take the place of today's, which are renamed in this way or else destroyed.
    Restore(usize, Option<usize>),
    /// The same while the program runs, and then it plays on.
    RestoreInPlay(usize),
}

fn events() -> impl Strategy<Value = Vec<Event>> {
    let (any, name) = (0..99_usize, 0..COPY_NAMES.len());
    let event = prop_oneof![
        4 => (1..25_usize).prop_map(Event::Play),
        1 => Just(Event::NewGame),
        1 => any.clone().prop_map(Event::OpenGame),
        3 => Just(Event::Backup),
        3 => (any.clone(), name.clone()).prop_map(|(backup, name)| Event::Conflict(backup, name)),
        2 => (any.clone(), prop::option::of(0..COPY_NAMES.len() - 1))
            .prop_map(|(backup, name)| Event::Restore(backup, name)),
        1 => any.prop_map(Event::RestoreInPlay),
    ];
    prop::collection::vec(event, 8..20)
}

type Backup = Vec<(PathBuf, Vec<u8>)>;

fn files_of(data: &Path) -> Backup {
    let inner = fs::read_dir(data.join("domino")).unwrap().map(|file| file.unwrap().path());
    let mut paths: Vec<PathBuf> = inner.chain([data.join("memory.toml")]).collect();
    paths.retain(|path| path.extension().is_some());
    paths.sort();
    paths.into_iter().map(|path| (path.clone(), fs::read(path).unwrap())).collect()
}

/// A name of that kind which no file has yet.
fn copy_path(path: &Path, kind: usize) -> PathBuf {
    let name = COPY_NAMES[kind].replace("{}", path.file_stem().unwrap().to_str().unwrap());
    let ending = path.extension().unwrap().display();
    let numbered =
        |count: usize| path.with_file_name(format!("{name}{}.{ending}", "+".repeat(count)));
    (0..).map(numbered).find(|path| !path.exists()).unwrap()
}

/// The most moves that any file has of each deal that was begun.
fn longest_on_disk(data: &Path) -> BTreeMap<u64, usize> {
    let mut longest = BTreeMap::new();
    for (path, _) in files_of(data) {
        let Ok(game) = save::read::<Domino>(&path).map(|record| Summary::of(&record)) else {
            continue;
        };
        if let Some(deal) = game.deal() {
            let most = longest.entry(deal).or_default();
            *most = game.played.max(*most);
        }
    }
    longest
}

fn play_on(session: &mut Session<Domino>, moves: usize) {
    play(session, moves.min(34 - session.game().played().len()), 0);
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn whatever_is_copied_or_restored_no_game_gets_shorter_and_none_counts_twice(events in events()) {
        let folder = tempfile::tempdir().unwrap();
        let data = folder.path();
        play_on(&mut resume(data), 1);
        let mut backups = vec![files_of(data)];
        for (number, event) in (2..).zip(events) {
            let backup = |index: usize| backups[index % backups.len()].clone();
            match event {
                Event::Backup => backups.push(files_of(data)),
                Event::Conflict(index, name) => {
                    backup(index).iter().for_each(|(path, bytes)| fs::write(copy_path(path, name), bytes).unwrap())
                }
                Event::Restore(index, name) => for (path, bytes) in backup(index) {
                    if let Some(name) = name.filter(|_| path.exists()) {
                        fs::rename(&path, copy_path(&path, name)).unwrap();
                    }
                    fs::write(path, bytes).unwrap();
                },
                _ => {}
            }

            let mut expected = longest_on_disk(data);
            let mut session = resume(data);
            match event {
                Event::Play(moves) => play_on(&mut session, moves),
                Event::NewGame => {
                    session.begin(setup(number));
                    play_on(&mut session, 1);
                }
                Event::OpenGame(index) => {
                    let all = history(&mut session);
                    session.open(all.newest(index % all.games().len()).unwrap().0).unwrap();
                }
                Event::RestoreInPlay(index) => {
                    backups[index % backups.len()].iter().for_each(|(path, bytes)| fs::write(path, bytes).unwrap());
                    expected = longest_on_disk(data);
                    play_on(&mut session, 1);
                    session.seek(usize::MAX);
                }
                _ => {}
            }
            let on_table = Summary::of(session.game());
            let known = expected.entry(on_table.deal().unwrap()).or_default();
            prop_assert!(on_table.played >= *known, "{event:?} left {} of {known} moves", on_table.played);
            *known = on_table.played;

            let all = history(&mut session);
            let mut listed: Vec<(u64, usize)> =
                all.games().map(|(_, game)| (game.deal().unwrap(), game.played)).collect();
            listed.sort();
            prop_assert_eq!(listed, Vec::from_iter(expected.clone()), "after {:?}", event);
            let results = all.finished(None);
            prop_assert_eq!(results.len(), expected.values().filter(|moves| **moves == 34).count());
            prop_assert!(results.iter().all(|game| !game.assisted));
        }
    }
}

#[test]
fn a_copy_keeps_its_place_in_time() {
    let ids = ["20261231-120000-123abcdZ (conflicted copy)", "20261231-120001-000abcdZ"];
    let [copy, later] = ids.map(|name| SaveId::from_name(name).unwrap());
    let earlier = SaveId::from_name("20261231-115959-000abcdZ").unwrap();
    assert!(earlier < copy && copy < later);
}

#[test]
fn two_games_with_the_same_moves_both_count() {
    let data = tempfile::tempdir().unwrap();
    let start = || reversi::Setup::new(Reversi::START);
    let mut session =
        Session::<Reversi>::resume(crate::Saves::open(data.path(), &autosave()), start);
    for _ in 0..2 {
        session.begin(start());
        for square in ["d3", "c3", "b3", "d2", "e1", "d6", "d7", "e3", "f4"] {
            session.play(square.parse().unwrap()).unwrap();
        }
    }
    assert_eq!(history(&mut session).finished(None).len(), 2);
}

#[test]
fn an_early_copy_of_a_board_that_was_won_is_no_loss_and_gives_nothing_away() {
    let data = tempfile::tempdir().unwrap();
    let layout = mines::formats::read_board("*.*..\n.....\n.....\n.....\n.....").unwrap();
    let start = mines::Setup::of_layout(layout, None).unwrap();
    assert!(start.hidden().is_some());
    let mut session =
        Session::<Mines>::resume(crate::Saves::open(data.path(), &autosave()), || start);
    session.play("o4.4@0".parse().unwrap()).unwrap();
    history(&mut session);
    let file = session.saves().library.path(session.id());
    fs::copy(&file, copy_path(&file, 0)).unwrap();
    session.play("o1.0@9".parse().unwrap()).unwrap();
    let all = history(&mut session);
    let results: Vec<_> =
        all.results(None).map(|game| (game.scorecard.is_won(), game.assisted)).collect();
    assert_eq!(results, [(true, false)]);
}

#[test]
fn help_in_one_running_copy_counts_in_the_other() {
    let data = tempfile::tempdir().unwrap();
    let open = || {
        Session::<Reversi>::resume(crate::Saves::open(data.path(), &autosave()), || {
            reversi::Setup::new(Reversi::START)
        })
    };
    let mut player = open();
    player.play("f5".parse().unwrap()).unwrap();
    flush(&player);
    let mut adviser = open();
    adviser.assist();
    flush(&adviser);
    player.play("d6".parse().unwrap()).unwrap();
    assert_eq!(history(&mut player).games().len(), 1);
    assert!(player.game().assisted);
}

#[test]
fn a_file_that_has_gone_further_is_not_written_over() {
    let data = tempfile::tempdir().unwrap();
    let mut ahead = resume(data.path());
    play(&mut ahead, 3, 0);
    let mut behind = resume(data.path());
    play(&mut ahead, 5, 0);
    behind.seek(1);
    let listed: Vec<usize> = history(&mut behind).games().map(|(_, game)| game.played).collect();
    assert_eq!(listed, [8]);
    // The two share a deal, so the file may be marked as assisted. All else in it stays.
    flush(&behind);
    let mut kept = save::read::<Domino>(&file_of(data.path(), &ahead)).unwrap();
    kept.assisted = ahead.game().assisted;
    assert_eq!(&kept, ahead.game());
}

#[test]
fn a_friends_move_does_not_replace_a_game_that_went_on_without_them_elsewhere() {
    let data = tempfile::tempdir().unwrap();
    let mut start = reversi::Setup::new(Reversi::START);
    let mut alone = Record::<Reversi>::new(start.clone());
    alone.play_written("f5 d6 c3 d3 c4").unwrap();
    start.players.0[1].controller = Controller::Remote;
    let mut online = Record::<Reversi>::new(start);
    online.play_written("f5 f6").unwrap();

    let mut session =
        Session::<Reversi>::resume(crate::Saves::open(data.path(), &autosave()), || {
            reversi::Setup::new(Reversi::START)
        });
    let id = SaveId::generate();
    save::write(&session.saves().library.path(&id), save::to_text(&alone)).unwrap();
    session.mirror(&id, &online);
    let mut listed: Vec<usize> =
        history(&mut session).games().map(|(_, game)| game.played).collect();
    listed.sort();
    assert_eq!(listed, [0, 2, 5]);
}

#[test]
fn progress_in_a_conflict_copy_or_set_back_by_a_backup_is_joined() {
    let (data, autosave) = (tempfile::tempdir().unwrap(), autosave());
    let path = data.path().join("progress.json");
    let solve = |file: &mut ProgressFile, lesson: &'static str| {
        file.change(move |progress| {
            progress.lessons.insert(lesson.into());
            progress.puzzles = progress.puzzles.after(900, true);
        });
        autosave.flush(std::time::Duration::MAX);
        file.poll();
    };
    let mut file = ProgressFile::open(data.path(), &autosave);
    solve(&mut file, "rules");
    let backup = fs::read(&path).unwrap();
    solve(&mut file, "corners");
    fs::write(&path, &backup).unwrap();
    solve(&mut file, "edges");
    fs::rename(&path, copy_path(&path, 1)).unwrap();
    fs::write(&path, &backup).unwrap();

    let mut later = ProgressFile::open(data.path(), &autosave);
    solve(&mut later, "parity");
    assert_eq!((later.get().lessons.len(), later.get().puzzles.solved), (4, 4));
}

#[test]
fn a_maze_that_another_copy_has_changed_is_neither_written_over_nor_removed() {
    let (data, autosave) = (tempfile::tempdir().unwrap(), autosave());
    let read = |mazes: &Collection| {
        autosave.flush(std::time::Duration::MAX);
        let all: Result<Vec<_>> = mazes.read_all(|text| Ok(text.to_owned())).into_iter().collect();
        all.unwrap().into_iter().unzip::<_, _, Vec<_>, Vec<String>>()
    };
    let [one, other, third] =
        [(); 3].map(|()| Collection::new(data.path().into(), "lab", &autosave));
    one.put(None, "old".into());
    let [in_one, in_other, in_third] = [&one, &other, &third].map(|mazes| read(mazes).0[0]);
    other.put(Some(in_other), "theirs".into());
    read(&other);
    third.remove(in_third);
    one.put(Some(in_one), "ours".into());
    assert_eq!(read(&one).1, ["theirs", "ours"]);
    one.put(Some(in_one), "ours, changed".into());
    assert_eq!(read(&one).1, ["theirs", "ours, changed"]);
}
