//! From the command line to a running window.

use std::cell::RefCell;
use std::error::Error;
use std::ffi::OsString;
use std::io;
use std::panic::{self, AssertUnwindSafe};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::mpsc;

use brav_core::play::Waker;
use brav_core::settings::general::RENDERER;
use brav_core::words::{Language, Message, joined, parse_arguments};
use brav_games as games;
use brav_store::{Folders, SettingsFile};
use clap::{Parser, ValueEnum};
use slint::ComponentHandle;

use super::games::GAMES;
use super::layout::{self, Drawing, Layout};
use super::platform::{self, Errand, Instance, Speaker, SystemEvent};
use super::shell::{self, FirstLayout, GameEntry, People, Services, Shell, ShellHandle};
use super::ui;

/// The name of the desktop entry, by which the desktop finds the window's icon.
#[cfg(target_os = "linux")]
const APP_ID: &str = "org.dominobrav.brav";

/// Dominó BRAV: a game of square four-coloured cards.
#[derive(Parser)]
#[command(name = "brav", version, override_usage = "brav [GAME] [FILE] [OPTIONS]", after_help = list_of_games())]
struct Arguments {
    /// The game to show, a saved game, a layout or an invitation to open, or both in that order
    #[arg(value_name = "GAME|FILE", num_args = ..=2)]
    words: Vec<PathBuf>,
    /// Start as the player with this name
    #[arg(long, value_name = "NAME")]
    player: Option<String>,
    /// Open another window, though one is open already
    #[arg(long)]
    new_window: bool,
    /// Use this settings file instead of the usual one
    #[arg(long, value_name = "FILE")]
    settings: Option<PathBuf>,
    /// Draw the window with the layout in this folder or .zip file
    #[arg(long, value_name = "PATH")]
    layout: Option<PathBuf>,
    /// Draw the built-in layout this time, and keep your own for later
    #[arg(long)]
    default_layout: bool,
    /// Set when the compiled program has handed over to the one that interprets.
    #[arg(long, hide = true)]
    handed_over: Option<Handover>,
    #[arg(long = platform::PROBE_FLAG, hide = true)]
    probe: bool,
}

/// What the player was doing when the compiled program handed over.
#[derive(Clone, Copy, ValueEnum)]
enum Handover {
    Choosing,
    Customising,
}

impl Arguments {
    /// The arguments for starting again. A game or file is left out, so that play resumes where it was.
    fn for_restart(&self) -> Vec<OsString> {
        let options = [("--settings", &self.settings), ("--layout", &self.layout)];
        let given =
            |(flag, path): (&str, &Option<PathBuf>)| Some([flag.into(), path.clone()?.into()]);
        options.into_iter().filter_map(given).flatten().chain(["--new-window".into()]).collect()
    }

    /// Whether a window that is open could not do what is asked.
    fn needs_own_window(&self) -> bool {
        self.new_window || self.default_layout || self.settings.is_some() || self.layout.is_some()
    }
}

fn list_of_games() -> String {
    format!("The games are {}.", joined(GAMES.iter().map(|game| game.name), ", "))
}

/// Opens the window with the process's arguments, and returns when it is closed.
pub fn run_window() -> ExitCode {
    platform::attach_console();
    let arguments: Arguments = parse_arguments();
    if arguments.probe {
        return ExitCode::from(u8::from(platform::probe_opengl().is_err()));
    }
    let game = arguments.words.first().and_then(|word| GameEntry::named(GAMES, word.to_str()?));
    let file = match &arguments.words[usize::from(game.is_some())..] {
        [word, _] => {
            platform::alert(&format!("“{}” is not a game. {}", word.display(), list_of_games()));
            return ExitCode::from(2);
        }
        words => words.first().map(PathBuf::as_path),
    };
    let folders = Folders::find(arguments.settings.clone());
    let people = match People::find(&folders, arguments.player.as_deref()) {
        Ok(people) => people,
        Err(problem) => {
            platform::alert(&problem.sentence(Language::ENGLISH));
            return ExitCode::from(2);
        }
    };
    // The window that is open may have been started in another folder.
    let whole = |file: &Path| {
        file.exists().then(|| std::path::absolute(file).ok()).flatten().unwrap_or(file.to_owned())
    };
    let errand = Errand {
        game: game.map(|game| game.name.into()),
        file: file.map(whole),
        player: arguments.player.clone(),
    };
    let mut instance = Instance::of(&folders.data);
    if !arguments.needs_own_window()
        && instance.as_mut().is_ok_and(|instance| instance.hand_over(&errand))
    {
        return ExitCode::SUCCESS;
    }

    let log = folders.log_file();
    platform::start_log(&log);
    let failure = match panic::catch_unwind(AssertUnwindSafe(|| {
        run(folders, people, &arguments, game, file, instance)
    })) {
        Ok(Ok(())) => return ExitCode::SUCCESS,
        Ok(Err(cause)) => format!("the window could not be opened: {cause}"),
        Err(_) => format!("the program has crashed. To report that, attach {}", log.display()),
    };
    log::error!("{failure}");
    platform::alert(&failure);
    ExitCode::FAILURE
}

