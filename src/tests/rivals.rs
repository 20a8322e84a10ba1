//! Two players in the real-time games.

use brav_core::play::Game;
use brav_games::blocks::Blocks;
use brav_games::snake::{Direction, Snake};
use slint::platform::{Key, WindowEvent};

use super::driver::Driver;
use super::picture::Screen;
use super::pixels::check_well;
use crate::blocks::BlocksTable;
use crate::snake::SnakeTable;

fn blocks(driver: &Driver) -> Blocks {
    driver.session::<BlocksTable, _>(|session| session.game().now().clone())
}

fn snakes(driver: &Driver) -> Snake {
    driver.session::<SnakeTable, _>(|session| session.game().now().clone())
}

#[test]
fn two_people_hold_keys_at_once_and_both_wells_are_drawn_as_they_are() {
    let driver = Driver::playing("Blocks");
    driver.start(&["Two players"]);
    driver.run(1600);
    for text in ["a".into(), Key::RightArrow.into()] {
        driver.send(WindowEvent::KeyPressed { text });
    }
    driver.run(600);
    driver.key(Key::UpArrow);
    driver.key("w");
    let wells = blocks(&driver).fields.map(|field| field.well);
    assert!(
        (0..2).any(|y| wells.first.is_filled((0, y)))
            && (0..2).any(|y| wells.second.unwrap().is_filled((9, y)))
    );
    (0..40).for_each(|_| driver.key("w"));
    driver.wait_for("Right wins");
    let (screen, game) = (Screen::at_rest(&driver), blocks(&driver));
    check_well(&screen, "Well", game.own());
    check_well(&screen, "The well of Right", &game.fields.second.unwrap());
}

#[test]
fn the_top_level_sends_garbage_that_is_shown_outlasts_a_restart_and_buries_an_idle_player() {
    let driver = Driver::playing("Blocks");
    driver.start(&["Versus", "Dragon"]);
    while blocks(&driver).own().garbage.rows() == 0 {
        driver.run(100);
        driver.idle();
    }
    driver.key("p");
    let before = blocks(&driver);
    let driver = driver.restarted();
    assert_eq!(blocks(&driver), before);
    driver.click("Go on");
    let meter = format!("Garbage waiting: {}", before.own().garbage.rows());
    let [red, _, blue] = Screen::now(&driver).colour(&meter, 0.5, 0.98);
    assert!(red > 240 && blue < 100);
    while !blocks(&driver).is_over() {
        driver.run(600);
        driver.key(" ");
    }
    driver.wait_for("Dragon wins");
    assert!(blocks(&driver).own().well.garbage_rows() > 0);
    check_well(&Screen::at_rest(&driver), "Well", blocks(&driver).own());
}

#[test]
fn a_key_that_two_people_share_is_reported_and_can_be_changed() {
    let driver = Driver::with_settings("[blocks.right_player]\nhold = \"w\"");
    assert!(driver.shows("is bound twice"));
    driver.menu("Settings");
    driver.click("Section for Blocks");
    driver.click("Right player");
    driver.click("Key for Hold: –");
    driver.key("k");
    driver.find("Key for Hold: K");
    driver.click("Key for Drop: ↑");
    driver.key("w");
    driver.wait_for("W was in use. “Left player: Drop” now has ↑.");
    driver.click("Left player");
    driver.find("Key for Drop: ↑");
    driver.click("Handling");
    driver.key(Key::Escape);
    assert!(!driver.shows("Handling"));
}

#[test]
fn two_people_steer_a_snake_each_and_a_head_on_crash_is_a_draw() {
    let driver = Driver::playing("Snake");
    driver.start(&["Two snakes", "A friend"]);
    ["w", "d"].into_iter().for_each(|key| driver.key(key));
    driver.run(1600);
    let screen = Screen::now(&driver);
    let [_, _, blue] = screen.within("Field")(26.0 / 32.0, 11.3 / 24.0);
    assert!(blue > 230);
    driver.run(2000);
    driver.wait_for("It’s a draw");
    driver.find("Both snakes crashed:");

    driver.key(Key::Return);
    driver.key(Key::DownArrow);
    driver.run(2700);
    assert_eq!(snakes(&driver).bodies.map(|body| body.direction).second, Some(Direction::Down));
    assert_eq!(snakes(&driver).own().direction, Direction::Right);
}

#[test]
fn the_computers_snake_races_to_the_winning_score() {
    let driver = Driver::playing("Snake");
    driver.deal("K7M2-QX9P-1S3V3");
    while !snakes(&driver).is_over() {
        driver.run(1000);
    }
    driver.wait_for("Fox wins");
    assert!(snakes(&driver).bodies.second.unwrap().score > 0);
    driver.key(Key::F4);
    driver.find("Won: 0");
}

#[test]
fn a_match_goes_to_the_first_to_win_twice_and_its_standing_outlasts_a_restart() {
    let driver = Driver::playing("Blocks");
    driver.more_choices();
    ["Two players", "First to 2", "Start game"].into_iter().for_each(|label| driver.click(label));
    let top_out = |driver: &Driver, key: char| {
        driver.run(1600);
        (0..40).for_each(|_| driver.key(key));
        driver.run(2000);
    };
    top_out(&driver, 'w');
    driver.wait_for("Right takes the round");
    let driver = driver.restarted();
    driver.click("Next round");
    top_out(&driver, Key::UpArrow.into());
    driver.wait_for("Left takes the round");
    driver.click("Next round");
    driver.find("Wins: 1/2");
    top_out(&driver, 'w');
    driver.wait_for("Right wins the match");
    driver.click("Play again");
    driver.find("Wins: 0/2");
}
