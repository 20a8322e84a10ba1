//! Starts the program for a test, and keeps its time.

mod acting;
mod finding;

use std::cell::RefCell;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use brav_core::play::{Record, Summary, Waker};
use brav_core::settings::general::Volume;
use brav_core::words::{Language, joined};
use brav_games::domino::{Domino, Face, Position, Side};
use brav_slint_support::focus::FocusKeeper;
use brav_slint_support::testing::TestPlatform;
use brav_store::{Folders, Memory, Session, SettingsFile};
use slint::platform::Key;
use slint::{ComponentHandle, LogicalSize};

use crate::domino::DominoTable;
use crate::games::GAMES;
use crate::layout::{Drawing, Layout, Redrawn, Wanted};
use crate::platform::{Sound, Speaker};
use crate::shell::{self, FirstLayout, GameEntry, People, Services, Shell, ShellHandle, Table};
use crate::ui;

pub struct Driver {
    pub shell: Rc<RefCell<Shell>>,
    pub window: ui::AppWindow,
    pub sounds: Receiver<(Sound, Volume)>,
    pub platform: TestPlatform,
    focus_keeper: RefCell<FocusKeeper>,
    is_woken: Arc<AtomicBool>,
    home: Rc<tempfile::TempDir>,
}

/// Opens the window as the program does, but without compiling the built-in layout for each test.
#[cfg_attr(not(feature = "interpreter"), allow(unused_variables))]
fn open_window(
    drawing: &mut Drawing,
    layout: &Layout,
    wanted: &Wanted,
    game: &str,
    platform: &TestPlatform,
) -> (ui::AppWindow, brav_core::words::Result<Redrawn>) {
    #[cfg(feature = "interpreter")]
    if *wanted == Wanted::BuiltIn {
        use brav_slint_support::testing::LayoutPool;
        const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/ui");
        static BUILT_IN: LayoutPool = LayoutPool::new(FOLDER, &ui::interpreter::REQUIREMENTS);
        return (
            ui::AppWindow::with_layout(BUILT_IN.lend(platform)).unwrap(),
            Ok(Redrawn::BuiltIn),
        );
    }
    drawing.open_window(layout, wanted, game).unwrap()
}

thread_local! {
    /// The picture on the clipboard.
    pub static COPIED: RefCell<Option<slint::SharedPixelBuffer<slint::Rgba8Pixel>>> = const { RefCell::new(None) };
}

pub fn spoken(face: Face) -> String {
    joined(face.colours().map(|colour| format!("{colour:?}").to_lowercase()), " ")
}

pub fn slot_label(side: Side, slot: usize) -> String {
    format!("{side:?} card {}:", slot + 1)
}

impl Driver {
    pub fn first_launch() -> Self {
        Self::launch_after(|_| {})
    }

    /// A first launch, switched to the game with this name in the top bar.
    pub fn playing(game: &str) -> Self {
        let driver = Self::first_launch();
        driver.click(game);
        driver
    }

    /// A first launch, with a known deal and this level in the left seat.
    pub fn against(level: &str) -> Self {
        let driver = Self::first_launch();
        driver.deal("K7M2-QX9P");
        driver.click("Let the computer play Left");
        driver.click(level);
        driver
    }

    pub fn with_settings(text: &str) -> Self {
        Self::launch_after(|home| std::fs::write(home.join("settings.toml"), text).unwrap())
    }

    pub fn launch_after(prepare: impl FnOnce(&Path)) -> Self {
        let home = tempfile::tempdir().unwrap();
        prepare(home.path());
        let platform = TestPlatform::install();
        crate::platform::install_typeface();
        Self::launch(Rc::new(home), platform)
    }

