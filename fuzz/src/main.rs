//! One libFuzzer program for all targets. `FUZZ_TARGET` names the one to run.
#![no_main]

mod code;
mod objects;
mod targets;

use std::collections::BTreeMap;
use std::sync::{LazyLock, Mutex};
use std::{env, fs, panic};

use libfuzzer_sys::{Corpus, fuzz_mutator, fuzz_target, fuzzer_mutate};

const INPUTS_KEPT_FOR_EACH_PLACE: usize = 20;
const EDGES: &str = "0 1 -1 8 15 16 17 31 32 33 63 64 65 127 128 255 256 65535 65536 0x7fffffff 0x80000000 0xffffffff \
    0x100000000 0x7fffffffffffffff -0x8000000000000000 0xffffffffffffffff 0x10000000000000000 \
    170141183460469231731687303715884105727 1e400 0.5 é r#as _";

static TARGET: LazyLock<fn(&[u8])> = LazyLock::new(|| {
    env::var("FUZZ_TARGET").ok().and_then(|name| targets::named(&name)).expect("FUZZ_TARGET names a target")
});
/// The place and the message of the latest panic.
static LATEST: Mutex<Option<(String, String)>> = Mutex::new(None);
static COUNTS: Mutex<BTreeMap<String, usize>> = Mutex::new(BTreeMap::new());

/// Replaces libFuzzer's hook, which ends the process, so that a shallow finding does not hide the deeper ones.
fn note_panics() {
    LazyLock::force(&TARGET);
    panic::set_hook(Box::new(|info| {
        let place = info.location().map(ToString::to_string).unwrap_or_default();
        *LATEST.lock().unwrap() = Some((place.replace(|it: char| !it.is_alphanumeric(), "_"), info.to_string()));
    }));
}

fn keep_finding(input: &[u8]) {
    let (place, message) = LATEST.lock().unwrap().take().unwrap_or_default();
    let count = *COUNTS.lock().unwrap().entry(place.clone()).and_modify(|count| *count += 1).or_default();
    if count < INPUTS_KEPT_FOR_EACH_PLACE {
        let name = format!("panic-{place}-{count}");
        eprintln!("{name}: {message}");
        fs::write(name, input).expect("the working folder is writable");
    }
}

fuzz_target!(init: note_panics(), |input: &[u8]| -> Corpus {
    panic::catch_unwind(|| TARGET(input)).map(|()| Corpus::Keep).unwrap_or_else(|_| {
        keep_finding(input);
        Corpus::Reject
    })
});

// Changing bytes seldom leaves text well formed, so half of the mutations swap a word for another, or for an edge case.
fuzz_mutator!(|data: &mut [u8], size: usize, limit: usize, seed: u32| {
    let mut random = fastrand::Rng::with_seed(seed.into());
    let is_word = |byte: &u8| byte.is_ascii_alphanumeric() || *byte == b'_';
    let mut pieces: Vec<&[u8]> = data[..size].chunk_by(|a, b| is_word(a) && is_word(b)).collect();
    let words: Vec<usize> = (0..pieces.len()).filter(|&at| is_word(&pieces[at][0])).collect();
    if words.is_empty() || random.bool() {
        return fuzzer_mutate(data, size, limit);
    }
    let [at, other] = [(); 2].map(|()| words[random.usize(..words.len())]);
    pieces[at] = if pieces[at][0].is_ascii_digit() || random.u8(..8) == 0 {
        random.choice(Vec::from_iter(EDGES.split(' '))).unwrap_or_default().as_bytes()
    } else {
        pieces[other]
    };
    let mutated = pieces.concat();
    let size = mutated.len().min(limit);
    data[..size].copy_from_slice(&mutated[..size]);
    size
});
