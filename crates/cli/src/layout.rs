//! `brav-cli layout …`

use std::path::PathBuf;

use brav_core::settings::general::CUSTOM_LAYOUT;
use brav_core::words::{Result, print_error};
use brav_games as games;
use brav_store::layout::{BuiltIn, LayoutFolder};
use brav_store::{Folders, SettingsFile};
use clap::{Args, Subcommand};
use serde_json::json;

use super::report::Report;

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

pub fn run(arguments: Arguments, built_in: BuiltIn) -> Result<Report> {
    let Command::Export { folder: named } = arguments.command;
    let settings_file = Folders::find(arguments.settings).settings_file;
    let folder = LayoutFolder::choose(named.as_deref(), &settings_file, built_in);
    let export = folder.export()?;
    if let Err(advice) = built_in.find_interpreter() {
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

/// Turns the custom layout on, since the player may have switched to the built-in one earlier.
fn switch_on(file: &SettingsFile) -> Result<()> {
    let (mut settings, _) = file.read().unwrap_or_default();
    if settings.get(&CUSTOM_LAYOUT) {
        return Ok(());
    }
    let setting = file.change(&mut settings, CUSTOM_LAYOUT.declaration.key, "true")?;
    file.write(&setting, &settings)
}
