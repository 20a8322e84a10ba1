use std::fs;

use brav_core::play::{BySeat, DealCode, calendar};
use brav_games::domino::{Setup, Side};
use slint::ComponentHandle;
use slint::platform::{Key, WindowEvent};

use super::analysis::WIPE_OUT;
use super::driver::Driver;
use super::picture::{Screen, is_near};
use crate::shell::{ShellHandle, transfer};
use crate::ui;

#[test]
fn the_dialog_sets_who_starts_and_the_deal() {
    let driver = Driver::first_launch();
    driver.new_game_choices();
    driver.fill("Deal code", "K7M2");
    driver.click("Start game");
    assert!(driver.shows("eight letters and digits"));
    driver.fill("Deal code", "K7M2-QX9P");
    driver.choose_in("Who starts", "Left");
    driver.click("Start game");
    let code: DealCode = "K7M2-QX9P".parse().unwrap();
    assert_eq!(
        *driver.record().start(),
        Setup {
            first: Side::Left,
            players: BySeat::default().told_apart(),
            ..Setup::from_code(code)
        }
    );

    driver.key(Key::F2);
    driver.click("The computer");
    driver.click("Deal of the day");
    assert_eq!(driver.code(), DealCode::of_day(calendar::today()).to_string());
}

#[test]
fn a_game_left_by_accident_is_there_to_go_on_with() {
    let driver = Driver::first_launch();
    driver.play_greedily(2);
    let record = driver.record();
    driver.key(Key::F2);
    driver.key(Key::Return);
    driver.find("Deck: 24");
    driver.key_with(Key::Control, "o");
    driver.key(Key::DownArrow);
    driver.key(Key::Return);
    assert_eq!(driver.record(), record);
}

#[test]
fn a_copy_is_saved_and_opened_and_replaces_nothing_unasked() {
    let driver = Driver::launch_after(|home| fs::write(home.join("mine.brav"), "notes").unwrap());
    driver.play_greedily(2);
    driver.key_with(Key::Control, "o");
    driver.fill("File", "mine.brav");
    driver.key(Key::Return);
    assert!(driver.shows("mine.brav: line 1"));
    driver.key_with(Key::Control, "s");
    driver.fill("File", "mine");
    driver.key(Key::Return);
    assert_eq!(fs::read_to_string(driver.path("mine.brav")).unwrap(), "notes");
    driver.click("Replace");
    driver.wait_for("Saved as");

    let saved = driver.record();
    driver.wait(5000);
    assert!(!driver.shows("Saved as"));
    driver.play_greedily(1);
    driver.key_with(Key::Control, "o");
    driver.fill("File", &format!("\"{}\"", driver.path("mine.brav").display()));
    driver.key(Key::Return);
    assert_eq!(driver.record().played(), saved.played());
}

#[test]
fn the_settings_screen_and_the_file_are_one() {
    let driver = Driver::first_launch();
    let file = driver.path("settings.toml");
    driver.menu("Settings");
    driver.click("Dark");
    driver.click("Motion");
    driver.fill("Colour code or name", "crimson");
    driver.key(Key::Return);
    let text = fs::read_to_string(&file).unwrap();
    for line in ["theme = \"dark\"      # system", "motion = false", "red = \"#dc143c\""] {
        assert!(text.contains(line), "{text}");
    }
    assert!(driver.platform.pixels().contains(&[0xdc, 0x14, 0x3c]));
    assert!(driver.window.global::<ui::Theme>().get_dark());

    fs::write(&file, "language = 'es'\n[domino]\nstarting_player = 'alternate'").unwrap();
    driver.wait_for("Ajustes");
    assert!(!driver.window.global::<ui::Theme>().get_dark());
    driver.key(Key::F2);
    driver.click("Empezar");
    driver.find("Juega Izquierda");
    driver.find("Mazo: 24");
}

