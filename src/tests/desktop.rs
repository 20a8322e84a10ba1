use std::fs;

use slint::platform::{Key, WindowEvent};
use slint::{ComponentHandle, LogicalSize, PhysicalSize};

use super::driver::Driver;
use crate::platform::{Sound, SystemEvent};
use crate::shell::{self, ShellHandle};

#[test]
fn the_window_opens_as_large_as_it_was_left() {
    let driver = Driver::first_launch();
    driver.window.window().set_size(LogicalSize::new(1234.0, 777.0));
    driver.wait(1000);
    assert_eq!(driver.restarted().window.window().size(), PhysicalSize::new(1234, 777));
}

#[cfg(unix)]
#[test]
fn settings_are_followed_through_a_link_that_is_pointed_elsewhere() {
    let point = |link: &std::path::Path, target: &str| {
        fs::remove_file(link).ok();
        std::os::unix::fs::symlink(target, link).unwrap();
    };
    let driver = Driver::launch_after(|home| {
        for folder in ["first", "second", "third"] {
            fs::create_dir(home.join(folder)).unwrap();
            fs::write(home.join(folder).join("mine.toml"), format!("{folder} = 1")).unwrap();
        }
        point(&home.join("current"), "second");
        point(&home.join("settings.toml"), "first/mine.toml");
    });
    // Each file has an unknown key, which a warning names.
    for (link, target, folder) in
        [("settings.toml", "current/mine.toml", "second"), ("current", "third", "third")]
    {
        point(&driver.path(link), target);
        driver.wait_for(&format!("line 1: {folder}:"));
        fs::write(driver.path(folder).join("mine.toml"), "edited = 1").unwrap();
        driver.wait_for("line 1: edited:");
    }
}

#[test]
fn a_move_sounds_its_points_at_the_set_volume_unless_muted() {
    let driver = Driver::first_launch();
    driver.menu("Settings");
    driver.find("Volume").set_accessible_value("40");
    driver.key(Key::Escape);
    driver.play_greedily(1);
    let (sound, volume) = driver.sounds.try_iter().last().unwrap();
    let points = driver.record().now().last().unwrap().matches.points();
    assert_eq!((sound, volume.0), (Sound::Lay(points), 40));

    driver.key(Key::F8);
    driver.play_greedily(1);
    assert_eq!(driver.sounds.try_iter().count(), 0);
    let settings = fs::read_to_string(driver.path("settings.toml")).unwrap();
    assert!(settings.contains("sound = false") && settings.contains("volume = 40"));
}

/// Two moves that could not be saved, because a file is where the games' folder should be.
fn with_unsaved_moves() -> Driver {
    let driver = Driver::launch_after(|home| fs::write(home.join("domino"), "").unwrap());
    driver.play_greedily(2);
    driver.click("Reversi");
    driver
}

#[test]
fn quitting_asks_before_it_loses_moves_and_tries_again() {
    let driver = with_unsaved_moves();
    driver.send(WindowEvent::CloseRequested);
    driver.find("1 game is not saved.");
    assert!(!driver.shell.borrow().has_quit());
    fs::remove_file(driver.path("domino")).unwrap();
    driver.key(Key::Return);
    assert!(driver.shell.borrow().has_quit(), "{:?}", driver.labels());
    assert!(!driver.shows("Games cannot be saved in"));
}

#[test]
fn a_game_that_cannot_be_saved_is_kept_elsewhere_when_the_system_ends_the_program() {
    let driver = with_unsaved_moves();
    ShellHandle::of(&driver.shell)
        .act(|running| shell::handle_system_event(running, SystemEvent::Exiting));
    let files = fs::read_dir(driver.path("")).unwrap().map(|file| file.unwrap().path());
    let kept: Vec<_> =
        files.filter(|path| path.extension().is_some_and(|ending| ending == "brav")).collect();
    let record = brav_store::save::read::<brav_games::domino::Domino>(&kept[0]).unwrap();
    assert_eq!((kept.len(), record.played().len()), (1, 2));
}

#[test]
fn every_screen_of_every_game_fits_the_window_of_a_900_by_480_screen() {
    let driver = Driver::first_launch();
    let screen = SystemEvent::ScreenKnown(LogicalSize::new(900.0, 480.0));
    ShellHandle::of(&driver.shell).act(|running| shell::handle_system_event(running, screen));
    assert_eq!(driver.window.window().size(), PhysicalSize::new(884, 420));
    for game in 1..=crate::games::GAMES.len() {
        driver.key_with(Key::Control, game.to_string());
        for (modifier, key) in
            [(Key::Alt, "-".into()), (Key::Control, ",".into()), (Key::Control, "o".into())]
                .into_iter()
                .chain(
                    [Key::F1, Key::F2, Key::F4, Key::F10]
                        .map(|key| (Key::CapsLock, slint::SharedString::from(key))),
                )
        {
            driver.key_with(modifier, key);
            for element in driver.labelled(|label| !label.is_empty()) {
                let (corner, size) = (element.absolute_position(), element.size());
                let fits = corner.x >= 0.0
                    && corner.y >= 0.0
                    && corner.x + size.width <= 884.5
                    && corner.y + size.height <= 420.5;
                assert!(fits, "game {game}: {:?} at {corner:?}", element.accessible_label());
            }
            driver.key(Key::Escape);
        }
    }
}
