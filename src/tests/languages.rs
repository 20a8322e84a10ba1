//! The five languages and their fonts, and the size of text.

use slint::platform::Key;
use slint::{ComponentHandle, LogicalSize};

use super::driver::Driver;
use crate::platform::can_draw;

#[test]
fn the_language_is_switched_in_mid_game_wherever_there_is_a_font() {
    let driver = Driver::first_launch();
    driver.play_greedily(2);
    driver.key_with(Key::Control, ",");
    let languages = [("简体中文", "黑白棋"), ("한국어", "리버시"), ("Українська", "Реверсі")];
    // Cyrillic is in the program's own typeface, so that language is tried on every machine.
    assert!(can_draw(languages[2].0) && !can_draw("a\u{10fffe}"));
    for (name, reversi) in languages.into_iter().filter(|(name, _)| can_draw(name)) {
        driver.click(name);
        assert!(driver.shows(reversi) && !driver.shows("Reversi"), "{name}");
    }
    driver.key(Key::Escape);
    assert!(driver.shows("22 карти в колоді"));
    assert!(driver.restarted().shows("22 карти в колоді"));
}

fn is_in_window(driver: &Driver, label: &str) -> bool {
    let (element, window) = (driver.find(label), driver.window.window().size());
    let (corner, size) = (element.absolute_position(), element.size());
    corner.x >= 0.0
        && corner.y >= 0.0
        && corner.x + size.width <= window.width as f32
        && corner.y + size.height <= window.height as f32
}

#[test]
fn text_doubles_and_the_whole_table_stays_in_a_small_window() {
    let driver = Driver::first_launch();
    driver.window.window().set_size(LogicalSize::new(900.0, 480.0));
    driver.settle();
    let tab_width = || {
        let texts = driver.find("Snake").query_descendants().match_inherits("Text").find_all();
        texts[0].size().width
    };
    let usual = tab_width();
    (0..5).for_each(|_| driver.key_with(Key::Control, "+"));
    assert!((1.9..2.1).contains(&(tab_width() / usual)), "{usual} {}", tab_width());
    for part in ["Table", "Left card 5:", "Right card 5:", "Right score:", "Hint", "Menu"] {
        assert!(is_in_window(&driver, part), "{part}");
    }
    driver.play_greedily(2);
    assert_eq!(driver.record().played().len(), 2);
    let settings = std::fs::read_to_string(driver.path("settings.toml")).unwrap();
    assert!(settings.contains("text_size = 200"), "{settings}");
}

#[test]
fn with_large_text_a_dialog_scrolls_to_the_control_that_has_the_keyboard() {
    let driver = Driver::with_settings("text_size = '200%'");
    driver.key(Key::F2);
    driver.find("More choices").invoke_accessible_default_action();
    driver.settle();
    let is_seen = || driver.shows("Cancel") && is_in_window(&driver, "Cancel");
    assert!(!is_seen() && is_in_window(&driver, "Close") && is_in_window(&driver, "Start game"));
    assert!((0..40).any(|_| {
        driver.key(Key::Tab);
        is_seen()
    }));
}
