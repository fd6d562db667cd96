//! Where named files live: a disk, or memory.

mod contract;
mod disk;
mod memory;
pub mod naming;

pub use contract::{Haste, Store, Version};
pub use disk::Disk;
pub use memory::Memory;
