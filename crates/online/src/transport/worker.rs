//! A thread for asynchronous work. There is none until the player goes online.

use std::thread::{self, JoinHandle};

use brav_core::words::Result;
use tokio::runtime::Builder;

pub fn spawn(work: impl Future<Output = ()> + Send + 'static) -> Result<JoinHandle<()>> {
    let runtime = Builder::new_current_thread().enable_all().build()?;
    Ok(thread::Builder::new().spawn(move || {
        runtime.block_on(work);
        // A look-up that hangs must not hold up the end.
        runtime.shutdown_background();
    })?)
}
