//! A player's own layout, in the program that interprets.

use std::fs;
use std::path::Path;

use brav_store::layout::LayoutFolder;
use slint::ComponentHandle;
use slint::platform::{Key, WindowEvent};

use super::driver::Driver;

const LOADED: &str = "Your layout is loaded";
const WIDE_HANDS: &str = "hand-width: Theme.px(160)";

/// A game with three moves played, drawn from a fresh export.
fn customised() -> Driver {
    let driver = Driver::launch_after(|home| {
        drop(LayoutFolder::new(&home.join("layout"), crate::layout::BUILT_IN).export())
    });
    driver.deal("K7M2-QX9P");
    driver.play_greedily(3);
    driver
}

#[track_caller]
fn replace(file: &Path, old: &str, new: &str) {
    let text = fs::read_to_string(file).unwrap();
    assert_eq!(text.matches(old).count(), 1, "{old:?} in {file:?}");
    // Many editors save by renaming.
    fs::write(file.with_extension("new"), text.replace(old, new)).unwrap();
    fs::rename(file.with_extension("new"), file).unwrap();
}

#[track_caller]
fn edit(driver: &Driver, file: &str, old: &str, new: &str) {
    replace(&driver.path("layout").join(file), old, new);
}

fn line_with(driver: &Driver, file: &str, words: &str) -> usize {
    let text = fs::read_to_string(driver.path("layout").join(file)).unwrap();
    1 + text.lines().position(|line| line.contains(words)).unwrap()
}

/// The picture once news has passed and motion has ended.
fn picture(driver: &Driver) -> Vec<[u8; 3]> {
    driver.send(WindowEvent::PointerExited);
    driver.wait(5000);
    driver.run(500);
    driver.platform.pixels()
}

/// Makes the changes that the guide lists under a heading, and gives the game before and after.
fn follow_recipe<T>(heading: &str, look: impl Fn(&Driver) -> T) -> [T; 2] {
    let driver = customised();
    let guide = fs::read_to_string(driver.path("layout/README.md")).unwrap();
    let recipe = guide.split_once(&format!("# {heading}")).unwrap().1.split("\n#").next().unwrap();
    let illustration = recipe.split_once("](").unwrap().1.split(')').next().unwrap();
    assert!(driver.path("layout").join(illustration).is_file(), "{illustration}");

    let before = (picture(&driver), look(&driver));
    let cloth = concat!(env!("CARGO_MANIFEST_DIR"), "/packaging/icons/512.png");
    fs::copy(cloth, driver.path("layout/domino/cloth.png")).unwrap();
    for row in recipe.lines().filter(|line| line.starts_with("| `")) {
        let cells: Vec<&str> = row.split('`').collect();
        edit(&driver, cells[1], cells[3], cells[5]);
    }
    // The clock is simulated, so the window may have looked between two of the changes.
    std::thread::sleep(std::time::Duration::from_millis(100));
    driver.wait_for(LOADED);
    let after = (picture(&driver), look(&driver));
    assert!(before.0 != after.0);
    driver.play_greedily(2);
    assert_eq!(driver.record().played().len(), 5);
    [before.1, after.1]
}

/// The colour at a place on the first card, in shares of its size.
fn on_first_card(driver: &Driver, across: f32, down: f32) -> [u8; 3] {
    let card = driver.find("f4:");
    let (corner, size) = (card.absolute_position(), card.size().width);
    let (x, y) = (corner.x + across * size, corner.y + down * size);
    driver.platform.pixels()[y as usize * driver.window.window().size().width as usize + x as usize]
}

fn has_wide_hands(driver: &Driver) -> bool {
    driver.centre("Left card 1:").x > 75.0
}

fn is_dark(colour: [u8; 3]) -> bool {
    colour.into_iter().all(|part| part < 110)
}

