//! Replaces the input events that Slint would misread, and reports changes of the window's focus.

use brav_slint_support::backend::{EventResult, WinitWindowAccessor};
use brav_slint_support::focus::FocusKeeper;
use brav_slint_support::winit::event::WindowEvent;
use brav_slint_support::winit::keyboard::NamedKey;
use slint::ComponentHandle;

use super::keyboard::{Keyboard, Purpose, keypad_prefix};
use super::now;
use super::pointer::ControlClick;
use super::stray_click::StrayClicks;
use crate::ui::{AppWindow, Layouts, Shell};

/// `reads_held_keys` says whether a real-time game is being played. `stir` is called when the
/// pointer moves in the window while that has the focus.
pub fn translate_input(
    app: &AppWindow,
    reads_held_keys: impl Fn() -> bool + 'static,
    stir: impl Fn() + 'static,
) {
    let (weak, mut keyboard, mut control_click) =
        (app.as_weak(), Keyboard::default(), ControlClick::default());
    let (mut stray_clicks, mut focus_keeper) = (StrayClicks::default(), FocusKeeper::default());
    let (mut has_focus, mut pointer) = (false, None);
    app.window().on_winit_window_event(move |window, event| {
        let Some(app) = weak.upgrade() else { return EventResult::Propagate };
        if stray_clicks.drops(
            event,
            app.global::<Shell>().get_screen(),
            now(),
            window.scale_factor(),
        ) {
            return EventResult::PreventDefault;
        }
        match event {
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. } => {
                let is_typing = event.state.is_pressed() && event.logical_key.to_text().is_some();
                focus_keeper.before_input(window, is_typing);
            }
            WindowEvent::CursorMoved { .. }
            | WindowEvent::MouseInput { .. }
            | WindowEvent::MouseWheel { .. }
            | WindowEvent::Touch(_) => focus_keeper.before_input(window, false),
            _ => {}
        }
        let translated = match event {
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. } => {
                app.global::<Shell>().set_keypad(keypad_prefix(event).into());
                let purpose = match app.get_typing() {
                    true => Purpose::Typing,
                    false if reads_held_keys() => Purpose::Steering,
                    false => Purpose::Commands,
                };
                keyboard.translate(event, purpose)
            }
            _ if cfg!(target_os = "macos") => control_click.translate(event, window.scale_factor()),
            _ => None,
        };
        match event {
            WindowEvent::ModifiersChanged(held) => keyboard.modifiers = held.state(),
            // This key is taken here, since a friend's layout may have left no other way out of it.
            WindowEvent::KeyboardInput { event, .. }
                if event.state.is_pressed() && event.logical_key == NamedKey::F9 =>
            {
                app.global::<Layouts>().invoke_leave_layout()
            }
            // A window that opens under a pointer at rest is told of a move too.
            WindowEvent::CursorMoved { position, .. } if has_focus => {
                let before = pointer.replace(*position);
                if before.is_some_and(|before| before != *position) {
                    stir();
                }
            }
            WindowEvent::Focused(true) => {
                has_focus = true;
                app.global::<Shell>().invoke_gained_focus();
            }
            WindowEvent::Focused(false) => {
                (has_focus, keyboard) = (false, Keyboard::default());
                app.global::<Shell>().invoke_lost_focus();
            }
            _ => {}
        }
        translated.map_or(EventResult::Propagate, |event| {
            window.dispatch_event(event);
            EventResult::PreventDefault
        })
    });
}
