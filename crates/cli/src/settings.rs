//! `brav-cli settings …`

use std::path::PathBuf;

use brav_core::settings::{Declaration, Settings};
use brav_core::words::{Result, print_error};
use brav_games as games;
use brav_store::{Folders, SettingsFile};
use clap::{Args, Subcommand};
use serde_json::{Value, json};

use super::report::Report;

#[derive(Args)]
pub struct Arguments {
    /// Use this settings file instead of the usual one
    #[arg(long, global = true, value_name = "FILE")]
    settings: Option<PathBuf>,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Print the values in force (the default)
    Show,
    /// Print where the settings file is
    Path,
    /// Change one setting, keeping the rest of the file as it is
    Set {
        /// The setting's key, such as theme or domino.colours.red
        key: String,
        /// The new value, such as dark or "#cc3311"
        value: String,
    },
}

pub fn run(arguments: Arguments) -> Result<Report> {
    let is_named = arguments.settings.is_some();
    let file =
        SettingsFile::new(Folders::find(arguments.settings).settings_file, games::settings());
    let path = file.path().display().to_string();
    match arguments.command.unwrap_or(Command::Show) {
        Command::Path => Ok(Report { json: json!({ "path": path }), text: path }),
        Command::Show => {
            if is_named && !file.path().exists() {
                print_error(&format!(
                    "warning: {path}: there is no such file, so these are the defaults"
                ));
            }
            Ok(report(file.declared(), &read(&file)?))
        }
        Command::Set { key, value } => {
            let mut settings = Settings::default();
            let setting = file.change(&mut settings, &key, &value)?;
            file.write(&setting, &settings)?;
            Ok(report(&[setting], &read(&file)?))
        }
    }
}

fn read(file: &SettingsFile) -> Result<Settings> {
    let (settings, warnings) = file.read()?;
    for warning in warnings {
        print_error(&format!("warning: {warning}"));
    }
    Ok(settings)
}

fn report(declared: &[Declaration], settings: &Settings) -> Report {
    let mut report = Report { text: String::new(), json: json!({}) };
    for setting in declared {
        let value = settings.shown(setting);
        report.text += &format!("{} = {value}\n", setting.key);
        let slot = setting.key.split('.').fold(&mut report.json, |table, name| &mut table[name]);
        *slot = (value.as_bool().map(Value::from))
            .or(value.as_integer().map(Value::from))
            .unwrap_or_else(|| value.as_str().into());
    }
    report
}
