//! The built-in layout for Slint's interpreter, and what any other layout must have.

use brav_slint_support::interpreter::{Definition, Fault, Requirements};
use slint::PlatformError;

use crate::{AppWindow, FILES, MAIN_FILE};

pub static REQUIREMENTS: Requirements = Requirements {
    main_file: MAIN_FILE,
    window: "AppWindow",
    members: include!(concat!(env!("OUT_DIR"), "/members.rs")),
};

pub fn built_in() -> Result<Definition, Fault> {
    Definition::unpack(FILES, &REQUIREMENTS)
}

impl AppWindow {
    /// A window with the built-in layout.
    pub fn new() -> Result<Self, PlatformError> {
        Self::with_layout(built_in().map_err(|fault| format!("{fault:?}"))?)
    }
}
