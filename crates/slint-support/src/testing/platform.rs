//! A platform for Slint with no display: a clock that tests move, a clipboard and a frame buffer.

use std::any::Any;
use std::cell::{Cell, OnceCell, RefCell};
use std::rc::{Rc, Weak};
use std::time::Duration;

use i_slint_core::input::TouchPhase;
use i_slint_core::items::OperatingSystemType;
use i_slint_core::lengths::LogicalPoint;
use i_slint_core::platform::{InternalEvent, WindowEvent};
use slint::platform::software_renderer::{MinimalSoftwareWindow, RepaintBufferType};
use slint::platform::{Clipboard, Platform, WindowAdapter};
use slint::{PlatformError, Rgb8Pixel};

#[derive(Default)]
struct State {
    clock: Cell<Duration>,
    clipboard: RefCell<String>,
    /// The newest window is last. A window holds its platform, so a strong pointer would leak both.
    windows: RefCell<Vec<Weak<MinimalSoftwareWindow>>>,
    pixels: RefCell<Vec<Rgb8Pixel>>,
    attachment: OnceCell<Box<dyn Any>>,
}

/// Slint's side of the platform, which lives until the thread ends.
struct Backend(Rc<State>);

impl Platform for Backend {
    /// As in the real window, a frame draws only what Slint believes to have changed.
    fn create_window_adapter(&self) -> Result<Rc<dyn WindowAdapter>, PlatformError> {
        let window = MinimalSoftwareWindow::new(RepaintBufferType::ReusedBuffer);
        self.0.windows.borrow_mut().push(Rc::downgrade(&window));
        Ok(window)
    }

    fn duration_since_start(&self) -> Duration {
        self.0.clock.get()
    }

    fn set_clipboard_text(&self, text: &str, clipboard: Clipboard) {
        if clipboard == Clipboard::DefaultClipboard {
            self.0.clipboard.replace(text.to_owned());
        }
    }

    fn clipboard_text(&self, _: Clipboard) -> Option<String> {
        Some(self.0.clipboard.borrow().clone())
    }
}

/// The test's side of the platform. Dropping it hides every window.
pub struct TestPlatform(Rc<State>);

impl TestPlatform {
    /// Panics if this thread already has a platform.
    pub fn install() -> Self {
        // On macOS the window would have a menu bar, which only the real backend puts outside it.
        i_slint_core::OPERATING_SYSTEM_OVERRIDE.set(Some(OperatingSystemType::Linux));
        let state = Rc::<State>::default();
        slint::platform::set_platform(Box::new(Backend(state.clone()))).unwrap();
        Self(state)
    }

    /// Rests a finger on the window for a while.
    pub fn touch(&self, window: &slint::Window, position: slint::LogicalPosition, time: Duration) {
        let position = LogicalPoint::new(position.x, position.y);
        for (phase, time) in [(TouchPhase::Started, time), (TouchPhase::Ended, Duration::ZERO)] {
            window.dispatch_event(WindowEvent::internal(InternalEvent::Touch {
                id: 1,
                position,
                phase,
            }));
            self.advance(Duration::ZERO);
            self.advance(time);
        }
    }

    pub fn advance(&self, time: Duration) {
        self.0.clock.set(self.0.clock.get() + time);
        slint::platform::update_timers_and_animations();
    }

    /// Draws a frame of the newest window.
    pub fn draw(&self) {
        let window = self.0.windows.borrow().last().and_then(Weak::upgrade).unwrap();
        let (size, mut pixels) = (window.size(), self.0.pixels.borrow_mut());
        pixels.resize((size.width * size.height) as usize, Rgb8Pixel::default());
        window.draw_if_needed(|renderer| {
            renderer.render(&mut pixels, size.width as usize);
        });
    }

    /// The pixels of the last frame, by rows.
    pub fn pixels(&self) -> Vec<[u8; 3]> {
        self.0.pixels.borrow().iter().map(|pixel| [pixel.r, pixel.g, pixel.b]).collect()
    }

    pub fn clipboard(&self) -> String {
        self.0.clipboard.borrow().clone()
    }

    pub fn set_clipboard(&self, text: &str) {
        self.0.clipboard.replace(text.to_owned());
    }

    /// A place for a value that is dropped only after Slint's context and all its windows.
    #[cfg_attr(not(feature = "interpreter"), allow(dead_code))]
    pub(super) fn attachment(&self) -> &OnceCell<Box<dyn Any>> {
        &self.0.attachment
    }
}

impl Drop for TestPlatform {
    /// A window that is showing and its component hold each other, so neither would be freed.
    fn drop(&mut self) {
        for window in self.0.windows.take().iter().filter_map(Weak::upgrade) {
            window.window().hide().ok();
        }
    }
}
