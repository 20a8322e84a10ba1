//! Works the window as a player does, finding things by their accessible labels.

use std::cell::RefCell;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use brav_core::play::{Controller, Record, Summary, Turn, Waker};
use brav_core::settings::general::Volume;
use brav_core::words::{Language, joined};
use brav_games::domino::{Domino, Face, Move, Position, Side};
use brav_slint_support::focus::FocusKeeper;
use brav_slint_support::testing::{
    AccessibleRole, ElementHandle, ElementQuery, Label, TestPlatform, visible_labels,
};
use brav_store::{Folders, Memory, Session, SettingsFile};
use slint::platform::{Key, PointerEventButton, WindowEvent};
use slint::{ComponentHandle, LogicalPosition, LogicalSize, SharedString};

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

const NARRATOR: &str = "narrator";

fn is_narrator(element: &ElementHandle) -> bool {
    element.accessible_id().is_some_and(|id| id == NARRATOR)
}

/// Whether a label starts with these whole words.
fn starting_with(start: &str) -> impl Fn(&str) -> bool + use<> {
    let words = format!("{start} ").replace(',', " ");
    move |label| format!("{} ", label.replace(',', " ")).starts_with(&words)
}

/// Whether winit gives this key a text. Slint's codes for the other keys are not whitespace or printable.
fn has_text(key: &str) -> bool {
    key.chars()
        .all(|code| code.is_whitespace() || code.is_alphanumeric() || code.is_ascii_graphic())
        || [Key::Backspace, Key::Escape].map(SharedString::from).iter().any(|named| named == key)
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

    pub fn labelled(&self, wanted: impl Fn(&str) -> bool + 'static) -> Vec<ElementHandle> {
        ElementQuery::from_root(&self.window)
            .match_predicate(move |element| {
                !is_narrator(element)
                    && element.accessible_label().is_some_and(|label| wanted(&label))
            })
            .find_all()
    }

    /// The element that has the table's accessible focus.
    pub fn narrator(&self) -> ElementHandle {
        let all = ElementQuery::from_root(&self.window).match_predicate(is_narrator).find_all();
        all.into_iter().max_by_key(|element| element.accessible_label()).unwrap()
    }

    /// What a screen reader says of the table, once all has been gathered.
    pub fn heard(&self) -> String {
        self.wait(50);
        self.narrator().accessible_label().unwrap().into()
    }

    fn labels_that(&self, wanted: impl Fn(&str) -> bool) -> impl Iterator<Item = Label> {
        visible_labels(self.window.window(), wanted)
            .into_iter()
            .filter(|label| label.id != NARRATOR)
    }

    pub fn labels(&self) -> Vec<SharedString> {
        self.labels_that(|_| true).map(|label| label.text).collect()
    }

    /// The topmost element whose label starts with these words.
    #[track_caller]
    pub fn find(&self, start: &str) -> ElementHandle {
        let found = self.labelled(starting_with(start)).pop();
        found.unwrap_or_else(|| panic!("no {start:?} among {:#?}", self.labels()))
    }

    /// The page, dialog or menu with this title, which its focus holder has too.
    pub fn panel(&self, title: &str) -> ElementHandle {
        let is_panel = |element: &ElementHandle| {
            !matches!(
                element.accessible_role(),
                Some(AccessibleRole::Text | AccessibleRole::ListItem)
            )
        };
        self.labelled(starting_with(title)).into_iter().rfind(is_panel).expect(title)
    }

    pub fn shows(&self, words: &str) -> bool {
        self.labels_that(|label| label.contains(words)).next().is_some()
    }

    #[track_caller]
    pub fn centre(&self, label: &str) -> LogicalPosition {
        let found = self.labels_that(starting_with(label)).last();
        found.unwrap_or_else(|| panic!("no {label:?} among {:#?}", self.labels())).centre
    }

    pub fn send(&self, event: WindowEvent) {
        let is_typing = matches!(&event, WindowEvent::KeyPressed { text } if has_text(text));
        self.focus_keeper.borrow_mut().before_input(self.window.window(), is_typing);
        self.window.window().dispatch_event(event);
        self.settle();
    }

    #[track_caller]
    pub fn click_with(&self, label: &str, button: PointerEventButton) {
        let position = self.centre(label);
        self.send(WindowEvent::PointerMoved { position });
        self.send(WindowEvent::PointerPressed { position, button });
        self.send(WindowEvent::PointerReleased { position, button });
    }

    #[track_caller]
    pub fn click(&self, label: &str) {
        self.click_with(label, PointerEventButton::Left);
    }

    #[track_caller]
    pub fn menu(&self, entry: &str) {
        self.click("Menu");
        self.click(entry);
    }

    /// Opens the new-game dialog with all of its choices in sight.
    pub fn more_choices(&self) {
        self.key(Key::F2);
        if self.shows("More choices") {
            self.click("More choices");
        }
    }

    /// Starts a game for one from the tiles of the new-game dialog.
    #[track_caller]
    pub fn start(&self, tiles: &[&str]) {
        self.key(Key::F2);
        tiles.iter().for_each(|tile| self.click(tile));
        self.click("Start game");
    }

    /// The maze that is chosen in the new-game dialog, and its place among them all.
    pub fn chosen_maze(&self) -> String {
        let mazes = self.window.global::<ui::Mazes>();
        format!("{} ({})", mazes.get_name(), mazes.get_place())
    }

    pub fn code(&self) -> SharedString {
        self.window.global::<ui::Shell>().get_deal_code()
    }

    pub fn drag(&self, from: &str, to: LogicalPosition) {
        let (position, button) = (self.centre(from), PointerEventButton::Left);
        self.send(WindowEvent::PointerPressed { position, button });
        self.send(WindowEvent::PointerMoved { position: to });
        self.send(WindowEvent::PointerReleased { position: to, button });
    }

    pub fn key(&self, key: impl Into<SharedString>) {
        let text = key.into();
        self.send(WindowEvent::KeyPressed { text: text.clone() });
        self.send(WindowEvent::KeyReleased { text });
    }

    pub fn key_with(&self, modifier: Key, key: impl Into<SharedString>) {
        self.send(WindowEvent::KeyPressed { text: modifier.into() });
        self.key(key);
        self.send(WindowEvent::KeyReleased { text: modifier.into() });
    }

    /// Replaces the text of a field.
    pub fn fill(&self, field: &str, text: &str) {
        self.click(field);
        self.key_with(Key::Control, "a");
        text.chars().for_each(|character| self.key(character));
    }

    /// Opens the new-game dialog with the choice of a deal in sight.
    pub fn new_game_choices(&self) {
        self.more_choices();
        ["Cards and seats", "Opening and sides"]
            .into_iter()
            .filter(|form| self.shows(form))
            .for_each(|form| self.click(form));
    }

    /// Sets a slider, as a screen reader does.
    pub fn slide(&self, slider: &str, value: i32) {
        self.find(slider).set_accessible_value(value.to_string());
        self.settle();
    }

    pub fn deal(&self, code: &str) {
        self.new_game_choices();
        self.fill(if self.shows("Deal code") { "Deal code" } else { "Code" }, code);
        self.key(Key::Return);
    }

    /// Plays a move with the original's mouse actions.
    pub fn play(&self, played: Move) {
        let position = self.position();
        let slot = position.slot_of(position.turn(), played.face.card()).unwrap();
        // In a puzzle the mover sits on the right, whichever hand that is.
        let holds_card = |label: &String| {
            let said = self.find(label).accessible_label().unwrap();
            played.face.card().faces().any(|face| said.ends_with(&spoken(face)))
        };
        let label = [position.turn(), Side::Right]
            .map(|side| slot_label(side, slot))
            .into_iter()
            .find(holds_card)
            .unwrap();
        self.click(&label);
        for _ in 0..4 {
            if self.find(&label).accessible_label().unwrap().ends_with(&spoken(played.face)) {
                break;
            }
            self.click_with(&label, PointerEventButton::Right);
        }
        self.click(&format!("{}: open", played.cell));
    }

    /// Against the computer, to the end of the game.
    pub fn play_out(&self) {
        while !self.on_table().is_over() {
            if self.on_table().turn() == Turn::Choice(Controller::Person) {
                self.play_greedily(1);
            }
            self.idle();
        }
    }

    pub fn play_greedily(&self, moves: usize) {
        for _ in 0..moves {
            let position = self.position();
            self.play(position.moves().max_by_key(|played| position.points(*played)).unwrap());
        }
    }
}
