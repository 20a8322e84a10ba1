//! One window for each data folder: a second start hands its errand to the first.
//!
//! Whoever holds a lock on a file listens on a socket. The system frees the lock of a program that
//! has crashed, so a socket that was left behind is simply replaced.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::mpsc;
use std::thread;
use std::time::{Duration, Instant};

use brav_core::play::fingerprint;
use interprocess::local_socket::prelude::*;
use interprocess::local_socket::{GenericFilePath, ListenerOptions, Stream};
use serde::{Deserialize, Serialize};

/// A window that has not taken an errand by then may be hung, so another is opened.
const PATIENCE: Duration = Duration::from_secs(3);
/// The longest errand. An invitation takes a few hundred bytes.
const MOST_BYTES: u64 = 64 << 10;

/// What the program was started for.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Errand {
    pub game: Option<String>,
    /// A file or a link.
    pub file: Option<PathBuf>,
    pub player: Option<String>,
}

pub struct Instance {
    lock: File,
    has_lock: bool,
    socket: PathBuf,
}

impl Instance {
    /// Only the user can enter the folder of the socket. On Windows, only they can write to the pipe.
    pub fn of(data: &Path) -> io::Result<Self> {
        let name = format!(
            "brav-{:x}",
            fingerprint(std::path::absolute(data)?.as_os_str().as_encoded_bytes())
        );
        // A socket's path must be short, which that of the data folder need not be.
        let folder = std::env::var_os("XDG_RUNTIME_DIR")
            .map_or_else(std::env::temp_dir, PathBuf::from)
            .join(&name);
        make_private(&folder)?;
        let socket =
            if cfg!(windows) { Path::new(r"\\.\pipe").join(name) } else { folder.join("socket") };
        let lock = File::create(folder.join("lock"))?;
        Ok(Self { has_lock: lock.try_lock().is_ok(), lock, socket })
    }

    /// Hands the errand to a window that is open, and says whether one has taken it.
    pub fn hand_over(&mut self, errand: &Errand) -> bool {
        let (deadline, (sender, answer)) = (Instant::now() + PATIENCE, mpsc::channel());
        // The first program may hold the lock before it listens, or be about to end.
        while !self.has_lock && Instant::now() < deadline {
            if let Ok(stream) =
                self.socket.as_path().to_fs_name::<GenericFilePath>().and_then(Stream::connect)
            {
                let errand = errand.clone();
                thread::spawn(move || sender.send(send(stream, &errand).is_ok()));
                return answer.recv_timeout(PATIENCE).unwrap_or(false);
            }
            thread::sleep(Duration::from_millis(20));
            self.has_lock = self.lock.try_lock().is_ok();
        }
        false
    }

    /// Takes errands from now on, or from when the windows that were opened earlier have closed. `run` says whether it has done one.
    pub fn listen(self, run: impl Fn(Errand) -> bool + Send + 'static) {
        thread::spawn(move || {
            self.serve(run)
                .map_err(|cause| log::warn!("a second start will open another window: {cause}"))
        });
    }

    fn serve(&self, run: impl Fn(Errand) -> bool) -> io::Result<()> {
        if !self.has_lock {
            self.lock.lock()?;
        }
        let name = self.socket.as_path().to_fs_name::<GenericFilePath>()?;
        for mut stream in ListenerOptions::new()
            .name(name)
            .try_overwrite(true)
            .create_sync()?
            .incoming()
            .flatten()
        {
            let mut errands =
                serde_json::Deserializer::from_reader((&mut stream).take(MOST_BYTES)).into_iter();
            if errands.next().and_then(Result::ok).is_some_and(&run) {
                stream.write_all(&[1]).ok();
            }
        }
        Ok(())
    }
}

fn send(mut stream: Stream, errand: &Errand) -> io::Result<()> {
    stream.write_all(&serde_json::to_vec(errand)?)?;
    stream.read_exact(&mut [0])
}

#[cfg(unix)]
fn make_private(folder: &Path) -> io::Result<()> {
    use std::os::unix::fs::{DirBuilderExt, MetadataExt};
    fs::DirBuilder::new().recursive(true).mode(0o700).create(folder)?;
    // Someone else may have made the folder first, where temporary files are shared.
    let found = folder.symlink_metadata()?;
    let is_private = found.is_dir()
        && found.mode() & 0o077 == 0
        && found.uid() == rustix::process::geteuid().as_raw();
    is_private
        .then_some(())
        .ok_or_else(|| io::Error::other(format!("{} is open to other users", folder.display())))
}

#[cfg(not(unix))]
fn make_private(folder: &Path) -> io::Result<()> {
    fs::create_dir_all(folder)
}

#[cfg(all(test, unix))]
mod tests {
    use std::os::unix::fs::PermissionsExt;
    use std::os::unix::net::UnixListener;

    use super::*;

    #[test]
    fn an_errand_reaches_the_first_start_although_a_crash_left_a_socket() {
        let data = tempfile::tempdir().unwrap();
        let mut first = Instance::of(data.path()).unwrap();
        let folder = first.socket.parent().unwrap().to_owned();
        drop(UnixListener::bind(&first.socket).unwrap());
        let errand = Errand { file: Some("a b.brav".into()), ..Errand::default() };
        assert!(!first.hand_over(&errand));

        let (sender, errands) = mpsc::channel();
        first.listen(move |errand| sender.send(errand).is_ok());
        assert!(Instance::of(data.path()).unwrap().hand_over(&errand));
        assert_eq!(errands.recv(), Ok(errand));

        assert_eq!(folder.metadata().unwrap().permissions().mode() & 0o777, 0o700);
        fs::set_permissions(&folder, fs::Permissions::from_mode(0o777)).unwrap();
        assert!(Instance::of(data.path()).is_err());
        fs::remove_dir_all(folder).unwrap();
    }
}
