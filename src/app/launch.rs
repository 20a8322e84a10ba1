//! From the command line to a running window.

use std::cell::OnceCell;
use std::error::Error;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::rc::Rc;

use clap::Parser;
use slint::ComponentHandle;

use super::games::GAMES;
use super::platform::{self, Speaker, SystemEvent};
use super::shell::{self, GameEntry, Services, Shell, ShellHandle};
use super::ui;
use crate::games;
use crate::play::Waker;
use crate::settings::general::RENDERER;
use crate::store::{Folders, SettingsFile};
use crate::words::{Language, joined, parse_arguments, print_error};

/// The name of the desktop entry, by which the desktop finds the window's icon.
#[cfg(target_os = "linux")]
const APP_ID: &str = "domino-brav";

/// Dominó BRAV: a game of square four-coloured cards.
#[derive(Parser)]
#[command(name = "brav", version, override_usage = "brav [GAME] [FILE] [--settings FILE]", after_help = list_of_games())]
struct Arguments {
    /// The game to show, a saved game to open, or both in that order
    #[arg(value_name = "GAME|FILE", num_args = ..=2)]
    words: Vec<PathBuf>,
    /// Use this settings file instead of the usual one
    #[arg(long, value_name = "FILE")]
    settings: Option<PathBuf>,
    #[arg(long = platform::PROBE_FLAG, hide = true)]
    probe: bool,
}

fn list_of_games() -> String {
    format!("The games are {}.", joined(GAMES.iter().map(|game| game.name), ", "))
}

/// Opens the window with the process's arguments, and returns when it is closed.
pub fn run_window() -> ExitCode {
    let arguments: Arguments = parse_arguments();
    let game = arguments.words.first().and_then(|word| GameEntry::named(GAMES, word.to_str()?));
    let file = match &arguments.words[usize::from(game.is_some())..] {
        [word, _] => {
            print_error(&format!("error: “{}” is not a game. {}", word.display(), list_of_games()));
            return ExitCode::from(2);
        }
        words => words.first(),
    };
    let result = match arguments.probe {
        true => platform::probe_opengl(),
        false => run(Folders::find(arguments.settings), game, file.map(PathBuf::as_path)),
    };
    if let Err(cause) = &result {
        log::error!("the window could not be opened: {cause}");
        print_error(&format!("error: the window could not be opened: {cause}"));
    }
    ExitCode::from(u8::from(result.is_err()))
}

fn run(
    folders: Folders,
    game: Option<&'static GameEntry>,
    file: Option<&Path>,
) -> Result<(), Box<dyn Error>> {
    platform::start_log(&folders.log_file());
    let settings_file = SettingsFile::new(folders.settings_file.clone(), games::settings());
    // A file that cannot be read is reported once there is a window to say so in.
    let (settings, _) = settings_file.read().unwrap_or_default();

    // The backend has to exist before the shell that it reports to.
    let running: Rc<OnceCell<ShellHandle>> = Rc::default();
    let listener = running.clone();
    platform::install_backend(platform::choose_renderer(settings.get(&RENDERER)), move |event| {
        if let Some(handle) = listener.get() {
            handle.act(|running| shell::handle_system_event(running, event));
        }
    })?;
    platform::find_a_font()?;
    #[cfg(target_os = "linux")]
    slint::set_xdg_app_id(APP_ID)?;

    let window = ui::AppWindow::new()?;
    let services = Services {
        folders,
        settings_file,
        system_language: Language::of_locale(&sys_locale::get_locale().unwrap_or_default()),
        speaker: Speaker::connect(),
        waker: waker_of(&window),
    };
    let shell = shell::start(window.clone_strong(), services, GAMES, game, file);
    let handle = running.get_or_init(|| ShellHandle::of(&shell));
    let keys = handle.clone();
    platform::translate_input(&window, move || keys.read(Shell::reads_held_keys).unwrap_or(false));
    let result = window.run();
    handle.act(|running| shell::handle_system_event(running, SystemEvent::Exiting));
    Ok(result?)
}

fn waker_of(window: &ui::AppWindow) -> Waker {
    let window = window.as_weak();
    Waker::new(move || {
        window.upgrade_in_event_loop(|window| window.global::<ui::Shell>().invoke_woken()).ok();
    })
}
