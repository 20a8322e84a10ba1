use std::fs;

use slint::ComponentHandle;
use slint::platform::Key;

use super::driver::Driver;
use crate::app::snake::SnakeTable;
use crate::app::ui;
use crate::games::snake::{Direction, Snake};

fn saved(driver: &Driver) -> Snake {
    driver.session::<SnakeTable, _>(|session| session.game().now().clone())
}

#[test]
fn the_snake_glides_and_two_quick_keys_make_a_u_turn_that_outlasts_a_restart() {
    let driver = Driver::playing("Snake");
    driver.key(Key::Return);
    driver.run(1530);
    let glided = [0; 3].map(|_| {
        driver.run(20);
        driver.window.global::<ui::Snake>().get_glided()
    });
    assert!(glided[0] < glided[1] && glided[1] < glided[2], "{glided:?}");
    [Key::UpArrow, Key::LeftArrow, Key::DownArrow].into_iter().for_each(|key| driver.key(key));
    driver.run(600);
    driver.window.global::<ui::Shell>().invoke_lost_focus();
    let game = saved(&driver);
    assert_eq!((game.direction, game.head() / 32, game.end), (Direction::Left, 11, None));
    let driver = driver.restarted();
    driver.find("Paused");
    assert_eq!(saved(&driver), game);
}

#[test]
fn a_maze_is_drawn_saved_beside_a_bad_one_and_played_to_a_crash() {
    let driver = Driver::playing("Snake");
    fs::create_dir(driver.path("mazes")).unwrap();
    fs::write(driver.path("mazes/0000.lab"), "Bad\n1\n40,2\n").unwrap();
    driver.click("Mazes…");
    assert!(driver.shows("0000.lab: line 3: wall 1"));
    driver.click("Edit a copy…");
    [Key::RightArrow, Key::RightArrow, Key::Space].into_iter().for_each(|key| driver.key(key));
    driver.click("Field");
    driver.fill("Name", "Two stones");
    driver.key(Key::Return);
    driver.wait_for("Two stones (13 of 13)");
    assert!(
        fs::read_to_string(driver.path("mazes/0001.lab"))
            .unwrap()
            .starts_with("Two stones\n2\n8,12\n16,12\n")
    );
    driver.click("Start game");
    driver.run(3200);
    driver.find("Game over");
    driver.key(Key::F4);
    driver.find("Games: 1");
}

#[test]
fn the_autopilot_eats_and_leaves_the_game_alone() {
    let driver = Driver::playing("Snake");
    driver.click("Watch the computer");
    driver.run(10_000);
    assert!(driver.window.global::<ui::Snake>().get_score() >= 4);
    driver.key(Key::Escape);
    driver.find("Score: 0");
}

#[test]
fn a_quick_drag_leaves_no_gaps_and_outlasts_clearing_and_closing() {
    let driver = Driver::playing("Snake");
    driver.click("Mazes…");
    driver.click("Edit a copy…");
    let (middle, pitch) = (driver.centre("Field"), 16.0);
    driver.drag("Field", slint::LogicalPosition::new(middle.x + 5.5 * pitch, middle.y + 1.0));
    driver.click("Clear the walls");
    driver.key(Key::Escape);
    driver.click("Mazes…");
    driver.click("Go on drawing…");
    driver.key_with(Key::Control, "z");
    driver.click("Save the maze");
    driver.wait_for("My maze (13 of 13)");
    let maze = fs::read_to_string(driver.path("mazes/0000.lab")).unwrap();
    assert!(maze.contains("\n6\n16,12\n17,12\n18,12\n19,12\n20,12\n21,12\n"), "{maze}");
}

#[test]
fn two_mazes_with_one_name_have_records_of_their_own() {
    let driver = Driver::playing("Snake");
    for wall in ["8,12", "9,12"] {
        driver.open("maze.lab", &format!("My maze\n1\n{wall}\nSnake\n1\n6,12,0\n2\n0\n"));
        driver.key(Key::Return);
        driver.run(3200);
        driver.find("Game over");
    }
    driver.key(Key::F4);
    driver.find("Games: 1");
    assert_eq!(
        driver.labels().iter().filter(|label| label.starts_with("My maze at speed")).count(),
        2
    );
}
