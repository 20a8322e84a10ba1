//! A card is written once, so a change to it shows wherever a card does.

use slint::platform::{Key, WindowEvent};

use super::{Driver, changed, picture, with_files};
use crate::tests::picture::Screen;

const MARK: [u8; 3] = [0xff, 0x00, 0xff];

fn marked_pixels(driver: &Driver) -> usize {
    driver.platform.pixels().into_iter().filter(|pixel| *pixel == MARK).count()
}

#[test]
fn every_frame_of_a_move_shows_the_players_own_card() {
    // Each card gets a dot of 16 pixels, over all else.
    let last = "Symbol { hue: fourth.hue; corner: fourth.corner; }";
    let dot = "Rectangle { x: Theme.snap(size / 2); y: self.x; width: size > 0 ? 4px : 0; height: self.width; background: #ff00ff; }";
    let driver = with_files(&[(
        "domino/card.slint",
        &changed("domino/card.slint", last, &format!("{last} {dot}")),
    )]);
    driver.deal("K7M2-QX9P");
    picture(&driver);
    let cards = |driver: &Driver| marked_pixels(driver) as f32 / 16.0;
    let frames =
        |count: usize| Vec::from_iter((0..count).map(|_| driver.wait(16)).map(|()| cards(&driver)));
    assert_eq!(cards(&driver), 11.0);

    driver.key("1");
    driver.key("r");
    assert_eq!(frames(10), [11.0; 10], "turning");
    // The ghost is under a veil, so its dot is a little paler.
    let position = driver.centre("f3: open");
    driver.send(WindowEvent::PointerMoved { position });
    let ghost = Screen::now(&driver).colour("f3: open", 0.54, 0.54);
    assert!(ghost[0] > 200 && ghost[1] < 40 && ghost[2] > 200, "{ghost:?}");
    driver.click("f3: open");
    let flying = frames(8);
    assert!(flying.iter().all(|cards| *cards == 11.0), "{flying:?}");
    picture(&driver);
    assert_eq!(cards(&driver), 12.0);

    driver.key(Key::F3);
    picture(&driver);
    assert!(cards(&driver) > 12.0, "the list of moves");
}
