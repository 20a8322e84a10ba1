use slint::platform::Key;
use slint::{ComponentHandle, LogicalSize, PhysicalSize};

use super::driver::Driver;
use crate::app::sound::Sound;

#[test]
fn the_window_opens_as_large_as_it_was_left() {
    let driver = Driver::first_launch();
    driver.window.window().set_size(LogicalSize::new(1234.0, 777.0));
    driver.wait(1000);
    assert_eq!(driver.restarted().window.window().size(), PhysicalSize::new(1234, 777));
}

#[test]
fn a_move_sounds_its_points_at_the_set_volume_unless_muted() {
    let driver = Driver::first_launch();
    driver.click("Settings");
    driver.find("Volume").set_accessible_value("40");
    driver.key(Key::Escape);
    driver.play_greedily(1);
    let (sound, volume) = driver.sounds.try_iter().last().unwrap();
    let points = driver.record().now().last().unwrap().matches.points();
    assert_eq!((sound, volume.percent()), (Sound::Lay(points), 40));

    driver.key(Key::F8);
    driver.play_greedily(1);
    assert_eq!(driver.sounds.try_iter().count(), 0);
    let settings = std::fs::read_to_string(driver.path("settings.toml")).unwrap();
    assert!(settings.contains("sound = false") && settings.contains("volume = 40"));
}
