//! Handing over to another program, or to this one anew.

use std::ffi::OsString;
use std::process::Command;

use brav_core::words::Message;

use super::choice::BUILT_IN;

/// Runs the interpreting program in the place of this one, and returns only if that fails.
pub fn replace_program(arguments: &[OsString]) -> Message {
    match BUILT_IN.find_interpreter() {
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
