//! The editor of Blocks, with fumens in and out.

use brav_games::blocks::fumen;
use brav_games::blocks::{Kind, Mode};
use slint::platform::Key;

use super::driver::Driver;
use super::picture::{Screen, is_near};
use crate::blocks::BlocksTable;

fn paste(driver: &Driver, text: &str) {
    driver.platform.set_clipboard(text);
    driver.key_with(Key::Control, "v");
    driver.wait(10);
}

fn copied(driver: &Driver) -> Vec<fumen::Page> {
    driver.key_with(Key::Control, "c");
    fumen::read(&driver.platform.clipboard()).unwrap().unwrap()
}

#[test]
fn a_fumen_is_pasted_solved_and_copied_back() {
    let driver = Driver::playing("Blocks");
    paste(&driver, "https://example.org/?v115@bhC8DeC8JeAgH");
    driver.find("Set up a well");
    driver.fill("Queue", "ixo");
    driver.click("Copy the fumen");
    assert!(driver.platform.clipboard().starts_with("https"));
    driver.fill("Queue", "io");
    driver.key(Key::Return);
    driver.run(1600);
    driver.key(" ");
    let pages = copied(&driver);
    assert_eq!(pages[0].piece().map(|piece| piece.kind), Some(Kind::I));
    assert_eq!([pages[0].get(0, 0).is_some(), pages[1].get(0, 0).is_some()], [true, false]);
    assert_eq!(pages[1].quiz().unwrap().pieces[0], Kind::O);
}

#[test]
fn a_drawn_brick_shows_is_copied_and_outlasts_a_restart_and_a_bad_paste() {
    let driver = Driver::playing("Blocks");
    ["New game", "Set up a well…"].into_iter().for_each(|label| driver.click(label));
    let colour = |driver: &Driver| Screen::at_rest(driver).colour("Well", 0.52, 0.52);
    let empty = colour(&driver);
    driver.click("Well");
    assert!(!is_near(colour(&driver), empty));
    let drawn = copied(&driver);
    assert!(drawn[0].get(5, 9).is_some());
    paste(&driver, "v115@bhC8De!8JeAgH");
    driver.wait_for("damaged at letter 7");
    paste(&driver, "v115@bhC8DeC8JeAgH");
    assert!(
        copied(&driver) != drawn && !driver.labels().iter().any(|label| label.contains("damaged"))
    );
    driver.click("Undo");
    assert_eq!(copied(&driver.restarted()), drawn);
}

#[test]
fn a_perfect_clear_is_made_afresh_each_time() {
    let driver = Driver::playing("Blocks");
    let mut latest = None;
    for labels in
        [&["Learn", "Perfect clears"][..], &["Learn", "Perfect clears"], &["Another problem"]]
    {
        labels.iter().for_each(|label| driver.click(label));
        let scene = || driver.shown::<BlocksTable>().start().scene;
        driver.wait_until(|| scene() != latest);
        driver.find("Leave the well empty");
        assert_eq!(driver.shown::<BlocksTable>().start().mode, Mode::PerfectClear);
        latest = scene();
    }
    let hint = driver.centre("Hint");
    driver.run(3000);
    driver.key(Key::Space);
    assert_eq!(driver.shown::<BlocksTable>().now().own().pieces, 1);
    assert_eq!(driver.centre("Hint"), hint);
}
