//! Makes letter and digit keys work on layouts that do not type them.

use slint::platform::WindowEvent;
use slint::winit_030::winit::event::KeyEvent;
use slint::winit_030::winit::keyboard::{KeyCode, PhysicalKey};

/// A key that types something like `к` or `é` counts as the letter or digit that a US keyboard
/// has in its place.
pub fn translate(event: &KeyEvent) -> Option<WindowEvent> {
    let PhysicalKey::Code(code) = event.physical_key else { return None };
    let text = stand_in(event.logical_key.to_text()?, code)?.into();
    Some(match (event.state.is_pressed(), event.repeat) {
        (true, false) => WindowEvent::KeyPressed { text },
        (true, true) => WindowEvent::KeyPressRepeated { text },
        (false, _) => WindowEvent::KeyReleased { text },
    })
}

fn stand_in(typed: &str, code: KeyCode) -> Option<char> {
    let name = if code == KeyCode::Comma { "Key,".to_owned() } else { format!("{code:?}") };
    let place = match name.strip_prefix("Digit") {
        Some(digit) => digit,
        // A Latin layout has every letter somewhere, and its keys are taken as they are marked.
        None if typed.chars().all(|c| c < '\u{250}') => return None,
        None => name.strip_prefix("Key")?,
    };
    place.to_lowercase().parse().ok().filter(|_| typed != place)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keys_stand_in_only_where_the_layout_lacks_them() {
        assert_eq!(stand_in("к", KeyCode::KeyR), Some('r'));
        assert_eq!(stand_in("б", KeyCode::Comma), Some(','));
        assert_eq!(stand_in("é", KeyCode::Digit2), Some('2'));
        assert_eq!(stand_in("z", KeyCode::KeyW), None);
        assert_eq!(stand_in("2", KeyCode::Digit2), None);
        assert_eq!(stand_in("х", KeyCode::BracketLeft), None);
    }
}
