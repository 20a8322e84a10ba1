//! The second half of a double-click is dropped where the first has put something else under the pointer.
//! Otherwise a double-click on a game in History would also make a move in it.

use std::time::Duration;

use brav_slint_support::winit::dpi::PhysicalPosition;
use brav_slint_support::winit::event::{MouseButton, WindowEvent};

use crate::ui::Screen;

const DOUBLE_CLICK_TIME: Duration = Duration::from_millis(500);
/// How far the pointer may slip between the two clicks, in logical pixels.
const SLIP: f64 = 4.0;

struct Click {
    time: Duration,
    position: PhysicalPosition<f64>,
    screen: Screen,
}

#[derive(Default)]
pub struct StrayClicks {
    position: PhysicalPosition<f64>,
    last: Option<Click>,
    /// The release goes the way of its press.
    is_dropping: bool,
}

impl StrayClicks {
    pub fn drops(
        &mut self,
        event: &WindowEvent,
        screen: Screen,
        time: Duration,
        scale: f32,
    ) -> bool {
        match event {
            WindowEvent::CursorMoved { position, .. } => self.position = *position,
            WindowEvent::MouseInput { button: MouseButton::Left, state, .. } => {
                if state.is_pressed() {
                    let click = Click { time, position: self.position, screen };
                    self.is_dropping =
                        self.last.take().is_some_and(|last| click.strays_after(&last, scale));
                    self.last = (!self.is_dropping).then_some(click);
                }
                return self.is_dropping;
            }
            _ => {}
        }
        false
    }
}

impl Click {
    fn strays_after(&self, first: &Self, scale: f32) -> bool {
        let distance =
            (self.position.x - first.position.x).hypot(self.position.y - first.position.y);
        let is_double =
            self.time - first.time < DOUBLE_CLICK_TIME && distance <= SLIP * f64::from(scale);
        // In the list of games, the next row takes the place of one that is deleted or brought back.
        is_double && (self.screen != first.screen || self.screen == Screen::Open)
    }
}

#[cfg(test)]
mod tests {
    use brav_slint_support::winit::event::{DeviceId, ElementState};

    use super::*;

    fn drops_second(screens: [Screen; 2], milliseconds: u64, pixels: f64) -> bool {
        let (mut clicks, device_id) = (StrayClicks::default(), DeviceId::dummy());
        let mut click = |screen, milliseconds, x| {
            let mut send =
                |event| clicks.drops(&event, screen, Duration::from_millis(milliseconds), 1.0);
            send(WindowEvent::CursorMoved { device_id, position: (x, 0.0).into() });
            let [press, release] = [ElementState::Pressed, ElementState::Released].map(|state| {
                send(WindowEvent::MouseInput { device_id, state, button: MouseButton::Left })
            });
            assert_eq!(press, release);
            press
        };
        assert!(!click(screens[0], 0, 0.0));
        click(screens[1], milliseconds, pixels)
    }

    #[test]
    fn only_a_double_click_on_something_that_has_gone_loses_its_second_half() {
        assert!(drops_second([Screen::Open, Screen::Table], 200, 1.0));
        assert!(drops_second([Screen::Open, Screen::Open], 200, 1.0));
        assert!(!drops_second([Screen::Table, Screen::Table], 200, 1.0));
        assert!(!drops_second([Screen::Open, Screen::Table], 600, 1.0));
        assert!(!drops_second([Screen::Open, Screen::Table], 200, 20.0));
    }
}
