//! A mistake costs nothing, and its notice points at the player's edit.

use std::fs;

use brav_store::layout::LayoutFolder;

use super::{
    BUILT_IN, Driver, LOADED, WIDE_HANDS, apart, changed, customised, edit, has_wide_hands,
    line_with, notice, replace, restarted, with_files,
};

const UNDO: &str = "Undo my change";

#[test]
fn a_mistake_is_named_with_the_line_that_was_changed_and_the_last_good_layout_stays() {
    let driver = customised();
    driver.wait(5000);
    edit(&driver, "domino/metrics.slint", "hand-width: Theme.px(100)", WIDE_HANDS);
    driver.wait_for(LOADED);
    let table = "domino/table.slint";
    let mistakes = [
        (table, "Board { }", "Board { ] }", "Board { ]", "you wrote “Board { ] }”"),
        (table, "DominoBanner { }", "DominoBanner {", "DominoBanner {", "a “}” is missing"),
        (table, "DominoBanner { }", "DominoBanner { } }", "DominoBanner { } }", "a “}” too many"),
        (table, "scores-in-hands: true;", "scores-in-hands: true", "scores-in-hands: true", "';'"),
        ("domino/paints.slint", "#7d1f2b", "#12345", "#12345", "#000000 : #12345;”"),
        (
            "domino/metrics.slint",
            "quadrant-radius: 0;",
            "quadrant-radius: 8px;",
            "8px",
            "a share such as 0.2",
        ),
        (table, "Board { }", "Bord { }", "Bord {", "did you mean “Board”?"),
        (
            table,
            "Board { }",
            "Board { } Card { }",
            "Card { }",
            "import { Card } from \"card.slint\";",
        ),
        (
            table,
            "Board { }",
            "Board { } Art { }",
            "Art { }",
            "import { Art } from \"../widgets/art.slint\";",
        ),
        (table, "\"hand.slint\"", "\"hands.slint\"", "hands.slint", "no file domino/hands.slint"),
        (
            "domino/card.slint",
            "background: Paints",
            "backgrund: Paints",
            "backgrund",
            "did you mean “background”?",
        ),
        (
            "domino/slot.slint",
            "<int> index;",
            "<int> index; in property <string> hop2: 1px;",
            "hop2",
            "string",
        ),
        (
            "domino/slab.slint",
            "<length> lift;",
            "<length> rise; property <length> lift;",
            "rise",
            "domino/flights.slint",
        ),
        (
            "domino/paints.slint",
            "> cloth;",
            "> cloth: @image-url(\"no.png\");",
            "no.png",
            "no file domino/no.png",
        ),
        ("domino/adapter.slint", "<int> deck", "<float> deck", "<float> deck", "in property <int>"),
        ("domino/adapter.slint", "green, blue }", "green, blue, pink }", "pink", "Hue"),
    ];
    for (file, old, new, marked, cause) in mistakes {
        let path = driver.path("layout").join(file);
        let good = fs::read(&path).unwrap();
        replace(&path, old, new);
        let notice = notice(&driver, ".slint: line");
        let start = format!("{file}: line {}: ", line_with(&driver, file, marked));
        assert!(notice.starts_with(&start) && notice.contains(cause), "{notice}");
        assert!(has_wide_hands(&driver));
        driver.play_greedily(1);
        fs::write(&path, good).unwrap();
        driver.wait_for(LOADED);
        assert!(!driver.shows(".slint: line") && !driver.shows(UNDO));
    }
    assert_eq!(driver.record().played().len(), 3 + mistakes.len());
}

#[test]
fn undo_puts_back_only_the_last_change_and_keeps_its_text() {
    let (driver, file) = (customised(), "domino/metrics.slint");
    driver.wait(5000);
    edit(&driver, file, "hand-width: Theme.px(100)", WIDE_HANDS);
    driver.wait_for(LOADED);
    let read = |name: &str| fs::read_to_string(driver.path("layout").join(name)).unwrap();
    let good = read(file);
    edit(&driver, file, "Theme.px(8);\n}", "Theme.px(8);\n");
    assert!(
        notice(&driver, "is missing").starts_with(&format!(
            "{file}: line {}",
            line_with(&driver, file, "drag-threshold") + 1
        ))
    );
    let faulty = read(file);
    driver.click(UNDO);
    driver.wait_for(LOADED);
    assert_eq!((read(file), read("undone/domino-metrics-1.slint")), (good, faulty));
    assert!(has_wide_hands(&driver) && driver.shows("undone/domino-metrics-1.slint"));
}

#[test]
fn a_lost_hand_can_be_undone_also_after_a_restart() {
    let driver = customised();
    edit(&driver, "domino/table.slint", "if !stacked && !Ending.is-apart: Hand { side: far", "// ");
    driver.wait_for("this table lacks a Hand");
    assert!(!driver.shows("Right card") && !driver.shows(LOADED) && driver.shows(UNDO));
    assert!(
        driver.shows("it had the line “if !stacked && !Ending.is-apart: Hand { side: far-hand;")
    );
    edit(&driver, "domino/table.slint", "Board { }", "Board { } Label { text: \"Later\"; }");
    driver.wait_for("Later");
    driver.wait(1);
    assert!(driver.shows(UNDO));
    let driver = restarted(driver);
    driver.click(UNDO);
    driver.wait_for("Right card");
}

#[test]
fn what_is_allowed_but_cannot_be_meant_gets_a_word() {
    let doubts = [
        (
            "theme.slint",
            changed("theme.slint", "typeface: \"\"", "typeface: \"Inter Variabel\""),
            "no typeface “Inter Variabel”; did you mean “Inter Variable”?",
        ),
        (
            "domino/metrics.slint",
            changed("domino/metrics.slint", "symbol-size", "symbol-sise"),
            "did you mean “symbol-size”?",
        ),
        (
            "domino/table.slint",
            changed("domino/table.slint", "Board { }", ""),
            "domino/table.slint: this table lacks a Board",
        ),
        ("domino/card.slint.txt", String::new(), "domino/card.slint.txt: this file is not read"),
    ];
    for (file, text, words) in doubts {
        apart(|| {
            let driver = with_files(&[(file, &text)]);
            assert!(driver.shows(words) && !driver.shows(UNDO), "{words}: {:#?}", driver.labels());
        });
    }
}

#[test]
fn a_layout_that_cannot_be_read_at_the_start_leaves_the_built_in_one() {
    let faults: [(&str, &[u8], &str); 3] = [
        ("domino/table.slint", &[b' '; 2 << 20], "too large"),
        ("icon.svg", b"not a picture", "damaged"),
        ("app.slint", b"{", "app.slint"),
    ];
    for (file, bytes, cause) in faults {
        apart(|| {
            let driver = Driver::launch_after(|home| {
                LayoutFolder::new(&home.join("layout"), BUILT_IN).export().unwrap();
                fs::write(home.join("layout").join(file), bytes).unwrap();
            });
            assert!(driver.shows(cause) && driver.shows("built-in"), "{:#?}", driver.labels());
            driver.play_greedily(1);
            assert_eq!(fs::read(driver.path("layout").join(file)).unwrap(), bytes);
        });
    }
}

#[test]
fn a_change_that_fits_only_the_game_in_view_costs_no_other_game() {
    let driver = with_files(&[("realtime/curtain.slint", "Not a layout.")]);
    assert!(driver.shows(LOADED));
    driver.click("Snake");
    assert!(
        notice(&driver, "built-in layout is used").starts_with("realtime/curtain.slint: line 1")
    );
    assert!(driver.shows("Start"));
}
