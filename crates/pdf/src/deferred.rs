//! The fonts, the shaper and the writer weigh nearly as much as all the rest of Joute. They are
//! reached through pointers, so that a WebAssembly module that never loads them is linked without them.

use std::sync::OnceLock;

pub(crate) struct Deferred<T>(OnceLock<T>);

impl<T> Deferred<T> {
    pub(crate) const fn new() -> Self {
        Self(OnceLock::new())
    }

    pub(crate) fn load(&self, make: impl FnOnce() -> T) -> &T {
        self.0.get_or_init(make)
    }

    /// In WebAssembly it must have been loaded; elsewhere it is loaded at its first use.
    pub(crate) fn get(&self, make: impl FnOnce() -> T) -> &T {
        if cfg!(target_family = "wasm") {
            self.0.get().expect("it was loaded")
        } else {
            self.load(make)
        }
    }
}
