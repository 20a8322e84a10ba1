//! The window opens where and as large as it was left, but within its screen. The first suits the screen.

use std::ops::Range;

use brav_store::{Memory, Writer};
use slint::{ComponentHandle, LogicalSize, PhysicalPosition, Window};

use crate::platform::Monitor;
use crate::ui::{AppWindow, Theme};

const USUAL: LogicalSize = LogicalSize::new(1060.0, 700.0);
/// Larger than any screen, so a greater size is a slip in the file.
const LARGEST: u16 = 10_000;
/// The least that a window's frame and title take.
const FRAME: LogicalSize = LogicalSize::new(2.0, 32.0);
/// The room left for the frame and the desktop's bars when a window is shrunk to fit the screen.
const MARGIN: LogicalSize = LogicalSize::new(16.0, 80.0);

/// The share of a large screen that the first window takes.
const SHARE: f32 = 0.76;

fn suiting(screen: LogicalSize) -> LogicalSize {
    let scale = (SHARE * (screen.width / USUAL.width).min(screen.height / USUAL.height)).max(1.0);
    LogicalSize::new((USUAL.width * scale).round(), (USUAL.height * scale).round())
}

fn remembered(memory: &Memory) -> Option<LogicalSize> {
    let side =
        |key: &str| memory.get("window", key)?.parse::<u16>().ok().filter(|side| *side <= LARGEST);
    let sides = side("width").zip(side("height"));
    sides.map(|(width, height)| LogicalSize::new(width.into(), height.into()))
}

fn smallest(theme: &Theme) -> LogicalSize {
    let scale = theme.get_smallest_scale();
    LogicalSize::new(theme.get_base_width() * scale, theme.get_base_height() * scale)
}

pub fn restore(app: &AppWindow, memory: &Memory) {
    app.window().set_size(fitted(
        remembered(memory).unwrap_or(USUAL),
        None,
        smallest(&app.global()),
    ));
    app.window().set_maximized(memory.get("window", "maximised").as_deref() == Some("true"));
}

pub fn fit_to(screen: LogicalSize, app: &AppWindow, memory: &Memory) {
    let left_at = remembered(memory);
    let size = fitted(left_at.unwrap_or(suiting(screen)), Some(screen), smallest(&app.global()));
    if size != left_at.unwrap_or(USUAL) {
        app.window().set_size(size);
    }
}

/// Puts the window where it was left, or as near as keeps it within that screen. The system places
/// it if no screen has its title there any more.
pub fn place_on(screens: &[Monitor], app: &AppWindow, memory: &Memory) {
    let coordinate = |key: &str| memory.get("window", key)?.parse::<i32>().ok();
    let Some((x, y)) = coordinate("x").zip(coordinate("y")) else { return };
    let shows_title = |screen: &Monitor| {
        screen.across.contains(&x.saturating_add(100))
            && screen.down.contains(&y)
            && screen.down.contains(&y.saturating_add(100))
    };
    if let Some(screen) = screens.iter().find(|screen| shows_title(screen)) {
        let size = remembered(memory).unwrap_or(USUAL);
        app.window().set_position(within(screen, PhysicalPosition::new(x, y), size));
    }
}

/// The nearest place to `corner` at which a window of this size does not run off the screen.
fn within(screen: &Monitor, corner: PhysicalPosition, size: LogicalSize) -> PhysicalPosition {
    let fit = |place: i32, room: &Range<i32>, side: f32| {
        place.min(room.end - (side * screen.scale) as i32).max(room.start)
    };
    PhysicalPosition::new(
        fit(corner.x, &screen.across, size.width + FRAME.width),
        fit(corner.y, &screen.down, size.height + FRAME.height),
    )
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
        let PhysicalPosition { x, y } = window.position();
        let sides =
            [("width", size.width), ("height", size.height), ("x", x as f32), ("y", y as f32)];
        values.extend(sides.map(|(key, side)| ("window", key, (side.round() as i64).into())));
    }
    let memory = memory.clone();
    writer.run(move || drop(memory.set(values)));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_window_grows_only_with_a_large_screen() {
        assert_eq!(suiting(LogicalSize::new(1366.0, 768.0)), USUAL);
        assert_eq!(suiting(LogicalSize::new(2560.0, 1440.0)), LogicalSize::new(1657.0, 1094.0));
    }

    #[test]
    fn a_window_that_would_run_off_its_screen_is_moved_in() {
        let (screen, at) =
            (Monitor { across: 1000..3560, down: 0..1600, scale: 2.0 }, PhysicalPosition::new);
        assert_eq!(within(&screen, at(1100, 50), USUAL), at(1100, 50));
        assert_eq!(within(&screen, at(2400, 600), USUAL), at(1436, 136));
        assert_eq!(within(&screen, at(2400, 600), LogicalSize::new(2000.0, 900.0)), at(1000, 0));
    }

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