#[test]
fn a_broken_settings_file_is_shown_and_left_alone() {
    let broken = "motion = true\ntheme = \"dark\n";
    let driver =
        Driver::launch_after(|home| fs::write(home.join("settings.toml"), broken).unwrap());
    assert!(driver.shows("line 2"));
    driver.menu("Settings");
    driver.click("Classic");
    assert!(driver.shows("The change lasts only until you quit"));
    assert_eq!(driver.window.global::<ui::Theme>().get_look(), ui::Look::Classic);
    assert_eq!(fs::read_to_string(driver.path("settings.toml")).unwrap(), broken);
}

#[test]
fn an_unwritable_folder_gives_one_notice_and_play_goes_on() {
    let driver = Driver::launch_after(|home| fs::write(home.join("domino"), "").unwrap());
    assert!(driver.shows("Games cannot be saved"));
    driver.click("Dismiss");
    driver.play_greedily(2);
    assert!(!driver.shows("Games cannot be saved"));
    driver.find("Deck: 22");
}

#[test]
fn the_menu_reaches_about_with_slints_attribution() {
    let driver = Driver::first_launch();
    driver.key(Key::F10);
    for key in [Key::UpArrow, Key::UpArrow, Key::Return] {
        driver.key(key);
    }
    driver.find("#MadeWithSlint");
}

#[test]
fn home_and_end_go_to_the_ends_of_the_menu_and_of_a_page() {
    let driver = Driver::first_launch();
    driver.key(Key::F10);
    for (key, entry) in [(Key::End, "Quit"), (Key::Home, "Review")] {
        driver.key(key);
        assert_eq!(driver.find(entry).accessible_item_selected(), Some(true));
    }
    driver.key(Key::Escape);

    driver.enlarge_text();
    driver.key_with(Key::Control, ",");
    driver.key(Key::Tab);
    driver.key(Key::Tab);
    for (key, shows_top) in [(Key::End, false), (Key::Home, true)] {
        driver.key(key);
        assert_eq!(driver.shows("Size of text"), shows_top);
    }
}

#[test]
fn keys_still_work_when_the_wheel_has_taken_the_focused_control_out_of_view() {
    let driver = Driver::first_launch();
    driver.enlarge_text();
    driver.key_with(Key::Control, ",");
    driver.key(Key::Tab);
    driver.key(Key::Tab);
    let position = driver.centre("200%");
    driver.turn_wheel(position, -2000.0);
    driver.wait_until(|| !driver.shows("Size of text"));
    driver.key(Key::Escape);
    assert!(!driver.shows("Close"));
}

#[test]
fn scrolling_leaves_the_focus_in_its_place() {
    let driver = Driver::first_launch();
    driver.enlarge_text();
    driver.key_with(Key::Control, ",");
    (0..14).for_each(|_| driver.key(Key::Tab));
    let field = "Colour code or name";
    let turn_wheel = |position, delta_y| {
        driver.turn_wheel(position, delta_y);
        driver.wait(500);
    };
    driver.key_with(Key::Control, "a");
    driver.key("r");
    let position = driver.centre(field);

    turn_wheel(position, -10.0);
    assert!(driver.shows(field));
    driver.key("e");

    turn_wheel(position, 2000.0);
    driver.key(Key::DownArrow);
    assert!(!driver.shows(field));
    driver.key("d");
    assert_eq!(driver.find(field).accessible_value().unwrap(), "red");

    turn_wheel(position, 2000.0);
    driver.key(Key::Tab);
    driver.key_with(Key::Shift, Key::Tab);
    driver.key_with(Key::Control, "a");
    driver.key("x");
    assert_eq!(driver.find(field).accessible_value().unwrap(), "x");
}

#[test]
fn the_keyboard_goes_on_to_the_choices_that_it_unfolds() {
    let driver = Driver::playing("Mines");
    driver.enlarge_text();
    driver.key(Key::F2);
    // Shift+Tab goes round by Close, Start game and Cancel.
    (0..4).for_each(|_| driver.key_with(Key::Shift, Key::Tab));
    driver.key(Key::Return);
    driver.key("7");
    assert_eq!(driver.find("Width").accessible_value().unwrap(), "7");
}

