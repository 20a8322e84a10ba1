//! `brav-cli layout …`

use std::path::PathBuf;

use clap::{Args, Subcommand};
use serde_json::json;

use super::report::Report;
use crate::games;
use crate::settings::general::CUSTOM_LAYOUT;
use crate::store::layout::{LayoutFolder, find_interpreter};
use crate::store::{Folders, SettingsFile};
use crate::words::{Result, print_error};

#[derive(Args)]
pub struct Arguments {
    /// Use this settings file instead of the usual one
    #[arg(long, global = true, value_name = "FILE")]
    settings: Option<PathBuf>,
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Write the .slint files, their pictures and a guide, keeping any file that you have changed
    Export {
        /// Another folder than the one beside the settings, for brav --layout DIR
        #[arg(value_name = "DIR")]
        folder: Option<PathBuf>,
    },
}

pub fn run(arguments: Arguments) -> Result<Report> {
    let Command::Export { folder: named } = arguments.command;
    let settings_file = Folders::find(arguments.settings).settings_file;
    let folder =
        named.as_deref().map_or_else(|| LayoutFolder::beside(&settings_file), LayoutFolder::new);
    let export = folder.export()?;
    if let Err(advice) = find_interpreter() {
        print_error(&format!("warning: {advice}"));
    }

    let path = folder.path().display().to_string();
    let mut text = format!("The layout is in {path}\nIts guide is README.html there.\n");
    if !export.kept.is_empty() {
        text += &format!("These keep your changes: {}\n", export.kept.join(", "));
    }
    match named {
        Some(_) => text += &format!("To see it, run: brav --layout \"{path}\""),
        None => switch_on(&SettingsFile::new(settings_file, games::settings()))?,
    }
    let json = json!({ "folder": path, "written": export.written, "kept": export.kept });
    Ok(Report { text, json })
}

/// The player may have gone back to the built-in layout before.
fn switch_on(file: &SettingsFile) -> Result<()> {
    let (mut settings, _) = file.read().unwrap_or_default();
    if settings.get(&CUSTOM_LAYOUT) {
        return Ok(());
    }
    let setting = file.change(&mut settings, CUSTOM_LAYOUT.declaration.key, "true")?;
    file.write(&setting, &settings)
}
