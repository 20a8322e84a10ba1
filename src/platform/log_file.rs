//! The log that a bug report can attach: what was started, what went wrong, and any panic.

use std::backtrace::Backtrace;
use std::fs::{self, File};
use std::io::Write;
use std::panic;
use std::path::Path;

use brav_core::play::calendar;
use brav_core::words::single_line;
use env_logger::Target;
use log::LevelFilter;

/// A log that has grown past this is set aside at the next start, in the place of the one before.
const MOST_BYTES: u64 = 1 << 20;

/// The game plays on without a log if the file cannot be written.
pub fn start_log(path: &Path) {
    if fs::metadata(path).is_ok_and(|log| log.len() > MOST_BYTES) {
        fs::rename(path, path.with_extension("old.log")).ok();
    }
    path.parent().map(fs::create_dir_all);
    let Ok(file) = File::options().create(true).append(true).open(path) else { return };
    env_logger::Builder::new()
        .filter_level(LevelFilter::Warn)
        .filter_module(env!("CARGO_CRATE_NAME"), LevelFilter::Info)
        // The transport warns of each lost packet, with the addresses of both players.
        .parse_filters("iroh=error,noq=error,netwatch=error,swarm_discovery=error")
        .format(|line, record| {
            let time = calendar::now().format("%Y-%m-%d %H:%M:%S");
            let text = single_line(&record.args().to_string());
            writeln!(line, "{time} {} {}: {text}", record.level(), record.target())
        })
        .target(Target::Pipe(Box::new(file)))
        .try_init()
        .ok();
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        let place = panic.location().map(ToString::to_string).unwrap_or_default();
        log::error!("panicked at {place}: {}", panic.payload_as_str().unwrap_or_default());
        Backtrace::force_capture().to_string().lines().for_each(|frame| log::error!("{frame}"));
        usual_hook(panic);
    }));
    log::info!(
        "Dominó BRAV {} on {} {}",
        env!("CARGO_PKG_VERSION"),
        std::env::consts::OS,
        std::env::consts::ARCH
    );
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_is_logged_no_line_is_forged_and_a_large_log_is_set_aside() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("brav.log");
        fs::write(&path, vec![b'.'; 2 << 20]).unwrap();
        start_log(&path);
        std::thread::spawn(|| panic!("a fault to report")).join().unwrap_err();
        log::warn!("{} was not saved", Path::new("a\nforged\u{1b}[2J").display());
        let log = fs::read_to_string(&path).unwrap();
        assert!(log.contains("a\u{fffd}forged\u{fffd}[2J was not saved"), "{log}");
        assert!(log.contains("a fault to report") && log.contains("log_file.rs"), "{log}");
        assert_eq!(fs::metadata(folder.path().join("brav.old.log")).unwrap().len(), 2 << 20);
    }
}
