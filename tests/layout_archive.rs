use std::fs;
use std::io::{Cursor, Write};

use brav_core::settings::general::ChosenLayout;
use brav_core::words::Result;
use brav_store::Folders;
use brav_store::layout::{BuiltIn, Changes, Gallery};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

static BUILT_IN: BuiltIn = BuiltIn { files: brav_ui::FILES, is_interpreted: false };
const METRICS: &str = "domino/metrics.slint";
const FLAT: &str = "export global Metrics { out property <bool> flat: true; }";

type Archive = ZipWriter<Cursor<Vec<u8>>>;

fn zipped(files: &[(&str, &[u8])], more: impl FnOnce(&mut Archive)) -> Vec<u8> {
    let mut archive = ZipWriter::new(Cursor::default());
    for (name, bytes) in files {
        archive.start_file(*name, SimpleFileOptions::default()).unwrap();
        archive.write_all(bytes).unwrap();
    }
    more(&mut archive);
    archive.finish().unwrap().into_inner()
}

/// Adds an archive to an empty gallery. A refusal must leave no file behind.
fn add(bytes: &[u8]) -> Result<Changes> {
    let home = tempfile::tempdir().unwrap();
    let (gallery, file) = (
        Gallery::new(&Folders::all_in(home.path().join("home")), None, BUILT_IN),
        home.path().join("a.zip"),
    );
    fs::write(&file, bytes).unwrap();
    let added = gallery
        .add(&file)
        .inspect_err(|_| assert_eq!(home.path().read_dir().unwrap().count(), 1))?;
    gallery.read(&added)
}

#[track_caller]
fn assert_refused(bytes: &[u8], cause: &str) {
    let problem = add(bytes).err().expect(cause).to_string();
    assert!(problem.contains("a.zip") && problem.contains(cause), "{problem}");
}

/// Changes the size that each entry claims to unpack to, in the archive's list.
fn claiming(mut archive: Vec<u8>, size: u32) -> Vec<u8> {
    let entries =
        Vec::from_iter((0..archive.len()).filter(|at| archive[*at..].starts_with(b"PK\x01\x02")));
    entries
        .into_iter()
        .for_each(|at| archive[at + 24..at + 28].copy_from_slice(&size.to_le_bytes()));
    archive
}

#[test]
fn an_archive_that_escapes_holds_a_link_or_is_huge_is_refused_with_the_cause() {
    let flat = (METRICS, FLAT.as_bytes());
    for name in
        ["../up.slint", "domino/../../up.slint", "/etc/up.slint", "..\\up.slint", "C:\\up.slint"]
    {
        assert_refused(&zipped(&[flat, (name, b"")], |_| {}), "up.slint” leads outside the layout");
    }
    let link = |archive: &mut Archive| {
        archive.add_symlink("cloth.png", "../secret", SimpleFileOptions::default()).unwrap()
    };
    assert_refused(&zipped(&[flat], link), "“cloth.png” is a link");
    assert_refused(
        &claiming(zipped(&[flat], |_| {}), 4_000_000_000),
        "more than the limit of 32 MB",
    );
    assert_refused(&claiming(zipped(&[(METRICS, &[b' '; 2 << 20])], |_| {}), 9), METRICS);
    let crowd = |archive: &mut Archive| {
        (0..2001).for_each(|name| {
            archive.add_directory(name.to_string(), SimpleFileOptions::default()).unwrap()
        })
    };
    assert_refused(&zipped(&[flat], crowd), "up to 2000 files");
    assert_refused(&zipped(&[("holiday.png", b"")], |_| {}), "holds no layout");
    assert_refused(b"not an archive", "not a .zip file");
}

