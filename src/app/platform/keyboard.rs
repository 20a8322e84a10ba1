//! Makes letter and digit keys work on layouts that do not type them.

use slint::platform::WindowEvent as SlintEvent;
use slint::winit_030::winit::event::WindowEvent;
use slint::winit_030::winit::keyboard::{KeyCode, PhysicalKey};
use slint::winit_030::{EventResult, WinitWindowAccessor};

/// Outside text fields, a key that types something like `к` or `é` counts as the letter or digit
/// that a US keyboard has in its place.
pub fn translate_keys(window: &slint::Window, is_typing: impl Fn() -> bool + 'static) {
    window.on_winit_window_event(move |window, event| {
        if let WindowEvent::KeyboardInput { event, is_synthetic: false, .. } = event
            && let (true, PhysicalKey::Code(code)) = (event.state.is_pressed(), event.physical_key)
            && let Some(key) = event.logical_key.to_text().and_then(|typed| stand_in(typed, code))
            && !is_typing()
        {
            window.dispatch_event(SlintEvent::KeyPressed { text: key.into() });
            window.dispatch_event(SlintEvent::KeyReleased { text: key.into() });
            return EventResult::PreventDefault;
        }
        EventResult::Propagate
    });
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
