//! The clipboard on Wayland.
//!
//! Slint's own needs either XWayland or a protocol that is meant for clipboard managers, and Weston
//! has neither. This one uses the protocol that every compositor has.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use i_slint_core::{InternalToken, SlintContextWeak};
use slint::PlatformError;
use slint::platform::{Clipboard, EventLoopProxy, Platform, WindowAdapter};
use slint::winit_030::winit::event_loop::ActiveEventLoop;
use slint::winit_030::winit::raw_window_handle::{HasDisplayHandle, RawDisplayHandle};

/// Clones share one connection, which is there only under Wayland.
#[derive(Clone, Default)]
pub struct WaylandClipboard(Rc<RefCell<Option<smithay_clipboard::Clipboard>>>);

impl WaylandClipboard {
    pub fn connect(&self, event_loop: &ActiveEventLoop) {
        if let Ok(RawDisplayHandle::Wayland(handle)) =
            event_loop.display_handle().map(|handle| handle.as_raw())
        {
            // SAFETY: the display is the event loop's, and `disconnect` is called before that ends.
            self.0.replace(Some(unsafe {
                smithay_clipboard::Clipboard::new(handle.display.as_ptr())
            }));
        }
    }

    pub fn disconnect(&self) {
        self.0.take();
    }

    /// The same platform, with this clipboard for the game and for every text field.
    pub fn serving(self, inner: impl Platform) -> impl Platform {
        WithClipboard { inner, clipboard: self }
    }
}

struct WithClipboard<P> {
    inner: P,
    clipboard: WaylandClipboard,
}

impl<P: Platform> Platform for WithClipboard<P> {
    fn set_clipboard_text(&self, text: &str, which: Clipboard) {
        match (&*self.clipboard.0.borrow(), which) {
            (Some(clipboard), Clipboard::DefaultClipboard) => clipboard.store(text),
            (_, which) => self.inner.set_clipboard_text(text, which),
        }
    }

    fn clipboard_text(&self, which: Clipboard) -> Option<String> {
        match (&*self.clipboard.0.borrow(), which) {
            (Some(clipboard), Clipboard::DefaultClipboard) => clipboard.load().ok(),
            (_, which) => self.inner.clipboard_text(which),
        }
    }

    fn create_window_adapter(&self) -> Result<Rc<dyn WindowAdapter>, PlatformError> {
        self.inner.create_window_adapter()
    }

    fn run_event_loop(&self) -> Result<(), PlatformError> {
        self.inner.run_event_loop()
    }

    fn bind_context(&self, context: SlintContextWeak, token: InternalToken) {
        self.inner.bind_context(context, token);
    }

    fn new_event_loop_proxy(&self) -> Option<Box<dyn EventLoopProxy>> {
        self.inner.new_event_loop_proxy()
    }

    fn cursor_flash_cycle(&self) -> Duration {
        self.inner.cursor_flash_cycle()
    }

    fn open_url(&self, url: &str) -> Result<(), PlatformError> {
        self.inner.open_url(url)
    }
}
