use brav_games::blocks::Playfield;
use slint::ComponentHandle;
use slint::platform::{Key, WindowEvent};

use super::driver::Driver;
use crate::blocks::BlocksTable;
use crate::ui;

fn started(mode: &str) -> Driver {
    let driver = Driver::playing("Blocks");
    driver.more_choices();
    driver.click(mode);
    driver.fill("Deal code", "K7M2-QX9P");
    driver.key(Key::Return);
    driver.run(1600);
    driver
}

fn saved(driver: &Driver) -> Playfield {
    driver.session::<BlocksTable, _>(|session| session.game().now().own().clone())
}

/// The leftmost column of the piece, seen by pausing.
fn column(driver: &Driver) -> i8 {
    driver.window.global::<ui::Shell>().invoke_lost_focus();
    saved(driver).piece().unwrap().cells().map(|(x, _)| x).into_iter().min().unwrap()
}

#[test]
fn a_held_key_repeats_until_focus_is_lost_and_resuming_counts_down() {
    let driver = started("Marathon");
    driver.send(WindowEvent::KeyPressed { text: Key::LeftArrow.into() });
    driver.send(WindowEvent::KeyPressRepeated { text: Key::LeftArrow.into() });
    driver.run(100);
    let tapped = column(&driver);
    assert_eq!(tapped, Playfield::new(saved(&driver).setup).piece().unwrap().x - 1);
    driver.find("Paused");

    let ticks = saved(&driver).ticks;
    driver.key(Key::Return);
    driver.find("3");
    driver.key(Key::RightArrow);
    driver.run(2500);
    assert_eq!(column(&driver), tapped);
    assert!((58..=62).contains(&(saved(&driver).ticks - ticks)));

    driver.key("p");
    driver.send(WindowEvent::KeyPressed { text: Key::LeftArrow.into() });
    driver.run(2000);
    assert_eq!(column(&driver), 0);
}

#[test]
fn a_game_is_restarted_played_out_and_replayed_to_the_same_score() {
    let driver = started("Marathon");
    (0..3).for_each(|_| driver.key(" "));
    driver.run(1100);
    let score = saved(&driver).score;
    assert!(score > 90);
    driver.key("p");
    let driver = driver.restarted();
    driver.find(&format!("Score: {score}"));
    driver.click("Go on");
    driver.run(1600);
    while !saved(&driver).is_over() {
        driver.key(" ");
    }
    driver.wait_for("Game over");
    driver.click("Watch replay");
    driver.find("Score: 0");
    driver.run(3000);
    driver.find(&format!("Score: {}", saved(&driver).score));
    driver.key(Key::F4);
    let best = saved(&driver).score;
    driver.find(&format!("Best score: {best}"));
    driver.deal("0000-G00K");
    driver.find(&format!("Record: {best}"));
    driver.deal("0000-G00K-U");
    assert!(!driver.shows("Record:"));
}

#[test]
fn under_classic_rules_up_turns_and_undo_goes_on_after_the_end() {
    let driver = started("Practice");
    driver.deal("K7M2-QX9P-PC");
    let shown = || {
        slint::Model::iter(&driver.window.global::<ui::Blocks>().get_cells()).collect::<Vec<_>>()
    };
    [Key::DownArrow, Key::DownArrow].into_iter().for_each(|key| driver.key(key));
    let before = shown();
    driver.key(Key::UpArrow);
    assert_ne!(shown(), before);
    ["z", "z", "z"].into_iter().for_each(|key| driver.key(key));
    assert_eq!(shown(), before);

    while !saved(&driver).is_over() {
        driver.key(" ");
    }
    driver.key_with(Key::Control, "z");
    driver.key("h");
    assert_eq!(driver.find("Hint").accessible_checked(), Some(true));
}

#[test]
fn practice_undoes_a_piece_and_keys_can_be_changed() {
    let driver = started("Practice");
    driver.click("Hint");
    let cells = driver.window.global::<ui::Blocks>().get_cells();
    assert_eq!(
        slint::Model::iter(&cells)
            .filter(|cell| cell.brick.look == ui::BrickLook::Suggested)
            .count(),
        4
    );
    ["z", " ", "c", " ", "x"].into_iter().for_each(|key| driver.key(key));
    driver.key_with(Key::Control, "z");
    assert_eq!((saved(&driver).pieces, saved(&driver).held), (1, None));

    driver.menu("Settings");
    driver.click("Key for Drop: Space");
    driver.key("W");
    [Key::Escape, Key::Return].into_iter().for_each(|key| driver.key(key));
    [" ", "w"].into_iter().for_each(|key| driver.key(key));
    assert_eq!((saved(&driver).pieces, saved(&driver).held), (2, None));
}

