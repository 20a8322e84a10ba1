use brav_games::domino::{Face, Side};
use slint::platform::{Key, PointerEventButton, WindowEvent};
use slint::{ComponentHandle, LogicalPosition, LogicalSize};

use super::driver::{Driver, slot_label, spoken};

/// A game in which the right hand's first card looks different at each turn.
fn known_deal() -> (Driver, Face) {
    let driver = Driver::first_launch();
    driver.deal("k7m2qx9p");
    let face = driver.position().slots(Side::Right)[0].unwrap().face();
    assert_ne!(face, face.turned(1));
    (driver, face)
}

fn is_active(driver: &Driver, label: &str) -> bool {
    driver.find(label).accessible_checked().unwrap()
}

fn moves(driver: &Driver) -> String {
    brav_core::words::joined(driver.record().played(), " ")
}

#[test]
fn a_whole_game_is_played_with_the_mouse_through_a_resize_and_a_restart() {
    let mut driver = Driver::first_launch();
    driver.key(Key::F2);
    driver.fill("The guest’s name", "Ana");
    driver.click("Start game");
    driver.give_name("Ben");
    for turn in 0..34_usize {
        driver.play_greedily(1);
        match turn {
            8 => driver.window.window().set_size(LogicalSize::new(1500.0, 900.0)),
            17 => driver = driver.restarted(),
            _ => {}
        }
        driver.wait(300);
        let (position, played) = (driver.position(), driver.record().played()[turn]);
        driver.find(&format!("{}: {}", played.cell, spoken(played.face)));
        driver.find(&format!("Right score: {}", position.score(Side::Right)));
        driver.find(&format!("Left score: {}", position.score(Side::Left)));
        driver.find(&format!("Deck: {}", 23_usize.saturating_sub(turn)));
    }
    driver.wait(1000);
    driver.find(match driver.position().lead(Side::Right) {
        0 => "It’s a draw",
        1.. => "Ben wins",
        _ => "Ana wins",
    });

    driver.click("Play again");
    assert_eq!(driver.record().start().players.0[0].name(), "Ana");
    driver.find("Ana to play");
    driver.key(Key::F4);
    driver.find("Games: 1");
}

#[test]
fn the_originals_mouse_actions() {
    let (driver, face) = known_deal();
    driver.click("Left card 1:");
    driver.click_with("Right card 1:", PointerEventButton::Right);
    driver.click("f3: open");
    assert!(!is_active(&driver, "Left card 1:"));
    driver.find(&format!("Right card 1: {}", spoken(face)));

    driver.click("Right card 1:");
    driver.click_with("Right card 1:", PointerEventButton::Right);
    assert!(is_active(&driver, "Right card 1:"));
    driver.click("Right card 1:");
    assert!(!is_active(&driver, "Right card 1:"));
    driver.find(&format!("Right card 1: {}", spoken(face.turned(1))));

    driver.click("Right card 2:");
    driver.click("Right card 1:");
    assert!(is_active(&driver, "Right card 1:") && !is_active(&driver, "Right card 2:"));
    driver.click("f4:");
    assert_eq!(moves(&driver), "");
    driver.click("f3: open");
    assert_eq!(moves(&driver), format!("{}@f3", face.turned(1)));

    driver.click("Deck: 23");
    driver.find("Start a new game?");
    driver.click("Cancel");
    assert_eq!(driver.record().played().len(), 1);
}

#[test]
fn the_wheel_and_the_button_turn_the_card_and_cells_tell_their_points() {
    let (driver, face) = known_deal();
    driver.click("Right card 1:");
    driver.click("Turn");
    let position = driver.centre("f3:");
    for delta_y in [-60.0, -60.0, 60.0] {
        driver.send(WindowEvent::PointerScrolled { position, delta_x: 0.0, delta_y });
    }
    driver.find(&format!("Right card 1: {}", spoken(face.turned(2))));
    let table = driver.position();
    for cell in table.board().open_cells() {
        let points = table.board().matches(face.turned(2), cell).points();
        driver.find(&format!("{cell}: open, {points}"));
    }
}

#[test]
fn a_card_is_dragged_to_an_open_cell_and_nowhere_else() {
    let (driver, face) = known_deal();
    driver.drag("Right card 1:", driver.centre("f4:"));
    driver.drag("Right card 1:", LogicalPosition::new(400.0, 5.0));
    assert_eq!(moves(&driver), "");
    driver.drag("Right card 1:", driver.centre("g4:"));
    assert_eq!(moves(&driver), format!("{face}@g4"));
}

#[test]
fn the_keyboard_alone_plays_undoes_and_redoes() {
    let (driver, face) = known_deal();
    driver.send(WindowEvent::PointerExited);
    for key in ["1", "R", " ", "r"] {
        driver.key(key);
    }
    driver.key_with(Key::Shift, "R");
    driver.key(Key::LeftArrow);
    driver.key(Key::Return);
    let played = format!("{}@e4", face.turned(2));
    assert_eq!(moves(&driver), played);

    driver.key("3");
    assert!(is_active(&driver, &slot_label(Side::Left, 2)));
    driver.key(Key::Escape);
    assert!(!is_active(&driver, &slot_label(Side::Left, 2)));
    driver.key_with(Key::Control, "Z");
    driver.find("e4: open");
    driver.key_with(Key::Control, "y");
    assert_eq!(moves(&driver), played);
    driver.key("u");
    assert_eq!(driver.labels().iter().filter(|label| label.starts_with("Unseen card")).count(), 23);
}

#[test]
fn the_settings_know_the_colours_that_each_theme_paints() {
    use brav_core::settings::general::Theme;
    use brav_games::domino::settings::theme_colours;

    let paints: String = include_str!("../../ui/domino/paints.slint").split_whitespace().collect();
    for (theme, name) in [
        (Theme::Light, "light"),
        (Theme::Dark, "dark"),
        (Theme::HighContrast, "high-contrast"),
        (Theme::Classic, "classic"),
    ] {
        let [white, red, green, blue, table, felt] = theme_colours(theme);
        let set = format!(
            ">{name}:{{white:{white},red:{red},green:{green},blue:{blue},table:{table},felt:{felt},}}"
        );
        assert!(paints.contains(&set), "paints.slint lacks {set}");
    }
}
