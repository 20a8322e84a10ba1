//! Slint's own tools draw the files, with none of our Rust.

use std::path::Path;

use brav_slint_support::testing::{TestPlatform, preview};

use super::{BUILT_IN, apart};
use crate::tests::picture::{Rgb, is_near};

const CARD: [Rgb; 4] =
    [[0xfa, 0xf5, 0xe6], [0xdb, 0x3b, 0x29], [0x45, 0xc4, 0x86], [0x2a, 0x62, 0xe0]];

#[test]
fn each_table_is_drawn_with_its_pieces() {
    let files: [(&str, &[Rgb]); 7] = [
        ("app.slint", &CARD),
        ("domino/card.slint", &CARD),
        ("domino/table.slint", &CARD),
        ("reversi/table.slint", &[[0xf4, 0xf1, 0xe6], [0x20, 0x22, 0x28]]),
        ("mines/table.slint", &[[0x80, 0x80, 0x80], [0x1a, 0x5b, 0xd0]]),
        ("blocks/table.slint", &[[0xad, 0x62, 0xf0]]),
        ("snake/table.slint", &[[0xff, 0xc2, 0x3d], [0xe8, 0x32, 0x2a]]),
    ];
    for (file, colours) in files {
        apart(|| {
            let platform = TestPlatform::install();
            crate::platform::install_typeface();
            let pixels =
                preview(&platform, &Path::new(env!("CARGO_MANIFEST_DIR")).join("ui").join(file));
            assert!(pixels.len() > 400_000 || file == "domino/card.slint", "{file} is too small");
            for colour in colours {
                let count = pixels.iter().filter(|pixel| is_near(**pixel, *colour)).count();
                assert!(count > 60, "{file} has {count} pixels of {colour:?}");
            }
        });
    }
}

#[test]
fn no_game_builds_svg_from_strings() {
    for game in crate::games::GAMES {
        let files = BUILT_IN
            .files
            .iter()
            .filter(|(name, _)| name.starts_with(game.name) && name.ends_with(".slint"));
        let names = Vec::from_iter(files.map(|(name, _)| *name));
        assert!(names.len() > 5);
        assert_eq!(names.iter().find(|name| BUILT_IN.text(name).unwrap().contains("<svg")), None);
    }
}
