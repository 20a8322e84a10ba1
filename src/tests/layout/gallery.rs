//! Choosing, sharing and adding layouts.

use std::fs;

use brav_core::settings::general::ChosenLayout;
use slint::ComponentHandle;
use slint::platform::Key;

use super::{
    Driver, LOADED, apart, has_wide_hands, notice, on_first_card, open_gallery, picture, restarted,
    with_files,
};
use crate::ui;

const WIDE: &str = "export global Metrics { out property <length> hand-width: Theme.px(160); }";
const BLACK_CARDS: &str = "export global Paints { out property <color> white: #000000; }";

#[test]
fn one_click_changes_to_each_example_and_the_choice_lasts() {
    let driver = Driver::first_launch();
    driver.deal("K7M2-QX9P");
    let mut pictures = vec![picture(&driver)];
    for (name, example) in
        ["Original", "Flat", "Discs", "Letters"].into_iter().zip(ChosenLayout::EXAMPLES)
    {
        open_gallery(&driver);
        driver.click(name);
        assert_eq!(driver.find(name).accessible_checked(), Some(true), "{:#?}", driver.labels());
        driver.key(Key::Escape);
        let shown = picture(&driver);
        assert!(
            !pictures.contains(&shown) && !driver.shows("Dismiss"),
            "{name}: {:#?}",
            driver.labels()
        );
        pictures.push(shown);
        assert!(
            fs::read_to_string(driver.path("settings.toml"))
                .unwrap()
                .contains(&format!("custom_layout = \"{example}\""))
        );
    }
    let driver = restarted(driver);
    assert!(picture(&driver) == pictures[4]);
    open_gallery(&driver);
    driver.click("Standard");
    driver.key(Key::Escape);
    assert!(picture(&driver) == pictures[0]);
}

#[test]
fn a_layout_is_shared_tried_in_another_home_and_left_again() {
    let post = tempfile::tempdir().unwrap();
    let file = post.path().join("Ana's night.zip");
    apart(|| {
        let driver = with_files(&[("domino/paints.slint", BLACK_CARDS), ("diary.svg", "private")]);
        open_gallery(&driver);
        driver.click("Share");
        assert!(driver.shows("Type a name"));
        driver.fill("A name for your layout", "Ana's night");
        driver.click("Share");
        assert!(notice(&driver, "to a friend").contains("Ana's night.zip"));
        fs::copy(driver.path("Ana's night.zip"), &file).unwrap();
    });
    let archive = zip::ZipArchive::new(fs::File::open(&file).unwrap()).unwrap();
    assert_eq!(archive.len(), 3);
    assert!(
        ["domino/paints.slint", ".exported.json", "picture.png"]
            .iter()
            .all(|name| archive.index_for_name(name).is_some())
    );

    let driver = with_files(&[("domino/metrics.slint", WIDE)]);
    let has_black_cards =
        |driver: &Driver| picture(driver).len() > 1 && on_first_card(driver, 0.4, 0.4)[0] < 60;
    for _ in 0..2 {
        driver.key_with(Key::Control, "o");
        driver.fill("File", file.to_str().unwrap());
        driver.key(Key::Return);
        driver.wait_for("Remove Ana's night");
    }
    assert!(!driver.shows("Ana's night 2"));
    let tile = driver.labelled(|label| label == "Ana's night").pop().unwrap();
    tile.invoke_accessible_default_action();
    driver.key(Key::Escape);
    assert!(has_black_cards(&driver) && !has_wide_hands(&driver));

    driver.window.global::<ui::Layouts>().invoke_leave_layout();
    driver.wait_for(LOADED);
    assert!(!has_black_cards(&driver) && has_wide_hands(&driver));
    assert_eq!(fs::read_to_string(driver.path("layout/domino/metrics.slint")).unwrap(), WIDE);

    open_gallery(&driver);
    driver.click("Remove Ana's night");
    assert!(!driver.path("shared-layouts/Ana's night.zip").exists());
    assert!(driver.path("shared-layouts/removed/Ana's night.zip").exists());
    assert!(file.exists());
}

#[test]
fn customising_starts_from_the_chosen_layout_but_never_replaces_an_edit() {
    let driver = Driver::first_launch();
    for example in ["Discs", "Flat"] {
        open_gallery(&driver);
        driver.click(example);
        driver.click("Customise the layout");
        driver.wait_for(LOADED);
        let metrics = fs::read_to_string(driver.path("layout/domino/metrics.slint")).unwrap();
        let wanted =
            super::changed("domino/metrics.slint", "quadrant-radius: 0;", "quadrant-radius: 0.25;");
        assert_eq!(metrics, wanted.replace("card-radius: 0.13", "card-radius: 0.25"));
        assert_eq!(driver.shows("back in your own layout"), example == "Flat");
        driver.wait(5000);
    }
}

#[test]
fn a_chosen_layout_that_has_gone_gives_way_to_the_players_own() {
    let driver = Driver::launch_after(|home| {
        super::write_files(
            home,
            &[
                ("settings.toml", "custom_layout = \"gone.zip\""),
                ("layout/domino/metrics.slint", WIDE),
            ],
        )
    });
    driver.wait_for(LOADED);
    assert!(
        has_wide_hands(&driver) && driver.shows("“gone” is not used"),
        "{:#?}",
        driver.labels()
    );
}
