//! An online game through restarts, restored files, second windows and a disk that fails.

use std::fs;
use std::path::Path;

use brav_core::play::{Solvable, Waker};
use brav_games::domino::Domino;
use brav_online::testing::{LOOPBACK, await_journal, await_status, cross_rematch, journal_in};
use brav_online::{Intent, Link};
use slint::platform::Key;

use super::driver::Driver;
use super::online::hosting;

const FOLDER: &str = "domino/online";

fn await_release(home: &Path) {
    drop(await_journal::<Domino>(&home.join(FOLDER)));
}

impl Driver {
    /// Of each online game, the moves that are saved.
    fn online_lengths(&self) -> Vec<usize> {
        let files = self.path("domino").read_dir().unwrap().flatten();
        // A write that is under way has a draft beside the save.
        let files = files.filter(|file| file.path().extension() == Some("brav".as_ref()));
        let saves = files.filter_map(|file| {
            brav_store::save::from_bytes::<Domino>(&fs::read(file.path()).ok()?).ok()
        });
        let online = saves.filter(|game| game.players().remote_seat().is_some());
        let mut lengths: Vec<usize> = online.map(|game| game.line().len()).collect();
        lengths.sort_unstable();
        lengths
    }

    /// The number of moves after which it is the player's turn, from this even number on.
    fn own_turn_from(&self, moves: usize) -> usize {
        moves + usize::from(self.record().players().0[0].name() != "Ana")
    }

    fn seat_the_computer(&self) {
        let side = if self.own_turn_from(0) == 0 { "Left" } else { "Right" };
        self.click(&format!("Let the computer play {side}"));
        self.click("Chick");
    }
}

#[test]
fn an_old_journal_never_shortens_its_game_and_a_newer_copy_carries_it_on() {
    let (driver, mut ben) = hosting("Ben");
    driver.play_with(&mut ben, 2);
    let path = journal_in(&driver.path(FOLDER));
    let old = fs::read(&path).unwrap();
    driver.play_with(&mut ben, 5);

    let mut newest = Vec::new();
    let driver = driver.restarted_after(|home| {
        await_release(home);
        newest = fs::read(&path).unwrap();
        fs::write(&path, &old).unwrap();
    });
    driver.wait_for("This game has no link to");
    assert_eq!((driver.record().line().len(), driver.online_lengths()), (5, vec![5]));

    let driver = driver.restarted_after(|home| {
        fs::write(home.join(FOLDER).join("0 (conflicted copy).journal"), newest).unwrap()
    });
    driver.wait_for("is connected");
    driver.play_with(&mut ben, 7);
    driver.settle();
    assert_eq!(driver.online_lengths(), [7]);
}

#[test]
fn a_restored_journal_leaves_a_game_that_was_played_on_without_the_friend() {
    let (driver, mut ben) = hosting("Ben");
    let moves = driver.own_turn_from(2);
    driver.play_with(&mut ben, moves);
    let (path, mut old) = (journal_in(&driver.path(FOLDER)), Vec::new());
    let driver = driver.restarted_after(|home| {
        await_release(home);
        old = fs::read(&path).unwrap();
        fs::remove_file(&path).unwrap();
    });
    driver.seat_the_computer();
    driver.play_greedily(1);

    let driver = driver.restarted_after(|_| fs::write(&path, old).unwrap());
    assert!(driver.record().line().len() > moves && !driver.record().is_live());
    assert!(!path.exists());
}

#[test]
fn a_second_window_leaves_a_live_game_alone_until_the_first_lets_go() {
    let (driver, mut ben) = hosting("Ben");
    let moves = driver.own_turn_from(2);
    driver.play_with(&mut ben, moves);
    let mut first = None;
    let driver = driver.restarted_after(|home| {
        first =
            Link::<Domino>::open(await_journal(&home.join(FOLDER)), LOOPBACK, &Waker::new(|| {}))
                .ok();
    });
    driver.wait_for("This game is being played in another window.");
    assert_eq!(driver.find("Resign").accessible_enabled(), Some(false));
    driver.seat_the_computer();
    assert!(driver.record().is_live());

    let mut first = first.unwrap();
    first.submit(Intent::Play(driver.record().now().legal_moves()[0]));
    await_status(&mut first, |status| status.record().unwrap().line().len() > moves);
    drop(first);
    driver.wait_for("is connected");
    driver.play_with(&mut ben, moves + 3);
    driver.settle();
    assert_eq!(driver.online_lengths(), [moves + 3]);
}

#[cfg(unix)]
#[test]
fn a_start_closes_the_restored_journals_of_a_game_that_is_not_opened() {
    use std::os::unix::fs::PermissionsExt;
    let driver = Driver::launch_after(|home| {
        let journal = home.join("reversi/online/a.journal");
        fs::create_dir_all(journal.parent().unwrap())
            .and_then(|()| fs::write(&journal, ""))
            .unwrap();
        fs::set_permissions(journal, PermissionsExt::from_mode(0o644)).unwrap();
    });
    let mode = |name| driver.path(name).metadata().unwrap().permissions().mode() & 0o777;
    assert_eq!(["reversi/online", "reversi/online/a.journal"].map(mode), [0o700, 0o600]);
}

#[test]
fn after_a_restart_the_dialog_leads_back_to_an_unfinished_game() {
    let (driver, mut ben) = hosting("Ben");
    driver.play_with(&mut ben, 2);
    driver.key(Key::F2);
    driver.key(Key::Return);
    let driver = driver.restarted_after(await_release);
    assert!(!driver.record().is_live());
    driver.menu("Online");
    driver.click("Back to it");
    driver.wait_for("is connected");
    driver.play_with(&mut ben, 4);
}

#[test]
fn a_move_that_cannot_be_saved_waits_for_the_disk() {
    let (driver, mut ben) = hosting("Ben");
    let moves = driver.own_turn_from(0);
    driver.play_with(&mut ben, moves);
    ben.sees(|status| status.is_delivered);
    let path = journal_in(&driver.path(FOLDER));
    while fs::create_dir(&path).is_err() {
        fs::remove_file(&path).ok();
    }
    driver.play_greedily(1);
    driver.wait_for("The game goes on as soon as it can be saved.");
    assert_eq!(driver.record().line().len(), moves);
    driver.key_with(Key::Control, "q");
    driver.find("Quit without saving?");
    driver.key(Key::Escape);
    fs::remove_dir(&path).unwrap();
    driver.wait_until(|| driver.record().line().len() > moves);
    assert!(!driver.shows("cannot be saved"));
    driver.play_with(&mut ben, moves + 3);
}

#[test]
fn a_move_that_arrives_with_a_rematch_is_saved_in_the_game_before() {
    let (driver, mut ben) = hosting("Ben");
    let moves = driver.own_turn_from(2) + 1;
    driver.play_with(&mut ben, moves);
    ben.game_after(moves);
    let mut _back = None;
    let driver = driver.restarted_after(|home| {
        let mut anas = await_journal::<Domino>(&home.join(FOLDER));
        drop(ben.link);
        let mut bens = await_journal(ben.folder.path());
        cross_rematch(&mut anas, &mut bens);
        _back = Link::open(bens, LOOPBACK, &Waker::new(|| {})).ok();
    });
    driver.wait_until(|| driver.record().line().is_empty());
    driver.settle();
    assert_eq!(driver.online_lengths(), [0, moves + 1]);
}
