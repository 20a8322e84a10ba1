//! Editing a layout while the game runs, and finding the file of a part.

use std::fs;

use slint::platform::{Key, PointerEventButton, WindowEvent};
use slint::{ComponentHandle, LogicalPosition};

use super::{
    Driver, LOADED, WIDE_HANDS, changed, customised, edit, has_wide_hands, line_with, open_gallery,
    picture, restarted, with_files,
};

#[test]
fn the_buttons_in_settings_go_there_and_back_and_keep_every_edit() {
    let driver = Driver::first_launch();
    driver.play_greedily(2);
    let press = |driver: &Driver, button| {
        driver.menu("Settings");
        ["Advanced", button].into_iter().for_each(|label| driver.click(label))
    };
    press(&driver, "Customise the layout");
    driver.wait_for(LOADED);
    assert!(driver.path("layout.opened").exists() && driver.shows("README.html"));
    driver.click("Dismiss");
    driver.wait(5000);
    edit(&driver, "domino/metrics.slint", "hand-width: Theme.px(100)", WIDE_HANDS);
    driver.wait_for(LOADED);
    assert!(has_wide_hands(&driver));

    open_gallery(&driver);
    driver.click("Standard");
    driver.key(Key::Escape);
    assert!(!has_wide_hands(&driver));
    let driver = restarted(driver);
    assert!(!driver.shows(LOADED));
    open_gallery(&driver);
    driver.click("My layout");
    driver.wait_for(LOADED);
    driver.key(Key::Escape);
    assert!(has_wide_hands(&driver));
}

#[test]
fn a_reload_keeps_the_language_and_each_games_table() {
    let driver = customised();
    fs::write(driver.path("settings.toml"), "language = \"es\"").unwrap();
    driver.wait_for("Historial");
    for game in 1..=crate::games::GAMES.len() {
        driver.key_with(Key::Control, game.to_string());
        driver.wait(1);
        driver.wait(5000);
        let before = driver.labels();
        edit(&driver, "theme.slint", "export enum Look", "\nexport enum Look");
        driver.wait_for("Tu diseño");
        driver.wait(5000);
        assert_eq!(driver.labels(), before);
    }
}

#[test]
fn an_unedited_layout_has_the_pixels_of_the_built_in_one() {
    let driver = Driver::first_launch();
    driver.deal("K7M2-QX9P");
    driver.play_greedily(3);
    let built_in = picture(&driver);
    ["Menu", "Settings", "Advanced", "Customise the layout"]
        .into_iter()
        .for_each(|label| driver.click(label));
    driver.wait_for(LOADED);
    driver.click("Dismiss");
    assert!(picture(&driver) == built_in);
}

#[test]
fn pointing_at_a_part_gives_its_file_and_line_and_a_click_opens_it() {
    let driver = customised();
    driver.key(Key::F12);
    let (card, size) = (driver.find("f4:").absolute_position(), driver.find("f4:").size().width);
    let parts = [
        (
            LogicalPosition::new(card.x + size * 0.75, card.y + size / 4.0),
            "domino/symbol.slint",
            "component Emblem",
        ),
        (driver.centre("Deck:"), "domino/slab.slint", "    Art {"),
        (driver.centre("Left score:"), "duel/player.slint", ""),
        (driver.centre("Undo"), "domino/footer.slint", "UndoButtons {"),
        (
            LogicalPosition::new(card.x + size * 0.58, card.y + size * 0.08),
            "domino/card.slint",
            "component Quadrant",
        ),
    ];
    for (position, file, written) in parts {
        driver.send(WindowEvent::PointerMoved { position });
        let line = if written.is_empty() {
            String::new()
        } else {
            line_with(&driver, file, written).to_string()
        };
        assert!(
            driver.shows(&format!("{file}: line {line}")),
            "{file} {line}: {:#?}",
            driver.labels()
        );
    }
    assert!(driver.shows(&format!(
        "domino/table.slint: line {}",
        line_with(&driver, "domino/table.slint", "Board { }")
    )));

    assert!(driver.shows("domino/paints.slint: colours"));

    let (position, button) = (parts[4].0, PointerEventButton::Left);
    driver.send(WindowEvent::PointerPressed { position, button });
    driver.send(WindowEvent::PointerReleased { position, button });
    assert!(
        driver.path("layout/domino/card.slint.opened").exists()
            && driver.shows("That part is on line")
    );
    driver.play_greedily(1);
}

#[test]
fn with_no_layout_of_ones_own_f12_says_how_to_get_one() {
    let driver = Driver::first_launch();
    driver.key(Key::F12);
    assert!(driver.shows("first press Customise the layout"));
}

#[test]
fn the_hands_the_deck_and_the_scores_can_each_be_left_out() {
    let table = changed("domino/table.slint", "Deck { y:", "// Deck { y:")
        .replace("scores-in-hands: true", "scores-in-hands: false")
        .replace("if !stacked && !Ending.is-apart: Hand", "// ");
    let driver = with_files(&[("domino/table.slint", &table)]);
    driver.window.window().set_size(slint::LogicalSize::new(1600.0, 1000.0));
    driver.run(50);
    let card = driver.find("f4:").size().width;
    assert!(card >= 90.0 && !driver.shows("Deck:") && !driver.shows("Left card"), "{card}");
    for key in ["1", "j", "\n"] {
        driver.key(key);
    }
    driver.run(1000);
    assert_eq!(driver.record().played().len(), 1);
}
