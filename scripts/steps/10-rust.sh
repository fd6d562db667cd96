# Every crate but the Python module.
cargo test --locked
