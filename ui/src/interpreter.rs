//! What any layout must have, and what it may do, in the program that interprets.

use brav_slint_support::interpreter::{Definition, Folder, Requirements};
use slint::PlatformError;

use crate::{AppWindow, MAIN_FILE};

pub static REQUIREMENTS: Requirements = Requirements {
    main_file: MAIN_FILE,
    window: "AppWindow",
    members: include!(concat!(env!("OUT_DIR"), "/members.rs")),
    // None of these callbacks saves anything but the window's size, or reaches beyond the window.
    harmless: &[
        "Blocks.can-bind",
        "Mazes.preview",
        "Reversi.aim",
        "Settings.look-up",
        "Settings.position",
        "Settings.spell",
        "Shell.bake",
        "Shell.character",
        "Shell.next-in",
        "Shell.picture",
        "Shell.resized",
    ],
};

impl AppWindow {
    /// A window with the layout of this checkout. With it, the code for the compiled layout can be
    /// checked against these types.
    pub fn new() -> Result<Self, PlatformError> {
        let files = Folder(env!("CARGO_MANIFEST_DIR").as_ref());
        Self::with_layout(
            Definition::compile(&files, &REQUIREMENTS).map_err(|fault| format!("{fault:?}"))?,
        )
    }
}
