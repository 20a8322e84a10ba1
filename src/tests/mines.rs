use brav_games::mines::{Cover, Mines};
use slint::LogicalPosition;
use slint::platform::PointerEventButton::{Left, Middle, Right};
use slint::platform::{Key, WindowEvent};

use super::driver::Driver;
use crate::mines::MinesTable;

fn game(driver: &Driver) -> Mines {
    driver.session::<MinesTable, _>(|session| session.game().now().clone())
}

/// With the 1 at 2,2 open, whose mine is at 1,1.
fn known_board() -> Driver {
    let driver = Driver::playing("Mines");
    driver.open("board.txt", "*....\n...*.\n.....\n.*.*.\n.....");
    driver.click("2,2: covered");
    driver
}

#[test]
fn a_game_is_won_by_following_hints_and_one_click_starts_the_next() {
    let driver = Driver::playing("Mines");
    driver.find("Beginner");
    driver.deal("0000-G00K");
    driver.wait_for("marked cell");
    driver.click("1,1: covered");
    assert!(!game(&driver).has_begun());
    driver.click("4,3: covered, marked");
    while game(&driver).end().is_none() {
        driver.click("Hint");
        while driver.shows("Looking for a hint") {
            driver.idle();
        }
        if let Some(safe) =
            driver.labels().into_iter().find(|label| label.ends_with("covered, safe"))
        {
            driver.click(&safe);
        }
    }
    driver.wait_for("Play again");
    assert!(
        driver.shows("Cleared in") && driver.shows("Efficiency") && driver.shows("sets no records")
    );
    driver.find("Mines left: 0");
    driver.click("Play again");
    assert!(!game(&driver).has_begun());
    driver.key(Key::F4);
    driver.find("Won: 1");
}

#[test]
fn each_way_of_chording_opens_the_cells_round_a_number() {
    for (presses, releases) in [
        (&[Left][..], &[Left][..]),
        (&[Middle], &[Middle]),
        (&[Left, Right], &[Left, Right]),
        (&[Left, Right], &[Right, Left]),
        (&[Right, Left], &[Left, Right]),
        (&[Right, Left], &[Right, Left]),
    ] {
        std::thread::scope(|scope| {
            scope.spawn(|| {
                let driver = known_board();
                driver.click_with("1,1: covered", Right);
                let position = driver.centre("2,2: 1");
                presses.iter().for_each(|&button| {
                    driver.send(WindowEvent::PointerPressed { position, button })
                });
                driver.find("3,3: covered");
                releases.iter().for_each(|&button| {
                    driver.send(WindowEvent::PointerReleased { position, button })
                });
                driver.find("3,3: 3");
                assert_eq!(game(&driver).clicks(), 3);
            });
        });
    }
}

#[test]
fn a_press_follows_the_pointer_and_marks_cycle() {
    let driver = known_board();
    driver.drag("1,1: covered", LogicalPosition::new(5.0, 300.0));
    driver.drag("1,1: covered", driver.centre("5,1:"));
    driver.find("5,1: 1");
    for (mark, left) in [("flag", 3), ("question mark", 4), ("covered", 4)] {
        driver.click_with("1,1:", Right);
        driver.find(&format!("1,1: {mark}"));
        driver.find(&format!("Mines left: {left}"));
    }
}

#[test]
fn a_loss_shows_the_mines_and_whether_the_guess_was_forced() {
    let driver = known_board();
    driver.click_with("5,5:", Right);
    driver.click_with("2,4:", Right);
    driver.click("1,1:");
    for label in ["1,1: mine", "4,2: mine", "2,4: flag", "5,5: wrong flag"] {
        driver.find(label);
    }
    driver.wait_for("It was a forced guess");
    driver.click("Undo");
    driver.key("o");
    driver.wait_for("1,1: covered, 13%");
}

#[test]
fn a_pause_a_dialog_another_game_and_a_restart_hide_the_board_and_keep_the_time() {
    let mut driver = known_board();
    for way in 0..4 {
        driver.wait(2000);
        match way {
            0 => driver.key("P"),
            1 => [Key::F1, Key::Escape].into_iter().for_each(|key| driver.key(key)),
            2 => ["2", "3"].into_iter().for_each(|key| driver.key_with(Key::Control, key)),
            _ => {
                driver.key("p");
                driver = driver.restarted();
            }
        }
        driver.wait(5000);
        driver.key("o");
        assert!(!driver.shows("Hide the odds"));
        driver.find(&format!("Time: 0:0{}", 2 * way + 2));
        driver.find("2,2: covered");
        driver.click("Paused. Click to go on");
        driver.find("2,2: 1");
    }
}

#[test]
fn a_custom_size_is_checked_and_a_huge_one_is_played_by_keyboard() {
    let driver = Driver::playing("Mines");
    driver.more_choices();
    driver.fill("Width", "101");
    driver.key(Key::Return);
    driver.wait_for("from 5×5 to 100×100, not 101×8");
    driver.fill("Width", "100");
    driver.fill("Height", "100");
    driver.key(Key::Return);
    driver.wait_for("Zoom in");
    [Key::Return, Key::LeftArrow, Key::Return].into_iter().for_each(|key| driver.key(key));
    driver.wait_for("Cursor on 50,51: 0");
    assert_eq!(game(&driver).cover(5049), Cover::Open);
}

#[test]
fn a_copied_code_gives_its_board_whatever_the_dialog_holds() {
    let driver = Driver::playing("Mines");
    driver.deal("K7M2-QX9P-20X9X31S");
    driver.wait_for("20×9 with 31");
    driver.menu("Share…");
    driver.click("Copy the code K7M2-QX9P-20X9X31S");
    driver.deal("K7M2-QX9P-B");
    driver.wait_until(|| driver.code() == "K7M2-QX9P-B");
    driver.key_with(Key::Control, "v");
    driver.click("Start game");
    driver.wait_for("20×9 with 31 (standard)");
    driver.deal("K7M2-QX9P-M1");
    driver.wait_for("“M1”, is mistyped or belongs to another game");
}

#[test]
fn with_the_right_button_still_down_after_a_chord_a_left_click_opens_nothing() {
    let driver = known_board();
    let (number, mine) = (driver.centre("2,2: 1"), driver.centre("1,1:"));
    driver.send(WindowEvent::PointerPressed { position: number, button: Right });
    for position in [number, mine] {
        driver.send(WindowEvent::PointerMoved { position });
        driver.send(WindowEvent::PointerPressed { position, button: Left });
        driver.send(WindowEvent::PointerReleased { position, button: Left });
    }
    driver.find("1,1: covered");
    driver.send(WindowEvent::PointerReleased { position: mine, button: Right });
    driver.click("1,1: covered");
    driver.find("1,1: mine");
}

#[test]
fn a_guess_that_nothing_could_ever_settle_is_called_forced() {
    let driver = Driver::playing("Mines");
    driver.open(
        "board.txt",
        "*.......\n........\n**......\n........\n........\n.....*..\n......*.\n........",
    );
    driver.click("8,1:");
    driver.click("1,1:");
    driver.wait_for("It was a forced guess");
    driver.click("Undo");
    driver.click("2,3:");
    driver.wait_for("No guess was needed");
}
