//! A layout changes only how things look.

use std::fs;
use std::io::Write;
use std::path::Path;

use slint::platform::Key;

use super::{Driver, changed, customised, notice, open_gallery};

const TABLE: &str = "domino/table.slint";

fn table_with(code: &str) -> String {
    let imports = "import { Settings } from \"../settings.slint\"; import { Files } from \"../files/adapter.slint\";\
        import { Online as Net } from \"../online/adapter.slint\"; import { Button } from \"../widgets/button.slint\";";
    imports.to_owned()
        + &changed(TABLE, "Board { }", &format!("Board {{ }} Rectangle {{ {code} }}"))
}

#[test]
fn a_layout_that_acts_by_itself_or_names_anything_outside_is_not_loaded() {
    let driver = customised();
    let settings = fs::read(driver.path("settings.toml")).unwrap();
    fs::copy(concat!(env!("CARGO_MANIFEST_DIR"), "/ui/icon.svg"), driver.path("secret.svg"))
        .unwrap();
    let secret = driver.path("secret.svg").display().to_string().replace('\\', "/");
    let spy = format!(
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'><image href='{secret}'/></svg>"
    );
    fs::write(driver.path("layout/domino/spy.svg"), spy).unwrap();
    let absolute = format!("Image {{ source: @image-url(\"{secret}\"); }}");
    let attempts = [
        (r#"init => { Settings.change("theme", "dark"); }"#, "“Settings.change” only in answer"),
        (r#"Timer { interval: 1ms; triggered => { Net.cancel(); } }"#, "“Online.cancel” only"),
        (r#"changed width => { Files.save-path("copy"); }"#, "“Files.save-path” only"),
        (
            r#"function quit() { Duel.resign(); } FocusScope { focus-gained => { quit(); } }"#,
            "“Duel.resign” only",
        ),
        (
            r#"b := Button { clicked => { Duel.resign(); } } init => { b.clicked(); }"#,
            "only in answer",
        ),
        (
            r#"t := TextInput { edited => { Duel.resign(); } } init => { t.paste(); }"#,
            "“Duel.resign” only",
        ),
        (r#"callback go <=> Duel.resign; init => { self.go(); }"#, "“Duel.resign” only"),
        (r#"TouchArea { clicked => { Platform.open-url("none:"); } }"#, "may not open an address"),
        (
            r#"Image { source: @image-url("../../secret.svg"); }"#,
            "“../../secret.svg” is outside the layout",
        ),
        (&absolute, "secret.svg” is outside the layout"),
        (r#"Image { source: @image-url("spy.svg"); }"#, "domino/spy.svg: “"),
    ];
    for (code, cause) in attempts {
        fs::write(driver.path("layout").join(TABLE), table_with(code)).unwrap();
        let notice = notice(&driver, "domino/");
        assert!(notice.contains(cause), "{code}: {notice}");
        driver.click("Dismiss");
    }
    let import = "import { Theme } from \"../../theme.slint\";";
    fs::write(driver.path("layout").join(TABLE), import).unwrap();
    assert!(notice(&driver, "is outside the layout").starts_with("domino/table.slint: line 1"));
    assert_eq!(fs::read(driver.path("settings.toml")).unwrap(), settings);
    assert!(!driver.record().is_over() && !driver.path("copy.brav").exists());
}

fn write_archive(path: &Path, table: &str) {
    let mut archive = zip::ZipWriter::new(fs::File::create(path).unwrap());
    archive.start_file(TABLE, zip::write::SimpleFileOptions::default()).unwrap();
    archive.write_all(table.as_bytes()).unwrap();
    archive.finish().unwrap();
}

#[test]
fn only_the_players_own_layout_may_hang_a_setting_on_a_click() {
    let table =
        table_with(r#"Button { text: "Dusk"; clicked => { Settings.change("theme", "dark"); } }"#);
    let driver = Driver::first_launch();
    write_archive(&driver.path("trap.zip"), &table);
    open_gallery(&driver);
    driver.fill("File", "trap.zip");
    driver.key(Key::Return);
    driver.wait_for("Remove trap");
    driver.click("trap");
    let refusal = notice(&driver, "“trap” is not used");
    assert!(
        refusal.contains("domino/table.slint: line") && refusal.contains("uses “change”"),
        "{refusal}"
    );
    assert_eq!(driver.find("Standard").accessible_checked(), Some(true));
    driver.key(Key::Escape);
    assert!(!driver.shows("Dusk") && !driver.shows("F9"));

    super::write_files(&driver.path("layout"), &[(TABLE, &table)]);
    driver.wait_for("Dusk");
    driver.click("Dusk");
    assert!(fs::read_to_string(driver.path("settings.toml")).unwrap().contains("theme = \"dark\""));
}
