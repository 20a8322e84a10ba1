//! Makes keys work on every keyboard layout, and even if Shift changes while they are down.

use std::collections::HashMap;

use brav_slint_support::winit::event::KeyEvent;
use brav_slint_support::winit::keyboard::{Key, KeyCode, ModifiersState, PhysicalKey};
use brav_slint_support::winit::platform::modifier_supplement::KeyEventExtModifierSupplement;
use slint::SharedString;
use slint::platform::WindowEvent;

/// What the window is using keys for.
#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    Typing,
    Commands,
    /// Playing a real-time game, where Shift is a key like any other.
    Steering,
}

#[derive(Default)]
pub struct Keyboard {
    pub modifiers: ModifiersState,
    /// What each key that is down stood for when it was pressed, by its place.
    held: HashMap<KeyCode, SharedString>,
}

impl Keyboard {
    /// The event that Slint should get instead, if it would misread this one.
    pub fn translate(&mut self, event: &KeyEvent, purpose: Purpose) -> Option<WindowEvent> {
        let PhysicalKey::Code(code) = event.physical_key else { return None };
        let typed = event.logical_key.to_text();
        if !event.state.is_pressed() {
            let text = self.held.remove(&code).filter(|text| Some(text.as_str()) != typed)?;
            return Some(WindowEvent::KeyReleased { text });
        }
        let key = match purpose {
            Purpose::Steering => event.key_without_modifiers(),
            Purpose::Typing | Purpose::Commands => event.logical_key.clone(),
        };
        let Key::Character(character) = key else { return None };
        let text = self.press(code, &character, purpose, event.repeat);
        (Some(text.as_str()) != typed).then_some(match event.repeat {
            true => WindowEvent::KeyPressRepeated { text },
            false => WindowEvent::KeyPressed { text },
        })
    }

    /// Says what a key that types `typed` stands for, and notes that for the key's release.
    fn press(
        &mut self,
        code: KeyCode,
        typed: &str,
        purpose: Purpose,
        is_repeat: bool,
    ) -> SharedString {
        let text: SharedString =
            self.stand_in(code, typed, purpose).map_or(typed.into(), Into::into);
        if !is_repeat {
            self.held.insert(code, text.clone());
        }
        text
    }

    /// A key that types something like `к` or `é` counts as the letter or digit that a US keyboard
    /// has in its place. While text is being typed, that holds only for shortcuts.
    fn stand_in(&self, code: KeyCode, typed: &str, purpose: Purpose) -> Option<char> {
        // Windows reports AltGr as Ctrl with Alt.
        let is_shortcut = (self.modifiers.control_key() || self.modifiers.super_key())
            && !self.modifiers.alt_key();
        if purpose == Purpose::Typing && !is_shortcut {
            return None;
        }
        let name = if code == KeyCode::Comma { "Key,".to_owned() } else { format!("{code:?}") };
        if let Some(digit) = name.strip_prefix("Digit") {
            // The keys + - = zoom, so they keep their meaning unless they are needed to pick a card.
            let picks_a_card = ("1"..="5").contains(&digit) && !self.modifiers.shift_key();
            let is_sign = matches!(typed, "+" | "-" | "=") && !picks_a_card && !is_shortcut;
            return digit.parse().ok().filter(|_| !is_sign);
        }
        // A Latin layout has every letter somewhere, and its keys are taken as they are marked.
        let is_latin = typed.chars().all(|c| c < '\u{250}');
        name.strip_prefix("Key").filter(|_| !is_latin)?.to_lowercase().parse().ok()
    }
}

/// For a digit of the keypad its name and a colon, such as `num4:`, since Slint cannot tell it from the other 4 or the arrow.
pub fn keypad_prefix(event: &KeyEvent) -> String {
    let PhysicalKey::Code(code) = event.physical_key else { return String::new() };
    let digit =
        format!("{code:?}").strip_prefix("Numpad").and_then(|digit| digit.parse::<u8>().ok());
    digit.map(|digit| format!("num{digit}:")).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn pressed(
        typed: &str,
        code: KeyCode,
        modifiers: ModifiersState,
        purpose: Purpose,
    ) -> SharedString {
        Keyboard { modifiers, ..Keyboard::default() }.press(code, typed, purpose, false)
    }

    #[test]
    fn keys_stand_in_only_where_the_layout_lacks_them() {
        let plain = |typed, code| pressed(typed, code, ModifiersState::empty(), Purpose::Commands);
        assert_eq!(plain("к", KeyCode::KeyR), "r");
        assert_eq!(plain("б", KeyCode::Comma), ",");
        assert_eq!(plain("é", KeyCode::Digit2), "2");
        assert_eq!(plain("+", KeyCode::Digit1), "1");
        assert_eq!(plain("z", KeyCode::KeyW), "z");
        assert_eq!(plain("х", KeyCode::BracketLeft), "х");
    }

    #[test]
    fn signs_on_the_digit_row_are_kept_but_for_shortcuts() {
        let with = |modifiers, typed, code| pressed(typed, code, modifiers, Purpose::Commands);
        assert_eq!(with(ModifiersState::empty(), "-", KeyCode::Digit6), "-");
        assert_eq!(with(ModifiersState::SHIFT, "+", KeyCode::Digit1), "+");
        assert_eq!(with(ModifiersState::CONTROL, "-", KeyCode::Digit6), "6");
    }

    #[test]
    fn a_text_field_gets_the_layouts_letters_and_the_usual_shortcuts() {
        let with = |modifiers| pressed("м", KeyCode::KeyV, modifiers, Purpose::Typing);
        assert_eq!(with(ModifiersState::empty()), "м");
        assert_eq!(with(ModifiersState::CONTROL), "v");
        assert_eq!(with(ModifiersState::CONTROL | ModifiersState::ALT), "м");
    }

    #[test]
    fn a_key_is_released_as_what_it_was_when_pressed() {
        let mut keyboard = Keyboard::default();
        keyboard.press(KeyCode::Comma, ",", Purpose::Commands, false);
        keyboard.press(KeyCode::Comma, "<", Purpose::Commands, true);
        assert_eq!(keyboard.held[&KeyCode::Comma], ",");
    }
}
