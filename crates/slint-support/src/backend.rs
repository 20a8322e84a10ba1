//! Slint's winit backend, and the hooks through which a program sees winit's own events.

use i_slint_backend_winit::Backend;
use slint::PlatformError;
use slint::platform::Platform;
pub use slint::winit_030::{CustomApplicationHandler, EventResult, WinitWindowAccessor};

/// Builds the backend without installing it, so that it can be wrapped first. Slint's public
/// `BackendSelector` does both at once. `renderer` is `femtovg` or `software`.
pub fn winit_backend(
    renderer: &str,
    handler: impl CustomApplicationHandler + 'static,
) -> Result<impl Platform + 'static, PlatformError> {
    let builder = Backend::builder().with_renderer_name(renderer);
    builder.with_custom_application_handler(Box::new(handler)).build()
}

/// Asks the system for a frame now. Slint spaces its frames by a timer of its own, which drifts
/// against a game's ticks and drops some. The drift shows only where something moves in every tick.
pub fn draw_at_once(window: &slint::Window) {
    window.with_winit_window(|window| window.request_redraw());
}