#[test]
fn ctrl_as_a_key_turns_the_piece_and_makes_no_shortcuts_during_play() {
    let driver = Driver::with_settings("[blocks.keys]\nccw = \"ctrl\"");
    driver.click("Blocks");
    driver.start(&["Practice"]);
    driver.run(2500);
    driver.key_with(Key::Control, " ");
    driver.key_with(Key::Control, "n");
    assert!(!driver.shows("Start a new game?"));
    assert_eq!(saved(&driver).pieces, 1);
    driver.key("p");
    driver.key_with(Key::Control, "n");
    assert!(driver.shows("Start a new game?"));
}

#[test]
fn a_key_that_is_taken_changes_hands_and_no_input_is_left_without_one() {
    let driver = started("Practice");
    driver.menu("Settings");
    let press = |button: &str, key: slint::SharedString| {
        driver.click(button);
        driver.key(key);
    };
    press("Key for Hold: C", "x".into());
    press("Key for Clockwise: ↑", Key::Space.into());
    press("Key for Drop: ↑", ";".into());
    press("Key for Left: ←", Key::Escape.into());
    for refused in [Key::F5, Key::Backspace] {
        press("Key for Left:", refused.into());
        assert!(driver.shows("That key cannot be used"));
    }
    ["p", "a"].into_iter().for_each(|key| driver.key(key));
    assert!(!driver.shows("That key cannot be used"));
    let driver = driver.restarted();
    driver.key(Key::F1);
    assert!(["A, →", "↓, “;”", "Space, Z, ←", "Hold: –; X"].iter().all(|keys| driver.shows(keys)));
    driver.key_with(Key::Control, ",");
    driver.click("The usual keys");
    driver.find("Key for Clockwise: ↑ or X");
}

#[test]
fn the_demonstration_clears_lines_and_leaves_the_game_alone() {
    let driver = started("Sprint");
    driver.key(Key::Escape);
    let before = saved(&driver);
    driver.key(Key::F1);
    driver.click("Watch the computer");
    while !driver.shows("Lines to go: 3") {
        driver.run(200);
    }
    driver.click("Stop");
    driver.find("Lines to go: 40");
    assert_eq!(saved(&driver), before);
}

#[test]
fn with_drop_on_enter_the_presses_that_end_a_game_do_not_begin_the_next() {
    let settings = |home: &std::path::Path| {
        std::fs::write(home.join("settings.toml"), "blocks.keys.drop = 'enter'").unwrap()
    };
    let driver = Driver::launch_after(settings);
    driver.click("Blocks");
    driver.key(Key::Return);
    driver.run(1600);
    for _ in 0..40 {
        driver.key(Key::Return);
        driver.run(150);
    }
    driver.run(1000);
    driver.find("Game over");
    driver.key(Key::Return);
    driver.find("3");
}

#[test]
fn one_key_restarts_and_the_figures_count_keys_faults_and_splits() {
    let driver = started("Sprint");
    ["x", "x", "x", "x", " "].into_iter().for_each(|key| driver.key(key));
    driver.find("Wasted keys: 4");
    driver.find("Keys/piece: 5.00");
    for (pace, split) in [(20, "10 lines: 0:0"), (60, "+")] {
        driver.key("r");
        driver.find("Wasted keys: 0");
        driver.run(1600);
        while !saved(&driver).is_over() {
            super::pixels::place_well(&driver);
            driver.run(pace);
        }
        driver.wait_for("Finished!");
        assert!(
            driver.labels().iter().any(|label| label.starts_with(split))
                && driver.shows("40 lines: ")
        );
    }
}

#[test]
fn a_problem_is_solved_with_its_suggestion_and_the_next_follows() {
    let driver = Driver::playing("Blocks");
    driver.click("Learn");
    driver.click("The T-slot");
    driver.find("Clear 2 lines with a T-spin");
    driver.key("h");
    driver.key(" ");
    driver.wait_for("Not yet");
    driver.key(Key::Return);
    driver.key("x");
    (0..20).for_each(|_| driver.key(Key::DownArrow));
    ["x", " "].into_iter().for_each(|key| driver.key(key));
    driver.wait_for("Solved!");
    driver.click("Next: Two by four");
    driver.find("Leave the well empty");
    driver.key(" ");
    assert!(!driver.shows("It cannot be done from here."));
    driver.key("h");
    driver.find("It cannot be done from here.");
    driver.click("Learn");
    driver.wait_for("The T-slot, Done");
}

#[test]
fn practice_goes_on_from_any_piece_of_a_replay() {
    let driver = started("Dig");
    (0..3).for_each(|_| driver.key(" "));
    let third = saved(&driver);
    (0..2).for_each(|_| driver.key(" "));
    driver.key("p");
    driver.key_with(Key::Control, "r");
    [Key::End, Key::LeftArrow, Key::LeftArrow].into_iter().for_each(|key| driver.key(key));
    driver.click("Practise from here");
    driver.find("Hint");
    let practice = saved(&driver.restarted());
    assert_eq!((practice.well, practice.piece()), (third.well, third.piece()));
}
