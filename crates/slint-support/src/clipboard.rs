//! Gives a platform another clipboard. Slint has no hook for that, so the whole platform is wrapped,
//! with its hidden methods.

use std::fmt;
use std::ops::ControlFlow;
use std::rc::Rc;
use std::time::Duration;

use i_slint_core::{InternalToken, SlintContextWeak};
use slint::PlatformError;
use slint::platform::{Clipboard, EventLoopProxy, Platform, WindowAdapter};

pub trait CustomClipboard {
    /// The platform's own clipboard is used for as long as this one is not available.
    fn is_available(&self) -> bool;
    fn text(&self) -> Option<String>;
    fn set_text(&self, text: &str);
}

/// The same platform, but copying and pasting use `clipboard`. The primary selection does not.
pub fn with_clipboard(platform: impl Platform, clipboard: impl CustomClipboard) -> impl Platform {
    WithClipboard { inner: platform, clipboard }
}

struct WithClipboard<P, C> {
    inner: P,
    clipboard: C,
}

// A method that Slint adds with a default body would otherwise never reach the inner platform.
#[deny(clippy::missing_trait_methods)]
impl<P: Platform, C: CustomClipboard> Platform for WithClipboard<P, C> {
    fn set_clipboard_text(&self, text: &str, which: Clipboard) {
        if which == Clipboard::DefaultClipboard && self.clipboard.is_available() {
            self.clipboard.set_text(text);
        } else {
            self.inner.set_clipboard_text(text, which);
        }
    }

    fn clipboard_text(&self, which: Clipboard) -> Option<String> {
        if which == Clipboard::DefaultClipboard && self.clipboard.is_available() {
            self.clipboard.text()
        } else {
            self.inner.clipboard_text(which)
        }
    }

    fn create_window_adapter(&self) -> Result<Rc<dyn WindowAdapter>, PlatformError> {
        self.inner.create_window_adapter()
    }

    fn run_event_loop(&self) -> Result<(), PlatformError> {
        self.inner.run_event_loop()
    }

    fn process_events(
        &self,
        timeout: Option<Duration>,
        token: InternalToken,
    ) -> Result<ControlFlow<()>, PlatformError> {
        self.inner.process_events(timeout, token)
    }

    fn bind_context(&self, context: SlintContextWeak, token: InternalToken) {
        self.inner.bind_context(context, token);
    }

    #[allow(deprecated)]
    fn set_event_loop_quit_on_last_window_closed(&self, quits: bool) {
        self.inner.set_event_loop_quit_on_last_window_closed(quits);
    }

    fn new_event_loop_proxy(&self) -> Option<Box<dyn EventLoopProxy>> {
        self.inner.new_event_loop_proxy()
    }

    fn duration_since_start(&self) -> Duration {
        self.inner.duration_since_start()
    }

    fn click_interval(&self) -> Duration {
        self.inner.click_interval()
    }

    fn cursor_flash_cycle(&self) -> Duration {
        self.inner.cursor_flash_cycle()
    }

    fn debug_log(&self, arguments: fmt::Arguments) {
        self.inner.debug_log(arguments);
    }

    fn open_url(&self, url: &str) -> Result<(), PlatformError> {
        self.inner.open_url(url)
    }
}
