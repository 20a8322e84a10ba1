//! Works the window with the pointer and the keys, as a player does.

use brav_core::play::{Controller, Turn};
use brav_games::domino::{Move, Side};
use slint::platform::{Key, PointerEventButton, WindowEvent};
use slint::{ComponentHandle, LogicalPosition, SharedString};

use crate::ui;

use super::{Driver, slot_label, spoken};

/// Whether winit gives this key a text. Slint's codes for the other keys are not whitespace or printable.
fn has_text(key: &str) -> bool {
    key.chars()
        .all(|code| code.is_whitespace() || code.is_alphanumeric() || code.is_ascii_graphic())
        || [Key::Backspace, Key::Escape].map(SharedString::from).iter().any(|named| named == key)
}

impl Driver {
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

    pub fn turn_wheel(&self, position: LogicalPosition, delta_y: f32) {
        self.send(WindowEvent::PointerScrolled { position, delta_x: 0.0, delta_y });
    }

    /// Sets the text to 200%, at which most pages scroll.
    pub fn enlarge_text(&self) {
        (0..4).for_each(|_| self.key_with(Key::Control, "+"));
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
