//! A command of the system's shell, which is ended with every process that it has started.

use std::io;
use std::process::{Child, Command, Stdio};

pub use system::{end, start};

fn spawn(shell: &mut Command) -> io::Result<Child> {
    shell.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn()
}

#[cfg(unix)]
mod system {
    use std::os::unix::process::CommandExt;
    use std::sync::{Mutex, MutexGuard, Once, PoisonError};

    use rustix::process::{Pid, Signal, kill_process_group};

    use super::{Child, Command, io, spawn};

    /// The leaders of the groups that have been started.
    fn running() -> MutexGuard<'static, Vec<u32>> {
        static RUNNING: Mutex<Vec<u32>> = Mutex::new(Vec::new());
        RUNNING.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Ctrl+C does not reach a bot's own process group, so this handler kills each group.
    fn quit() {
        let running = running();
        running.iter().copied().for_each(kill);
        std::process::exit(130);
    }

    fn kill(leader: u32) {
        Pid::from_raw(leader as i32).map(|group| kill_process_group(group, Signal::KILL));
    }

    pub fn start(command: &str) -> io::Result<Child> {
        static HANDLER: Once = Once::new();
        HANDLER.call_once(|| drop(ctrlc::set_handler(quit)));
        let mut running = running();
        spawn(Command::new("sh").args(["-c", command]).process_group(0))
            .inspect(|child| running.push(child.id()))
    }

    pub fn end(leader: u32) {
        kill(leader);
        running().retain(|other| *other != leader);
    }
}

#[cfg(windows)]
mod system {
    use std::os::windows::process::CommandExt;

    use super::{Child, Command, io, spawn};

    pub fn start(command: &str) -> io::Result<Child> {
        spawn(Command::new("cmd").arg("/C").raw_arg(command))
    }

    pub fn end(leader: u32) {
        Command::new("taskkill").args(["/T", "/F", "/PID", &leader.to_string()]).output().ok();
    }
}
