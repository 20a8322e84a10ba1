use std::fs;

use brav_core::play::{Dealt, Record, Start};
use brav_games::snake::{Direction, Maze, Setup, Snake, builtin_mazes};
use brav_store::save;
use slint::ComponentHandle;
use slint::platform::Key;

use super::driver::Driver;
use super::picture::{Screen, is_near};
use crate::snake::SnakeTable;
use crate::ui;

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
    assert_eq!(
        (game.own().direction, game.own().head() / 32, game.end),
        (Direction::Left, 11, None)
    );
    let driver = driver.restarted();
    driver.find("Paused");
    assert_eq!(saved(&driver), game);
}

#[test]
fn a_maze_is_drawn_saved_beside_a_bad_one_and_played_to_a_crash() {
    let driver = Driver::playing("Snake");
    fs::create_dir(driver.path("mazes")).unwrap();
    fs::write(driver.path("mazes/0000.lab"), "Bad\n1\n40,2\n").unwrap();
    driver.click("New game");
    assert!(driver.shows("0000.lab: line 3: wall 1"));
    driver.click("Draw a maze…");
    [Key::RightArrow, Key::RightArrow, Key::Space].into_iter().for_each(|key| driver.key(key));
    driver.click("Field");
    driver.fill("Name", "Two stones");
    driver.key(Key::Return);
    assert_eq!(driver.chosen_maze(), "Two stones (1 of 26)");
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
fn a_saved_maze_has_a_tile_and_a_tile_only_chooses() {
    let driver = Driver::playing("Snake");
    let before = saved(&driver);
    ["New game", "Draw a maze…"].into_iter().for_each(|label| driver.click(label));
    driver.fill("Name", "Brackets");
    driver.key(Key::Return);
    ["Rails", "Two snakes", "Journey", "Classic", "Brackets"]
        .into_iter()
        .for_each(|tile| driver.click(tile));
    assert_eq!(saved(&driver), before);
    driver.click("Start game");
    assert_eq!(saved(&driver).maze.name, "Brackets");
}

#[test]
fn the_autopilot_eats_and_leaves_the_game_alone() {
    let driver = Driver::playing("Snake");
    driver.deal("K7M2-QX9P-J1");
    driver.key("p");
    driver.click("Learn");
    driver.click("Watch the computer");
    driver.run(4000);
    assert!(driver.window.global::<ui::Snake>().get_score() >= 3);
    driver.key(Key::Escape);
    driver.find("Score: 0/24");
}

#[test]
fn a_quick_drag_leaves_no_gaps_and_outlasts_clearing_and_closing() {
    let driver = Driver::playing("Snake");
    driver.click("New game");
    driver.click("Draw a maze…");
    let (middle, pitch) = (driver.centre("Field"), 16.0);
    driver.drag("Field", slint::LogicalPosition::new(middle.x + 5.5 * pitch, middle.y + 1.0));
    driver.click("Clear the walls");
    driver.key(Key::Escape);
    driver.click("New game");
    driver.click("Go on drawing…");
    driver.key_with(Key::Control, "z");
    driver.click("Save the maze");
    assert_eq!(driver.chosen_maze(), "My maze (1 of 26)");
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

#[test]
fn an_arrow_starts_at_once_and_one_key_restarts() {
    let driver = Driver::playing("Snake");
    driver.key(Key::UpArrow);
    driver.run(1200);
    assert_eq!((saved(&driver).own().direction, saved(&driver).steps), (Direction::Up, 8));
    driver.key("r");
    driver.find("3");
    assert_eq!(saved(&driver).steps, 0);
}

#[test]
fn a_stage_is_cleared_for_its_stars_which_the_gallery_keeps() {
    let games = include_str!("../../tests/samples/snake-journey.txt");
    let (code, steps) = games.lines().next().unwrap().split_once(' ').unwrap();
    let driver = Driver::playing("Snake");
    driver.deal(code);
    let head = || driver.window.global::<ui::Snake>().get_scene().head;
    for step in steps.chars() {
        let keys = [Key::UpArrow, Key::RightArrow, Key::DownArrow, Key::LeftArrow];
        "URDL".find(step).into_iter().for_each(|way| driver.key(keys[way]));
        let before = head();
        while head() == before {
            driver.wait(16);
        }
    }
    driver.wait_for("Cleared!");
    driver.find("3 of 3 stars");
    driver.click("Next: Corners");
    let driver = driver.restarted();
    driver.click("New game");
    driver.wait_for("Meadow, 3 of 3 stars");
    driver.find("Journey, your best is 3/36");
}

#[test]
fn the_small_field_is_played_with_five_apples() {
    let driver = Driver::playing("Snake");
    driver.more_choices();
    driver.click("Classic");
    driver.find("Small field").invoke_accessible_default_action();
    driver.labelled(|label| label == "5").pop().unwrap().invoke_accessible_default_action();
    driver.fill("Code", "K7M2-QX9P");
    driver.key(Key::Return);
    let (game, screen) = (saved(&driver), super::picture::Screen::now(&driver));
    assert_eq!((game.maze.field.width, game.food.len()), (19, 5));
    let field = screen.within("Field");
    let is_red = |cell: &usize| {
        let [red, green, _] =
            field(((cell % 19) as f32 + 0.5) / 19.0, ((cell / 19) as f32 + 0.55) / 17.0);
        red > 190 && green < 100
    };
    // The countdown may cover one or two.
    assert!(game.food.iter().flatten().filter(|cell| is_red(cell)).count() >= 3);
}

#[test]
fn a_maze_is_mirrored_tried_changed_shared_and_deleted() {
    let driver = Driver::playing("Snake");
    driver.click("New game");
    driver.click("Draw a maze…");
    driver.click("Four ways");
    let draw = |keys: &[Key]| keys.iter().for_each(|key| driver.key(*key));
    // Four walls round one cell.
    let (up, down, left, right, wall) =
        (Key::UpArrow, Key::DownArrow, Key::LeftArrow, Key::RightArrow, Key::Space);
    draw(&[up, up, up, wall, up, left, wall, up, right, wall]);
    assert!(!driver.shows("sealed off"));
    draw(&[down, right, wall]);
    assert!(driver.shows("sealed off"));
    driver.click("Try it");
    assert_eq!(saved(&driver).maze.walls.iter().filter(|is_wall| **is_wall).count(), 16);
    let code = driver.window.global::<ui::Shell>().get_deal_code();
    driver.click("Back to the editor");
    driver.click("Save the maze");
    assert_eq!(driver.chosen_maze(), "My maze (1 of 26)");
    driver.click("Change it…");
    driver.click("Clear the walls");
    driver.click("Save the maze");
    driver.wait_for("Change it…");
    assert!(fs::read_to_string(driver.path("mazes/0000.lab")).unwrap().starts_with("My maze\n0\n"));
    driver.click("Delete");
    assert!(driver.path("mazes/0000.lab").exists());
    driver.click("Delete for good?");
    assert_eq!(
        fs::read_dir(driver.path("mazes"))
            .unwrap()
            .flatten()
            .filter(|file| file.path().extension() == Some("lab".as_ref()))
            .count(),
        0
    );

    driver.click("More choices");
    driver.fill("Code", &code[..code.len() - 2]);
    driver.key(Key::Return);
    assert!(
        driver.shows("the maze in the code: it is mistyped")
            || driver.shows("The maze in the code: it is mistyped")
    );
    driver.key(Key::Escape);
    driver.deal(&code);
    driver.wait_for("My maze at speed 3");
}

#[test]
fn a_drawing_of_a_maze_that_is_in_no_file_outlasts_another_game() {
    let driver = Driver::playing("Snake");
    let maze: Maze = "Lone\n1\n9,12\nSnake\n1\n6,12,0\n2\n0\n".parse().unwrap();
    let game = Record::<Snake>::new(Setup::new(maze.into(), 3, Dealt::random()));
    driver.open("lone.brav", &save::to_text(&game));
    driver.click("New game");
    driver.click("Change it…");
    [Key::UpArrow, Key::Space, Key::Escape].into_iter().for_each(|key| driver.key(key));
    driver.deal("K7M2-QX9P-J1");
    let driver = driver.restarted_after(|home| fs::remove_dir_all(home.join("mazes")).unwrap());
    ["New game", "Classic", "Lone"].into_iter().for_each(|label| driver.click(label));
    assert_eq!(driver.chosen_maze(), "Lone (1 of 26)");
    driver.find("Go on drawing…");
}

#[test]
fn the_maze_of_the_game_on_the_table_is_offered_though_it_is_in_no_file() {
    let driver = Driver::playing("Snake");
    let maze: Maze = "Lone\n1\n9,12\nSnake\n1\n6,12,0\n2\n0\n".parse().unwrap();
    let mut game = Record::<Snake>::new(Setup::new(maze.into(), 3, Dealt::random()));
    game.play(".".parse().unwrap()).unwrap();
    driver.open("lone.brav", &save::to_text(&game));
    let driver = driver.restarted_after(|home| fs::remove_dir_all(home.join("mazes")).unwrap());
    driver.click("New game");
    assert_eq!(driver.chosen_maze(), "Lone (1 of 26)");
    driver.click("Copy its code");
    assert_eq!(driver.platform.clipboard().len(), driver.code().len());
    driver.click("Change it…");
    [Key::UpArrow, Key::Space].into_iter().for_each(|key| driver.key(key));
    driver.click("Save the maze");
    let driver = driver.restarted();
    driver.click("New game");
    assert_eq!(driver.chosen_maze(), "Lone (1 of 26)");
    let driver = driver.restarted_after(|home| fs::remove_dir_all(home.join("mazes")).unwrap());
    driver.click("New game");
    ["Delete", "Delete for good?", "Cancel", "New game"]
        .into_iter()
        .for_each(|label| driver.click(label));
    assert!(driver.chosen_maze().ends_with("of 25)"));
}

#[test]
fn the_dialog_shows_the_maze_of_a_code_that_is_pasted_or_typed() {
    let driver = Driver::playing("Snake");
    driver.platform.set_clipboard("K7M2-QX9P-12S5");
    driver.key_with(Key::Control, "v");
    driver.wait(10);
    assert_eq!(driver.window.global::<ui::Mazes>().get_name(), "Fortress");
    driver.fill("Code", "K7M2-QX9P-J2");
    driver.find("Corners");
    driver.click("Random");
    driver.find("Meadow");
}

#[test]
fn somebody_elses_game_against_the_computer_does_not_speak_of_you() {
    let driver = Driver::playing("Snake");
    let mut game = Record::<Snake>::new(
        Setup::from_typed_code("K7M2-QX9P-12S3V1", |_| unreachable!()).unwrap(),
    );
    while !game.has_ended() {
        game.play(".|.".parse().unwrap()).unwrap();
    }
    driver.open("theirs.brav", &save::to_text(&game));
    driver.key(Key::Escape);
    driver.wait_for("crashed");
    assert!(driver.shows("Left") && !driver.labels().iter().any(|label| label.starts_with("You")));
}

#[test]
fn a_maze_with_a_portal_and_an_apple_is_drawn_played_and_sent_with_its_name() {
    let driver = Driver::playing("Snake");
    ["New game", "Draw a maze…", "Portals"].into_iter().for_each(|label| driver.click(label));
    let mazes = driver.window.global::<ui::Mazes>();
    [12 * 32 + 8, 3 * 32 + 20].into_iter().for_each(|cell| mazes.invoke_place_portal(cell));
    mazes.invoke_place_apple(3 * 32 + 22);
    driver.fill("Name", "Wormhole");
    driver.key(Key::Return);
    driver.click("Start game");
    let screen = Screen::at_rest(&driver);
    let cell = |x: f32, y: f32| screen.colour("Field", (x + 0.5) / 32.0, (y + 0.5) / 24.0);
    assert!(
        is_near(cell(8.0, 12.0), cell(20.0, 3.0)) && !is_near(cell(8.0, 12.0), cell(10.0, 12.0))
    );
    driver.run(2400);
    driver.key("p");
    assert!(saved(&driver).own().score > 0 && saved(&driver).own().head() / 32 == 3);

    let (code, maze) = (driver.code(), saved(&driver).maze);
    let friend = driver.restarted_after(|home| fs::remove_dir_all(home.join("mazes")).unwrap());
    friend.deal(&code);
    assert_eq!(saved(&friend).maze, maze);
    friend.click("New game");
    assert_eq!(friend.chosen_maze(), "Wormhole (1 of 26)");
}

#[test]
fn the_code_of_a_maze_is_copied_unplayed_and_opens_in_snake_though_mail_has_broken_it() {
    let driver = Driver::playing("Snake");
    ["New game", "Draw a maze…", "Portals"].into_iter().for_each(|label| driver.click(label));
    let mazes = driver.window.global::<ui::Mazes>();
    mazes.invoke_place_portal(40);
    driver.click("Try it");
    driver.find("A portal has only one end.");
    mazes.invoke_place_portal(100);
    driver.fill("Name", "Wormhole");
    driver.key(Key::Return);
    driver.click("Copy its code");
    let code = driver.platform.clipboard();
    ["Cancel", "Reversi"].into_iter().for_each(|label| driver.click(label));
    driver.platform.set_clipboard(&format!("{}\r\n{}\r\n", &code[..20], &code[20..]));
    driver.key_with(Key::Control, "v");
    driver.wait(10);
    driver.click("Start game");
    assert_eq!(saved(&driver).maze.portals, [[40, 100]]);
}

#[test]
fn a_maze_from_a_file_is_kept_once_and_its_game_is_not_assisted() {
    let driver = Driver::playing("Snake");
    let mut maze = Maze { name: "Gift".into(), ..builtin_mazes()[0].1.clone() };
    maze.walls[0] = true;
    for _ in 0..2 {
        driver.open("gift.lab", &maze.to_string());
        let record = driver.shown::<SnakeTable>();
        assert!(*record.start().maze == maze && !record.assisted);
    }
    driver.click("New game");
    assert_eq!(driver.chosen_maze(), "Gift (1 of 26)");
}
