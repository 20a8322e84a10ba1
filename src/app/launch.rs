//! From the command line to a running window.

use std::error::Error;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;
use slint::ComponentHandle;

use super::frame::Frame;
use super::platform;
use super::sound::Speaker;
use super::switcher::{self, Entry, GAMES, Switcher};
use crate::store::Folders;
use crate::store::settings::SettingsFile;
use crate::words::{Language, joined};

/// The name of the desktop entry, by which the desktop finds the window's icon.
#[cfg(target_os = "linux")]
const APP_ID: &str = "domino-brav";

/// Dominó BRAV: a game of square four-coloured cards.
#[derive(Parser)]
#[command(name = "brav", version, override_usage = "brav [GAME] [FILE] [--settings FILE]", after_help = games())]
pub struct Arguments {
    /// The game to show, a saved game to open, or both in that order
    #[arg(value_name = "GAME|FILE", num_args = ..=2)]
    words: Vec<PathBuf>,
    /// Use this settings file instead of the usual one
    #[arg(long, value_name = "FILE")]
    settings: Option<PathBuf>,
    #[arg(long = platform::PROBE_FLAG, hide = true)]
    probe: bool,
}

fn games() -> String {
    format!("The games are {}.", joined(GAMES.iter().map(|game| game.name), ", "))
}

/// Opens the window with the process's arguments, and returns when it is closed.
pub fn run_window() -> ExitCode {
    let arguments = Arguments::parse();
    let game = arguments.words.first().and_then(|word| switcher::named(word.to_str()?));
    let file = match &arguments.words[usize::from(game.is_some())..] {
        [word, _] => {
            eprintln!("error: “{}” is not a game. {}", word.display(), games());
            return ExitCode::from(2);
        }
        words => words.first(),
    };
    let result = match arguments.probe {
        true => platform::probe_opengl(),
        false => run(Folders::find(arguments.settings), game, file.cloned()),
    };
    if let Err(cause) = &result {
        eprintln!("error: the window could not be opened: {cause}");
    }
    ExitCode::from(u8::from(result.is_err()))
}

fn run(
    folders: Folders,
    game: Option<&'static Entry>,
    file: Option<PathBuf>,
) -> Result<(), Box<dyn Error>> {
    // A file that cannot be read is reported once there is a window to say so in.
    let (settings, _) = SettingsFile::new(folders.settings_file.clone()).read().unwrap_or_default();
    platform::select_renderer(settings.renderer)?;
    platform::find_a_font()?;
    #[cfg(target_os = "linux")]
    slint::set_xdg_app_id(APP_ID)?;
    let language = Language::of_locale(&sys_locale::get_locale().unwrap_or_default());
    let mut frame = Frame::new(folders, language, Speaker::connect())?;
    frame.watch_settings();
    let window = frame.window.clone_strong();
    platform::translate_input(&window);
    let switcher = Switcher::start(frame, game, file.as_deref());
    window.run()?;
    if let Some(frame) = switcher.close() {
        frame.remember_size();
    }
    Ok(())
}
