//! Windows tells each top-level window that the session is ending, and winit does not pass that on.
//! So a hidden window listens, on a thread of its own, which can wait while the main one saves.

use std::sync::{OnceLock, mpsc};
use std::{io, ptr, thread};

use windows_sys::Win32::Foundation::{HWND, LPARAM, LRESULT, WPARAM};
use windows_sys::Win32::System::LibraryLoader::GetModuleHandleW;
use windows_sys::Win32::UI::WindowsAndMessaging::{
    CreateWindowExW, DefWindowProcW, DispatchMessageW, GetMessageW, MSG, RegisterClassW, WM_CLOSE,
    WM_ENDSESSION, WNDCLASSW,
};
use windows_sys::core::{PCWSTR, w};

const CLASS: PCWSTR = w!("BravSessionListener");

static HANDLER: OnceLock<fn()> = OnceLock::new();

/// Has another thread call `handler` when the session ends. Once `handler` returns, the process may be killed.
pub fn on_termination(handler: fn()) -> io::Result<()> {
    HANDLER.get_or_init(|| handler);
    let (sender, opened) = mpsc::channel();
    thread::Builder::new().spawn(move || {
        let window = open_window();
        let is_open = window.is_ok();
        sender.send(window).ok();
        let mut message = MSG::default();
        // SAFETY: `message` outlives both calls.
        unsafe {
            while is_open && GetMessageW(&mut message, ptr::null_mut(), 0, 0) > 0 {
                DispatchMessageW(&message);
            }
        }
    })?;
    opened.recv().map_err(io::Error::other)?
}

/// Opens a window that is never shown. A message-only one would not be told of the session's end.
fn open_window() -> io::Result<()> {
    // SAFETY: the class's name is static, and each other pointer may be null.
    let window = unsafe {
        let (program, none) = (GetModuleHandleW(ptr::null()), ptr::null_mut());
        RegisterClassW(&WNDCLASSW {
            lpfnWndProc: Some(receive),
            hInstance: program,
            lpszClassName: CLASS,
            ..Default::default()
        });
        CreateWindowExW(0, CLASS, ptr::null(), 0, 0, 0, 0, 0, none, none, program, ptr::null())
    };
    if window.is_null() { Err(io::Error::last_os_error()) } else { Ok(()) }
}

/// The default answer to `WM_QUERYENDSESSION` is yes. Another program may still say no, and
/// `WM_ENDSESSION` then comes with a `wparam` of 0.
unsafe extern "system" fn receive(
    window: HWND,
    message: u32,
    wparam: WPARAM,
    lparam: LPARAM,
) -> LRESULT {
    match (message, HANDLER.get()) {
        (WM_ENDSESSION, Some(handler)) if wparam != 0 => handler(),
        // The player may answer a request to close by playing on, so this window stays.
        (WM_CLOSE, _) => {}
        // SAFETY: the arguments are passed on as they came.
        _ => return unsafe { DefWindowProcW(window, message, wparam, lparam) },
    }
    0
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::AtomicU32;
    use std::sync::atomic::Ordering::SeqCst;

    use windows_sys::Win32::UI::WindowsAndMessaging::{
        FindWindowExW, GetWindowThreadProcessId, SendMessageW, WM_QUERYENDSESSION,
    };

    use super::*;

    /// A running copy of the game has a window of the same class.
    fn own_window() -> HWND {
        let (mut window, mut process) = (ptr::null_mut(), 0);
        while process != std::process::id() {
            // SAFETY: the class's name is static, and `process` outlives the call.
            unsafe {
                window = FindWindowExW(ptr::null_mut(), window, CLASS, ptr::null());
                assert!(!window.is_null());
                GetWindowThreadProcessId(window, &mut process);
            }
        }
        window
    }

    #[test]
    fn only_a_session_that_does_end_calls_the_handler() {
        static CALLS: AtomicU32 = AtomicU32::new(0);
        on_termination(|| _ = CALLS.fetch_add(1, SeqCst)).unwrap();
        // SAFETY: none of these messages carries a pointer.
        let send = |message, wparam| unsafe { SendMessageW(own_window(), message, wparam, 0) };
        assert_ne!(send(WM_QUERYENDSESSION, 0), 0);
        send(WM_ENDSESSION, 0);
        send(WM_CLOSE, 0);
        assert_eq!(CALLS.load(SeqCst), 0);
        send(WM_ENDSESSION, 1);
        assert_eq!(CALLS.load(SeqCst), 1);
    }
}
