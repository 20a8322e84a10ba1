//! Logging off, shutting down and restarting for an update, which end a program that does not listen.

#[cfg(windows)]
mod windows;

#[cfg(windows)]
pub use windows::on_termination;

/// Has another thread call `handler` when a signal asks the program to end.
#[cfg(unix)]
pub fn on_termination(handler: fn()) -> Result<(), ctrlc::Error> {
    ctrlc::set_handler(handler)
}
