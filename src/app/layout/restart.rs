//! Handing over to another program, or to this one anew.

use std::ffi::OsString;
use std::process::Command;

use crate::store::layout::find_interpreter;
use crate::words::Message;

/// What has come of a wish for another layout.
#[derive(PartialEq)]
pub enum Redrawn {
    BuiltIn,
    #[cfg_attr(not(feature = "interpreter"), allow(dead_code))]
    Custom,
    /// Only the program that interprets can draw it.
    #[cfg_attr(feature = "interpreter", allow(dead_code))]
    NeedsRestart,
}

/// Runs the interpreting program in the place of this one. It returns only if that fails.
pub fn replace_program(arguments: &[OsString]) -> Message {
    match find_interpreter() {
        Ok(program) => {
            Message::from(exec(Command::new(&program).args(arguments))).in_file(&program)
        }
        Err(advice) => advice,
    }
}

#[cfg(unix)]
fn exec(command: &mut Command) -> std::io::Error {
    std::os::unix::process::CommandExt::exec(command)
}

#[cfg(not(unix))]
fn exec(command: &mut Command) -> std::io::Error {
    command.spawn().err().unwrap_or_else(|| std::process::exit(0))
}
