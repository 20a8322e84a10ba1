//! Slint's winit backend, and what the system tells us through it.

use std::ops::Range;
use std::path::PathBuf;

use brav_slint_support::backend::{
    CustomApplicationHandler, EventResult, WinitWindowAccessor, winit_backend,
};
use brav_slint_support::winit::event::WindowEvent;
use brav_slint_support::winit::event_loop::ActiveEventLoop;
use brav_slint_support::winit::monitor::MonitorHandle;
use brav_slint_support::winit::window::{Window, WindowId};
use slint::{LogicalSize, PlatformError};

use super::termination::on_termination;
#[cfg(target_os = "linux")]
use super::wayland::WaylandClipboard;

/// The part of the desktop that a screen shows, in its pixels.
pub struct Monitor {
    pub across: Range<i32>,
    pub down: Range<i32>,
    pub scale: f32,
}

pub enum SystemEvent {
    /// All the screens, before the window opens.
    DesktopKnown(Vec<Monitor>),
    /// The size of the screen that the window is about to open on, or has just opened on.
    ScreenKnown(LogicalSize),
    /// A file was dropped on the window, or opened with this program in Finder.
    Opened(PathBuf),
    /// The program is ending. On macOS, Cmd+Q and logging off give no other sign.
    Exiting,
}

struct Handler<Listener> {
    listener: Listener,
    is_shown: bool,
    has_opened: bool,
    #[cfg(target_os = "linux")]
    clipboard: WaylandClipboard,
}

pub fn install_backend(
    renderer: &str,
    listener: impl Fn(SystemEvent) + Clone + 'static,
) -> Result<(), PlatformError> {
    #[cfg(target_os = "linux")]
    let clipboard = WaylandClipboard::default();
    let handler = Handler {
        listener: listener.clone(),
        is_shown: false,
        has_opened: false,
        #[cfg(target_os = "linux")]
        clipboard: clipboard.clone(),
    };
    let backend = winit_backend(renderer, handler)?;
    #[cfg(target_os = "linux")]
    let backend = brav_slint_support::clipboard::with_clipboard(backend, clipboard);
    #[cfg(target_os = "macos")]
    super::finder::listen_for_files(move |file| listener(SystemEvent::Opened(file)));
    if let Err(cause) = on_termination(quit_gracefully) {
        log::warn!("logging off will end the program at once: {cause}");
    }
    slint::platform::set_platform(Box::new(backend)).map_err(PlatformError::SetPlatformError)
}

/// Has the main thread save what is unsaved and end the program. This function never returns.
fn quit_gracefully() {
    slint::quit_event_loop().ok();
    // End the program even if its window hangs.
    std::thread::sleep(std::time::Duration::from_secs(10));
    std::process::exit(1);
}

fn area_of(monitor: MonitorHandle) -> Monitor {
    let (corner, size) = (monitor.position(), monitor.size().cast::<i32>());
    Monitor {
        across: corner.x..corner.x + size.width,
        down: corner.y..corner.y + size.height,
        scale: scale_of(&monitor) as f32,
    }
}

/// Slint lets a variable overrule the screen's own scale.
fn scale_of(monitor: &MonitorHandle) -> f64 {
    let forced = std::env::var("SLINT_SCALE_FACTOR").ok().and_then(|scale| scale.parse().ok());
    forced.filter(|scale: &f64| scale.is_normal() && *scale > 0.0).unwrap_or(monitor.scale_factor())
}

pub fn bring_to_front(window: &slint::Window) {
    window.set_minimized(false);
    window.with_winit_window(Window::focus_window);
}

fn size_of(monitor: MonitorHandle) -> LogicalSize {
    let size = monitor.size().to_logical::<f32>(scale_of(&monitor));
    LogicalSize::new(size.width, size.height)
}

impl<Listener: Fn(SystemEvent)> CustomApplicationHandler for Handler<Listener> {
    /// Reports the largest screen, since the window does not exist yet and may open on any of them.
    fn resumed(&mut self, event_loop: &ActiveEventLoop) -> EventResult {
        #[cfg(target_os = "linux")]
        self.clipboard.connect(event_loop);
        (self.listener)(SystemEvent::DesktopKnown(
            event_loop.available_monitors().map(area_of).collect(),
        ));
        let screens = event_loop.available_monitors().map(size_of);
        if let Some(largest) = screens.max_by(|a, b| a.height.total_cmp(&b.height)) {
            (self.listener)(SystemEvent::ScreenKnown(largest));
        }
        EventResult::Propagate
    }

    fn window_event(
        &mut self,
        event_loop: &ActiveEventLoop,
        _: WindowId,
        window: Option<&Window>,
        wanted: Option<&slint::Window>,
        event: &WindowEvent,
    ) -> EventResult {
        // Ask again to be maximised. Slint asks before the window is shown, which X11's window
        // managers ignore.
        if let Some((window, wanted)) = window.zip(wanted)
            && !std::mem::replace(&mut self.is_shown, true)
            && wanted.is_maximized()
        {
            window.set_maximized(true);
        }
        if let WindowEvent::DroppedFile(file) = event {
            (self.listener)(SystemEvent::Opened(file.clone()));
        }
        if *event == WindowEvent::Focused(true) && !std::mem::replace(&mut self.has_opened, true) {
            let has_choice = event_loop.available_monitors().count() > 1;
            // Resizing a maximised window would restore it.
            let window = window.filter(|window| has_choice && !window.is_maximized());
            if let Some(monitor) = window.and_then(Window::current_monitor) {
                (self.listener)(SystemEvent::ScreenKnown(size_of(monitor)));
            }
        }
        EventResult::Propagate
    }

    fn exiting(&mut self, _: &ActiveEventLoop) -> EventResult {
        (self.listener)(SystemEvent::Exiting);
        #[cfg(target_os = "linux")]
        self.clipboard.disconnect();
        EventResult::Propagate
    }
}
