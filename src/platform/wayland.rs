//! The clipboard on Wayland.
//!
//! Slint's own clipboard needs either XWayland or a protocol that is meant for clipboard managers, and
//! Weston has neither. This one uses the protocol that every compositor has.

use std::cell::RefCell;
use std::rc::Rc;

use brav_slint_support::clipboard::CustomClipboard;
use brav_slint_support::winit::event_loop::ActiveEventLoop;
use brav_slint_support::winit::raw_window_handle::{HasDisplayHandle, RawDisplayHandle};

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
}

impl CustomClipboard for WaylandClipboard {
    fn is_available(&self) -> bool {
        self.0.borrow().is_some()
    }

    fn text(&self) -> Option<String> {
        self.0.borrow().as_ref()?.load().ok()
    }

    fn set_text(&self, text: &str) {
        if let Some(clipboard) = &*self.0.borrow() {
            clipboard.store(text);
        }
    }
}