    fn launch(home: Rc<tempfile::TempDir>, platform: TestPlatform) -> Self {
        let ((speaker, sounds), is_woken) = (mpsc::channel(), Arc::new(AtomicBool::new(false)));
        let (folders, flag) = (Folders::all_in(home.path().into()), is_woken.clone());
        let settings_file =
            SettingsFile::new(folders.settings_file.clone(), brav_games::settings());
        let layout = Layout::new(&folders, None, false);
        let wanted = layout.wanted(&settings_file.read().unwrap_or_default().0, None);
        let (mut drawing, game) =
            (Drawing::default(), GameEntry::first(GAMES, None, None, home.path()));
        let (window, outcome) = open_window(&mut drawing, &layout, &wanted, game.name, &platform);
        let services = Services {
            people: People::find(&folders, None).unwrap(),
            settings_file,
            folders,
            system_language: Language::ENGLISH,
            speaker: Speaker(speaker),
            waker: Waker::new(move || flag.store(true, SeqCst)),
            layout: FirstLayout { layout, drawing, wanted, outcome },
            copy_picture: |pixels| {
                COPIED.set(Some(pixels.clone()));
                Ok(())
            },
            open_path: |path| Ok(std::fs::write(path.with_added_extension("opened"), "")?),
        };
        let shell = shell::start(window.clone_strong(), services, GAMES, game, None);
        if Memory::new(home.path()).get("window", "width").is_none() {
            window.window().set_size(LogicalSize::new(800.0, 560.0));
        }
        window.show().unwrap();
        let focus_keeper = RefCell::default();
        let driver = Self { shell, window, sounds, platform, focus_keeper, is_woken, home };
        driver.settle();
        driver
    }

    /// Starts again with no chance to save on the way out.
    pub fn restarted(self) -> Self {
        self.restarted_after(|_| {})
    }

    pub fn restarted_after(self, meanwhile: impl FnOnce(&Path)) -> Self {
        self.settle();
        self.window.hide().unwrap();
        drop(self.shell);
        meanwhile(self.home.path());
        Self::launch(self.home, self.platform)
    }

    /// Waits for the disk, as a player's next action would in all but the rarest case.
    pub fn settle(&self) {
        ShellHandle::of(&self.shell).act(Shell::settle);
        self.wait(1);
    }

    /// Opens a file with this name and text.
    pub fn open(&self, name: &str, text: &str) {
        std::fs::write(self.path(name), text).unwrap();
        self.key_with(Key::Control, "o");
        self.fill("File", name);
        self.key(Key::Return);
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.home.path().join(name)
    }

    pub fn session<T: Table, R>(&self, look: impl FnOnce(&Session<T::Game>) -> R) -> R {
        look(&self.shell.borrow().host::<T>().table.borrow().top().session)
    }

    /// The game, or the replay, lesson or puzzle that has taken its place.
    pub fn shown<T: Table>(&self) -> Record<T::Game> {
        self.shell.borrow().host::<T>().table.borrow().top().shown().clone()
    }

    pub fn record(&self) -> Record<Domino> {
        self.session::<DominoTable, _>(|session| session.game().clone())
    }

    pub fn on_table(&self) -> Record<Domino> {
        self.shown::<DominoTable>()
    }

    pub fn position(&self) -> Position {
        *self.on_table().now().position()
    }

    /// The saved games of Dominó BRAV, oldest first.
    pub fn saved_games(&self) -> Vec<Summary<Domino>> {
        self.session::<DominoTable, _>(|session| {
            session.history().unwrap().games().map(|(_, game)| game.clone()).collect()
        })
    }

    pub fn wait(&self, milliseconds: u64) {
        for time in [Duration::ZERO, Duration::from_millis(milliseconds)] {
            self.platform.advance(time);
            if self.is_woken.swap(false, SeqCst) {
                self.window.global::<ui::Shell>().invoke_woken();
            }
        }
        self.platform.advance(Duration::ZERO);
        self.platform.draw();
    }

    /// Lets the simulated clock and the engine's threads run until something is on the screen.
    #[track_caller]
    pub fn wait_for(&self, words: &str) {
        self.wait_until(|| self.shows(words));
    }

    #[track_caller]
    pub fn wait_until(&self, is_so: impl Fn() -> bool) {
        let deadline = Instant::now() + Duration::from_secs(120);
        while !is_so() {
            assert!(Instant::now() < deadline, "still waiting, among {:#?}", self.labels());
            self.idle();
        }
    }

    /// In steps shorter than a tick, since a real-time game drops the time of a long one.
    pub fn run(&self, milliseconds: u64) {
        (0..milliseconds / 10).for_each(|_| self.wait(10));
    }

    /// In steps of a second, since a clock takes a longer one for a program that was stopped.
    pub fn think(&self, seconds: u32) {
        (0..seconds).for_each(|_| self.wait(1000));
    }

    pub fn idle(&self) {
        std::thread::sleep(Duration::from_millis(5));
        self.wait(100);
    }
}