#[test]
fn asking_for_a_second_player_leads_to_the_first_ones_name() {
    let driver = Driver::first_launch();
    driver.key_with(Key::Control, "p");
    driver.key_with(Key::Shift, Key::Tab);
    driver.key(Key::Return);
    driver.key("A");
    assert_eq!(driver.find("Your name comes first.").accessible_value().unwrap(), "A");
}

#[test]
fn page_down_scrolls_a_result_that_does_not_fit() {
    let driver = Driver::playing("Reversi");
    WIPE_OUT.split(' ').for_each(|square| driver.click(&format!("{square}: open")));
    driver.enlarge_text();
    driver.wait_for("Play again");
    for (key, shows_figures) in [(Key::PageDown, true), (Key::PageUp, false)] {
        (0..3).for_each(|_| driver.key(key));
        assert_eq!(driver.shows("Corners held"), shows_figures);
    }
}

#[test]
fn tab_reaches_a_field_that_is_out_of_view_and_a_slider_tells_the_number_shown() {
    let driver = Driver::first_launch();
    driver.enlarge_text();
    driver.key_with(Key::Control, ",");
    (0..14).for_each(|_| driver.key(Key::Tab));
    driver.key("x");
    assert!(driver.find("Colour code or name").accessible_value().unwrap().contains('x'));
    assert_eq!(driver.find("Moves each").accessible_value().unwrap(), "17");
}

#[test]
fn a_dialog_keeps_the_keyboard_and_then_gives_it_back() {
    let driver = Driver::first_launch();
    driver.play_greedily(1);
    for tabs in 1..5 {
        driver.key(Key::F1);
        driver.find("How to play");
        for _ in 0..tabs {
            driver.key_with(if tabs % 2 == 0 { Key::Shift } else { Key::CapsLock }, Key::Tab);
        }
        driver.key("1");
        driver.key_with(Key::Control, "z");
        driver.key(Key::Escape);
        assert!(!driver.shows("How to play"));
        assert_eq!(driver.find("Left card 1:").accessible_checked(), Some(false));
    }
    driver.key("1");
    assert_eq!(driver.find("Left card 1:").accessible_checked(), Some(true));
}

#[test]
fn every_key_that_the_layout_uses_is_a_declared_setting() {
    let declared: Vec<&str> = brav_games::settings().iter().map(|setting| setting.key).collect();
    let used: Vec<String> = slint_sources()
        .iter()
        .flat_map(|source| {
            ["key: \"", "Settings.value(\"", "either(\""].map(|opener| source.split(opener).skip(1))
        })
        .flatten()
        .map(|rest| rest.split('"').next().unwrap().to_owned())
        .collect();
    assert!(used.iter().all(|key| declared.contains(&key.as_str())), "{used:?}");
    let has_own_buttons = |key: &str| {
        (key.starts_with("blocks.") && key.matches('.').count() == 2)
            || matches!(key, "custom_layout" | "online.name")
    };
    let has_control = |key: &&str| used.contains(&key.to_string()) || has_own_buttons(key);
    let in_file_only: Vec<&str> = declared.into_iter().filter(|key| !has_control(key)).collect();
    assert_eq!(in_file_only, ["online.address", "domino.clock", "domino.increment"]);
}

#[test]
fn every_text_is_repainted_when_its_words_change() {
    for source in slint_sources() {
        let texts = source.split(" Text {").skip(1);
        assert!(
            texts
                .map(str::trim_start)
                .all(|body| body.starts_with("max-lines: Repaint.with(self.text);")),
            "{source}"
        );
    }
}

#[test]
fn no_shape_is_a_path_which_would_be_drawn_over_itself() {
    for source in slint_sources() {
        assert!(!source.contains(" Path {"), "{source}");
    }
}

