//! `brav-cli layout …`

use std::path::{Path, PathBuf};

use brav_core::settings::general::{CUSTOM_LAYOUT, ChosenLayout};
use brav_core::words::{Result, print_error};
use brav_games as games;
use brav_store::layout::{self, BuiltIn, Gallery};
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
    /// Write the files that you have changed as one .zip file, to give to a friend
    Pack {
        #[arg(value_name = "FILE")]
        file: PathBuf,
        /// Pack this folder instead of the one beside the settings
        #[arg(long, value_name = "DIR")]
        from: Option<PathBuf>,
    },
}

pub fn run(arguments: Arguments, built_in: BuiltIn) -> Result<Report> {
    let folders = Folders::find(arguments.settings);
    match arguments.command {
        Command::Export { folder } => export(folders, folder, built_in),
        Command::Pack { file, from } => {
            pack(&Gallery::new(&folders, from.as_deref(), built_in), &file)
        }
    }
}

fn pack(gallery: &Gallery, file: &Path) -> Result<Report> {
    // The ending keeps a slip of the hand from writing over a file of another kind.
    let file =
        if layout::is_archive(file) { file.into() } else { file.with_added_extension("zip") };
    let changes = gallery.shareable().map_err(|cause| cause.in_file(gallery.own.path()))?;
    layout::pack(&changes, &file)?;
    let names = Vec::from_iter(changes.files().map(|(name, _)| name));
    let text = format!("{} holds {}", file.display(), names.join(", "));
    Ok(Report { text, json: json!({ "file": file.display().to_string(), "files": names }) })
}

fn export(folders: Folders, named: Option<PathBuf>, built_in: BuiltIn) -> Result<Report> {
    let folder = Gallery::new(&folders, named.as_deref(), built_in).own;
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
        None => switch_on(&SettingsFile::new(folders.settings_file, games::settings()))?,
    }
    let json = json!({ "folder": path, "written": export.written, "kept": export.kept });
    Ok(Report { text, json })
}

/// Chooses the player's own layout, since another may have been chosen earlier.
fn switch_on(file: &SettingsFile) -> Result<()> {
    let (mut settings, _) = file.read().unwrap_or_default();
    if settings.get(&CUSTOM_LAYOUT) == ChosenLayout::Own {
        return Ok(());
    }
    let setting = file.change(&mut settings, CUSTOM_LAYOUT.declaration.key, "true")?;
    file.write(&setting, &settings)
}
