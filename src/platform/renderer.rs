//! Choosing between OpenGL and the software renderer.
//!
//! Slint hangs without a window when OpenGL is broken, and a bad driver can crash whoever loads
//! it. So OpenGL is tried in a child process first, where neither can do harm.

use std::error::Error;
use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::sync::mpsc;
use std::time::Duration;
use std::{env, thread};

use brav_core::settings::general::Renderer;

pub const PROBE_FLAG: &str = "probe-opengl";
/// Slint's name for its software renderer.
pub const SOFTWARE: &str = "software";
/// The probe gets long enough for a sleeping laptop GPU to wake.
const PROBE_TIMEOUT: Duration = Duration::from_secs(3);

/// The name of Slint's renderer to use.
pub fn choose_renderer(setting: Renderer) -> &'static str {
    let asked = env::var("SLINT_BACKEND").unwrap_or_default();
    let wanted = match asked.rsplit('-').next() {
        Some("software" | "sw") => Renderer::Software,
        Some("femtovg" | "gl") => Renderer::Gpu,
        _ => setting,
    };
    let name = if use_opengl(wanted, has_gpu_device(), driver) { "femtovg" } else { SOFTWARE };
    log::info!("drawing with the {name} renderer");
    name
}

fn use_opengl(wanted: Renderer, has_device: bool, driver: impl FnOnce() -> Option<String>) -> bool {
    match wanted {
        Renderer::Software => false,
        Renderer::Gpu => driver().is_some(),
        Renderer::Auto => has_device && driver().is_some_and(|name| !is_emulated(&name)),
    }
}

/// OpenGL on the CPU takes several times the time and memory of the software renderer.
fn is_emulated(driver: &str) -> bool {
    let signs = [
        "llvmpipe",
        "softpipe",
        "swrast",
        "swiftshader",
        "software",
        "gdi generic",
        "basic render",
    ];
    signs.iter().any(|sign| driver.to_lowercase().contains(sign))
}

/// On Linux a GPU shows as a device file, so a machine without one is spared the probe.
fn has_gpu_device() -> bool {
    let devices = ["/dev/dri", "/dev/nvidiactl", "/dev/dxg"];
    !cfg!(target_os = "linux") || devices.iter().any(|device| std::path::Path::new(device).exists())
}

/// The name of the OpenGL driver, if it works.
fn driver() -> Option<String> {
    if cfg!(target_os = "macos") {
        return Some("part of the system".into());
    }
    answer_of(Command::new(env::current_exe().ok()?).arg(format!("--{PROBE_FLAG}")), PROBE_TIMEOUT)
}

fn answer_of(command: &mut Command, timeout: Duration) -> Option<String> {
    let command = command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::null());
    let mut child = command.spawn().ok()?;
    let output = child.stdout.take()?;
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || {
        let mut lines = BufReader::new(output).lines().map_while(Result::ok);
        // Some drivers print lines of their own.
        sender.send(lines.find_map(|line| Some(line.strip_prefix("driver: ")?.to_owned())))
    });
    let answer = receiver.recv_timeout(timeout).ok().flatten();
    child.kill().ok();
    thread::spawn(move || child.wait());
    answer
}

/// The child's side of the probe.
pub fn probe_opengl() -> Result<(), Box<dyn Error>> {
    #[cfg(not(target_os = "macos"))]
    println!("driver: {}", super::opengl::driver_name()?);
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_real_working_gpu_is_chosen_unasked() {
        let named = |name: &'static str| move || Some(name.to_owned());
        assert!(use_opengl(Renderer::Auto, true, named("Mesa Intel(R) UHD Graphics 620")));
        assert!(!use_opengl(Renderer::Auto, true, named("llvmpipe (LLVM 15.0.6, 256 bits)")));
        assert!(!use_opengl(Renderer::Auto, true, || None));
        assert!(!use_opengl(Renderer::Auto, false, || panic!("there is nothing to probe")));
        assert!(use_opengl(Renderer::Gpu, false, named("llvmpipe")));
        assert!(!use_opengl(Renderer::Gpu, true, || None));
    }

    #[cfg(unix)]
    #[test]
    fn a_probe_that_hangs_or_crashes_gives_no_driver() {
        let probe = |script, timeout| answer_of(Command::new("sh").args(["-c", script]), timeout);
        assert_eq!(probe("echo noise; echo driver: X", PROBE_TIMEOUT * 9).as_deref(), Some("X"));
        assert_eq!(probe("exec sleep 60", Duration::from_millis(50)), None);
        assert_eq!(probe("kill -KILL $$", PROBE_TIMEOUT), None);
    }
}
