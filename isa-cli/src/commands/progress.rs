//! A line on the terminal that tells how far a long job has come.

use std::io::{self, Write};
use std::time::{Duration, Instant};

const ERASE: &str = "\r\x1b[K";
const BAR: usize = 25;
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

    pub fn update(&mut self, label: std::fmt::Arguments<'_>, done: u64, total: u64) {
        if self.due.is_some_and(|due| Instant::now() >= due) {
            let percent = (u128::from(done.min(total)) * 100 / u128::from(total.max(1))) as usize;
            let bar = "#".repeat(percent * BAR / 100);
            // The cursor goes back, so that an error message takes this line's place.
            _ = write!(io::stderr(), "{ERASE}[{bar:BAR$}] {percent:3}% {label}\r");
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
