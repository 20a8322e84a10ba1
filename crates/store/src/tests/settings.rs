use std::fs;

use brav_core::settings::general::*;
use brav_core::settings::{Rgb, Settings};
use brav_core::words::{Language, Result, joined};
use brav_games::blocks::settings::KeySet;
use brav_games::domino::settings::{self as domino, StartingPlayer};
use brav_games::{self as games, blocks, mines};

use crate::SettingsFile;

const CLEAN: &str = "[domino]\nstarting_player = \"left\"\n[domino.colours]\nred = \"#cc3311\"\n";

fn file_with(bytes: impl AsRef<[u8]>) -> (tempfile::TempDir, SettingsFile) {
    let folder = tempfile::tempdir().unwrap();
    let file = SettingsFile::new(folder.path().join("settings.toml"), games::settings());
    fs::write(file.path(), bytes).unwrap();
    (folder, file)
}

fn set(file: &SettingsFile, name: &str, text: &str) -> Result<()> {
    let mut settings = Settings::default();
    file.write(&file.change(&mut settings, name, text)?, &settings)
}

fn utf16(text: &str) -> Vec<u8> {
    text.encode_utf16().flat_map(u16::to_le_bytes).collect()
}

#[test]
fn the_first_file_holds_every_key_at_its_default() {
    let folder = tempfile::tempdir().unwrap();
    let file =
        SettingsFile::new(folder.path().join("new").join("settings.toml"), games::settings());
    file.create().unwrap();
    assert_eq!(file.read().unwrap(), (Settings::default(), vec![]));
    let first = fs::read_to_string(file.path()).unwrap();
    for key in file.declared() {
        file.write(key, &Settings::default()).unwrap();
    }
    assert_eq!(fs::read_to_string(file.path()).unwrap(), first);
}

#[test]
fn the_format_1_sample_opens_whole() {
    let (_folder, file) = file_with(include_str!("../../../../tests/samples/settings-1.toml"));
    let (settings, warnings) = file.read().unwrap();
    assert_eq!(warnings, []);
    assert_eq!(
        (settings.get(&THEME), settings.get(&LANGUAGE).0),
        (Theme::Dark, Language::named("es"))
    );
    assert_eq!(
        [SYMBOLS, MOTION, SOUND, mines::settings::QUESTION_MARKS].map(|flag| settings.get(&flag)),
        [false; 4]
    );
    assert_eq!((settings.get(&RENDERER), settings.get(&VOLUME).0), (Renderer::Software, 35));
    let times = [blocks::settings::DELAY, blocks::settings::REPEAT, blocks::settings::SOFT_DROP];
    assert_eq!(times.map(|time| settings.get(&time).0), [100, 0, 10]);
    let keys = KeySet::Alone.settings()[..7].iter().map(|keys| joined(settings.get(keys).0, " "));
    assert_eq!(joined(keys, ","), "a,d,s,w,k,j,shift l");
    assert_eq!(settings.get(&domino::STARTING_PLAYER), StartingPlayer::Alternate);
    let colours = joined(domino::DECLARED[4..].iter().map(|colour| settings.text(colour)), " ");
    assert_eq!(colours, "#fffff0 #cc3311 #228833 #4477aa #203040 theme");
}

#[test]
fn files_are_read_as_people_type_them() {
    let forms: Vec<Vec<u8>> = vec![
        format!("\u{feff}{}", CLEAN.replace('\n', "\r\n")).into(),
        CLEAN.replace('\n', "\r").into(),
        utf16(&format!("\u{feff}{CLEAN}")),
        utf16(CLEAN),
        [b"# Domin\xf3\n", CLEAN.as_bytes()].concat(),
        format!("Motion = True\n{}", CLEAN.to_uppercase()).into(),
        CLEAN.replace('_', "-").replace("colours", "colors").into(),
        CLEAN.replace('_', " ").replace(" =", "\u{a0}=").into(),
        CLEAN.replace("left", " left ").replace("#cc3311", "C31").into(),
        "domino = { starting_player = 'left', colours.red = 'cc3311' }".into(),
    ];
    let (_folder, clean) = file_with(CLEAN);
    let expected = clean.read().unwrap();
    assert_eq!(expected.0.get(&domino::RED), Some(Rgb([0xcc, 0x33, 0x11])));
    for form in forms {
        let (_folder, file) = file_with(&form);
        assert_eq!(file.read().unwrap(), expected, "{}", String::from_utf8_lossy(&form));
    }
}

