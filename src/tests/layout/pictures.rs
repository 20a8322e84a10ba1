//! Takes the pictures of the gallery and the guide. `tools/layout-pictures` runs this, and shrinks them.

use std::fs;
use std::path::Path;

use brav_core::settings::general::ChosenLayout;
use brav_slint_support::picture_file::png_of;
use slint::{Rgb8Pixel, SharedPixelBuffer};

use super::recipes::{make_changes, open_mines, recipe};
use super::{BUILT_IN, apart, customised, open_gallery, picture, with_files};

fn keep(name: &str, png: &[u8]) {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("ui").join(name);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, png).unwrap();
}

#[test]
#[ignore = "writes to ui/"]
fn take_the_gallerys_pictures() {
    for example in ChosenLayout::EXAMPLES.into_iter().chain(["standard"]) {
        apart(|| {
            let root = format!("examples/{example}/");
            let file = |name: &'static str| Some((name.strip_prefix(&root)?, BUILT_IN.text(name)?));
            let files = BUILT_IN.files.iter().filter_map(|(name, _)| file(name));
            // A layout with no change at all has no picture taken.
            let driver = with_files(&Vec::from_iter(files.chain([("domino/cloth.slint", "")])));
            open_gallery(&driver);
            let mut cached =
                driver.path("cache/layouts").read_dir().unwrap().map(|file| file.unwrap().path());
            let portrait = cached.find(|path| path.to_string_lossy().contains("portrait")).unwrap();
            keep(&format!("{root}picture.png"), &fs::read(portrait).unwrap());
        });
    }
}

#[test]
#[ignore = "writes to ui/"]
fn take_the_guides_pictures() {
    let headings =
        BUILT_IN.text("README.md").unwrap().lines().filter_map(|line| line.strip_prefix("### "));
    // The recipe for the cloth is shown with a painting, and not with the tests' picture.
    for heading in
        headings.filter(|heading| !heading.contains("cloth")).chain(["Your first change"])
    {
        apart(|| {
            let (driver, (recipe, name)) = (customised(), recipe(heading));
            driver.play_greedily(8);
            if recipe.contains("mines/") {
                open_mines(&driver);
            }
            picture(&driver);
            make_changes(&driver, recipe);
            let pixels = SharedPixelBuffer::<Rgb8Pixel>::clone_from_slice(
                picture(&driver).as_flattened(),
                800,
                560,
            );
            let is_about_cards =
                ["quadrant", "symbol", "flat:"].iter().any(|word| recipe.contains(word));
            let [top, width, height] = if is_about_cards { [150, 560, 340] } else { [0, 800, 560] };
            let copy = ([0, top, width, height], [0, 0, width, height]);
            keep(name, &png_of(&pixels, [width, height], &[copy]).unwrap());
        });
    }
}
