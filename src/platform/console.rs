//! Reporting a failure when there is no window, and perhaps no terminal either.

use brav_core::words::print_error;

/// Windows gives a program with a window no console, even when it is started from one.
pub fn attach_console() {
    #[cfg(windows)]
    // SAFETY: the call takes no pointer, and does nothing where the parent has no console.
    unsafe {
        use windows_sys::Win32::System::Console::{ATTACH_PARENT_PROCESS, AttachConsole};
        AttachConsole(ATTACH_PARENT_PROCESS);
    }
}

pub fn alert(text: &str) {
    print_error(&format!("error: {text}"));
    if has_no_reader() {
        let dialog = rfd::MessageDialog::new().set_level(rfd::MessageLevel::Error);
        dialog.set_title("Dominó BRAV").set_description(text).show();
    }
}

#[cfg(windows)]
fn has_no_reader() -> bool {
    std::os::windows::io::AsRawHandle::as_raw_handle(&std::io::stderr()).is_null()
}

/// A program that Finder opens is a child of `launchd`, and nobody reads its errors. Linux desktops
/// keep a program's errors in their journal.
#[cfg(unix)]
fn has_no_reader() -> bool {
    cfg!(target_os = "macos") && std::os::unix::process::parent_id() == 1
}
