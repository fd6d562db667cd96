//! The seed of a game or a run for which the user gave none.

/// Short enough to type back, and exact in JavaScript.
pub fn fresh_seed() -> u64 {
    let clock = || std::time::UNIX_EPOCH.elapsed().map_or(0, |time| time.subsec_nanos());
    getrandom::u32().unwrap_or_else(|_| clock()).into()
}
