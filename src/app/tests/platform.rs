//! A platform for Slint with no display: a clock that tests move, a clipboard and a frame buffer.

use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::time::Duration;

use i_slint_core::items::OperatingSystemType;
use slint::platform::software_renderer::{MinimalSoftwareWindow, RepaintBufferType};
use slint::platform::{Clipboard, Platform, WindowAdapter};
use slint::{PlatformError, Rgb8Pixel};

#[derive(Default)]
struct State {
    clock: Cell<Duration>,
    clipboard: RefCell<String>,
    window: RefCell<Option<Rc<MinimalSoftwareWindow>>>,
    pixels: RefCell<Vec<Rgb8Pixel>>,
}

#[derive(Clone, Default)]
pub struct TestPlatform(Rc<State>);

impl Platform for TestPlatform {
    /// As in the real window, a frame draws only what Slint believes to have changed.
    fn create_window_adapter(&self) -> Result<Rc<dyn WindowAdapter>, PlatformError> {
        let window = MinimalSoftwareWindow::new(RepaintBufferType::ReusedBuffer);
        self.0.window.replace(Some(window.clone()));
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

impl TestPlatform {
    pub fn install() -> Self {
        // On macOS the window would have a menu bar, which only the real backend puts outside it.
        i_slint_core::OPERATING_SYSTEM_OVERRIDE.set(Some(OperatingSystemType::Linux));
        let platform = Self::default();
        slint::platform::set_platform(Box::new(platform.clone())).unwrap();
        crate::app::platform::install_typeface();
        platform
    }

    pub fn advance(&self, time: Duration) {
        self.0.clock.set(self.0.clock.get() + time);
        slint::platform::update_timers_and_animations();
    }

    pub fn draw(&self) {
        let window = self.0.window.borrow().clone().unwrap();
        let (size, mut pixels) = (window.size(), self.0.pixels.borrow_mut());
        pixels.resize((size.width * size.height) as usize, Rgb8Pixel::default());
        window.draw_if_needed(|renderer| {
            renderer.render(&mut pixels, size.width as usize);
        });
    }

    /// What is on the screen, by rows.
    pub fn pixels(&self) -> Vec<[u8; 3]> {
        self.0.pixels.borrow().iter().map(|pixel| [pixel.r, pixel.g, pixel.b]).collect()
    }
}
