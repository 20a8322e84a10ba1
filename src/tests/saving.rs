//! Whatever is made or typed is kept: progress, mazes and drawings as well as games.

use std::fs;
use std::time::Duration;

use brav_core::play::{Waker, calendar};
use brav_store::{Autosave, ProgressFile};
use slint::platform::{Key, WindowEvent};

use super::driver::Driver;
use crate::platform::SystemEvent;
use crate::reversi::ReversiTable;
use crate::shell::{self, ShellHandle};

fn draw_a_wall(driver: &Driver) {
    [Key::UpArrow, Key::Space].into_iter().for_each(|key| driver.key(key));
}

#[test]
fn progress_that_cannot_be_saved_is_asked_about_and_tried_again() {
    let driver = Driver::playing("Reversi");
    let file = driver.path("reversi/progress.json");
    fs::create_dir(&file).unwrap();
    driver.key(Key::F6);
    driver.click("Solve: Puzzle of the day");
    driver.wait_for("Find the best move");
    driver.click("Hint");
    driver.send(WindowEvent::CloseRequested);
    driver.find("Your progress is not saved.");

    fs::remove_dir(&file).unwrap();
    while !file.exists() {
        driver.idle();
    }
    assert!(fs::read_to_string(&file).unwrap().contains("\"tried\": 1"));
    driver.key(Key::Return);
    assert!(driver.shell.borrow().has_quit());
}

#[test]
fn the_puzzle_of_the_day_is_rated_once_though_another_copy_has_tried_it_meanwhile() {
    let driver = Driver::playing("Reversi");
    driver.key(Key::F6);
    driver.click("Solve: Puzzle of the day");
    driver.wait_for("Find the best move");
    let (autosave, folder) = (Autosave::start(Waker::new(|| {})), driver.path("reversi"));
    ProgressFile::open(&folder, &autosave).change(|progress| {
        progress.puzzles = progress.puzzles.after(1200, true);
        progress.days.entry(calendar::today()).or_default().puzzle = Some(true);
    });
    autosave.flush(Duration::MAX);
    driver.click("Hint");
    let puzzles = ProgressFile::open(&folder, &autosave).get().puzzles;
    assert_eq!((puzzles.tried, puzzles.solved), (1, 1));
}

#[test]
fn drawings_outlast_a_restart_with_their_names_and_their_undo() {
    let driver = Driver::playing("Snake");
    driver.click("New game");
    driver.click("Draw a maze…");
    draw_a_wall(&driver);
    draw_a_wall(&driver);
    driver.fill("Name", "Два");
    driver.key(Key::Escape);
    driver.click("New game");
    driver.click("Box");
    driver.click("Draw a maze…");
    draw_a_wall(&driver);

    let driver = driver.restarted();
    driver.click("New game");
    driver.find("Go on drawing…");
    driver.click("Meadow");
    driver.click("Go on drawing…");
    driver.click("Undo");
    driver.click("Save the maze");
    assert_eq!(driver.chosen_maze(), "Два (1 of 26)");
    assert!(fs::read_to_string(driver.path("mazes/0000.lab")).unwrap().starts_with("Два\n1\n"));
    assert!(!driver.path("drawings/0000.toml").exists());
    assert!(driver.path("drawings/0001.toml").exists());

    driver.key(Key::Escape);
    driver.click("New game");
    assert!(driver.shows("Your drawing “My maze” began as this maze"));
    driver.click("Discard it");
    driver.click("Lose the drawing?");
    driver.find("Draw a maze…");
    assert!(!driver.path("drawings/0001.toml").exists());
}

#[test]
fn the_format_1_drawing_sample_opens_whole() {
    let driver = Driver::launch_after(|home| {
        fs::create_dir(home.join("drawings")).unwrap();
        let sample = include_str!("../../tests/samples/drawing-1.toml");
        fs::write(home.join("drawings/0000.toml"), sample).unwrap();
    });
    driver.click("Snake");
    driver.click("New game");
    driver.click("Go on drawing…");
    driver.click("Save the maze");
    assert!(fs::read_to_string(driver.path("mazes/0000.lab")).unwrap().starts_with("Два\n2\n"));
}

#[test]
fn a_maze_that_cannot_be_saved_can_be_played_is_asked_about_and_is_kept_elsewhere() {
    let driver = Driver::launch_after(|home| fs::write(home.join("mazes"), "").unwrap());
    driver.click("Snake");
    driver.click("New game");
    driver.click("Draw a maze…");
    draw_a_wall(&driver);
    driver.click("Save the maze");
    assert_eq!(driver.chosen_maze(), "My maze (1 of 26)");
    driver.send(WindowEvent::CloseRequested);
    driver.find("1 maze is not saved.");
    ShellHandle::of(&driver.shell)
        .act(|running| shell::handle_system_event(running, SystemEvent::Exiting));
    let mut files = fs::read_dir(driver.path("")).unwrap().map(|file| file.unwrap().path());
    let kept = files.find(|path| path.extension().is_some_and(|ending| ending == "lab")).unwrap();
    assert!(fs::read_to_string(kept).unwrap().starts_with("My maze\n1\n"));
}

#[test]
fn a_position_that_is_being_set_up_outlasts_escape_and_a_restart() {
    let driver = Driver::playing("Reversi");
    driver.click("Set up");
    driver.click("b1: empty");
    driver.key(Key::Escape);
    driver.click("Set up");
    driver.find("b1: black");
    let driver = driver.restarted();
    driver.click("Set up");
    driver.find("b1: black");
}

#[test]
fn a_game_of_a_database_becomes_the_players_only_when_they_play_on_in_it() {
    let driver = Driver::playing("Reversi");
    driver.click("d3: open");
    let games =
        || driver.session::<ReversiTable, _>(|session| session.saves().library.files().count());
    driver.open("games.txt", "f5d6\nf5f6");
    driver.wait_for("There are 2 games");
    driver.click("Black – White, 3 – 3, game 1");
    driver.find("d6: white disc");
    assert_eq!(games(), 1);
    driver.click("c3: open");
    assert_eq!(games(), 2);
}
