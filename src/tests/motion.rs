//! What moves, judged by the frames that are drawn.

use slint::platform::{Key, WindowEvent};

use super::driver::Driver;
use super::picture::{Rgb, Screen, is_near};

/// The last of the frames in the next 2.5 s that differs from the one before it, in milliseconds.
fn moves_until(driver: &Driver) -> u64 {
    driver.send(WindowEvent::PointerExited);
    let mut before = Screen::now(driver).pixels;
    let mut has_changed = || {
        driver.wait(25);
        let now = Screen::now(driver).pixels;
        std::mem::replace(&mut before, now.clone()) != now
    };
    (1..=100).filter(|_| has_changed()).last().map_or(0, |frame| 25 * frame)
}

#[test]
fn each_action_is_answered_in_proportion_and_not_at_all_without_motion() {
    let [moving, still] = ["true", "false"].map(|motion| {
        let play = move || {
            let driver = Driver::with_settings(&format!("motion = {motion}"));
            driver.deal("K7M2-QX9P");
            let deal = moves_until(&driver);
            driver.key("1");
            let pick = moves_until(&driver);
            driver.key("r");
            let turn = moves_until(&driver);
            driver.click("f3: open");
            let lay = moves_until(&driver);
            driver.click("Reversi");
            driver.click("f5: open");
            let flip = moves_until(&driver);
            driver.click("Blocks");
            driver.deal("K7M2-QX9P-P");
            driver.key(Key::Space);
            [pick, turn, moves_until(&driver), flip, deal, lay]
        };
        std::thread::spawn(play).join().unwrap()
    });
    assert!(moving[0] > 0 && moving[..5].is_sorted() && moving[5] > moving[1], "{moving:?}");
    assert_eq!(still, [0; 6]);
}

#[test]
fn an_opening_ripples_out_within_150_ms_and_mines_go_off_outwards() {
    const FLOOR: Rgb = [0xf1, 0xeb, 0xdb];
    let driver = Driver::playing("Mines");
    let rows = ["............", "............", "............", "............", "*.*........*"];
    driver.open("board.txt", &rows.join("\n"));
    let are_bare = |cells: [(u8, u8); 2]| {
        let screen = Screen::now(&driver);
        let colour = |x: u8, y: u8| {
            screen.colour("Field", (f32::from(x) - 0.86) / 12.0, (f32::from(y) - 0.3) / 5.0)
        };
        cells.map(|(x, y)| !is_near(colour(x, y), [0x3b, 0x74, 0xb2]))
    };
    driver.click("1,1:");
    driver.run(70);
    assert_eq!(are_bare([(2, 1), (12, 1)]), [true, false]);
    driver.run(80);
    assert!(is_near(Screen::now(&driver).colour("12,1:", 0.5, 0.5), FLOOR));

    driver.click("1,5:");
    driver.run(300);
    assert_eq!(are_bare([(3, 5), (12, 5)]), [true, false]);
    driver.run(600);
    assert_eq!(are_bare([(3, 5), (12, 5)]), [true, true]);
    assert!(!driver.shows("Play again"), "the result waits until that has been seen");
}

#[test]
fn however_fast_pieces_land_they_flash_at_most_three_times_a_second() {
    let driver = Driver::playing("Blocks");
    driver.deal("K7M2-QX9P-P");
    driver.run(500);
    let mut flashes = 0;
    for _ in 0..10 {
        driver.key(Key::Space);
        let pixels = Screen::now(&driver).pixels;
        // No brick is this pale unless it flashes.
        let pale = |pixels: &[Rgb]| {
            pixels.iter().filter(|pixel| pixel.iter().all(|part| *part > 180)).count()
        };
        let at_once = pale(&pixels);
        driver.run(90);
        flashes += usize::from(at_once > pale(&Screen::now(&driver).pixels) + 1000);
    }
    assert_eq!(flashes, 3);
}
