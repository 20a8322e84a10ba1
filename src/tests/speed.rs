//! Mines for those who play fast: restarts, figures, options, graded boards, drills and the review.

use brav_core::play::{Game, Record, SearchContext};
use brav_games::mines::solver::Odds;
use brav_games::mines::{Cover, Logic, Mines, Rules};
use slint::platform::Key;
use slint::platform::PointerEventButton::Right;

use super::driver::Driver;
use super::picture::Screen;
use crate::mines::MinesTable;

const BOARD: &str = "*....\n...*.\n.....\n.*.*.\n.....";

fn on_table(driver: &Driver) -> Record<Mines> {
    driver.shown::<MinesTable>()
}

fn click_cell(driver: &Driver, cell: usize) {
    let [x, y] = on_table(driver).now().grid().place(cell);
    driver.click(&format!("{},{}:", x + 1, y + 1));
}

/// Opens the cells whose chance of a mine passes the test, one at a time, while `goes_on`.
fn open_while(driver: &Driver, is_wanted: fn(f64) -> bool, goes_on: impl Fn() -> bool) {
    while goes_on() {
        let sight = on_table(driver).now().sight();
        let odds = Odds::of(&sight, &SearchContext::new(Some(1), 0)).unwrap();
        let game = on_table(driver).now().clone();
        let mut covered = game.grid().cells().filter(|cell| game.can_open(*cell));
        click_cell(driver, covered.find(|cell| is_wanted(odds.of_mine[*cell])).unwrap());
    }
}

fn begin(driver: &Driver) {
    driver.click("4,4: covered");
    while !on_table(driver).now().has_begun() {
        driver.idle();
    }
}

fn win(driver: &Driver, milliseconds: u64) {
    begin(driver);
    driver.wait(milliseconds);
    open_while(driver, |risk| risk == 0.0, || !on_table(driver).is_over());
}

fn with_board(settings: &str) -> Driver {
    let driver = Driver::with_settings(&format!("[mines]\n{settings}"));
    driver.click("Mines");
    driver.open("board.txt", BOARD);
    driver.click("2,2: covered");
    driver
}

#[test]
fn board_follows_board_without_a_dialog_and_the_figures_keep_up() {
    let driver = Driver::playing("Mines");
    for restart in [&|| driver.key("n"), &|| driver.click("Restart")] as [&dyn Fn(); 2] {
        begin(&driver);
        restart();
        assert!(!on_table(&driver).now().has_begun());
    }
    for key in [Key::Space, Key::Return, Key::Space, Key::Return, Key::Space] {
        win(&driver, 2000);
        driver.key(key);
        assert!(!on_table(&driver).now().has_begun());
    }
    driver.wait_for("Streak 5 · 71% won\nLast 5: 0:0");
    driver.key(Key::F4);
    for figure in ["Win rate: 71%", "Streak: 5", "Average of the last 12: –"] {
        driver.find(figure);
    }
    assert!(driver.shows("Best without flags: 0:0"));
}

#[test]
fn a_loss_gives_the_3bv_solved_and_the_projected_time_to_hundredths() {
    let driver = with_board("");
    driver.wait(1230);
    driver.click("1,1:");
    driver.wait_for("Clicks done: 1 / 21");
    let time = on_table(&driver).now().milliseconds();
    driver.find(&format!("Time: 0:01.{:02}", time / 10 % 100));
    driver.find(&format!("Time at this pace: 0:{}.{:02}", 21 * time / 1000, 21 * time / 10 % 100));
}

#[test]
fn flag_mode_flags_with_the_left_button() {
    let driver = with_board("");
    driver.click("Flag mode");
    driver.click("1,1: covered");
    driver.find("1,1: flag");
    driver.key("m");
    driver.click("2,1: covered");
    driver.find("2,1: 1");
}

#[test]
fn a_click_on_a_number_may_flag_and_need_not_chord() {
    let driver = with_board("flag_by_number = true\nchord_by_click = false");
    for cell in ["1,2:", "2,1:", "3,1:", "3,2:", "2,1: 1"] {
        driver.click(cell);
    }
    driver.find("1,1: flag");
    driver.click("2,2: 1");
    driver.find("3,3: covered");
}

#[test]
fn a_cell_keeps_to_the_chosen_size_and_a_finished_number_fades() {
    let driver = with_board("cell_size = 24\ndim_numbers = true");
    for cell in ["1,2:", "2,1:", "3,1:", "3,2:"] {
        driver.click(cell);
    }
    driver.wait(1000);
    assert_eq!(driver.find("2,1: 1").size().width, 24.0);
    let ink = || Screen::now(&driver).greens("2,1: 1")[0];
    let before = ink();
    driver.click_with("1,1:", Right);
    driver.wait(1000);
    assert!(ink() > before + 60, "{} after {before}", ink());
}

#[test]
fn a_graded_board_is_chosen_in_the_dialog_and_kept_for_the_next() {
    let driver = Driver::playing("Mines");
    driver.more_choices();
    driver.click("Pairs");
    driver.click("Start game");
    driver.wait_for("Beginner (pairs)");
    begin(&driver);
    assert!(driver.code().ends_with("-BG2"));
    driver.key("n");
    assert_eq!(on_table(&driver).start().rules, Rules::Graded(Logic::Pairs));
}

#[test]
fn a_drill_answers_a_guess_with_the_proof_and_leaves_the_game_alone() {
    let driver = Driver::playing("Mines");
    begin(&driver);
    let game = on_table(&driver);
    driver.key(Key::F5);
    driver.click("The 1-2-1 pattern");
    let before = on_table(&driver);
    open_while(&driver, |risk| risk == 1.0, || !driver.shows("That cell must be a mine"));
    driver.wait_for("dotted cells");
    assert_eq!(on_table(&driver), before);
    for next in ["Next board", "Next board", "Next board", "Next drill"] {
        open_while(&driver, |risk| risk == 0.0, || !driver.shows(next));
        driver.key(Key::Return);
    }
    driver.wait_for("The 1-2-2-1 pattern (1 of 4)");
    driver.key(Key::Escape);
    let back = on_table(&driver);
    assert_eq!((back.now(), back.line(), back.assisted), (game.now(), game.line(), false));
    let driver = driver.restarted();
    driver.key(Key::F5);
    driver.find("The 1-2-1 pattern, Done");
}

#[test]
fn the_review_leads_to_a_pause_and_shows_what_was_there_to_see() {
    let driver = Driver::playing("Mines");
    driver.open("board.txt", ".*....\n*....*\n.*....\n......\n......");
    driver.click("5,5:");
    driver.think(3);
    driver.click("1,1:");
    driver.click("1,2:");
    driver.wait_for("Review");
    driver.click("Review");
    driver.wait_for("Needless guesses: 2");
    assert!(driver.shows("Wasted clicks: 0"));
    let pause = driver.labels().into_iter().find(|label| label.starts_with("3.0")).unwrap();
    driver.click(&pause);
    assert!(driver.shows("covered, safe") && driver.shows("The guess was"));
    assert_eq!(on_table(&driver).now().cover(6), Cover::Plain);
    driver.key("n");
    assert!(!on_table(&driver).now().is_over() && !driver.shows("Needless"));
}
