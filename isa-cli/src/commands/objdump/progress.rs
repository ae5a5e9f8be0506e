//! A line on the terminal that tells how far a long listing has come.

use std::io::{self, Write};
use std::time::{Duration, Instant};

const ERASE: &str = "\r\x1b[K";
const FIRST_AFTER: Duration = Duration::from_millis(500);
const THEN_EVERY: Duration = Duration::from_millis(100);

pub struct Progress {
    /// When to draw next, if ever.
    due: Option<Instant>,
    is_drawn: bool,
}

impl Progress {
    pub fn new(is_wanted: bool) -> Self {
        Self { due: is_wanted.then(|| Instant::now() + FIRST_AFTER), is_drawn: false }
    }

    /// `done` of the `total` bytes of a code object are listed.
    pub fn update(&mut self, object: Option<usize>, done: usize, total: usize) {
        if self.due.is_some_and(|due| Instant::now() >= due) {
            let object = object.map(|number| format!(" code object {number}")).unwrap_or_default();
            let percent = done as u64 * 100 / total.max(1) as u64;
            // The cursor goes back, so that an error message takes this line's place.
            _ = write!(io::stderr(), "{ERASE}listing{object}: {percent}%\r");
            (self.due, self.is_drawn) = (Some(Instant::now() + THEN_EVERY), true);
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if self.is_drawn {
            _ = io::stderr().write_all(ERASE.as_bytes());
        }
    }
}
