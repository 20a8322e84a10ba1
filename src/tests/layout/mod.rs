//! Layouts, in the program that interprets.

mod card;
mod editing;
mod gallery;
mod guard;
mod mistakes;
mod pictures;
mod previews;
mod recipes;
mod upgrades;

use std::fs;
use std::path::Path;

use brav_store::layout::LayoutFolder;
use slint::ComponentHandle;
use slint::platform::WindowEvent;

use super::driver::Driver;
use crate::layout::BUILT_IN;

const LOADED: &str = "Your layout is loaded";
const WIDE_HANDS: &str = "hand-width: Theme.px(160)";

/// A game with three moves played, drawn from a fresh export.
fn customised() -> Driver {
    let driver = Driver::launch_after(|home| {
        drop(LayoutFolder::new(&home.join("layout"), BUILT_IN).export())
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
    let pixels = driver.window.window().take_snapshot().unwrap();
    pixels.as_slice().iter().map(|pixel| [pixel.r, pixel.g, pixel.b]).collect()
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

/// A first launch whose own layout is only these files.
fn with_files(files: &[(&str, &str)]) -> Driver {
    Driver::launch_after(|home| write_files(&home.join("layout"), files))
}

fn write_files(folder: &Path, files: &[(&str, &str)]) {
    for (name, text) in files {
        fs::create_dir_all(folder.join(name).parent().unwrap()).unwrap();
        fs::write(folder.join(name), text).unwrap();
    }
}

/// The text of a built-in file with one change.
#[track_caller]
fn changed(name: &str, old: &str, new: &str) -> String {
    let text = BUILT_IN.text(name).unwrap();
    assert_eq!(text.matches(old).count(), 1, "{old:?} in {name}");
    text.replace(old, new)
}

/// The whole label that holds these words, once there is one.
#[track_caller]
fn notice(driver: &Driver, words: &str) -> String {
    driver.wait_for(words);
    driver.labels().into_iter().find(|label| label.contains(words)).unwrap().into()
}

fn open_gallery(driver: &Driver) {
    driver.menu("Layouts");
    driver.wait_for("Letters");
}

/// A layout that has only just been loaded is still on trial, and a restart would count as its crash.
fn restarted(driver: Driver) -> Driver {
    driver.wait(100);
    driver.restarted()
}

/// Runs a test on a thread of its own, since a thread can launch the program only once.
fn apart(test: impl FnOnce() + Send) {
    std::thread::scope(|scope| {
        std::thread::Builder::new().stack_size(8 << 20).spawn_scoped(scope, test).unwrap();
    });
}
