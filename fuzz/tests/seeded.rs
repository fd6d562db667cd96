//! A short run of every target, the same each time.

use joute_engine::{Chance, Generator};
use joute_fuzz::TARGETS;

const MOST_RUNS: usize = 2_000;
/// For each target, so that long seeds get fewer runs.
const MOST_BYTES: usize = 4_000_000;
#[rustfmt::skip]
const PIECES: [&str; 24] = [
    ";", ",", "\t", "\n", "\r", "\"", "'", " ", ":", "=", "#", "//", "(", ")", "[", "{", "é", "D",
    "0", "-", "%", "+", "\u{feff}", "99999999999999999999",
];

fn mutate(bytes: &mut Vec<u8>, chance: &mut Generator) {
    let mut range = |longest: usize| {
        let start = chance.pick(bytes.len() + 1);
        start..bytes.len().min(start + chance.pick(longest))
    };
    let (replaced, copied) = (range(4), range(60));
    let inserted = match chance.pick(4) {
        0 => vec![chance.pick(256) as u8],
        1 => bytes[copied].to_vec(),
        2 => Vec::new(),
        _ => PIECES[chance.pick(PIECES.len())].into(),
    };
    bytes.splice(replaced, inserted);
}

#[test]
fn every_parser_survives_mutations_of_its_seeds() {
    for target in TARGETS {
        let mut chance = Generator::new(1);
        let longest = target.seeds.iter().map(|seed| seed.len()).max().unwrap();
        for seed in target.seeds.iter().cycle().take(MOST_RUNS.min(MOST_BYTES / longest)) {
            let mut bytes = seed.as_bytes().to_vec();
            (0..=chance.pick(4)).for_each(|_| mutate(&mut bytes, &mut chance));
            let survived = std::panic::catch_unwind(|| (target.run)(&bytes)).is_ok();
            assert!(survived, "{}: {:?}", target.name, String::from_utf8_lossy(&bytes));
        }
    }
}
