//! Lists code on all cores, in order and in bounded memory.
//!
//! Instructions differ in length, so a thread cannot know where the first one of its piece starts. It guesses by
//! decoding from a little earlier, since decoding soon falls into step. It takes the annotator's state to be zero.
//! The writer knows both, and redoes a piece whose guess was wrong.

use std::io::{self, Write};
use std::ops::Range;
use std::sync::mpsc;
use std::thread;

use super::{Listing, Progress, Stretch};

/// Bytes of code in a piece: few enough that its text stays in the cache.
const PIECE: usize = 8 << 10;
const RUN_UP: usize = 128;

struct Piece<'a> {
    stretch: &'a Stretch<'a>,
    /// Where its instructions start.
    range: Range<usize>,
}

struct Listed {
    /// The bytes that the text covers.
    range: Range<usize>,
    text: Vec<u8>,
    /// The annotator's, at the end.
    state: u64,
}

impl Piece<'_> {
    fn is_first(&self) -> bool {
        self.range.start == self.stretch.range.start
    }

    fn guess_start(&self) -> usize {
        let &Stretch { code, ref range, machine } = self.stretch;
        let known = code.marks_around(self.range.start).0.map_or(0, |mark| mark.offset).max(range.start);
        let skipped = (self.range.start - known).saturating_sub(RUN_UP);
        code.walk(machine, known + skipped - skipped % machine.target().unit()..self.range.start, |_| {})
    }

    fn list(&self, listing: &Listing<'_>, start: usize, mut state: u64) -> Listed {
        let mut text = Vec::with_capacity(24 * self.range.len());
        let end = listing.lines(self.stretch, start..self.range.end, &mut state, &mut text);
        Listed { range: start..end, text, state }
    }
}

pub fn write(
    listing: &Listing<'_>,
    stretches: &[Stretch<'_>],
    progress: &mut Progress,
    out: &mut dyn Write,
) -> io::Result<()> {
    let pieces = || {
        stretches.iter().flat_map(|stretch| {
            let Range { start, end } = stretch.range;
            (start..end).step_by(PIECE).map(move |start| Piece { stretch, range: start..end.min(start + PIECE) })
        })
    };
    let total: usize = stretches.iter().map(|stretch| stretch.range.len()).sum();
    let threads = thread::available_parallelism().map_or(1, usize::from).min(total.div_ceil(2 * PIECE)).max(1);
    thread::scope(|scope| {
        // The pieces are dealt out in turn. This thread takes the first share, and any that no thread was started for.
        let start_helper = |share| {
            let (sender, receiver) = mpsc::sync_channel(4);
            let mut own = pieces().skip(share).step_by(threads);
            let work = move || own.try_for_each(|piece| sender.send(piece.list(listing, piece.guess_start(), 0)));
            thread::Builder::new().spawn_scoped(scope, work).ok().map(|_| receiver)
        };
        let helpers: Vec<_> = [None].into_iter().chain((1..threads).map(start_helper)).collect();
        let mut at = 0;
        let mut state = 0;
        let mut done = 0;
        let mut section = None;
        let mut target = listing.object.machine.target();
        for (piece, helper) in pieces().zip(helpers.iter().cycle()) {
            let code = piece.stretch.code;
            if section.replace(&raw const *code) != Some(code) {
                listing.section_heading(code, out)?;
            }
            if std::mem::replace(&mut target, piece.stretch.machine.target()) != target {
                listing.modes_heading(target, out)?;
            }
            let start = if piece.is_first() { piece.range.start } else { at };
            if piece.is_first() {
                state = 0;
            }
            let guessed = helper.as_ref().and_then(|helper| helper.recv().ok());
            let listed = guessed
                .filter(|it| it.range.start == start && state == 0)
                .unwrap_or_else(|| piece.list(listing, start, state));
            state = listed.state;
            out.write_all(&listed.text)?;
            (at, done) = (listed.range.end, done + piece.range.len());
            progress.update(format_args!("code object {}", listing.object.number()), done as u64, total as u64);
        }
        Ok(())
    })
}
