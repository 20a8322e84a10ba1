//! The few things that we need from Slint's insides.

use std::time::Duration;

use i_slint_core::SlintContext;
use slint::PlatformError;
use slint::winit_030::WinitWindowAccessor;

use crate::words::Language;

fn with_context<T>(work: impl FnOnce(&SlintContext) -> T) -> T {
    i_slint_core::with_global_context(|| Err(PlatformError::NoPlatform), work)
        .expect("a window exists, so Slint has a platform")
}

/// Since the program started, by the clock that Slint's timers follow.
pub fn now() -> Duration {
    with_context(|context| context.platform().duration_since_start())
}

/// Has `@tr` use the same catalogue as the messages made in Rust.
pub fn translate_into(language: Language) {
    with_context(|context| context.set_external_translator(Some(Box::new(language))));
}

/// Slint spaces its frames by a timer of its own, which drifts against a game's ticks and drops some.
/// That shows only where something moves in every tick.
pub fn draw_at_once(window: &slint::Window) {
    window.with_winit_window(|window| window.request_redraw());
}
