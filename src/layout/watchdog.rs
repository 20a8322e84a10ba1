//! A player's layout can panic, overflow the stack, or never finish. Each of these sets the crash
//! mark, and the program starts again without that layout wherever it still can.

use std::ffi::OsString;
use std::sync::mpsc;
use std::time::Duration;
use std::{mem, panic, process, thread};

use super::crash_mark::{CrashMark, is_watchdog_paused};
use super::restart::replace_program;

/// Silence is counted in beats rather than by the clock, which runs on while a laptop sleeps.
const BEAT: Duration = Duration::from_millis(500);
/// The mark is set well before the restart, since the player may kill a frozen window first.
const BEATS_TO_MARK: usize = 3;
const BEATS_TO_RESTART: usize = 10;
const MOST_MEMORY: usize = 1 << 30;
/// The wait after a crash, since the last move may still be on its way to the disk.
const TIME_TO_SAVE: Duration = Duration::from_millis(300);

pub fn start(mark: &CrashMark, arguments: &[OsString]) {
    #[cfg(unix)]
    mark_crashes(mark.clone());
    restart_after_panic(mark.clone(), arguments.to_vec());
    let (mark, arguments) = (mark.clone(), arguments.to_vec());
    thread::spawn(move || {
        wait_for_hang(&mark);
        log::error!("the layout has frozen the window");
        restart(&mark, &arguments)
    });
}

/// `crash-handler` does not link with MinGW. On Windows, only a crash while loading is noticed.
#[cfg(unix)]
fn mark_crashes(mark: CrashMark) {
    use crash_handler::{CrashEventResult, CrashHandler};

    // SAFETY: the handler only writes a small file and sleeps, and the program ends after it.
    let on_crash = unsafe {
        crash_handler::make_crash_event(move |_| {
            mark.set();
            thread::sleep(TIME_TO_SAVE);
            CrashEventResult::Handled(false)
        })
    };
    match CrashHandler::attach(on_crash) {
        Ok(handler) => mem::forget(handler),
        Err(cause) => log::warn!("a crash of the layout will not be noticed: {cause}"),
    }
}

fn restart_after_panic(mark: CrashMark, arguments: Vec<OsString>) {
    let (usual_hook, window_thread) = (panic::take_hook(), thread::current().id());
    panic::set_hook(Box::new(move |panic| {
        usual_hook(panic);
        if thread::current().id() == window_thread && mark.has_suspect() {
            thread::sleep(TIME_TO_SAVE);
            restart(&mark, &arguments);
        }
    }));
}

fn wait_for_hang(mark: &CrashMark) {
    let (sender, answers) = mpsc::channel();
    let mut silent_beats = 0;
    loop {
        let sender = sender.clone();
        if mark.has_suspect() {
            slint::invoke_from_event_loop(move || sender.send(()).unwrap_or_default()).ok();
        }
        thread::sleep(BEAT);
        if answers.try_iter().count() > 0 || !mark.has_suspect() || is_watchdog_paused() {
            if mem::take(&mut silent_beats) >= BEATS_TO_MARK {
                mark.clear();
            }
            continue;
        }
        silent_beats += 1;
        let memory = memory_stats::memory_stats().map_or(0, |stats| stats.physical_mem);
        if silent_beats == BEATS_TO_RESTART || memory > MOST_MEMORY {
            return;
        }
        if silent_beats == BEATS_TO_MARK {
            mark.set();
        }
    }
}

fn restart(mark: &CrashMark, arguments: &[OsString]) -> ! {
    let mut arguments = arguments.to_vec();
    if !mark.set() {
        arguments.push("--default-layout".into());
    }
    log::error!("the program could not start again: {}", replace_program(&arguments));
    process::exit(1)
}