#[test]
fn the_first_change_enlarges_the_symbols() {
    let symbol_width = |driver: &Driver| {
        (0..20)
            .filter(|step| {
                // The symbol is pale, and its quadrant red.
                on_first_card(driver, 0.52 + 0.023 * *step as f32, 0.3)[1] > 150
            })
            .count()
    };
    let [before, after] = follow_recipe("Your first change", symbol_width);
    assert!(after > before + 3, "{before} {after}");
}

#[test]
fn the_hands_go_above_and_below() {
    let is_stacked = |driver: &Driver| {
        let [left, board, right] =
            ["Left card 1:", "f1", "Right card 1:"].map(|label| match label {
                "f1" => driver.find("Table").absolute_position().y,
                _ => driver.centre(label).y,
            });
        left < board && board < right && driver.centre("Left card 5:").y == left
    };
    assert_eq!(follow_recipe("Hands above and below", is_stacked), [false, true]);
}

#[test]
fn the_cards_grow() {
    let sizes =
        |driver: &Driver| ["f4:", "Left card 1:"].map(|card| driver.find(card).size().width);
    let [before, after] = follow_recipe("Larger cards", sizes);
    assert!(after[0] > before[0] * 1.08 && after[1] > before[1] * 1.08, "{before:?} {after:?}");
}

#[test]
fn the_quadrants_become_triangles() {
    let middle = |driver: &Driver| {
        [(0.4, 0.4), (0.6, 0.4), (0.6, 0.6), (0.4, 0.6), (0.06, 0.33), (0.94, 0.67)]
            .map(|(across, down)| is_dark(on_first_card(driver, across, down)))
    };
    let [before, after] = follow_recipe("Triangular quadrants", middle);
    assert_eq!((before, after), ([false; 6], [true, true, true, true, false, false]));
}

#[test]
fn a_picture_becomes_the_cloth() {
    let cloth = |driver: &Driver| on_first_card(driver, -2.5, -1.5);
    let [before, after] = follow_recipe("Your own picture for the cloth", cloth);
    assert_ne!(before, after);
}

#[test]
fn the_scores_move_to_the_middle() {
    let above_board = |driver: &Driver| {
        let top = driver.find("Table").absolute_position().y;
        ["Left score:", "Right score:"].map(|score| driver.centre(score).y < top)
    };
    assert_eq!(follow_recipe("The scores in the middle", above_board), [[false; 2], [true; 2]]);
}

#[test]
fn a_mistake_is_named_with_its_line_and_the_last_good_layout_stays() {
    let driver = customised();
    driver.wait(5000);
    edit(&driver, "domino/metrics.slint", "hand-width: Theme.px(100)", WIDE_HANDS);
    driver.wait_for(LOADED);
    let mistakes = [
        ("domino/table.slint", "Board { }", "Board { ] }", "Board { ]", "rror"),
        ("domino/table.slint", "\"hand.slint\"", "\"hands.slint\"", "hands.slint", "hands.slint"),
        ("domino/paints.slint", "> cloth;", "> cloth: @image-url(\"no.png\");", "no.png", "no.png"),
        ("shell.slint", "    callback woken();", "", "global Shell", "Shell.woken"),
        ("domino/adapter.slint", "<int> deck", "<float> deck", "<float> deck", "in property <int>"),
        ("domino/adapter.slint", "green, blue }", "green, blue, pink }", "pink", "Hue"),
    ];
    for (file, old, new, marked, cause) in mistakes {
        let path = driver.path("layout").join(file);
        let good = fs::read(&path).unwrap();
        replace(&path, old, new);
        driver.wait_for("stays as it was");
        let notice =
            driver.labels().into_iter().find(|label| label.contains("stays as it was")).unwrap();
        let start = format!("{file}: line {}: ", line_with(&driver, file, marked));
        assert!(
            notice.replace('\\', "/").starts_with(&start) && notice.contains(cause),
            "{notice}"
        );
        assert!(has_wide_hands(&driver));
        driver.play_greedily(1);
        fs::write(&path, good).unwrap();
        driver.wait_for(LOADED);
        assert!(!driver.shows("stays as it was"));
    }
    assert_eq!(driver.record().played().len(), 9);
}

