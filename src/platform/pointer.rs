//! On macOS, a click with Ctrl held is a right click.

use brav_slint_support::winit::event::{MouseButton, WindowEvent as Native};
use slint::LogicalPosition;
use slint::platform::{PointerEventButton, WindowEvent};

#[derive(Default)]
pub struct ControlClick {
    position: LogicalPosition,
    control_is_held: bool,
    /// The release must match the press, even if Ctrl is let go first.
    is_down: bool,
}

impl ControlClick {
    pub fn translate(&mut self, event: &Native, scale: f32) -> Option<WindowEvent> {
        match event {
            Native::ModifiersChanged(held) => self.control_is_held = held.state().control_key(),
            Native::CursorMoved { position, .. } => {
                self.position =
                    LogicalPosition::new(position.x as f32 / scale, position.y as f32 / scale);
            }
            Native::MouseInput { button: MouseButton::Left, state, .. } => {
                let (position, button) = (self.position, PointerEventButton::Right);
                let was_down = self.is_down;
                self.is_down = state.is_pressed() && self.control_is_held;
                if self.is_down {
                    return Some(WindowEvent::PointerPressed { position, button });
                } else if was_down {
                    return Some(WindowEvent::PointerReleased { position, button });
                }
            }
            _ => {}
        }
        None
    }
}

#[cfg(test)]
mod tests {
    use brav_slint_support::winit::event::{DeviceId, ElementState};
    use brav_slint_support::winit::keyboard::ModifiersState;

    use super::*;

    #[test]
    fn only_a_press_with_control_and_its_release_are_translated() {
        let (mut filter, device_id) = (ControlClick::default(), DeviceId::dummy());
        let mut send = |event| filter.translate(&event, 2.0);
        let click = |state| Native::MouseInput { device_id, state, button: MouseButton::Left };
        let (position, button) = (LogicalPosition::new(5.0, 10.0), PointerEventButton::Right);
        send(Native::CursorMoved { device_id, position: (10.0, 20.0).into() });
        assert_eq!(send(click(ElementState::Pressed)), None);
        send(Native::ModifiersChanged(ModifiersState::CONTROL.into()));
        assert_eq!(send(click(ElementState::Released)), None);
        assert_eq!(
            send(click(ElementState::Pressed)),
            Some(WindowEvent::PointerPressed { position, button })
        );
        send(Native::ModifiersChanged(ModifiersState::empty().into()));
        assert_eq!(
            send(click(ElementState::Released)),
            Some(WindowEvent::PointerReleased { position, button })
        );
    }
}
