//! Slint's winit backend, and what the system tells us through it.

use std::path::PathBuf;

use i_slint_backend_winit::Backend;
use slint::winit_030::winit::event::WindowEvent;
use slint::winit_030::winit::event_loop::ActiveEventLoop;
use slint::winit_030::winit::monitor::MonitorHandle;
use slint::winit_030::winit::window::{Window, WindowId};
use slint::winit_030::{CustomApplicationHandler, EventResult};
use slint::{LogicalSize, PlatformError};

#[cfg(target_os = "linux")]
use super::wayland::WaylandClipboard;

pub enum SystemEvent {
    /// The size of the screen that the window is about to open on, or has just opened on.
    ScreenKnown(LogicalSize),
    /// A file was opened with this program in Finder.
    #[cfg_attr(not(target_os = "macos"), allow(dead_code))]
    Opened(PathBuf),
    /// The program is ending. On macOS, Cmd+Q and logging off give no other sign.
    Exiting,
}

struct Handler<Listener> {
    listener: Listener,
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
        has_opened: false,
        #[cfg(target_os = "linux")]
        clipboard: clipboard.clone(),
    };
    let builder = Backend::builder().with_renderer_name(renderer);
    let backend = builder.with_custom_application_handler(Box::new(handler)).build()?;
    #[cfg(target_os = "linux")]
    let backend = clipboard.serving(backend);
    #[cfg(target_os = "macos")]
    super::finder::listen_for_files(move |file| listener(SystemEvent::Opened(file)));
    #[cfg(unix)]
    quit_on_signals();
    slint::platform::set_platform(Box::new(backend)).map_err(PlatformError::SetPlatformError)
}

/// Logging off and shutting down send a signal, which would end the program before it had saved.
#[cfg(unix)]
fn quit_on_signals() {
    let quit = || {
        slint::quit_event_loop().ok();
        // A window that hangs must still obey.
        std::thread::sleep(std::time::Duration::from_secs(10));
        std::process::exit(1);
    };
    if let Err(cause) = ctrlc::set_handler(quit) {
        log::warn!("signals will end the program at once: {cause}");
    }
}

fn size_of(monitor: MonitorHandle) -> LogicalSize {
    let size = monitor.size().to_logical::<f32>(monitor.scale_factor());
    LogicalSize::new(size.width, size.height)
}

impl<Listener: Fn(SystemEvent)> CustomApplicationHandler for Handler<Listener> {
    /// The window does not exist yet, and the system may open it on any screen.
    fn resumed(&mut self, event_loop: &ActiveEventLoop) -> EventResult {
        #[cfg(target_os = "linux")]
        self.clipboard.connect(event_loop);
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
        _: Option<&slint::Window>,
        event: &WindowEvent,
    ) -> EventResult {
        if *event == WindowEvent::Focused(true) && !std::mem::replace(&mut self.has_opened, true) {
            let has_choice = event_loop.available_monitors().count() > 1;
            if let Some(monitor) = window.filter(|_| has_choice).and_then(Window::current_monitor) {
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