#[test]
fn a_bad_key_costs_only_itself_and_the_warning_suggests_the_fix() {
    for (line, advice) in [
        ("gren = 'lime'", "did you mean “domino.colours.green”?"),
        ("green = 'crimsn'", "did you mean “crimson”?"),
        ("green = '#1234'", "is not a colour"),
        ("green = 'transparent'", "is not a colour"),
        ("theme = 'dark'", "belongs at the top of the file"),
        ("starting_player = 'random'", "belongs under [domino]"),
        ("RED = '#c31'", "given twice"),
    ] {
        let (_folder, file) = file_with(format!("{CLEAN}{line}\n"));
        let (settings, warnings) = file.read().unwrap();
        assert_eq!(settings, file_with(CLEAN).1.read().unwrap().0);
        let warning = joined(&warnings, "\n");
        assert!(
            warning.contains("line 5: domino.colours.") && warning.contains(advice),
            "{warning}"
        );
    }
}

#[test]
fn a_broken_file_is_explained_and_never_overwritten() {
    for (line, cause) in [
        ("blue = \"navy", "closing quote"),
        ("blue = #000080", "straight double quotes"),
        ("blue = “navy”", "straight double quotes"),
        ("blue: navy", "key = value"),
        ("red = 'pink'", "given twice"),
    ] {
        let text = format!("{CLEAN}{line}\n");
        let (_folder, file) = file_with(&text);
        let refusal = file.read().unwrap_err().to_string();
        assert!(refusal.contains("line 5") && refusal.contains(cause), "{refusal}");
        assert_eq!(set(&file, "theme", "dark").unwrap_err().to_string(), refusal);
        assert_eq!(fs::read_to_string(file.path()).unwrap(), text);
    }
}

#[test]
fn a_file_of_megabytes_is_refused_unparsed() {
    let (_folder, file) = file_with("[".repeat(2 << 20));
    let refusal = file.read().unwrap_err().to_string();
    assert!(refusal.contains("the limit is 1 MB"), "{refusal}");
}

#[test]
fn saving_keeps_comments_order_spelling_and_encoding() {
    let before =
        "\u{feff}# mío\r\nfuture = 1\r\n\r\n[Domino.Colors]\r\n# warm\r\nRED = 'pink'  # !\r\n";
    let (_folder, file) = file_with(utf16(before));
    set(&file, "domino.colours.red", "crimson").unwrap();
    set(&file, "domino.colours.blue", "00f").unwrap();
    let after = before.replace("'pink'", "\"#dc143c\"") + "blue = \"#0000ff\"\r\n";
    assert_eq!(fs::read(file.path()).unwrap(), utf16(&after));
}

#[test]
fn every_key_can_be_added_to_any_shape_of_file() {
    for text in ["", "domino = {}", "domino.starting_player = 'left'", "[domino.colours]"] {
        let (_folder, file) = file_with(text);
        let mut expected = Settings::default();
        for (name, value) in [
            ("domino.colours.felt", "tan"),
            ("domino.starting_player", "random"),
            ("motion", "off"),
        ] {
            file.write(&file.change(&mut expected, name, value).unwrap(), &expected).unwrap();
        }
        assert_eq!(file.read().unwrap(), (expected, vec![]), "{text}");
    }
}

#[cfg(unix)]
#[test]
fn saving_keeps_a_symbolic_link() {
    let (folder, real) = file_with(CLEAN);
    let link = SettingsFile::new(folder.path().join("link.toml"), games::settings());
    std::os::unix::fs::symlink("settings.toml", link.path()).unwrap();
    set(&link, "theme", "High-Contrast").unwrap();
    assert!(link.path().is_symlink());
    assert_eq!(real.read().unwrap().0.get(&THEME), Theme::HighContrast);
}

#[test]
fn a_language_is_known_by_its_code_and_its_names() {
    for (typed, code) in [("ES", "es"), ("Español", "es"), ("spanish", "es"), ("Inglés", "en")] {
        let (_folder, file) = file_with(format!("language = '{typed}'"));
        assert_eq!(file.read().unwrap().0.get(&LANGUAGE).0.unwrap().code(), code);
    }
}

#[test]
fn a_table_with_an_endless_name_is_one_fault() {
    let (_folder, file) = file_with(format!("[{}]\na = 1\nb = 2", "k".repeat(1000)));
    assert_eq!(file.read().unwrap().1.len(), 1);
}
