//! From the command line to a running window.

use std::error::Error;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;
use slint::ComponentHandle;

use super::domino::DominoApp;
use super::platform;
use crate::games::domino::Domino;
use crate::play::Game;
use crate::store::Folders;
use crate::store::settings::SettingsFile;
use crate::words::Language;

/// Dominó BRAV: a game of square four-coloured cards.
#[derive(Parser)]
#[command(name = "brav", version, override_usage = "brav [domino] [FILE] [--settings FILE]")]
pub struct Arguments {
    /// The game to show, a saved game to open, or both in that order
    #[arg(value_name = "domino|FILE", num_args = ..=2)]
    words: Vec<PathBuf>,
    /// Use this settings file instead of the usual one
    #[arg(long, value_name = "FILE")]
    settings: Option<PathBuf>,
    #[arg(long = platform::PROBE_FLAG, hide = true)]
    probe: bool,
}

/// Opens the window with the process's arguments, and returns when it is closed.
pub fn run_window() -> ExitCode {
    let arguments = Arguments::parse();
    let is_game = |word: &PathBuf| word.as_os_str().eq_ignore_ascii_case(Domino::NAME);
    let file = match arguments.words.as_slice() {
        [game, _] if !is_game(game) => {
            eprintln!("error: “{}” is not a game; there is {}", game.display(), Domino::NAME);
            return ExitCode::from(2);
        }
        [game] if is_game(game) => None,
        words => words.last().cloned(),
    };
    let result = match arguments.probe {
        true => platform::probe_opengl(),
        false => run(Folders::find(arguments.settings), file),
    };
    if let Err(cause) = &result {
        eprintln!("error: the window could not be opened: {cause}");
    }
    ExitCode::from(u8::from(result.is_err()))
}

fn run(folders: Folders, file: Option<PathBuf>) -> Result<(), Box<dyn Error>> {
    // A file that cannot be read is reported once there is a window to say so in.
    let (settings, _) = SettingsFile::new(folders.settings_file.clone()).read().unwrap_or_default();
    platform::select_renderer(settings.renderer)?;
    let language = Language::of_locale(&sys_locale::get_locale().unwrap_or_default());
    let app = DominoApp::open(folders, language)?;
    let (window, handle) = (app.borrow().window.clone_strong(), app.borrow().handle.clone());
    let weak = window.as_weak();
    platform::translate_keys(window.window(), move || {
        weak.upgrade().is_some_and(|w| w.get_typing())
    });
    handle.update(|app| {
        app.watch_settings();
        if let Some(Err(problem)) = file.map(|file| app.open_file(&file)) {
            app.notices.problem(problem);
        }
    });
    Ok(window.run()?)
}