#[test]
fn a_fault_that_shows_in_another_file_names_the_one_that_was_changed() {
    let driver = customised();
    edit(&driver, "domino/metrics.slint", "symbol-size", "symbol-sise");
    driver.wait_for("you last changed domino/metrics.slint");
    fs::remove_file(driver.path("layout/domino/card.slint")).unwrap();
    driver.wait_for("brings back domino/card.slint");
    driver.play_greedily(1);
}

#[test]
fn a_layout_that_cannot_be_read_at_the_start_leaves_the_built_in_one() {
    let faults: [(&str, &[u8], &str); 3] = [
        ("domino/table.slint", &[b' '; 2 << 20], "too large"),
        ("icon.svg", b"not a picture", "damaged"),
        ("app.slint", b"", "app.slint"),
    ];
    for (file, bytes, cause) in faults {
        let launch = move || {
            let driver = Driver::launch_after(|home| {
                LayoutFolder::new(&home.join("layout"), crate::layout::BUILT_IN).export().unwrap();
                fs::write(home.join("layout").join(file), bytes).unwrap();
            });
            assert!(driver.shows(cause) && driver.shows("built-in"), "{:#?}", driver.labels());
            driver.play_greedily(1);
            assert_eq!(fs::read(driver.path("layout").join(file)).unwrap(), bytes);
        };
        std::thread::Builder::new().stack_size(8 << 20).spawn(launch).unwrap().join().unwrap();
    }
}

#[test]
fn the_buttons_in_settings_go_there_and_back_and_keep_every_edit() {
    let driver = Driver::first_launch();
    driver.play_greedily(2);
    let press = |driver: &Driver, button| {
        ["Settings", button].into_iter().for_each(|label| driver.click(label))
    };
    press(&driver, "Customise the layout");
    driver.wait_for(LOADED);
    assert!(driver.path("layout.opened").exists() && driver.shows("README.html"));
    driver.click("Dismiss");
    driver.wait(5000);
    edit(&driver, "domino/metrics.slint", "hand-width: Theme.px(100)", WIDE_HANDS);
    driver.wait_for(LOADED);
    assert!(has_wide_hands(&driver));

    press(&driver, "Built-in layout");
    driver.key(Key::Escape);
    assert!(!has_wide_hands(&driver));
    let driver = driver.restarted();
    assert!(!driver.shows(LOADED));
    press(&driver, "My layout");
    driver.wait_for(LOADED);
    driver.key(Key::Escape);
    assert!(has_wide_hands(&driver));
}

#[test]
fn a_reload_keeps_the_language_and_each_games_table() {
    let driver = customised();
    fs::write(driver.path("settings.toml"), "language = \"es\"").unwrap();
    driver.wait_for("Ajustes");
    for game in 1..=crate::games::GAMES.len() {
        driver.key_with(Key::Control, game.to_string());
        driver.wait(5000);
        let before = driver.labels();
        edit(&driver, "theme.slint", "export enum Look", "\nexport enum Look");
        driver.wait_for("Tu diseño");
        driver.wait(5000);
        assert_eq!(driver.labels(), before);
    }
}

#[test]
fn an_edit_from_an_earlier_release_gains_what_this_one_has_added() {
    let driver = Driver::launch_after(|home| {
        let folder = home.join("layout");
        LayoutFolder::new(&folder, crate::layout::BUILT_IN).export().unwrap();
        // That release had no such value.
        let gained = "out property <float> symbol-inset: 0.25;";
        replace(&folder.join(".exported.json"), gained, "");
        replace(&folder.join("domino/metrics.slint"), gained, "");
        replace(&folder.join("domino/metrics.slint"), "hand-width: Theme.px(100)", WIDE_HANDS);
    });
    assert!(driver.shows(LOADED), "{:#?}", driver.labels());
    assert!(has_wide_hands(&driver));
}
