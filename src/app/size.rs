//! The window opens as large as it was left.

use slint::{ComponentHandle, LogicalSize};

use super::frame::Frame;

/// Larger than any screen, so a greater size is a slip in the file.
const LARGEST: u16 = 10_000;

impl Frame {
    pub(super) fn restore_size(&self) {
        let remembered = |key: &str| self.memory.get("window", key);
        let side = |key: &str| remembered(key)?.parse::<u16>().ok().filter(|side| *side <= LARGEST);
        if let (Some(width), Some(height)) = (side("width"), side("height")) {
            let theme: super::ui::Theme = self.ui();
            let width = f32::from(width).max(theme.get_smallest_width());
            let height = f32::from(height).max(theme.get_smallest_height());
            self.window.window().set_size(LogicalSize::new(width, height));
        }
        self.window.window().set_maximized(remembered("maximised").as_deref() == Some("true"));
    }

    /// A maximised window keeps the size that it would return to. Failing to save loses nothing
    /// worth a notice.
    pub(super) fn remember_size(&self) {
        let window = self.window.window();
        if window.is_fullscreen() || window.is_minimized() {
            return;
        }
        let mut values = vec![("maximised", window.is_maximized().into())];
        if !window.is_maximized() {
            let size = window.size().to_logical(window.scale_factor());
            let sides = [("width", size.width), ("height", size.height)];
            values.extend(sides.map(|(key, side)| (key, (side.round() as i64).into())));
        }
        self.memory.set("window", &values).ok();
    }
}
