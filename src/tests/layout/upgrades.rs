//! A layout that an earlier release exported keeps working.

use std::fs;
use std::path::Path;

use serde_json::Value;

use super::{
    Driver, LOADED, WIDE_HANDS, has_wide_hands, is_dark, on_first_card, picture, replace,
    write_files,
};

const RECORD: &str = include_str!("../../../tests/samples/exported-1.json");
const TABLE: &str = include_str!("../../../tests/samples/layout-1/domino/table.slint");

/// Writes the promised files of an earlier export, each with a comment of the player's.
fn write_earlier_export(folder: &Path) {
    write_files(folder, &[(".exported.json", RECORD)]);
    let record: Value = serde_json::from_str(RECORD).unwrap();
    for (name, original) in record["files"].as_object().unwrap() {
        if let Some(text) =
            original["text"].as_str().filter(|_| brav_store::layout::is_promised(name))
        {
            write_files(folder, &[(name, &format!("// Mine.\n{text}"))]);
        }
    }
    replace(&folder.join("domino/metrics.slint"), "hand-width: Theme.px(100)", WIDE_HANDS);
}

#[test]
fn edits_that_followed_an_earlier_guide_still_take_effect() {
    let driver = Driver::launch_after(|home| {
        let folder = home.join("layout");
        write_earlier_export(&folder);
        replace(
            &folder.join("domino/paints.slint"),
            "> print;",
            "> print: @image-url(\"pictures/lozenge.svg\");",
        );
        let scores = "HorizontalLayout { ScoreFigure { side: Side.left; } DominoBanner { } ScoreFigure { side: Side.right; } }";
        let table = TABLE
            .replace("scores-in-hands: true;", "scores-in-hands: false;")
            .replace("DominoBanner { }", scores);
        write_files(&folder, &[("domino/table.slint", &table)]);
    });
    assert!(driver.shows(LOADED), "{:#?}", driver.labels());
    picture(&driver);
    assert!(has_wide_hands(&driver) && is_dark(on_first_card(&driver, 0.42, 0.42)));
    assert!(driver.centre("Left score:").y < driver.find("Table").absolute_position().y);
    for game in ["Reversi", "Mines", "Blocks", "Snake"] {
        driver.click(game);
        assert!(!driver.shows("Dismiss"), "{:#?}", driver.labels());
    }
}

#[test]
fn a_file_that_no_longer_fits_is_kept_and_costs_no_other_change() {
    let card = "import { Layer } from \"../shell.slint\"; export component Card { }";
    let driver = Driver::launch_after(|home| {
        write_earlier_export(&home.join("layout"));
        write_files(&home.join("layout"), &[("domino/card.slint", card)]);
        brav_store::layout::LayoutFolder::new(&home.join("layout"), super::BUILT_IN)
            .upgrade()
            .unwrap();
    });
    assert!(driver.shows("domino/card.slint is from an earlier release"), "{:#?}", driver.labels());
    assert!(has_wide_hands(&driver));
    assert_eq!(fs::read_to_string(driver.path("layout/domino/card.slint")).unwrap(), card);
}
