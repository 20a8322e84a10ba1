//! What differs between machines: graphics drivers, fonts, keyboard layouts and mice.

mod fonts;
mod keyboard;
#[cfg(not(target_os = "macos"))]
mod opengl;
mod pointer;
mod renderer;

pub use fonts::find_a_font;
pub use renderer::{PROBE_FLAG, probe_opengl, select_renderer};
use slint::ComponentHandle;
use slint::winit_030::winit::event::WindowEvent;
use slint::winit_030::{EventResult, WinitWindowAccessor};

use super::ui::{AppWindow, Shell};

/// Puts other events in the place of those that Slint would misread, and tells of lost focus.
pub fn translate_input(app: &AppWindow) {
    let (weak, mut control_click) = (app.as_weak(), pointer::ControlClick::default());
    app.window().on_winit_window_event(move |window, event| {
        if let (WindowEvent::Focused(false), Some(app)) = (event, weak.upgrade()) {
            app.global::<Shell>().invoke_lost_focus();
        }
        let is_typing = || weak.upgrade().is_some_and(|app| app.get_typing());
        let translated = match event {
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. } if !is_typing() => {
                keyboard::translate(event)
            }
            _ if cfg!(target_os = "macos") => control_click.translate(event, window.scale_factor()),
            _ => None,
        };
        translated.map_or(EventResult::Propagate, |event| {
            window.dispatch_event(event);
            EventResult::PreventDefault
        })
    });
}

/// Slint spaces its frames by a timer of its own, which drifts against a game's ticks and drops some.
/// That shows only where something moves in every tick.
pub fn draw_at_once(app: &AppWindow) {
    app.window().with_winit_window(|window| window.request_redraw());
}
