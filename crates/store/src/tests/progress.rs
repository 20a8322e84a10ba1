use std::fs;
use std::path::Path;
use std::time::Duration;

use brav_core::play::{Account, BySeat, Grade, Progress, Solvable, Theme, ThemeTally};
use brav_core::words::joined;
use brav_games::reversi::Reversi;
use brav_testing::seeded;
use chrono::NaiveDate;
use proptest::prelude::*;

use super::games::autosave;
use crate::{Autosave, ProgressFile, save};

const SAMPLE: &str = include_str!("../../../../tests/samples/progress-1.json");

/// The progress of one running copy of the program.
struct Running {
    file: ProgressFile,
    autosave: Autosave,
}

impl Running {
    fn open(folder: &Path) -> Self {
        let autosave = autosave();
        let file = ProgressFile::open(folder, &autosave);
        autosave.flush(Duration::MAX);
        Self { file, autosave }
    }

    fn get(&self) -> &Progress {
        self.file.get()
    }

    fn change(&mut self, change: impl Fn(&mut Progress) + Send + Sync + 'static) {
        self.file.change(change);
        self.autosave.flush(Duration::MAX);
    }
}

fn open_with(folder: &Path, bytes: impl AsRef<[u8]>) -> Running {
    fs::write(folder.join("progress.json"), bytes).unwrap();
    Running::open(folder)
}

fn finish_lesson(running: &mut Running, key: &'static str) {
    running.change(move |progress| progress.lessons.extend([key.into()]));
}

fn lessons_on_disk(folder: &Path) -> String {
    joined(&Running::open(folder).get().lessons, " ")
}

fn told(running: &mut Running) -> String {
    joined(running.file.poll().into_iter().chain(running.autosave.failure()), "\n")
}

proptest! {
    #![proptest_config(seeded(16))]

    #[test]
    fn progress_round_trips(lesson: String, scene: String, game: u64, accuracy in 0.0..100_f32, day in 1..3_000_000) {
        let data = tempfile::tempdir().unwrap();
        let (mut running, day) = (Running::open(data.path()), NaiveDate::from_num_days_from_ce_opt(day).unwrap());
        running.change(move |progress| {
            progress.lessons.insert(lesson.clone());
            progress.grade(Grade { game, accuracy, scale: 1, account: Some(Account { play: 0.3, luck: -1.3 }) });
            progress.bring_back_later(&scene, Theme::Spoil, true, day);
            progress.days.entry(day).or_default().deal = Some(-3);
        });
        let later = Running::open(data.path());
        prop_assert_eq!(later.get(), running.get());
    }
}

#[test]
fn the_format_1_sample_opens_whole() {
    let data = tempfile::tempdir().unwrap();
    let mut file = open_with(data.path(), SAMPLE);
    let (progress, today) = (file.get(), NaiveDate::from_ymd_opt(2027, 1, 1).unwrap());
    assert_eq!((progress.puzzles.rating, progress.streak(today)), (1182, 2));
    assert_eq!(progress.day(today).deal, Some(-4));
    assert_eq!(progress.tally(Theme::Ending).tried, progress.puzzles.tried);
    assert_eq!(progress.duplicate.as_ref().unwrap().carried, Some(BySeat([36, 28])));
    let grade = Grade { game: 18_446_744_073_709_551_557, accuracy: 81.5, scale: 0, account: None };
    assert_eq!(progress.grade_of(grade.game), Some(grade));
    let scene = save::from_bytes::<Reversi>(progress.returning[0].scene.as_bytes()).unwrap();
    assert_eq!(scene.now().moves_left(), 4);

    let opened = progress.clone();
    finish_lesson(&mut file, "rules");
    assert!(
        fs::read_to_string(data.path().join("progress.json")).unwrap().contains("\"format\": 2")
    );
    assert_eq!(*Running::open(data.path()).get(), opened);
    assert_eq!(told(&mut file), "");
}

#[test]
fn the_format_2_sample_opens_whole_and_its_themes_add_up() {
    let data = tempfile::tempdir().unwrap();
    let mut file =
        open_with(data.path(), include_str!("../../../../tests/samples/progress-2.json"));
    file.change(|progress| progress.count_puzzle(Theme::Spoil, 1000, true));
    let progress = file.get();
    let tallies = [Theme::Ending, Theme::Spoil, Theme::Most].map(|theme| progress.tally(theme));
    assert_eq!(
        tallies.map(|ThemeTally { tried, solved }| (solved, tried)),
        [(4, 5), (2, 3), (0, 0)]
    );
    assert_eq!((progress.best_rush, progress.returning[0].theme), (Some(9), Theme::Spoil));
    assert_eq!(told(&mut file), "");
}

#[test]
fn a_damaged_or_newer_file_is_kept_and_reported() {
    let data = tempfile::tempdir().unwrap();
    let unreadable = [
        (SAMPLE[..90].into(), "line 8 is damaged: EOF while parsing an object;"),
        (SAMPLE.replace("lessons", "lesons"), "line 4 is damaged"),
        (SAMPLE.replace("2027-01-04", "2027-02-30"), "line 15 is damaged"),
        (SAMPLE.replace("\"format\": 1", "\"format\": 3"), "newer version"),
        (r#"{"format": 3, "players": []}"#.into(), "newer version"),
        ("\0".repeat(300), "damaged"),
        (String::new(), "damaged"),
        (" ".repeat(9 << 20), "too large"),
    ];
    for (number, (text, cause)) in (1..).zip(unreadable) {
        let mut file = open_with(data.path(), &text);
        let (notice, kept) = (told(&mut file), format!("progress.kept-{number}.json"));
        assert!(notice.contains(cause) && notice.contains(&kept), "{notice}");
        assert_eq!(file.get(), &Progress::default());
        finish_lesson(&mut file, "corners");
        assert_eq!(
            (lessons_on_disk(data.path()), told(&mut file)),
            ("corners".into(), String::new())
        );
        assert!(fs::read_to_string(data.path().join(kept)).unwrap() == text);
    }
}

#[test]
fn a_file_damaged_during_play_is_left_alone_and_no_change_is_lost() {
    let data = tempfile::tempdir().unwrap();
    let (mut file, path) = (open_with(data.path(), SAMPLE), data.path().join("progress.json"));
    fs::write(&path, "{").unwrap();
    finish_lesson(&mut file, "corners");
    assert!(told(&mut file).starts_with("Your progress cannot be saved"));
    assert_eq!(fs::read_to_string(&path).unwrap(), "{");

    fs::write(&path, SAMPLE).unwrap();
    finish_lesson(&mut file, "edges");
    assert_eq!(lessons_on_disk(data.path()), "corners edges rules");
}

#[test]
fn two_copies_lose_none_of_each_others_progress() {
    let data = tempfile::tempdir().unwrap();
    let folder = data.path().join("reversi");
    let mut copies = [(); 2].map(|()| Running::open(&folder));
    for (turn, key) in ["corners", "edges", "parity", "rules"].into_iter().enumerate() {
        let copy = &mut copies[turn % 2];
        copy.change(|progress| progress.puzzles = progress.puzzles.after(900, true));
        finish_lesson(copy, key);
    }
    assert_eq!(lessons_on_disk(&folder), "corners edges parity rules");
    assert_eq!(Running::open(&folder).get().puzzles.solved, 4);
}