fn run(
    folders: Folders,
    people: (People, Vec<Message>),
    arguments: &Arguments,
    game: Option<&'static GameEntry>,
    file: Option<&Path>,
    instance: io::Result<Instance>,
) -> Result<(), Box<dyn Error>> {
    let settings_file = SettingsFile::new(folders.settings_file.clone(), games::settings());
    // A file that cannot be read is reported once there is a window to say so in.
    let (settings, _) = settings_file.read().unwrap_or_default();
    let layout = Layout::new(&folders, arguments.layout.as_deref(), arguments.default_layout);
    let prepared = layout::prepare(&layout, &settings, &arguments.for_restart());

    let renderer = platform::choose_renderer(settings.get(&RENDERER));
    platform::install_backend(renderer, |event| {
        with_shell(|shell| shell::handle_system_event(shell, event));
    })?;
    platform::install_typeface();
    #[cfg(target_os = "linux")]
    slint::set_xdg_app_id(APP_ID)?;

    let wanted = layout.wanted(&settings, None);
    let (mut drawing, game) =
        (Drawing::default(), GameEntry::first(GAMES, game, file, &folders.data));
    let (window, drawn) = drawing.open_window(&layout, &wanted, game.name)?;
    let services = Services {
        folders,
        people,
        settings_file,
        system_language: Language::of_locale(&sys_locale::get_locale().unwrap_or_default()),
        speaker: Speaker::connect(),
        waker: waker_of(&window),
        layout: FirstLayout { layout, drawing, wanted, outcome: prepared.and(drawn) },
        open_path: platform::open_path,
        copy_picture: platform::copy_picture,
    };
    // Most of the world prints on A4.
    let is_american = sys_locale::get_locale()
        .is_some_and(|locale| ["-US", "-CA", "-MX"].iter().any(|country| locale.contains(country)));
    window.global::<ui::Share>().set_is_letter(is_american);
    window.global::<ui::Shell>().set_draws_in_software(renderer == platform::SOFTWARE);
    let shell = shell::start(window.clone_strong(), services, GAMES, game, file);
    let handle = ShellHandle::of(&shell);
    RUNNING.set(Some(handle.clone()));
    match instance {
        Ok(instance) => instance.listen(run_errand),
        Err(cause) => log::warn!("a second start will open another window: {cause}"),
    }
    match arguments.handed_over {
        Some(Handover::Choosing) => handle.act(Shell::show_gallery),
        Some(Handover::Customising) => handle.act(Shell::tell_of_layout_folder),
        None => {}
    }
    let (keys, pointer) = (handle.clone(), handle.clone());
    platform::translate_input(
        &window,
        move || keys.read(Shell::reads_held_keys).unwrap_or(false),
        move || _ = pointer.read(Shell::wake_speaker),
    );
    let result = window.run();
    handle.act(|running| shell::handle_system_event(running, SystemEvent::Exiting));
    if shell.borrow().must_restart() {
        let doing = if shell.borrow().is_in_gallery() { "choosing" } else { "customising" };
        let arguments =
            [arguments.for_restart(), vec!["--handed-over".into(), doing.into()]].concat();
        return Err(layout::replace_program(&arguments).into());
    }
    Ok(result?)
}

thread_local! {
    /// The shell, for the system's events and other starts' errands. They are listened for before it exists.
    static RUNNING: RefCell<Option<ShellHandle>> = const { RefCell::new(None) };
}

fn with_shell(change: impl FnOnce(&mut Shell)) {
    if let Some(handle) = RUNNING.with_borrow(Clone::clone) {
        handle.act(change);
    }
}

/// Has the window's thread run an errand, and says whether it did.
fn run_errand(errand: Errand) -> bool {
    let (sender, taken) = mpsc::channel();
    let run = move || {
        sender.send(()).ok();
        with_shell(|shell| shell::run_errand(shell, &errand));
    };
    slint::invoke_from_event_loop(run).is_ok() && taken.recv().is_ok()
}

fn waker_of(window: &ui::AppWindow) -> Waker {
    let window = window.as_weak();
    Waker::new(move || {
        window.upgrade_in_event_loop(|window| window.global::<ui::Shell>().invoke_woken()).ok();
    })
}