fn slint_sources() -> Vec<String> {
    let entries = |folder: std::path::PathBuf| {
        fs::read_dir(folder).into_iter().flatten().map(|entry| entry.unwrap().path())
    };
    let top = entries(concat!(env!("CARGO_MANIFEST_DIR"), "/ui").into());
    let files = top.flat_map(|path| entries(path.clone()).chain([path]));
    let sources = files.filter(|path| path.extension().is_some_and(|ending| ending == "slint"));
    sources.map(|path| fs::read_to_string(path).unwrap()).collect()
}

#[test]
fn a_problem_covers_nothing_and_leaves_when_it_no_longer_applies() {
    let driver = Driver::playing("Reversi");
    driver.platform.set_clipboard("no game at all");
    for leave in
        [|driver: &Driver| driver.play_greedily(1), |driver: &Driver| driver.click("Mines")]
    {
        driver.click("Dominó BRAV");
        driver.key_with(Key::Control, "v");
        let top = driver.find("The pasted text:").absolute_position().y;
        for needed in ["Deck:", "Left score:", "Hint"].map(|label| driver.find(label)) {
            assert!(needed.absolute_position().y + needed.size().height <= top);
        }
        leave(&driver);
        assert!(!driver.shows("The pasted text"));
    }
}

#[test]
fn a_chosen_file_gets_the_game_that_was_asked_for_and_its_ending() {
    let driver = Driver::playing("Mines");
    let chosen = driver.path("game 25.12");
    let copies = transfer::Copies { files: vec![("brav", "its text".into())], gives_away: None };
    ShellHandle::of(&driver.shell)
        .act(|shell| transfer::save_chosen(shell, &chosen, "domino", &copies).unwrap());
    driver.wait_for("Saved as game 25.12.brav");
    assert_eq!(fs::read_to_string(driver.path("game 25.12.brav")).unwrap(), "its text");
}

#[test]
fn a_right_to_left_name_keeps_its_place_in_the_sentence() {
    let driver = Driver::first_launch();
    driver.give_name("שרה");
    driver.find("\u{2068}שרה\u{2069} to play");
}

#[test]
fn each_games_settings_can_be_changed_from_any_table_and_the_file_is_opened() {
    let driver = Driver::first_launch();
    driver.menu("Settings");
    driver.click("Section for Blocks");
    driver.click("Key for Hold: C");
    driver.key("v");
    driver.click("Section for Reversi");
    driver.click("A dot on each square");
    driver.click("Advanced");
    driver.click("Open the file");
    assert!(driver.path("settings.toml.opened").exists());
    let text = fs::read_to_string(driver.path("settings.toml")).unwrap();
    assert!(text.contains("legal_moves = false") && text.contains("hold = \"v\""), "{text}");

    // A page leaves the top bar working.
    driver.click("Reversi");
    let dot = Screen::at_rest(&driver).colour("d3: open", 0.5, 0.5);
    assert!(is_near(dot, [0x23, 0x85, 0x5a]), "{dot:?}");
}

#[test]
fn an_icon_names_itself_while_the_pointer_rests_on_it() {
    let driver = Driver::first_launch();
    let at_rest = Screen::at_rest(&driver).colour("Menu", 0.5, 1.3);
    driver.send(WindowEvent::PointerMoved { position: driver.centre("Menu") });
    driver.run(500);
    assert_eq!(Screen::now(&driver).colour("Menu", 0.5, 1.2), [0x0b, 0x15, 0x18]);
    assert_eq!(Screen::at_rest(&driver).colour("Menu", 0.5, 1.3), at_rest);
}

#[test]
fn the_drivers_quick_search_finds_the_same_labels_as_slints() {
    let driver = Driver::first_launch();
    driver.key(Key::F2);
    let by_slint =
        driver.labelled(|_| true).into_iter().filter_map(|found| found.accessible_label());
    assert_eq!(driver.labels(), Vec::from_iter(by_slint));
}
