//! Long calls, which leave the GIL to other threads and obey Ctrl-C.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use pyo3::prelude::*;

const SIGNAL_INTERVAL: Duration = Duration::from_millis(20);
/// What a main thread has, and so what the limits of nesting were chosen for.
const STACK_SIZE: usize = 8 << 20;

/// Does the work on a thread of its own, since only the caller's can see a signal. After one, the result is dropped.
pub fn interruptibly<T: Send + 'static>(py: Python<'_>, work: impl FnOnce() -> T + Send + 'static) -> PyResult<T> {
    let (sender, receiver) = mpsc::channel();
    let worker = thread::Builder::new().stack_size(STACK_SIZE).spawn(move || _ = sender.send(work()))?;
    py.detach(move || {
        loop {
            match receiver.recv_timeout(SIGNAL_INTERVAL) {
                Ok(result) => return Ok(result),
                Err(RecvTimeoutError::Timeout) => Python::attach(|py| py.check_signals())?,
                // Only a panic drops the sender unused. PyO3 makes an exception of it.
                Err(RecvTimeoutError::Disconnected) => {
                    std::panic::resume_unwind(worker.join().err().unwrap_or_else(|| Box::new("the worker is gone")))
                }
            }
        }
    })
}
