//! The window opens as large as it was left, but no larger than its screen.

use brav_store::{Memory, Writer};
use slint::{ComponentHandle, LogicalSize, Window};

use crate::ui::{AppWindow, Theme};

const USUAL: LogicalSize = LogicalSize::new(1060.0, 700.0);
/// Larger than any screen, so a greater size is a slip in the file.
const LARGEST: u16 = 10_000;
/// The least that a window's frame and title take.
const FRAME: LogicalSize = LogicalSize::new(2.0, 32.0);
/// The room left for the frame and the desktop's bars when a window is shrunk to fit the screen.
const MARGIN: LogicalSize = LogicalSize::new(16.0, 80.0);

fn remembered(memory: &Memory) -> LogicalSize {
    let side =
        |key: &str| memory.get("window", key)?.parse::<u16>().ok().filter(|side| *side <= LARGEST);
    let sides = side("width").zip(side("height"));
    sides.map_or(USUAL, |(width, height)| LogicalSize::new(width.into(), height.into()))
}

fn smallest(theme: &Theme) -> LogicalSize {
    let scale = theme.get_smallest_scale();
    LogicalSize::new(theme.get_base_width() * scale, theme.get_base_height() * scale)
}

pub fn restore(app: &AppWindow, memory: &Memory) {
    app.window().set_size(fitted(remembered(memory), None, smallest(&app.global())));
    app.window().set_maximized(memory.get("window", "maximised").as_deref() == Some("true"));
}

pub fn fit_to(screen: LogicalSize, app: &AppWindow, memory: &Memory) {
    let wanted = remembered(memory);
    let size = fitted(wanted, Some(screen), smallest(&app.global()));
    if size != wanted {
        app.window().set_size(size);
    }
}

/// `wanted`, shrunk to fit `screen`, but never below `smallest`.
fn fitted(wanted: LogicalSize, screen: Option<LogicalSize>, smallest: LogicalSize) -> LogicalSize {
    let fit = |side: fn(LogicalSize) -> f32| {
        let too_small = screen.map(side).filter(|screen| side(wanted) + side(FRAME) > *screen);
        too_small.map_or(side(wanted), |screen| screen - side(MARGIN)).max(side(smallest))
    };
    LogicalSize::new(fit(|size| size.width), fit(|size| size.height))
}

/// Stores the window's size. A maximised window keeps the size that it would return to. A failure
/// to save is ignored, since it loses nothing worth a notice.
pub fn remember(window: &Window, memory: &Memory, writer: &Writer) {
    if window.is_fullscreen() || window.is_minimized() {
        return;
    }
    let mut values = vec![("window", "maximised", window.is_maximized().into())];
    if !window.is_maximized() {
        let size = window.size().to_logical(window.scale_factor());
        let sides = [("width", size.width), ("height", size.height)];
        values.extend(sides.map(|(key, side)| ("window", key, (side.round() as i64).into())));
    }
    let memory = memory.clone();
    writer.run(move || drop(memory.set(values)));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_side_that_is_too_large_shrinks() {
        let (size, smallest) = (LogicalSize::new, LogicalSize::new(600.0, 420.0));
        assert_eq!(fitted(USUAL, Some(size(1280.0, 800.0)), smallest), USUAL);
        assert_eq!(fitted(USUAL, Some(size(1366.0, 720.0)), smallest), size(1060.0, 640.0));
        assert_eq!(
            fitted(size(2400.0, 1300.0), Some(size(900.0, 480.0)), smallest),
            size(884.0, 420.0)
        );
    }
}
