//! libFuzzer, on the target that `JOUTE_FUZZ` names.

#![no_main]

use std::sync::LazyLock;
use std::{env, fs};

use joute_fuzz::{TARGETS, Target};

static TARGET: LazyLock<&Target> = LazyLock::new(|| {
    let name = env::var("JOUTE_FUZZ").unwrap_or_default();
    let target = TARGETS.iter().find(|target| target.name == name);
    target.unwrap_or_else(|| panic!("the targets are {:?}", TARGETS.map(|target| target.name)))
});

fn sow() {
    let corpus = env::args().next_back().expect("the last argument is the corpus");
    for (index, seed) in TARGET.seeds.iter().enumerate() {
        // It is a file, not a folder, when one input is replayed.
        let _ = fs::write(format!("{corpus}/seed-{index}"), seed);
    }
}

libfuzzer_sys::fuzz_target!(init: sow(), |bytes: &[u8]| (TARGET.run)(bytes));