#[test]
fn a_folder_that_was_zipped_by_hand_gives_the_same_layout() {
    let marked = [b"\xef\xbb\xbf", FLAT.as_bytes()].concat();
    let theme = BUILT_IN.text("theme.slint").unwrap().replace('\n', "\r\n");
    let by_hand: [&[(&str, &[u8])]; 3] = [
        &[
            ("layout/domino/metrics.slint", FLAT.as_bytes()),
            ("__MACOSX/layout/domino/._metrics.slint", b"\0"),
        ],
        &[
            ("My layout\\domino\\metrics.slint", &marked),
            ("My layout\\theme.slint", theme.as_bytes()),
        ],
        &[
            (METRICS, FLAT.as_bytes()),
            ("examples/flat/domino/metrics.slint", b"other"),
            ("notes.txt", b""),
        ],
    ];
    for files in by_hand {
        let changes = add(&zipped(files, |_| {})).unwrap();
        assert_eq!(Vec::from_iter(changes.files()), [(METRICS, FLAT.as_bytes())]);
    }
}

#[test]
fn a_pack_holds_the_changed_files_and_what_they_name_and_writes_over_nothing() {
    let home = tempfile::tempdir().unwrap();
    let gallery = Gallery::new(&Folders::all_in(home.path().into()), None, BUILT_IN);
    gallery.own.export().unwrap();
    assert!(gallery.share("Mine", home.path()).unwrap_err().to_string().contains("no changes"));
    let files = [
        ("domino/paints.slint", "import { A } from \"mine/a.slint\";"),
        ("domino/mine/a.slint", "@image-url(\"../Cloth.png\")"),
        ("domino/cloth.png", "picture"),
        ("domino/holiday.png", "private"),
    ];
    fs::create_dir(gallery.own.path().join("domino/mine")).unwrap();
    files.iter().for_each(|(name, text)| fs::write(gallery.own.path().join(name), text).unwrap());

    let [first, second] = ["../Mine", "Mine"].map(|name| gallery.share(name, home.path()).unwrap());
    assert_eq!([&first, &second], [&home.path().join("Mine.zip"), &home.path().join("Mine 2.zip")]);
    let changes = add(&fs::read(first).unwrap()).unwrap();
    let names = Vec::from_iter(changes.files().map(|(name, _)| name));
    assert_eq!(names, ["domino/mine/a.slint", "domino/paints.slint", "domino/cloth.png"]);
    assert_eq!(changes.original("domino/paints.slint"), BUILT_IN.text("domino/paints.slint"));
}

#[test]
fn the_format_1_archive_opens_whole() {
    let changes = add(include_bytes!("samples/layout-1.zip")).unwrap();
    assert!(changes.sources[METRICS].contains("symbol-size: 0.4;"));
    assert!(changes.original(METRICS).unwrap().contains("symbol-size: 0.2;"));
}

#[test]
fn each_layout_that_comes_with_the_gallery_has_a_picture_and_is_a_few_lines() {
    let home = tempfile::tempdir().unwrap();
    let gallery = Gallery::new(&Folders::all_in(home.path().into()), None, BUILT_IN);
    assert_eq!(gallery.list().len(), 5);
    for layout in gallery.list() {
        let changes = gallery.read(&layout).unwrap();
        let lines: usize = changes.sources.values().map(|text| text.lines().count()).sum();
        assert!(
            changes.picture.is_some()
                && lines < 30
                && (lines == 0) == (layout == ChosenLayout::Standard),
            "{layout:?}"
        );
    }
}

#[cfg(unix)]
#[test]
fn a_link_in_a_folder_is_not_followed() {
    let home = tempfile::tempdir().unwrap();
    let gallery = Gallery::new(&Folders::all_in(home.path().into()), None, BUILT_IN);
    gallery.own.export().unwrap();
    fs::write(gallery.own.path().join("theme.slint"), "@image-url(\"cloth.png\")").unwrap();
    fs::write(home.path().join("secret.png"), "").unwrap();
    std::os::unix::fs::symlink(
        home.path().join("secret.png"),
        gallery.own.path().join("cloth.png"),
    )
    .unwrap();
    assert!(gallery.own.changes().err().unwrap().to_string().contains("“cloth.png” is a link"));
    std::os::unix::fs::symlink(home.path(), gallery.own.path().join("all")).unwrap();
    assert!(gallery.own.changes().err().unwrap().to_string().contains("“all” is a link"));
}
