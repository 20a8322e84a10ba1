//! Another program, spoken to in lines of JSON. The bot is not trusted to answer, to stop, or to
//! make sense.

use std::io::{BufRead, BufReader, Read, Write};
use std::process::Child;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use brav_core::words::{Message, Result, excerpt, msg};
use serde_json::Value;

use super::family;

const PATIENCE: Duration = Duration::from_secs(5);
/// The most bytes that a bot may send in one line.
const LONGEST_LINE: u64 = 1 << 20;
/// TBP says to ignore messages of unknown kinds. This limit stops a bot that sends nothing else.
const MOST_PASSED_OVER: usize = 1000;

pub struct Bot {
    process: Child,
    /// Each pipe has a thread, so that a full one cannot hold up the match.
    outgoing: Sender<Value>,
    incoming: Receiver<Vec<u8>>,
}

impl Bot {
    /// Starts `command` through the system's shell.
    pub fn start(command: &str) -> Result<Self> {
        let mut process = family::start(command)?;
        let (mut input, output) =
            process.stdin.take().zip(process.stdout.take()).expect("both are pipes");
        let ((outgoing, to_write), (read, incoming)) =
            (mpsc::channel::<Value>(), mpsc::sync_channel(4));
        thread::spawn(move || {
            to_write
                .iter()
                .try_for_each(|message| input.write_all(format!("{message}\n").as_bytes()))
        });
        thread::spawn(move || {
            let mut output = BufReader::new(output);
            let lines = std::iter::from_fn(|| {
                let mut line = Vec::new();
                (output.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line).ok()? > 0)
                    .then_some(line)
            });
            { lines }.try_for_each(|line| read.send(line))
        });
        Ok(Self { process, outgoing, incoming })
    }

    /// A failure to send is ignored: a bot that has quit is noticed when its answer is due.
    pub fn send(&self, message: Value) {
        self.outgoing.send(message).ok();
    }

    /// The next message of this type.
    pub fn receive(&mut self, wanted: &str) -> Result<Value> {
        let deadline = Instant::now() + PATIENCE;
        for _ in 0..MOST_PASSED_OVER {
            let line = match self
                .incoming
                .recv_timeout(deadline.saturating_duration_since(Instant::now()))
            {
                Ok(line) if line.len() as u64 == LONGEST_LINE => {
                    return Err(msg!("it floods its output with a line of over 1 MB"));
                }
                Ok(line) if line.trim_ascii().is_empty() => continue,
                Ok(line) => line,
                Err(RecvTimeoutError::Timeout) => {
                    return Err(msg!(
                        "it hangs: no “{}” came within {} seconds",
                        wanted,
                        PATIENCE.as_secs()
                    ));
                }
                Err(RecvTimeoutError::Disconnected) => return Err(self.ending()),
            };
            let message: Value = serde_json::from_slice(&line).map_err(|_| {
                msg!(
                    "it wrote “{}”, which is not JSON",
                    excerpt(String::from_utf8_lossy(&line).trim())
                )
            })?;
            match message["type"].as_str() {
                Some("error") => {
                    return Err(msg!(
                        "it reports an error: {}",
                        excerpt(&message["reason"].to_string())
                    ));
                }
                kind if kind == Some(wanted) => return Ok(message),
                _ => {}
            }
        }
        Err(msg!("it floods its output: {} lines came, and no “{}”", MOST_PASSED_OVER, wanted))
    }

    fn ending(&mut self) -> Message {
        // A bot's output closes a moment before its process ends, so wait for the exit status.
        thread::sleep(Duration::from_millis(100));
        match self.process.try_wait() {
            Ok(Some(status)) if status.code() == Some(127) => msg!("there is no such program"),
            Ok(Some(status)) => msg!("it crashed or quit ({})", status),
            _ => msg!("it closed its output"),
        }
    }
}

impl Drop for Bot {
    fn drop(&mut self) {
        family::end(self.process.id());
        self.process.wait().ok();
    }
}
